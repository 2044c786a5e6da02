review-progress =
    { $count ->
        [one] **Analyse de { $count } position…**
       *[other] **Analyse de { $count } positions…**
    }
review-progress-note = Elle continue si vous partez. Je peux mettre ce message à jour pendant 15 minutes. Ensuite, appuyez sur **Actualiser**.
review-nothing = Cette partie s'est terminée avant le premier coup, il n'y a donc rien à analyser.
review-expired = Cette analyse a expiré, ou sa partie a changé. Appuyez sur **Analyse** sous la partie pour en refaire une.
review-not-over = Cette partie est en cours, elle n'a donc pas d'analyse. Appuyez sur **Analyse** une fois qu'elle est finie.
review-too-long = Cette partie compte { $count } coups et autres actions, et j'en analyse au plus { $most }. `/export` donne son fichier, et `knook review`, sur un ordinateur, n'a pas de limite.
review-no-replay = Je ne peux pas rejouer cette partie, ni donc l'analyser. `/board` montre comment elle a fini.
review-button = Analyse
review-button-refresh = Actualiser
review-button-overview = Résumé
review-button-test = Me tester d'abord
review-button-roll = Jet décisif
review-button-another = Essayer un autre

review-heading = **Analyse** d'une partie { FORM($variant, "du") }.
review-own-worst = Votre principal moment clé : **{ $move }**. Vos chances de gain sont tombées de { $before } à { $after }.
review-side = { $side } : { $accuracy } de précision, { $faults }.
review-side-clean = { $side } : { $accuracy } de précision, aucune erreur trouvée.
review-side-no-move = { $side } : aucun coup joué.
review-side-no-move-faults = { $side } : aucun coup joué, et { $faults }.
review-count-blunder =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-count-mistake =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-points = **Moments clés**
review-no-points = Je n'ai trouvé aucun coup qui ait clairement fait basculer la partie.
review-point-blunder = { $move }, gaffe { FORM($color, "du") }
review-point-mistake = { $move }, erreur { FORM($color, "du") }
review-point-inaccuracy = { $move }, imprécision { FORM($color, "du") }
review-luck = **La chance**, qui ne compte pas dans la précision
review-no-battle = Il n'y a eu aucun combat.
review-note =
    { $days ->
        [one] Ce sont mes estimations, après un calcul rapide. Une analyse est gardée { $days } jour.
       *[other] Ce sont mes estimations, après un calcul rapide. Une analyse est gardée { $days } jours.
    }

review-graph-caption = Chances de gain { FORM($color, "du") }, par coup
review-graph-accuracy = précision
review-graph-no-moves = Aucun coup
review-graph = Un graphique des chances de gain { FORM($color, "du") }. Il commence à { $first } et finit à { $last }. Son minimum est { $lowest }, et son maximum { $highest }.
review-graph-point = Moment clé { $letter } : { $point }, après quoi les chances sont de { $chance }.
review-graph-roll = Un dé marque le jet le plus important, au coup { $number }.

review-page-blunder = **Moment clé { $letter }** : une gaffe au coup { $number }
review-page-mistake = **Moment clé { $letter }** : une erreur au coup { $number }
review-page-inaccuracy = **Moment clé { $letter }** : une imprécision au coup { $number }
review-played = { CAPITAL(FORM($color, "le")) } ont joué { $choice }.
review-legend-played = Flèche fine : coup joué.
review-legend-better = Flèche large : meilleur coup.
review-legend-targets = Cases nommées : les cibles d'une carte.

retry-choice = **{ $choice }**
retry-choice-after-cards = Après vos cartes, **{ $choice }**
retry-passing = Passer
retry-name = { $color }, nouvel essai
retry-task = **Moment clé { $letter }**, coup { $number }. { CAPITAL(FORM($color, "le")) } ont joué { $choice }. Trouvez mieux.
retry-done = Moment clé { $letter }, nouvel essai : { $line }
retry-no-dice = Une attaque est jugée sur ses chances. Aucun dé n'a été lancé pour cette image.
retry-card-best = ✅ { $tried } est aussi mon choix. Finissez maintenant le tour.
retry-card-good = ✅ { $tried } ne peut pas vraiment nuire. Finissez maintenant le tour.
retry-best = ✅ { $tried } est ce que j'ai trouvé de mieux. { CAPITAL(FORM($color, "le")) } ont { $after } de chances de gain.
retry-equal = ✅ { $tried } vaut à peu près mon choix. { CAPITAL(FORM($color, "le")) } ont { $after } de chances de gain dans les deux cas.
retry-good = ✅ { $tried } vaut à peu près mon choix. { CAPITAL(FORM($color, "le")) } ont { $after } de chances de gain, contre { $before } avec le mien.
retry-same = ❌ { $tried } est ce qui a été joué dans la partie.
retry-blunder = ❌ { $tried } est une gaffe.
retry-mistake = ❌ { $tried } est une erreur.
retry-inaccuracy = ❌ { $tried } est une imprécision.
retry-beats-game = C'est tout de même mieux que le choix de la partie, { $choice }, qui laissait { $chance }.

slow-pgn-progress =
    { $total ->
        [one] Écriture du PGN : { $done } sur { $total } partie…
       *[other] Écriture du PGN : { $done } sur { $total } parties…
    }
slow-gif-description = La partie, coup par coup.
