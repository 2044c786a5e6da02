choice-move = { $san } ({ $move })
choice-card = «{ $card }» ({ $targets })
choice-pass = пас
choice-then = { $first }, затем { $next }
winning-chance = { PERCENT($chance) }
reason-cost = Шанс { FORM($mover, "gen") } на победу падает с { $before } до { $after }.
reason-no-cost = Шанс { FORM($mover, "gen") } на победу остаётся прежним: { $after }.
reason-better = Лучше было: { $choices }.
reason-answer = { $other } могут ответить { $reply }.
reason-answer-wins = { $other } могут ответить { $reply } и выиграть.
reason-answer-mates-in =
    { $moves ->
        [one] { $other } могут ответить { $reply } и форсировать мат максимум за { $moves } ход.
        [few] { $other } могут ответить { $reply } и форсировать мат максимум за { $moves } хода.
       *[many] { $other } могут ответить { $reply } и форсировать мат максимум за { $moves } ходов.
    }
reason-answer-wins-in =
    { $moves ->
        [one] { $other } могут ответить { $reply } и форсировать выигрыш максимум за { $moves } ход.
        [few] { $other } могут ответить { $reply } и форсировать выигрыш максимум за { $moves } хода.
       *[many] { $other } могут ответить { $reply } и форсировать выигрыш максимум за { $moves } ходов.
    }
reason-wins-at-once = Это сразу выигрывает.
reason-mates-in =
    { $moves ->
        [one] Это форсирует мат максимум за { $moves } ход.
        [few] Это форсирует мат максимум за { $moves } хода.
       *[many] Это форсирует мат максимум за { $moves } ходов.
    }
reason-wins-in =
    { $moves ->
        [one] Это форсирует выигрыш максимум за { $moves } ход.
        [few] Это форсирует выигрыш максимум за { $moves } хода.
       *[many] Это форсирует выигрыш максимум за { $moves } ходов.
    }
reason-draws = Партия заканчивается вничью.
reason-draws-stalemate = Партия заканчивается вничью: шаха нет, а ходить другой стороне нечем — это пат.
reason-draws-repetition = Партия заканчивается вничью: позиция повторяется в третий раз.
reason-draws-dead-material = Партия заканчивается вничью: для мата осталось слишком мало фигур.
reason-worse-placed = Позиция { FORM($mover, "gen") } ухудшается. Лучший ответ { FORM($other, "gen") } — { $reply }.
reason-leaves-open = { CAPITAL($piece) } остаётся под ударом { FORM($attackers, "gen") }.
reason-leaves-open-if = Если { $end }, { $piece } останется под ударом { FORM($attackers, "gen") }.
reason-risks-attacker = Если защитник отобьётся ({ $chance }), карта «{ $card }» уничтожит { FORM($piece, "acc") }.
reason-attack-wins = Эта атака удаётся с шансом { $chance }.
reason-attack-wounds = Эта атака ранит короля с шансом { $chance }.
reason-attack-wins-after-cards = При такой игре атака удаётся с шансом { $chance }.
reason-attack-wounds-after-cards = При такой игре атака ранит короля с шансом { $chance }.
reason-poor-odds = Шанс этой атаки на успех — всего { $chance }.
reason-poor-odds-wounds = Шанс ранить короля этой атакой — всего { $chance }.
reason-wastes-card = Карта «{ $card }» даёт здесь меньше, чем могла бы.
reason-trade = { CAPITAL($trade) }.
reason-answer-trade = { $other } могут ответить { $reply }, и тогда { $trade }.
reason-trade-at-once = Так { $trade }.
reason-trade-after = После { $line } { $trade }.
trade-wins = { FORM($mover, "nom") } выигрывают { $pieces }
trade-loses = { FORM($mover, "nom") } теряют { $pieces }
trade-for = { $trade } за { $pieces }
trade-promotes = { FORM($color, "nom") } превращают пешку в { FORM($piece, "acc") }
trade-at-a-cost = { $trade }, отдавая { $pieces }
luck-no-attack = { $color } не атаковали.
luck-attacks =
    { $made ->
        [one] { $color } выиграли { $won } из { $made } атаки, а по шансам ожидалось { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
        [few] { $color } выиграли { $won } из { $made } атак, а по шансам ожидалось { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[many] { $color } выиграли { $won } из { $made } атак, а по шансам ожидалось { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
luck-even = В целом обоим везло примерно поровну.
luck-favoured = В важных боях больше везло { FORM($color, "dat") }.
luck-deciding-roll = Самый важный бросок был на { $number }-м ходу: { $attacker } { FORM($color, "gen") } атакует { FORM($defender, "acc") } с шансом { $chance } ({ $verdict }). Шанс { FORM($color, "gen") } на победу изменился с { $before } до { $after }.
