course-chess-move-title = Jouer un coup
course-chess-move-rule = Ce sont les échecs classiques : touchez le bouton d'une pièce, et l'échiquier montre **où elle peut aller**.
course-chess-move-task = Prenez la dame.
course-chess-move-short-rule = Touchez une pièce, puis sa cible
course-chess-move-short-task = Prenez la dame
course-chess-move-moral = En partie, **Jouer** ouvre ces boutons. Vous pouvez aussi taper `/move Nxc6`.

course-chess-threat-title = Voir une menace
course-chess-threat-rule = Une pièce protégée n'est pas à l'abri d'un attaquant qui **vaut moins** qu'elle.
course-chess-threat-task = Jouez un coup qui ne perd rien.
course-chess-threat-short-rule = Une pièce protégée reste prenable
course-chess-threat-short-task = Jouez sans rien perdre
course-chess-threat-moral = Le pion aurait pris votre cavalier. En partie, **Danger** montre ces menaces.

course-chess-mate-title = Échec et mat
course-chess-mate-rule = On gagne par **échec et mat** : une attaque sur le roi qu'aucun coup ne peut parer.
course-chess-mate-task = Faites mat en un coup.
course-chess-mate-short-rule = Le mat donne la victoire
course-chess-mate-short-task = Faites mat
course-chess-mate-moral = Le roi est bloqué par ses propres pions.

course-chessplus-combine-title = Combiner
course-chessplus-combine-rule = À Chessplus, vous pouvez aller sur une de vos pièces, et les deux forment une **paire**.
course-chessplus-combine-task = Amenez votre tour sur votre cavalier.
course-chessplus-combine-short-rule = Deux pièces peuvent partager une case
course-chessplus-combine-short-task = Amenez la tour sur le cavalier
course-chessplus-combine-moral = Toutes les pièces peuvent se combiner par deux, sauf le roi.

course-chessplus-whole-title = Bouger en entier
course-chessplus-whole-rule = Une paire se déplace **en entier** comme l'un ou l'autre de ses éléments : votre Knook joue comme une tour ou un cavalier.
course-chessplus-whole-task = Prenez le fou avec le Knook entier.
course-chessplus-whole-short-rule = La paire bouge comme l'un ou l'autre
course-chessplus-whole-short-task = Prenez le fou, en entier
course-chessplus-whole-moral = La tour a suivi le saut du cavalier.

course-chessplus-split-title = Se séparer
course-chessplus-split-rule = Un élément d'une paire peut **se séparer** par son propre déplacement, et l'autre reste.
course-chessplus-split-task = Séparez votre Bight (fou et cavalier), et prenez la dame.
course-chessplus-split-short-rule = Un élément peut partir seul
course-chessplus-split-short-task = Séparez, et prenez la dame
course-chessplus-split-moral = Le fou est resté, et protège toujours votre roi de la tour.

course-chessplus-take-pair-title = Prendre une paire
course-chessplus-take-pair-rule = Quand une paire est prise, **ses deux éléments** quittent l'échiquier.
course-chessplus-take-pair-task = Prenez deux pièces en un coup.
course-chessplus-take-pair-short-rule = Une paire prise disparaît en entier
course-chessplus-take-pair-short-task = Prenez deux pièces d'un coup
course-chessplus-take-pair-moral = La tour et le cavalier ont disparu. Cela peut aussi arriver à vos paires.

course-chessplus-promote-title = Promouvoir une paire
course-chessplus-promote-rule = Une paire qui amène un pion sur la dernière rangée, par le déplacement de l'un ou l'autre élément, devient une seule **dame**.
course-chessplus-promote-task = Faites une dame en un coup avec votre Roawn (tour et pion).
course-chessplus-promote-short-rule = Portez un pion à la dernière rangée
course-chessplus-promote-short-task = Faites une dame
course-chessplus-promote-moral = La tour a porté le pion jusqu'au bout, et la dame les remplace tous les deux.

course-chessplus-mate-title = Mater avec une paire
course-chessplus-mate-rule = Une paire attaque comme **ses deux éléments à la fois**, et peut donc mater sans aide.
course-chessplus-mate-task = Faites mat en un coup.
course-chessplus-mate-short-rule = Une paire attaque comme deux pièces
course-chessplus-mate-short-task = Faites mat
course-chessplus-mate-moral = La tour donne échec, et le cavalier contrôle h7.

course-chessplus-see-split-title = Prévoir une séparation
course-chessplus-see-split-rule = Une paire adverse peut prendre avec **son élément le plus faible, seul** : une pièce protégée n'est donc pas toujours à l'abri.
course-chessplus-see-split-task = Le Knook noir menace de se séparer. Jouez un coup qui ne perd rien.
course-chessplus-see-split-short-rule = L'élément faible peut prendre seul
course-chessplus-see-split-short-task = Jouez sans rien perdre
course-chessplus-see-split-moral = Le cavalier se serait séparé pour prendre votre tour. En partie, **Danger** montre ces menaces.

course-dice-pikeman-title = Le piquier
course-dice-pikeman-rule = Le **piquier** (deux palets empilés) fait un bond d'exactement deux cases en ligne droite, par-dessus tout, ou un pas en diagonale.
course-dice-pikeman-task = Sautez par-dessus le pion, et attaquez le cavalier.
course-dice-pikeman-short-rule = Piquier : 2 tout droit ou 1 en diagonale
course-dice-pikeman-short-task = Attaquez le cavalier
course-dice-pikeman-moral = Toutes les autres pièces se déplacent comme aux échecs.

