position-setup = { CAPITAL(FORM($colors, "au")) } de placer leur armée.
position-order = { CAPITAL(FORM($colors, "au")) } de choisir.
position-play = Trait { FORM($colors, "au") }.
position-check = Trait { FORM($colors, "au") }, en échec.
position-over = Partie terminée.
position-army = { $color } : { $pieces }.
position-plain-pawns =
    { $count ->
        [one] { $count } pion simple
       *[other] { $count } pions simples
    }
position-field = Terrain { FORM($color, "du") } : { $cards }.
position-hands = Cartes en main : Blancs { $white }, Noirs { $black }.
position-wounded = blessé
position-fatigue = fatigue { $amount }
lives-none-wounded = Les deux rois ont deux vies : une première défense perdue ne fait que blesser.
lives-one-wounded = Le roi { FORM($color, "du") } est blessé (un cœur brisé) : sa prochaine défense perdue met fin à la partie. L'autre a deux vies.
lives-both-wounded = Les deux rois sont blessés (un cœur brisé) : le prochain qui perd une défense est détruit.
