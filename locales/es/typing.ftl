typing-letter-king = R
typing-letter-queen = D
typing-letter-rook = T
typing-letter-bishop = A
typing-letter-knight = C
typing-letter-pawn = P
typing-look-alikes = { "" }

typing-piece-king = rey, reyes
typing-piece-queen = dama, damas, reina
typing-piece-rook = torre, torres
typing-piece-bishop = alfil, alfiles
typing-piece-knight = caballo, caballos
typing-piece-pikeman = piquero, piqueros, lancero
typing-piece-pawn = peón, peones
typing-piece-militia = milicia, miliciano
typing-piece-wall = muro, muralla, pared
typing-by-piece = { "" }
typing-victim = { "" }

typing-take = captur*, toma, tomar, tomo, come, se come, comer, como, ataca, atacar, ataco, por
typing-join = combin*, se combina, une, unir, se une, junt*, se junta
typing-to = a, en, hacia, hasta, va, ir, avanza, avanzar, se mueve
typing-from = de, del, desde
typing-with = con, usando
typing-and = y
typing-split = separ*, se separa, divid*, se divide, sale, solo, sola
typing-whole = entero, entera, completo, completa
typing-promote = coron*, promo*, se convierte, se convierten, convertirse
typing-making = formando, formando un, y forma, y forma un, y forman, y forman un
typing-castle = enroque, enroc*, se enroca
typing-short = corto, flanco de rey, flanco del rey, lado del rey
typing-long = largo, flanco de dama, flanco de la dama, lado de la dama
typing-en-passant = al paso
typing-aside = jaque, jaque mate, mate, con jaque, desde lejos, a distancia
typing-pass = pasar, paso, pasa, pasar turno
typing-play = jugar, juego, juega, juegan, prueba, respondo, responder
typing-filler = el, la, los, las, a, al, de, del, un, una, mi, tu, su, casilla, columna, mover, mueve, muevo,
    hace, hacer, hago, ambos, los dos, por favor

typing-if = si
typing-then = entonces
typing-after-that = luego, y luego, después, y después, después de eso
typing-wins = gana, ganó, vence
typing-holds = resiste, resistió, resistido, aguanta
typing-loses = pierde, falla
typing-take-back = recapturo, recaptura, recapturar, retomo, retomar
typing-people = yo = I, él juega = they, ella = they, mi = my, su = their, pero = but,
    pierdo = I lose, resisto = I hold, aguanto = I hold

typing-use = usar, usa, uso
typing-discard = descartar, descarta, descarto
typing-endings = a, as, o, os, es, s

typing-time-in = en, dentro de
typing-time-at = a las, a la, al, a
typing-time-today = hoy
typing-time-tomorrow = mañana
typing-time-noon = mediodía
typing-time-midnight = medianoche
typing-time-morning = de la mañana, por la mañana, en la mañana, de la madrugada
typing-time-afternoon = de la tarde, por la tarde, en la tarde
typing-time-evening = de la noche, por la noche, en la noche
typing-time-minutes = minuto, minutos
typing-time-hours = hora, horas
typing-time-days = día, días
typing-time-weeks = semana, semanas
typing-time-o-clock = en punto, horas
typing-time-hour-mark = h, hs
typing-time-filler = el, de, del, y, el día, este, º
typing-time-next = próximo, que viene
typing-time-other = pasado mañana = in 2 days, media hora = 30 minutes, un = 1, una = 1, dos = 2, tres = 3,
    esta tarde = today afternoon, esta noche = today evening
tournament-time-span = Eso puede ser una hora del día o una duración.
