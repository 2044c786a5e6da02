action-game-over = La partida terminó.
action-awaiting-army = Tu ejército está desplegado, y tu rival aún despliega el suyo.
action-set-up-first = Primero debes desplegar tu ejército.
action-armies-placed = Los ejércitos ya están desplegados.
action-awaiting-order = Tu rival ganó el sorteo y está eligiendo quién empieza.
action-choose-order-first = Antes debes elegir si juegas primero o después.
action-already-begun = La partida ya empezó.
action-not-your-turn = No es tu turno.
action-discard-first =
    { $count ->
        [one] Primero debes descartar { $count } carta de tu mano.
       *[other] Primero debes descartar { $count } cartas de tu mano.
    }
action-impossible-opening = No se puede empezar desde esa posición. { $why }
action-card-not-held = Esa carta no está en tu mano.
action-illegal-target = Ese no es un objetivo válido para esta carta.
action-no-such-field = No controlas esa carta de campo.
action-no-discard-due = Solo descartas cuando empiezas un turno con demasiadas cartas.
action-cannot-pass = Solo puede pasar quien no tiene jugadas legales.

formation-colour-rule = Cada pieza conserva su color de casilla. Dos piezas del mismo tipo deben estar en colores distintos.
formation-unread =
    { $hasPikeman ->
        [true] { $text } no es una formación. Escribe tu primera fila desde la columna a, como { $rank } (M es el piquero), o piezas y casillas, como { $squares }.
       *[false] { $text } no es una formación. Escribe tu primera fila desde la columna a, como { $rank }, o piezas y casillas, como { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P es el peón, y tus peones ya están colocados. El piquero es M: escribe { $letters }.
       *[false] P es el peón, y tus peones ya están colocados. Escribe { $letters }.
    }
letter-for-piece = { $letter } para { FORM($piece, "el") }
formation-too-many-ranks =
    { $count ->
        [one] Tu zona de salida solo tiene { $count } fila.
       *[other] Tu zona de salida solo tiene { $count } filas.
    }
formation-uneven-rank = Una fila tiene { $files } casillas, no { $found }. Escribe un punto por cada casilla vacía.
formation-wrong-count =
    { $needed ->
        [one] Un ejército lleva { $needed } { $piece } ({ $letter }), y este tiene { $found }.
      *[other] Un ejército lleva { $needed } { FORM($piece, "plural") } ({ $letter }), y este tiene { $found }.
    }
formation-outside-area =
    { $count ->
        [one] { $square } está fuera de tu zona de salida, que es la fila { $ranks }.
       *[other] { $square } está fuera de tu zona de salida, que son las filas { $ranks }.
    }
formation-fixed-piece = Tu { $piece } debe estar en { $square }.
formation-square-taken = En { $square } ya está tu { $piece }.
formation-same-colour = { CAPITAL($pieces) } están en el mismo color. Mueve una de esas piezas.

illegal-not-a-move = { $text } no es una jugada. Escribe una como Nf3 o caballo a f3, o dos casillas como e2 e4.
illegal-no-move-fits = Ninguna jugada legal coincide con { $text }.
illegal-foreign-letter = { $text } no es una letra de pieza aquí. Escribe { $letters }. El peón no lleva letra, como en e4.
illegal-ambiguous = Puede ser { OR($moves) }.
illegal-ambiguous-another = otra
illegal-no-destination = Di también adónde va { $piece }.
illegal-king-destroyed = Un rey fue destruido, así que la partida terminó.
illegal-no-such-square = La casilla { $square } no existe: el tablero va de a1 a { $last }.
illegal-no-pairs = En { $variant } las piezas no se combinan.
illegal-no-castling = En { $variant } no hay enroque.
illegal-no-piece = No tienes { FORM($piece, "plural") }.
illegal-no-piece-on-square = No tienes { FORM($piece, "un") } en { $place }.
illegal-no-piece-on-file = No tienes { FORM($piece, "plural") } en la columna { $place }.
illegal-no-piece-on-rank = No tienes { FORM($piece, "plural") } en la fila { $place }.
illegal-is-a-combine = La pieza de { $to } es tuya. Para combinar con ella, escribe { $san }.
illegal-is-an-attack = La pieza de { $to } no es tuya. Para capturarla, escribe { $san }.
illegal-nothing-to-take = En { $to } no hay nada que capturar.
illegal-nothing-to-join = En { $to } no hay ninguna pieza con la que combinar.
illegal-meets-another = La pieza de { $square } es { FORM($piece, "un") }.
illegal-no-promotion = { $san } no corona: solo corona un peón que llega a la última fila.
illegal-pair-promotion = Una pareja solo corona como dama.
illegal-wrong-promotion = Un peón corona como { OR($pieces) }.
illegal-king-attack-closed = Solo puedes atacar al rey con una jugada que ya era posible al empezar tu turno.
illegal-stays-in-check = Tu rey está en jaque, y seguiría estándolo tras esa jugada.
illegal-en-passant-exposes = Capturar al paso dejaría a tu rey en jaque.
illegal-into-check = Tu rey estaría en jaque en { $to }.
illegal-pinned = { CAPITAL($piece) } está clavad{ FORM($piece, "ending") }: protege a tu rey.
illegal-castle-instead = Para enrocar, escribe { $san }.
illegal-castle-check = No puedes enrocar estando en jaque.
illegal-castle-right = No puedes hacer el enroque { $wing }: el rey o esa torre ya se movió.
illegal-castle-blocked = No puedes hacer el enroque { $wing } mientras haya una pieza entre el rey y la torre.
illegal-castle-attacked = No puedes hacer el enroque { $wing } si el rey pasa por un jaque o queda en jaque.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = corto
wing-queenside = largo
illegal-already-there = Esa pieza ya está en { $to }.
illegal-never-moves = { CAPITAL(FORM($piece, "un")) } nunca se mueve.
illegal-out-of-reach = { CAPITAL($piece) } no puede llegar a { $to }. { $how }
illegal-all-out-of-reach = Tus { FORM($piece, "plural") } de { $squares } no pueden llegar a { $to }. { $how }
reach-moves = { CAPITAL(FORM($piece, "un")) } solo se mueve { $way }.
reach-splits = { CAPITAL(FORM($piece, "un")) } solo se separa { $way }.
reach-pair = { CAPITAL(FORM($piece, "un")) } se mueve como { FORM(OR($parts), "un") }.
reach-moves-by-itself = { CAPITAL(FORM($piece, "un")) } se mueve { $way }.
reach-splits-by-itself = { CAPITAL(FORM($piece, "un")) } se separa { $way }.
reach-gift-of-one = { $how } Una carta también permite a esta pieza { $gifts }.
reach-gift-of-some = { $how } Una carta también permite a la pieza que la tenga { $gifts }.
gift-leapsAsKnight = saltar como un caballo
gift-attacksAhead = atacar de frente
illegal-blocked = { CAPITAL($piece) } está bloquead{ FORM($piece, "ending") } por { $blocker }.
illegal-blocked-ahead = { CAPITAL($piece) } está bloquead{ FORM($piece, "ending") } por { $blocker }. { CAPITAL(FORM($role, "un")) } captura en diagonal, no de frente.
illegal-only-attacks-there = { CAPITAL($piece) } no puede ir a { $to }. { CAPITAL(FORM($role, "un")) } solo va en diagonal para capturar una pieza enemiga.
illegal-own-piece = En { $square } está tu { $piece }.
illegal-king-never-combines = El rey nunca se combina.
illegal-token-never-combines = Las fichas nunca se combinan.
illegal-holds-a-pair = En { $to } ya hay una pareja.
illegal-whole-pair-joins = En una casilla caben dos piezas como máximo, así que una pareja entera no puede combinarse en { $to }.
illegal-card-stops-moving = Una carta impide que { $piece } se mueva hasta tu próximo turno.
illegal-card-stops-attacking = Una carta impide que { $piece } ataque.
illegal-card-stops-combining = Una carta impide que { $piece } se combine.

fen-too-long = Tiene más de { $limit } caracteres.
fen-fields = Un FEN tiene seis campos: tablero, turno, enroque, al paso, medias jugadas y número de jugada.
fen-ranks =
    { $count ->
        [one] El tablero tiene { $count } fila, y { $variant } tiene { $wanted }.
       *[other] El tablero tiene { $count } filas, y { $variant } tiene { $wanted }.
    }
fen-files =
    { $count ->
        [one] La fila { $rank } tiene { $count } casilla, no { $wanted }.
       *[other] La fila { $rank } tiene { $count } casillas, no { $wanted }.
    }
fen-piece = { $text } no es una pieza de { $variant }.
fen-no-pairs = { $text } es una pareja, y en { $variant } las piezas no se combinan.
fen-pair-size = { $text } no es una pareja: una pareja tiene dos partes.
fen-pair-colors = { $text } mezcla los dos colores.
fen-pair-parts = { $text } no es una pareja: los reyes y las fichas nunca se combinan.
fen-field-turn = El turno es { $text }, y debe ser `w` o `b`.
fen-field-castling = Los derechos de enroque son { $text }, y deben ser `-` o letras de `KQkq`.
fen-field-en-passant = El campo de captura al paso es { $text }, y debe ser `-` o una casilla.
fen-field-counter = El contador { $text } no es un número entero menor que un millón.
fen-king-count =
    { $count ->
        [0] { CAPITAL(FORM($color, "el")) } no tienen rey.
       *[other] { CAPITAL(FORM($color, "el")) } tienen { $count } reyes.
    }
fen-no-kings = Ningún bando tiene rey.
fen-too-many = { CAPITAL(FORM($color, "el")) } tienen { $count } { FORM($piece, "plural") }.
fen-pawn-on-far-rank = El peón de { $square } está en la última fila y no ha coronado.
fen-pawn-on-back-rank = El peón de { $square } está en su primera fila.
fen-check-off-turn = { CAPITAL(FORM($color, "el")) } están en jaque, pero es el turno del otro bando.
fen-nobody-passed = Ningún peón puede acabar de pasar por { $square }, la casilla de captura al paso.
