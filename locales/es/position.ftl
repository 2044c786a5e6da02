position-setup = Despliegan { FORM($colors, "el") }.
position-order = Eligen { FORM($colors, "el") }.
position-play = Juegan { FORM($colors, "el") }.
position-check = Juegan { FORM($colors, "el") }, en jaque.
position-over = Partida terminada.
position-army = { $color }: { $pieces }.
position-plain-pawns =
    { $count ->
        [one] { $count } peón normal
       *[other] { $count } peones normales
    }
position-field = Campo { FORM($color, "del") }: { $cards }.
position-hands = Cartas en la mano: blancas { $white }, negras { $black }.
position-wounded = herido
position-fatigue = fatiga { $amount }
lives-none-wounded = Los dos reyes tienen dos vidas: la primera defensa perdida solo hiere.
lives-one-wounded = El rey { FORM($color, "del") } está herido (un corazón roto): si pierde otra defensa, la partida termina. El otro tiene dos vidas.
lives-both-wounded = Los dos reyes están heridos (un corazón roto): el próximo que pierda una defensa es destruido.
