typing-letter-king = R
typing-letter-queen = D
typing-letter-rook = T
typing-letter-bishop = F
typing-letter-knight = C
typing-letter-pawn = P
typing-look-alikes = { "" }

typing-piece-king = roi, rois
typing-piece-queen = dame, dames, reine
typing-piece-rook = tour, tours
typing-piece-bishop = fou, fous
typing-piece-knight = cavalier, cavaliers, cheval
typing-piece-pikeman = piquier, piquiers
typing-piece-pawn = pion, pions
typing-piece-militia = milice, milicien
typing-piece-wall = mur, muraille
typing-by-piece = { "" }
typing-victim = { "" }

typing-take = prend, prends, prendre, captur*, attaqu*, mange, manger
typing-join = rejoin*, combin*, se combine, fusionn*, s'unit, unir, se joint
typing-to = en, à, sur, vers, va, aller, avance, avancer, se déplace
typing-from = de, du, d, depuis
typing-with = avec
typing-and = et
typing-split = sépar*, se sépare, détach*, se détache, quitte, seul, seule
typing-whole = entier, entière
typing-promote = promo*, promu, promue, est promu, devient, deviennent, devenir
typing-making = formant, formant un, et forme, et forme un, pour former, pour former un
typing-castle = roque, roquer
typing-short = petit, court, côté roi, aile roi
typing-long = grand, côté dame, aile dame
typing-en-passant = en passant, prise en passant
typing-aside = échec, échec et mat, mat, avec échec, de loin, à distance
typing-pass = passer, passe, je passe
typing-play = jouer, joue, jouez, essayez, réponds, répondre
typing-filler = le, la, les, l, à, au, de, du, d, un, une, mon, ma, votre, son, sa, case, colonne, déplacer, déplace,
    fait, faire, fais, je, les deux, s'il vous plaît

typing-if = si, s'il
typing-then = alors
typing-after-that = ensuite, et ensuite, puis, et puis, après, et après, après cela
typing-wins = gagne, réussit
typing-holds = tient, tiens, tenu, résiste, repoussé, repoussée
typing-loses = perd, perds, échoue
typing-take-back = reprends, reprend, reprendre
typing-people = je = I, il = they, elle = they, mon = my, ma = my, son = their, sa = their, mais = but

typing-use = utiliser, utilise, utilisez
typing-discard = défausser, défausse, défaussez, jeter, jette
typing-endings = e, es, s, x

typing-time-in = dans, d'ici
typing-time-at = à
typing-time-today = aujourd'hui
typing-time-tomorrow = demain
typing-time-noon = midi
typing-time-midnight = minuit
typing-time-morning = du matin, matin
typing-time-afternoon = de l'après-midi, après-midi
typing-time-evening = du soir, soir
typing-time-minutes = minute, minutes, mn
typing-time-hours = heure, heures
typing-time-days = jour, jours, j
typing-time-weeks = semaine, semaines
typing-time-o-clock = heure, heures
typing-time-hour-mark = h
typing-time-filler = le, ce, et, er
typing-time-next = prochain
typing-time-other = après-demain = in 2 days, une demi-heure = 30 minutes, un = 1, une = 1, deux = 2, trois = 3
tournament-time-span = Cela peut être une heure de la journée ou une durée.
