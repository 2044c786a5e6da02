choice-move = { $san } ({ $move })
choice-card = { $card } ({ $targets })
choice-pass = pasar
choice-then = { $first }, y luego { $next }
winning-chance = { PERCENT($chance) }

reason-cost = La probabilidad de victoria { FORM($mover, "del") } baja del { $before } al { $after }.
reason-no-cost = La probabilidad de victoria { FORM($mover, "del") } sigue en el { $after }.
reason-better = Era mejor { $choices }.
reason-answer = { CAPITAL(FORM($other, "el")) } pueden responder { $reply }.
reason-answer-wins = { CAPITAL(FORM($other, "el")) } pueden responder { $reply }, y ganan.
reason-answer-mates-in = { CAPITAL(FORM($other, "el")) } pueden responder { $reply } y forzar el mate en { $moves } jugadas o menos.
reason-answer-wins-in = { CAPITAL(FORM($other, "el")) } pueden responder { $reply } y forzar la victoria en { $moves } jugadas o menos.
reason-wins-at-once = Eso gana al instante.
reason-mates-in = Eso fuerza el mate en { $moves } jugadas o menos.
reason-wins-in = Eso fuerza la victoria en { $moves } jugadas o menos.
reason-draws = Termina la partida en tablas.
reason-draws-stalemate = Termina la partida en tablas: el otro bando no está en jaque y no tiene jugadas, es decir, está ahogado.
reason-draws-repetition = Termina la partida en tablas: la misma posición se da por tercera vez.
reason-draws-dead-material = Termina la partida en tablas: no quedan piezas suficientes para dar mate.
reason-worse-placed = Deja { FORM($mover, "al") } en peor posición. La mejor respuesta { FORM($other, "del") } es { $reply }.
reason-leaves-open = Deja { FORM($piece, "al") } amenazad{ FORM($piece, "ending") } por { $attackers }.
reason-leaves-open-if = Si { $end }, deja { FORM($piece, "al") } amenazad{ FORM($piece, "ending") } por { $attackers }.
reason-risks-attacker = Si el defensor resiste ({ $chance }), la carta { $card } destruye { $piece }.
reason-attack-wins = Ese ataque gana el { $chance } de las veces.
reason-attack-wounds = Ese ataque hiere al rey el { $chance } de las veces.
reason-attack-wins-after-cards = Jugado así, ese ataque gana el { $chance } de las veces.
reason-attack-wounds-after-cards = Jugado así, ese ataque hiere al rey el { $chance } de las veces.
reason-poor-odds = El ataque solo gana el { $chance } de las veces.
reason-poor-odds-wounds = El ataque solo hiere al rey el { $chance } de las veces.
reason-wastes-card = Ahí la carta { $card } rinde menos de lo que podría.

reason-trade = { CAPITAL($trade) }.
reason-answer-trade = { CAPITAL(FORM($other, "el")) } pueden responder { $reply }, así que { $trade }.
reason-trade-at-once = Con eso, { $trade }.
reason-trade-after = Tras { $line }, { $trade }.
trade-wins = { FORM($mover, "el") } ganan { $pieces }
trade-loses = { FORM($mover, "el") } pierden { $pieces }
trade-for = { $trade } a cambio de { $pieces }
trade-promotes = { FORM($color, "el") } coronan { FORM($piece, "un") }
trade-at-a-cost = { $trade }, a costa de { $pieces }

luck-no-attack = { CAPITAL(FORM($color, "el")) } no atacaron.
luck-attacks =
    { $made ->
        [one] { CAPITAL(FORM($color, "el")) } ganaron { $won } de { $made } ataque, cuando lo esperable era { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[other] { CAPITAL(FORM($color, "el")) } ganaron { $won } de { $made } ataques, cuando lo esperable era { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
luck-even = En conjunto, los dados estuvieron parejos.
luck-favoured = En las batallas importantes, los dados favorecieron { FORM($color, "al") }.
luck-deciding-roll = La tirada más importante fue en la jugada { $number }: { FORM($attacker, "el") } { FORM($color, "del") } atacó { FORM($defender, "al") } con un { $chance } ({ $verdict }). La probabilidad de victoria { FORM($color, "del") } pasó del { $before } al { $after }.
