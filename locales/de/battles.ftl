battle-fatigue = Ermüdung
battle-no-dice = keine
battle-to-win = { $chance } Siegchance
battle-to-wound = { $chance } auf Verwundung
battle-piece-dice = ATK { $attack } · DEF { $defence }
battle-king-wounded = **Verwundet** (das gebrochene Herz): Seine nächste verlorene Verteidigung beendet die Partie.
battle-king-two-lives = **Zwei Leben**: Seine erste verlorene Verteidigung verwundet ihn nur.

verdict-destroyed = { $piece } zerstört
verdict-wounded = { $piece } verwundet
verdict-saved = { $piece } gerettet durch { $card }
verdict-held = { $piece } hält stand
verdict-held-on-highest =
    { $dice ->
        [one] { $piece } hält mit Höchstwurf stand
       *[other] { $piece } hält mit Höchstwurf stand
    }

battle-opening = { CAPITAL($attacker) } ({ $attack }) gegen { $defender } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } gegen { $defence }
battle-roll-tie = 🎲 { $attack } gegen { $defence }: Gleichstand, neuer Wurf
battle-roll-again = 🎲 { $attack } gegen { $defence }: standgehalten, neuer Wurf durch { $card }
battle-roll-again-highest = 🎲 { $attack } gegen { $defence }: mit Höchstwurf standgehalten, neuer Wurf durch { $card }
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Nichts bewegt sich, und seine nächste verlorene Verteidigung beendet die Partie.
battle-result-brief = { CAPITAL($verdict) }.

battle-if-destroyed = der Angriff gelingt
battle-if-wounded = der Angriff den König verwundet
battle-if-held = der Verteidiger standhält

danger-attacker =
    { $form ->
       *[plain] { $piece } ({ $details })
        [acc] { FORM($piece, "acc") } ({ $details })
        [dat] { FORM($piece, "dat") } ({ $details })
    }
danger-whole = ganz
danger-part-alone = { $part } allein
danger-en-passant = en passant
danger-more-pieces =
    { $form ->
       *[plain] { $count } weitere
        [dat] { $count } weiteren
    } { $count ->
        [one] Figur
       *[other] Figuren
    }
danger-king = Dem König von { $color } droht ein Angriff durch { FORM($attackers, "acc") }.
danger-piece = { CAPITAL($piece) }, durch { FORM($attackers, "acc") }.

risk-always = Egal, wie der Kampf endet: Deinem König droht ein Angriff durch { FORM($attackers, "acc") }.
risk-move-open = Nach diesem Zug droht deinem König ein Angriff durch { FORM($attackers, "acc") }.
risk-battle-open = Wenn { $end } ({ $chance }), droht deinem König ein Angriff durch { FORM($attackers, "acc") }.
risk-battle-safe = Wenn { $end } ({ $chance }), ist dein König sicher.
risk-battle-ends-game = Wenn { $end } ({ $chance }), ist die Partie vorbei.
risk-hold = Wenn der Verteidiger standhält ({ $chance }), zerstört { $card } d{ FORM($piece, "a-acc") }.
risk-saver = { $card } rettet den Verteidiger einmal. Würfelst du höher, wird nur diese Karte verbraucht.
