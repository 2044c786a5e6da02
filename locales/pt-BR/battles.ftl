battle-fatigue = Fadiga
battle-no-dice = nenhum
battle-to-win = { $chance } para vencer
battle-to-wound = { $chance } para ferir
battle-piece-dice = ATK { $attack } · DEF { $defence }
battle-king-wounded = **Ferido** (o coração partido): a próxima defesa que ele perder encerra a partida.
battle-king-two-lives = **Duas vidas**: a primeira defesa que ele perder só o fere.

verdict-destroyed =
    { FORM($piece, "gender") ->
       *[masculine] { $piece } destruído
        [feminine] { $piece } destruída
    }
verdict-wounded =
    { FORM($piece, "gender") ->
       *[masculine] { $piece } ferido
        [feminine] { $piece } ferida
    }
verdict-saved =
    { FORM($piece, "gender") ->
       *[masculine] { $piece } salvo pela carta { $card }
        [feminine] { $piece } salva pela carta { $card }
    }
verdict-held = { $piece } resiste
verdict-held-on-highest =
    { $dice ->
        [1] { $piece } resiste com o dado no máximo
       *[other] { $piece } resiste com os dados no máximo
    }

battle-opening = { CAPITAL($attacker) } ({ $attack }) contra { $defender } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } contra { $defence }
battle-roll-tie = 🎲 { $attack } contra { $defence }: empate, nova rolagem
battle-roll-again = 🎲 { $attack } contra { $defence }: resistiu, nova rolagem com a carta { $card }
battle-roll-again-highest = 🎲 { $attack } contra { $defence }: resistiu com os dados no máximo, nova rolagem com a carta { $card }
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Nada se move, e a próxima defesa que ele perder encerra a partida.
battle-result-brief = { CAPITAL($verdict) }.

battle-if-destroyed = o ataque vencer
battle-if-wounded = o ataque ferir o rei
battle-if-held = o defensor resistir

danger-attacker =
    { $form ->
       *[plain] { $piece } ({ $details })
        [do] { FORM($piece, "do") } ({ $details })
        [pelo] { FORM($piece, "pelo") } ({ $details })
    }
danger-whole = inteiro
danger-part-alone = só { FORM($part, "o") }
danger-en-passant = en passant
danger-more-pieces =
    { $form ->
       *[plain]
            { $count ->
                [1] mais { $count } peça
               *[other] mais { $count } peças
            }
        [do]
            { $count ->
                [1] de mais { $count } peça
               *[other] de mais { $count } peças
            }
        [pelo]
            { $count ->
                [1] por mais { $count } peça
               *[other] por mais { $count } peças
            }
    }
danger-king = O rei { FORM($color, "do") } pode ser atacado { FORM($attackers, "pelo") }.
danger-piece = { CAPITAL($piece) }, { FORM($attackers, "pelo") }.

risk-always = Seja qual for o fim da batalha, seu rei pode ser atacado { FORM($attackers, "pelo") }.
risk-move-open = Depois deste lance, seu rei pode ser atacado { FORM($attackers, "pelo") }.
risk-battle-open = Se { $end } ({ $chance }), seu rei pode ser atacado { FORM($attackers, "pelo") }.
risk-battle-safe = Se { $end } ({ $chance }), seu rei fica seguro.
risk-battle-ends-game = Se { $end } ({ $chance }), a partida acaba.
risk-hold = Se o defensor resistir ({ $chance }), a carta { $card } destrói { FORM($piece, "seu") }.
risk-saver = A carta { $card } salva o defensor uma vez. Vencer nos dados só gasta essa carta.
