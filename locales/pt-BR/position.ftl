position-setup = Falta a montagem { FORM($colors, "do") }.
position-order = A escolha é { FORM($colors, "do") }.
position-play = Vez { FORM($colors, "do") }.
position-check = Vez { FORM($colors, "do") }, em xeque.
position-over = Fim de partida.
position-army = { $color }: { $pieces }.
position-plain-pawns =
    { $count ->
        [1] { $count } peão comum
       *[other] { $count } peões comuns
    }
position-field = Campo { FORM($color, "do") }: { $cards }.
position-hands = Cartas na mão: Brancas { $white }, Pretas { $black }.
position-wounded = ferido
position-fatigue = fadiga { $amount }
lives-none-wounded = Os dois reis têm duas vidas: a primeira defesa perdida só fere.
lives-one-wounded = O rei { FORM($color, "do") } está ferido (um coração partido): a próxima defesa que ele perder encerra a partida. O outro tem duas vidas.
lives-both-wounded = Os dois reis estão feridos (um coração partido): o próximo a perder uma defesa é destruído.
