battle-fatigue = Fatiga
battle-no-dice = ninguno
battle-to-win = { $chance } de ganar
battle-to-wound = { $chance } de herir
battle-piece-dice = ATK { $attack } · DEF { $defence }
battle-king-wounded = **Herido** (el corazón roto): si pierde otra defensa, la partida termina.
battle-king-two-lives = **Dos vidas**: su primera defensa perdida solo lo hiere.

verdict-destroyed = { $piece } destruid{ FORM($piece, "ending") }
verdict-wounded = { $piece } herid{ FORM($piece, "ending") }
verdict-saved = { $piece } salvad{ FORM($piece, "ending") } por { $card }
verdict-held = { FORM($piece, "el") } resiste
verdict-held-on-highest =
    { $dice ->
        [one] { FORM($piece, "el") } resiste al sacar el máximo en su dado
       *[other] { FORM($piece, "el") } resiste al sacar el máximo en sus dados
    }

battle-opening = { CAPITAL($attacker) } ({ $attack }) contra { $defender } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } contra { $defence }
battle-roll-tie = 🎲 { $attack } contra { $defence }: empate, se tira de nuevo
battle-roll-again = 🎲 { $attack } contra { $defence }: resiste, se tira de nuevo por { $card }
battle-roll-again-highest = 🎲 { $attack } contra { $defence }: resiste con tirada máxima, se tira de nuevo por { $card }
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Nada se mueve, y si pierde otra defensa, la partida termina.
battle-result-brief = { CAPITAL($verdict) }.

battle-if-destroyed = el ataque gana
battle-if-wounded = el ataque hiere al rey
battle-if-held = el defensor resiste

danger-attacker = { $piece } ({ $details })
danger-whole = entero
danger-part-alone = { $part } sol{ FORM($part, "ending") }
danger-en-passant = al paso
danger-more-pieces =
    { $count ->
        [one] { $count } pieza más
       *[other] { $count } piezas más
    }
danger-king = El rey { FORM($color, "del") } puede ser atacado por { $attackers }.
danger-piece = { CAPITAL($piece) }, por { $attackers }.

risk-always = Acabe como acabe la batalla, tu rey puede ser atacado por { $attackers }.
risk-move-open = Tras esta jugada, tu rey puede ser atacado por { $attackers }.
risk-battle-open = Si { $end } ({ $chance }), tu rey puede ser atacado por { $attackers }.
risk-battle-safe = Si { $end } ({ $chance }), tu rey está a salvo.
risk-battle-ends-game = Si { $end } ({ $chance }), la partida termina.
risk-hold = Si el defensor resiste ({ $chance }), la carta { $card } destruye tu { $piece }.
risk-saver = La carta { $card } salva al defensor una vez. Superar su tirada solo gasta esa carta.
