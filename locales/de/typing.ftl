typing-letter-king = K
typing-letter-queen = D
typing-letter-rook = T
typing-letter-bishop = L
typing-letter-knight = S
typing-letter-pawn = B
typing-look-alikes = { "" }

typing-piece-king = König, Königs
typing-piece-queen = Dame, Damen, Königin
typing-piece-rook = Turm, Turms, Turmes, Türme
typing-piece-bishop = Läufer, Läufers, Läufern
typing-piece-knight = Springer, Springers, Springern, Pferd
typing-piece-pikeman = Pikenier*
typing-piece-pawn = Bauer, Bauern, Bauers
typing-piece-militia = Miliz*
typing-piece-wall = Mauer, Mauern, Wand
typing-by-piece = { "" }
typing-victim = den

typing-take = schlag*, nimmt, nimm, nehme, nehmen, greift, greife, angreifen, attackier*
typing-join = verbind*, verein*, kombinier*
typing-to = nach, auf, zu, zum, zur, zieht, geht, rückt
typing-from = von, vom, aus
typing-with = mit
typing-and = und
typing-split = trenn*, abtrennen, löst, lösen, teil*, verlässt, allein
typing-whole = ganz*
typing-promote = wird, werden, wird zu einem, werden zu einem, Umwandlung zu einem, umwand*, umgewandelt, wandelt, verwand*
typing-making = zu einem, ergibt, ergibt einen, und bildet, und bildet einen
typing-castle = Rochade, rochier*
typing-short = kurz*, klein*, Königsflügel, Königsseite
typing-long = lang*, groß*, Damenflügel, Damenseite
typing-en-passant = im Vorbeigehen, im Vorübergehen
typing-aside = Schach, Schachmatt, Matt, mit Schach, aus der Ferne
typing-pass = passen, passe, aussetzen
typing-play = spiel, spiele, spielt, spielen, ausspielen, versuch, versuche, antworte
typing-filler = der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein*, dein*, sich, an, am, ab, um, in, im,
    Feld, Linie, zieh, ziehe, ziehen, beide, bitte

typing-if = wenn, falls
typing-then = dann
typing-after-that = danach, und danach
typing-wins = gewinnt, gewonnen, siegt
typing-holds = hält, hält stand, gehalten, abgewehrt
typing-loses = verliert, verloren, scheitert
typing-take-back = zurückschlagen, schlage zurück, schlage ich zurück, nehme zurück, nehme ich zurück
typing-people = ich = I, er = they, sie = they, mein = my, meine = my, sein = their, seine = their, aber = but,
    gewinne = I win, verliere = I lose, halte = I hold

typing-use = nutze, nutzen, benutze, benutzen, einsetzen, verwende, verwenden
typing-discard = abwerfen, wirf, werfe, ablegen
typing-endings = e, em, en, er, es, ern, ers, n, s

typing-time-in = in
typing-time-at = um, ab
typing-time-today = heute
typing-time-tomorrow = morgen
typing-time-noon = Mittag
typing-time-midnight = Mitternacht
typing-time-morning = morgens, früh, vormittags, Vormittag
typing-time-afternoon = nachmittags, Nachmittag, mittags
typing-time-evening = abends, Abend
typing-time-minutes = Minute, Minuten
typing-time-hours = Stunde, Stunden, Std
typing-time-days = Tag, Tage, Tagen
typing-time-weeks = Woche, Wochen
typing-time-o-clock = Uhr
typing-time-hour-mark = { "" }
typing-time-filler = am, den, dem, und, diesen
typing-time-next = nächsten, kommenden
typing-time-other = übermorgen = in 2 days, einer halben Stunde = 30 minutes, einem = 1, einer = 1, zwei = 2, drei = 3,
    Sonnabend = saturday, MEZ = +1, MESZ = +2
tournament-time-span = Das kann eine Uhrzeit oder eine Dauer sein.
