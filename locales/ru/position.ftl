position-setup = Расставляют армию { FORM($colors, "nom") }.
position-order = Выбирают { FORM($colors, "nom") }.
position-play = Ход { FORM($colors, "gen") }.
position-check = Ход { FORM($colors, "gen") }, им шах.
position-over = Партия окончена.
position-army = { $color }: { $pieces }.
position-plain-pawns =
    { $count ->
        [one] { $count } обычная пешка
        [few] { $count } обычные пешки
       *[many] { $count } обычных пешек
    }
position-field = Карты поля { FORM($color, "gen") }: { $cards }.
position-hands = Карт в руке: у белых { $white }, у чёрных { $black }.
position-wounded = ранен
position-fatigue = усталость { $amount }
lives-none-wounded = У обоих королей две жизни: первая проигранная защита только ранит.
lives-one-wounded = Король { FORM($color, "gen") } ранен (разбитое сердце): следующая проигранная им защита закончит партию. У другого две жизни.
lives-both-wounded = Оба короля ранены (разбитое сердце): кто первым проиграет защиту, будет уничтожен.
