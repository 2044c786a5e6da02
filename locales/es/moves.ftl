move-go = { FORM($piece, "el") } va a { $to }
move-take = { FORM($piece, "el") } captura { $victim }
move-attack = { FORM($piece, "el") } ataca { FORM($victim, "al") }
move-join = { FORM($piece, "el") } se une { FORM($friend, "al") } y forma { FORM($pair, "un") }
move-join-promote = { FORM($piece, "el") } se une { FORM($friend, "al") }, y se convierten en { FORM($promotion, "un") }
move-split-go = { FORM($part, "el") } se separa { FORM($piece, "del") } y va a { $to }
move-split-take = { FORM($part, "el") } se separa { FORM($piece, "del") } y captura { $victim }
move-split-attack = { FORM($part, "el") } se separa { FORM($piece, "del") } y ataca { FORM($victim, "al") }
move-split-join = { FORM($part, "el") } se separa { FORM($piece, "del") }, se une { FORM($friend, "al") } y forma { FORM($pair, "un") }
move-split-join-promote = { FORM($part, "el") } se separa { FORM($piece, "del") }, se une { FORM($friend, "al") }, y se convierten en { FORM($promotion, "un") }
move-castle-kingside = el rey hace enroque corto
move-castle-queenside = el rey hace enroque largo
move-mover =
    { $form ->
       *[plain] { FORM($piece, "el") } de { $square }
        [del] { FORM($piece, "del") } de { $square }
    }

move-en-passant = { $move } al paso
move-from-afar = { $move } a distancia
move-promote = { $move } y corona { $promotion }
move-promote-if-won = { $move } y coronaría { $promotion }
move-check = { $move }, jaque
move-checkmate = { $move }, jaque mate
move-with-odds = { $move }, { $odds }

move-other-part =
    { $form ->
       *[plain] otr{ FORM($part, "ending") } { $part }
        [el] { FORM($part, "el") } restante
    }

premove-first = si { $theirs }, entonces **{ $yours }**
premove-later = y después si { $theirs }, entonces **{ $yours }**
premove-win = { $san } (gana)
premove-hold = { $san } (resiste)
premove-save-anyway = Guardar de todos modos

list-held = { $san } (resiste)
list-wounded = { $san } (herido)
list-pass = pasar
list-discard = descartar

piece-king-way = de casilla en casilla
piece-queen-way = por filas, columnas o diagonales
piece-rook-way = por filas o columnas
piece-bishop-way = en diagonal
piece-knight-way = en L, dos casillas en una dirección y una de lado
piece-pikeman-way = dos casillas por fila o columna, o una en diagonal
piece-pawn-way = una casilla de frente (o dos desde su fila de peones), y captura una casilla en diagonal hacia delante
piece-militia-way = una casilla de frente, y ataca una casilla en diagonal hacia delante
piece-wall-still = Un muro no se mueve.
piece-wall-way = no se mueve