course-dice-odds-title = Lire les chances
course-dice-odds-rule = Chaque attaque est un **combat** aux dés, et son bouton indique vos chances exactes de le gagner.
course-dice-odds-task = Touchez votre cavalier, et lancez l'attaque qui a le plus de chances.
course-dice-odds-short-rule = Chaque attaque affiche ses chances
course-dice-odds-short-task = Lancez l'attaque la plus sûre
course-dice-odds-moral = Chaque pièce a ses dés d'attaque et de défense. Quand vous gagnez un combat, vous piochez aussi une carte.

course-dice-hold-title = Résister
course-dice-hold-rule = Un défenseur **résiste** s'il fait plus que l'attaquant, ou si tous ses dés sont au maximum.
course-dice-hold-task = Attaquez le piquier, et regardez-le résister.
course-dice-hold-short-rule = Un défenseur qui fait plus résiste
course-dice-hold-short-task = Attaquez le piquier
course-dice-hold-moral = Rien n'a bougé et rien n'est perdu, mais vous avez joué votre coup.

course-dice-action-title = Cartes action
course-dice-action-rule = Avant votre coup, vous pouvez jouer les cartes que vous voulez, et une carte **action** sert une fois.
course-dice-action-task = Touchez votre carte, Salve, et détruisez un pion.
course-dice-action-short-rule = Une carte action sert une fois
course-dice-action-short-task = Jouez Salve sur un pion
course-dice-action-moral = Pas besoin de dés, et en partie il vous resterait votre coup à jouer.

course-dice-equip-title = Cartes équipement
course-dice-equip-rule = Une carte **équipement** reste sur une pièce, et Affûtage augmente ses jets d'attaque.
course-dice-equip-task = Jouez Affûtage sur votre cavalier, puis attaquez la dame.
course-dice-equip-short-rule = Un équipement reste sur une pièce
course-dice-equip-short-task = Équipez le cavalier, puis attaquez
course-dice-equip-moral = La carte a amélioré vos chances. Le badge montre que le cavalier la garde.

course-dice-field-title = Cartes terrain
course-dice-field-rule = Une carte **terrain** reste face visible de votre côté, et agit à chaque tour.
course-dice-field-task = Jouez Tambours, puis attaquez le cavalier juste devant votre pion.
course-dice-field-short-rule = Un terrain agit à chaque tour
course-dice-field-short-task = Jouez la carte, puis attaquez
course-dice-field-moral = Tous vos pions peuvent attaquer droit devant, tant que la carte reste en jeu.

course-dice-guard-title = Protéger le roi
course-dice-guard-rule = Il n'y a **pas d'échec** : qui détruit le roi adverse au combat gagne la partie.
course-dice-guard-task = Mettez votre roi à l'abri, sans rien laisser au hasard.
course-dice-guard-short-rule = Pas d'échec : roi perdu, partie perdue
course-dice-guard-short-task = Abritez votre roi à coup sûr
course-dice-guard-moral = Éloignez le roi, ou interposez une pièce. Attaquer l'attaquant peut échouer.

course-chess2-set-up-title = Le placement
course-chess2-set-up-rule = Une partie commence par un **placement** secret : vous disposez huit pièces sur vos deux premières rangées.
course-chess2-set-up-task = Mettez la tour de a1 en f2, et validez cette armée.
course-chess2-set-up-short-rule = Vous placez votre armée en secret
course-chess2-set-up-short-task = Mettez la tour a1 en f2
course-chess2-set-up-moral = Les deux armées sont dévoilées ensemble. Puis le camp qui gagne le tirage au dé choisit qui commence.

course-fusion-pikeman-pair-title = Piquiers en paire
course-fusion-pikeman-pair-rule = Fusion, c'est Chess 2 avec les paires de Chessplus, et **les piquiers se combinent** aussi.
course-fusion-pikeman-pair-task = Formez une paire.
course-fusion-pikeman-pair-short-rule = Les piquiers se combinent aussi
course-fusion-pikeman-pair-short-task = Formez une paire
course-fusion-pikeman-pair-moral = Pas besoin de dés pour combiner.

course-fusion-pair-dice-title = Les dés d'une paire
course-fusion-pair-dice-rule = Une paire entière combat avec **les dés de son meilleur élément**, et un élément qui se sépare n'a que les siens.
course-fusion-pair-dice-task = Attaquez la tour avec les meilleures chances.
course-fusion-pair-dice-short-rule = La paire lance ses meilleurs dés
course-fusion-pair-dice-short-task = Lancez l'attaque la plus sûre
course-fusion-pair-dice-moral = La paire a joué comme un pion, et lancé les dés du cavalier. Elle se défend aussi avec ses meilleurs dés.

course-fusion-part-equip-title = Équiper un élément
course-fusion-part-equip-rule = Un équipement appartient à **un seul élément** d'une paire, et part avec lui.
course-fusion-part-equip-task = Jouez Affûtage sur le cavalier, puis séparez-le pour attaquer la dame.
course-fusion-part-equip-short-rule = L'équipement suit son élément
course-fusion-part-equip-short-task = Équipez le cavalier, séparez, attaquez
course-fusion-part-equip-moral = Le cavalier a emporté sa carte. Une paire entière utilise les équipements de ses deux éléments.

course-fusion-shield-title = Séparer et protéger
course-fusion-shield-rule = Il n'y a **pas d'échec**, donc rien n'empêche une paire qui protège votre roi de partir en entier.
course-fusion-shield-task = Attaquez la dame en gardant votre roi à l'abri, quelle que soit l'issue du combat.
course-fusion-shield-short-rule = L'élément qui reste protège le roi
course-fusion-shield-short-task = Attaquez sans exposer le roi
course-fusion-shield-moral = Le pion protège toujours votre roi. Si la dame résiste, le cavalier reste dans la paire.
