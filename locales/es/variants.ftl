variant-chess = Ajedrez
variant-chess-tagline = el juego clásico
variant-chess-intro = Las tablas son automáticas: ahogado, la misma posición tres veces, 50 jugadas sin progreso o falta de piezas para dar mate.

variant-chessplus = Chessplus
variant-chessplus-tagline = las piezas se combinan y se separan
variant-chessplus-intro =
    Mueve una pieza sobre otra tuya para combinarlas en una pareja. El rey nunca se combina.
    Una pareja se mueve como cualquiera de sus partes, o una parte se separa con su propio movimiento.
    Una pareja capturada pierde las dos partes. Si lleva un peón a la última fila, se convierte en dama.

variant-chess2 = Chess 2
variant-chess2-tagline = 10×10, con piqueros, dados y cartas
variant-chess2-intro =
    Cada ataque es una batalla de dados, y el defensor puede resistir.
    Los piqueros (los discos apilados) saltan dos casillas en línea recta o dan un paso en diagonal.
    Juega las cartas que quieras de tu mano y luego haz una jugada. Al destruir una pieza en batalla robas una carta.

variant-fusion = Fusion
variant-fusion-tagline = Chess 2 con piezas que se combinan y separan
variant-fusion-intro =
    Cada ataque es una batalla de dados, y el defensor puede resistir.
    Mueve sobre una pieza tuya para formar una pareja. Se mueve como cualquier parte, lucha con los mejores dados y puede separarse.
    Juega las cartas que quieras y luego haz una jugada. Los piqueros (discos apilados) saltan dos casillas en línea recta o dan un paso en diagonal.

variant-skirmish = Skirmish
variant-skirmish-tagline = un Chess 2 corto en tablero de 6×8
variant-skirmish-intro = { variant-chess2-intro }

win-by-mate = **Para ganar**: da jaque mate al rey enemigo.
win-by-destroying = **Para ganar**: destruye al rey enemigo. No hay jaque, así que protege al tuyo.
win-by-goal-too = { $usual } Un bando también gana cuando { $goal }.
as-in-chess = **Como en el ajedrez**: { $rules }.
as-in-chess-all-moves = cómo se mueve cada pieza
as-in-chess-some-moves = cómo se mueven { FORM($pieces, "el") }
as-in-chess-check = el jaque
as-in-chess-castling = el enroque
as-in-chess-en-passant = la captura al paso
as-in-chess-en-passant-battle = la captura al paso (una batalla más)
as-in-chess-promotion = la coronación
as-in-chess-lone-promotion = la coronación de un peón solo
as-in-chess-draws = las tablas
as-in-chess-double-step = el avance doble del peón

house-own-decks = **Mazos propios**: cada bando tiene el suyo, con una lista secreta hasta el final de la partida.
house-two-lives = **Dos vidas**: la primera defensa que pierde un rey solo lo hiere, y la segunda lo destruye.

variant-with-length = { $tagline } (unas { $moves } jugadas)
