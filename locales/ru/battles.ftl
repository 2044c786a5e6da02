danger-attacker =
    { $form ->
       *[plain] { $piece } ({ $details })
        [gen] { FORM($piece, "gen") } ({ $details })
        [dat] { FORM($piece, "dat") } ({ $details })
        [acc] { FORM($piece, "acc") } ({ $details })
        [ins] { FORM($piece, "ins") } ({ $details })
        [gender] { FORM($piece, "gender") }
    }
battle-fatigue = Усталость
battle-no-dice = нет
battle-to-win = { $chance } на победу
battle-to-wound = { $chance } на ранение
battle-piece-dice = АТК { $attack } · ЗАЩ { $defence }
battle-king-wounded = **Ранен** (разбитое сердце): следующая проигранная защита закончит партию.
battle-king-two-lives = **Две жизни**: первая проигранная защита только ранит его.
verdict-destroyed =
    { FORM($piece, "gender") ->
        [feminine] { $piece } уничтожена
       *[masculine] { $piece } уничтожен
    }
verdict-wounded =
    { FORM($piece, "gender") ->
        [feminine] { $piece } ранена
       *[masculine] { $piece } ранен
    }
verdict-saved =
    { FORM($piece, "gender") ->
        [feminine] { $piece } спасена картой «{ $card }»
       *[masculine] { $piece } спасён картой «{ $card }»
    }
verdict-held = { $piece } отбивается
verdict-held-on-highest =
    { $dice ->
        [1] { $piece } отбивается, выбросив максимум на кубике
       *[other] { $piece } отбивается, выбросив максимум на кубиках
    }
battle-opening = { CAPITAL($attacker) } ({ $attack }) против { FORM($defender, "gen") } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } против { $defence }
battle-roll-tie = 🎲 { $attack } против { $defence }: поровну, переброс
battle-roll-again = 🎲 { $attack } против { $defence }: атака отбита, переброс по карте «{ $card }»
battle-roll-again-highest = 🎲 { $attack } против { $defence }: атака отбита максимумом на кубиках, переброс по карте «{ $card }»
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Фигуры остаются на местах, а следующая проигранная им защита закончит партию.
battle-result-brief = { CAPITAL($verdict) }.
battle-if-destroyed = атака удастся
battle-if-wounded = атака ранит короля
battle-if-held = защитник отобьётся
danger-whole = целиком
danger-part-alone = только { $part }
danger-en-passant = на проходе
danger-more-pieces =
    { $form ->
       *[plain]
            { $count ->
                [one] ещё { $count } фигура
                [few] ещё { $count } фигуры
               *[many] ещё { $count } фигур
            }
        [gen]
            { $count ->
                [one] ещё { $count } фигуры
                [few] ещё { $count } фигур
               *[many] ещё { $count } фигур
            }
        [ins]
            { $count ->
                [one] ещё { $count } фигурой
                [few] ещё { $count } фигурами
               *[many] ещё { $count } фигурами
            }
    }
danger-king = Король { FORM($color, "gen") } под ударом { FORM($attackers, "gen") }.
danger-piece = { CAPITAL($piece) } — под ударом { FORM($attackers, "gen") }.
risk-always = При любом исходе боя ваш король будет под ударом { FORM($attackers, "gen") }.
risk-move-open = После этого хода ваш король будет под ударом { FORM($attackers, "gen") }.
risk-battle-open = Если { $end } ({ $chance }), ваш король будет под ударом { FORM($attackers, "gen") }.
risk-battle-safe = Если { $end } ({ $chance }), ваш король в безопасности.
risk-battle-ends-game = Если { $end } ({ $chance }), партия окончена.
risk-hold =
    { FORM($piece, "gender") ->
        [feminine] Если защитник отобьётся ({ $chance }), карта «{ $card }» уничтожит вашу { FORM($piece, "acc") }.
       *[masculine] Если защитник отобьётся ({ $chance }), карта «{ $card }» уничтожит вашего { FORM($piece, "acc") }.
    }
risk-saver = Карта «{ $card }» один раз спасает защитника. Выигранный бросок лишь израсходует эту карту.
