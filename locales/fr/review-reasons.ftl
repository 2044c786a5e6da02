choice-move = { $san } ({ $move })
choice-card = { $card } ({ $targets })
choice-pass = « passe »
choice-then = { $first }, puis { $next }
winning-chance = { PERCENT($chance) }

reason-cost = Les chances de gain { FORM($mover, "du") } tombent de { $before } à { $after }.
reason-no-cost = Les chances de gain { FORM($mover, "du") } restent à { $after }.
reason-better = Mieux valait { $choices }.
reason-answer = { CAPITAL(FORM($other, "le")) } peuvent répondre { $reply }.
reason-answer-wins = { CAPITAL(FORM($other, "le")) } peuvent répondre { $reply }, et gagnent.
reason-answer-mates-in = { CAPITAL(FORM($other, "le")) } peuvent répondre { $reply }, et forcer le mat en { $moves } coups au plus.
reason-answer-wins-in = { CAPITAL(FORM($other, "le")) } peuvent répondre { $reply }, et forcer le gain en { $moves } coups au plus.
reason-wins-at-once = Cela gagne aussitôt.
reason-mates-in = Cela force le mat en { $moves } coups au plus.
reason-wins-in = Cela force le gain en { $moves } coups au plus.
reason-draws = Ce coup rend la partie nulle.
reason-draws-stalemate = Ce coup rend la partie nulle : l'autre camp n'est pas en échec et n'a aucun coup, c'est pat.
reason-draws-repetition = Ce coup rend la partie nulle : la même position se produit pour la troisième fois.
reason-draws-dead-material = Ce coup rend la partie nulle : il reste trop peu de pièces pour mater.
reason-worse-placed = Ce coup laisse { FORM($mover, "le") } en moins bonne position. La meilleure réponse { FORM($other, "du") } est { $reply }.
reason-leaves-open = Ce coup laisse { $piece } sous la menace { FORM($attackers, "du") }.
reason-leaves-open-if = Si { $end }, ce coup laisse { $piece } sous la menace { FORM($attackers, "du") }.
reason-risks-attacker = Si le défenseur résiste ({ $chance }), { $card } détruit { $piece }.
reason-attack-wins = Cette attaque réussit dans { $chance } des cas.
reason-attack-wounds = Cette attaque blesse le roi dans { $chance } des cas.
reason-attack-wins-after-cards = Jouée ainsi, cette attaque réussit dans { $chance } des cas.
reason-attack-wounds-after-cards = Jouée ainsi, cette attaque blesse le roi dans { $chance } des cas.
reason-poor-odds = L'attaque ne réussit que dans { $chance } des cas.
reason-poor-odds-wounds = L'attaque ne blesse le roi que dans { $chance } des cas.
reason-wastes-card = La carte { $card } pouvait être mieux employée.

reason-trade = { CAPITAL($trade) }.
reason-answer-trade = { CAPITAL(FORM($other, "le")) } peuvent répondre { $reply }, et alors { $trade }.
reason-trade-at-once = Ainsi, { $trade }.
reason-trade-after = Après { $line }, { $trade }.
trade-wins = { FORM($mover, "le") } gagnent { $pieces }
trade-loses = { FORM($mover, "le") } perdent { $pieces }
trade-for = { $trade } contre { $pieces }
trade-promotes = { FORM($color, "le") } obtiennent { FORM($piece, "un") } par promotion
trade-at-a-cost = { $trade }, en cédant { $pieces }

luck-no-attack = { CAPITAL(FORM($color, "le")) } n'ont lancé aucune attaque.
luck-attacks =
    { $made ->
        [one] Sur { $made } attaque, { FORM($color, "le") } en ont réussi { $won }, là où les probabilités en prévoyaient { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[other] Sur { $made } attaques, { FORM($color, "le") } en ont réussi { $won }, là où les probabilités en prévoyaient { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
luck-even = Dans l'ensemble, les dés ont été équitables.
luck-favoured = Dans les combats importants, les dés ont favorisé { FORM($color, "le") }.
luck-deciding-roll = Le jet le plus important a eu lieu au coup { $number } : { FORM($attacker, "le") } { FORM($color, "du") } a attaqué { $defender } avec { $chance } de chances ({ $verdict }). Les chances de gain { FORM($color, "du") } sont passées de { $before } à { $after }.
