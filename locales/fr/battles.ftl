battle-fatigue = Fatigue
battle-no-dice = aucun
battle-to-win = { $chance } de réussite
battle-to-wound = { $chance } de blessure
battle-piece-dice = ATQ { $attack } · DÉF { $defence }
battle-king-wounded = **Blessé** (le cœur brisé) : sa prochaine défense perdue met fin à la partie.
battle-king-two-lives = **Deux vies** : sa première défense perdue ne fait que le blesser.

verdict-destroyed = { $piece } { FORM($piece, "gender") ->
        [f] détruite
       *[m] détruit
    }
verdict-wounded = { $piece } { FORM($piece, "gender") ->
        [f] blessée
       *[m] blessé
    }
verdict-saved = { $piece } { FORM($piece, "gender") ->
        [f] sauvée
       *[m] sauvé
    } par { $card }
verdict-held = { FORM($piece, "le") } résiste
verdict-held-on-highest =
    { $dice ->
        [one] { FORM($piece, "le") } résiste, dé au maximum
       *[other] { FORM($piece, "le") } résiste, dés au maximum
    }

battle-opening = { CAPITAL($attacker) } ({ $attack }) contre { $defender } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } contre { $defence }
battle-roll-tie = 🎲 { $attack } contre { $defence } : égalité, on relance
battle-roll-again = 🎲 { $attack } contre { $defence } : le défenseur résiste, on relance grâce à { $card }
battle-roll-again-highest = 🎲 { $attack } contre { $defence } : le défenseur résiste, dés au maximum, on relance grâce à { $card }
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Rien ne bouge, et sa prochaine défense perdue met fin à la partie.
battle-result-brief = { CAPITAL($verdict) }.

battle-if-destroyed = l'attaque réussit
battle-if-wounded = l'attaque blesse le roi
battle-if-held = le défenseur résiste

danger-attacker =
    { $form ->
       *[plain] { $piece } ({ $details })
        [du] { FORM($piece, "du") } ({ $details })
    }
danger-whole = en entier
danger-part-alone = { $part } { FORM($part, "gender") ->
        [f] seule
       *[m] seul
    }
danger-en-passant = en passant
danger-more-pieces =
    { $form ->
       *[plain] { $count }
        [du] de { $count }
    } { $count ->
        [one] autre pièce
       *[other] autres pièces
    }
danger-king = Le roi { FORM($color, "du") } peut être attaqué par { $attackers }.
danger-piece = { CAPITAL($piece) }, par { $attackers }.

risk-always = Quelle que soit l'issue du combat, votre roi peut être attaqué par { $attackers }.
risk-move-open = Après ce coup, votre roi peut être attaqué par { $attackers }.
risk-battle-open = Si { $end } ({ $chance }), votre roi peut être attaqué par { $attackers }.
risk-battle-safe = Si { $end } ({ $chance }), votre roi est à l'abri.
risk-battle-ends-game = Si { $end } ({ $chance }), la partie est terminée.
risk-hold = Si le défenseur résiste ({ $chance }), { $card } détruit votre { $piece }.
risk-saver = { $card } sauve le défenseur une fois. Si vous gagnez aux dés, la carte est seulement défaussée.
