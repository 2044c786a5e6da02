puzzle-title = **Problème { FORM($variant, "du") }** : { $task }.
puzzle-name = { $color } : { $task }
puzzle-card-on = { $card } sur { $piece }
puzzle-field-card = { $card } ({ $color })
puzzle-in-play = En jeu : { $cards }.
puzzle-play-cards = Jouez les cartes utiles, puis attaquez.
puzzle-reply = ✅ **{ $san }** est juste. L'adversaire répond **{ $reply }** : { $move }.
puzzle-not-mate = ❌ **{ $san }** ne fait pas mat. Réessayez.
puzzle-slow-mate = ❌ **{ $san }** ne force pas le mat à temps. Réessayez.
puzzle-no-gain = ❌ **{ $san }** n'est pas le coup gagnant. Réessayez.
puzzle-poor-odds = ❌ **{ $san }** réussit dans { $chance } des cas, et vous pouvez faire mieux. Réessayez depuis le début.
puzzle-other-move = ❌ **{ $san }** termine votre tour sans attaquer { $square }. Réessayez depuis le début.
puzzle-no-attack = ❌ Cela termine votre tour sans attaquer { $square }. Réessayez depuis le début.
puzzle-hint = 💡 Regardez { $piece }.
puzzle-hint-cards =
    { $count ->
        [one] 💡 Jouez { $count } carte, et attaquez avec { $piece }.
       *[other] 💡 Jouez { $count } cartes, et attaquez avec { $piece }.
    }
puzzle-answer = **La solution** :
puzzle-answer-attack = **La solution**, qui réussit dans { $chance } des cas :
puzzle-step = **{ $san }** ({ $color }) : { $move }.
puzzle-solved = ✅ **Résolu !** { $line }
puzzle-solved-attack = ✅ **Résolu !** { $line } réussit dans { $chance } des cas, on ne fait pas mieux. L'échiquier montre l'attaque réussie.
puzzle-difficulty = Difficulté estimée : environ { $difficulty }.
puzzle-motifs = On y trouve { $motifs }.
puzzle-button-next = Problème suivant
puzzle-button-replay = Le rejouer
puzzle-gone = Je n'ai plus ce problème. `/puzzle` en donne un autre.
puzzle-changed = Ce problème ne correspond pas aux règles de cette version. `/puzzle` en donne un autre.
puzzle-none = Je n'ai aucun problème { FORM($variant, "du") }. Choisissez une autre variante.

puzzle-rating = Votre classement aux problèmes est de { $rating }, et votre série de { $streak }.
puzzle-rating-best = Votre classement aux problèmes est de { $rating }, et votre série de { $streak } (record : { $best }).
puzzle-all-tried = Vous avez essayé les { $count } problèmes { FORM($variant, "du") }, donc celui-ci revient, et ne compte pas au classement.
puzzle-tried-before = Vous l'avez déjà essayé, donc il ne compte pas au classement.
puzzle-hinted = Avec un indice, il compte pour moitié.
puzzle-first-try = Seul votre premier essai compte au classement.
puzzle-not-counted = Vous avez vu la solution, donc vous ne comptez pas parmi les personnes qui l'ont résolu.
puzzle-resumed = Vous n'aviez pas fini celui-ci.
puzzle-help-costs = Avec un indice, il compte pour moitié, et avec la solution, comme raté.

daily-heading = **Problème du jour, { $date }**
daily-task = { $variant }, trait { FORM($color, "au") } : { $task }.
daily-unsolved = Personne ne l'a encore résolu.
daily-solvers =
    { $count ->
        [one] Résolu par { $count } personne.
       *[other] Résolu par { $count } personnes.
    }
daily-button-solve = Résoudre en privé
daily-button-off = Désactiver
daily-off = Le problème du jour est désactivé. `/admin puzzle` avec `channel` l'active.
daily-plan = Un problème { FORM($variant, "du") } est publié dans { $channel } chaque jour à { $hour }:00 UTC.
daily-next = Le prochain : { $next }.
daily-on-its-way = Celui d'aujourd'hui arrive. Le suivant : { $next }.
daily-needs-channel = Le problème du jour est désactivé. Indiquez `channel` pour l'activer.
daily-unknown-variant = Je ne connais pas cette variante. Choisissez-en une dans la liste.
daily-bad-hour = L'heure va de 0 à 23.
