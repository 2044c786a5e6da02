page-title = { $white } contre { $black }
page-your-turn = À vous
page-opening = Ouverture de l'échiquier…
page-needs-script = L'échiquier tactile a besoin de JavaScript. Vous pouvez toujours jouer dans le fil de la partie, sur Discord.
page-wrong-address = Il n'y a pas de partie à cette adresse. Dans Discord, appuyez sur Échiquier tactile sous l'image d'une partie.
page-broken = Cette page ne peut pas afficher la partie. Rechargez-la, ou jouez dans le fil. La partie ne risque rien.
page-no-connection = Pas de connexion à Knook.
page-trying-again = Nouvel essai…
page-out-of-date = L'échiquier n'est peut-être pas à jour.

page-rated = Classée
page-unrated = Amicale
page-two-lives = deux vies
page-watching = vous regardez
page-thread = Fil
page-thread-label = Fil dans Discord
page-line = Pas la vraie partie
page-line-detail = Vous essayez une ligne
page-line-your-turn = À vous dans la vraie partie
page-line-gone-on = La vraie partie a continué
page-past = Position antérieure
page-past-detail = Vous revoyez la partie
page-past-your-turn = À vous de jouer dans la partie
page-back-to-game = Retour à la partie

page-you = (vous)
page-clock-days = { $days } j { $hours } h
page-clock-hours = { $hours } h { $minutes } min

page-clock-runs = Il reste { $time }
page-clock-stopped = Il reste { $time }, et la pendule est arrêtée
page-king-wounded = Roi blessé
page-lost-pieces = Pertes : { $pieces }
page-field-card = Carte terrain : { $card }
page-cards-held =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
page-board =
    { $side ->
       *[white] Échiquier, partie { FORM($variant, "du") }, côté Blancs
        [black] Échiquier, partie { FORM($variant, "du") }, côté Noirs
    }
page-piece =
    { $side ->
       *[white] { $piece } { FORM($piece, "gender") ->
        [f] blanche
       *[m] blanc
    }
        [black] { $piece } { FORM($piece, "gender") ->
        [f] noire
       *[m] noir
    }
    }
page-square-empty = vide
page-square-check = en échec
page-square-danger = attaquable
page-square-quiet = destination
page-square-combine = combiner
page-square-capture = prendre
page-square-attack = attaquer, { $odds }
page-square-split = { $target } en se séparant
page-hand = Votre main
page-prompt = Que faire
page-story = Ce qui vient de se passer
page-story-before = Le tour précédent
page-moves = Coups
page-toolbar = Parcourir la partie
page-help = Aide
page-taken-back = Un coup a été repris.

page-ok = OK
page-cancel = Annuler
page-back = Retour
page-close = Fermer
page-undo = Défaire
page-sign-out = Se déconnecter
page-flip = Tourner l'échiquier
page-first = Première position
page-previous = Coup précédent
page-next = Coup suivant
page-latest = Dernière position
page-try = Essayer une ligne
page-try-again = Recommencer la ligne
page-try-stop = Arrêter l'essai
page-next-game = Partie suivante : { $variant } contre { $opponent }

page-waiting-setup = On attend **{ $names }** pour le placement.
page-waiting-order = On attend **{ $names }** pour choisir qui commence.
page-waiting-play = C'est à **{ $names }** de jouer.
page-spectator = Vous regardez. Si vous jouez cette partie, `/board` dans son fil vous connecte.
page-cards-played = { $name } a joué **{ $cards }**.
page-king-danger = **Votre roi peut être attaqué** par { $attackers }.
page-pause-outage = Knook ne peut pas écrire dans Discord pour l'instant, donc les pendules sont arrêtées.
page-pause-thread = Knook ne peut pas écrire dans le fil, donc les pendules sont arrêtées. `/games` dans Discord explique quoi faire.
page-stolen = Pris dans votre main : **{ $cards }**.
page-offer-draw = { $name } propose la **nulle**. Les boutons sont dans le fil.
page-offer-takeback = { $name } demande à **reprendre son coup**. Les boutons sont dans le fil.
page-past-prompt = Parcourez la partie, ou essayez une ligne à partir d'ici.
page-past-missing = Cette position ne peut pas être affichée.
page-line-moves = Votre ligne : { $moves }
page-line-ending = Dans cette ligne : { $ending }
page-signed-out = Votre session est fermée. `/board` dans le fil vous reconnecte.
page-still-signed-in = Votre session est toujours ouverte.

page-premoves = Vos précoups
page-premoves-private = Vos précoups, que personne d'autre ne voit :
page-premoves-clear = Effacer les précoups
page-premoves-dropped = La partie a pris un autre chemin, donc vos précoups ont été effacés.
page-premove-add = Ajouter un précoup
page-premove-save = Garder en précoup
page-premove-how = Pour un précoup, jouez le coup attendu, puis votre réponse.
page-premove-no-reply = **{ $move }** n'a pas encore de réponse, et ne sera donc pas enregistré.
page-premove-replaces = Le garder supprime votre autre précoup : { $line }.
page-premove-known = Vos précoups contiennent déjà ces coups.
page-premove-late = La partie a continué, donc cette ligne ne peut plus devenir un précoup.

page-how-to-play = Comment jouer { FORM($variant, "au") }
page-help-dots = **Repères** : un point marque un coup possible.
page-help-attacks = Des coins marquent une attaque, avec ses chances de réussite.
page-help-captures = Des coins marquent une pièce que vous pouvez prendre.
page-help-pairs = Un cercle avec un plus combine deux pièces.
page-help-look = Touchez une pièce pour voir où elle peut aller.
page-help-cards = **Cartes** : touchez-en une pour la lire. Pour la faire glisser, maintenez d'abord le doigt dessus.
page-help-keys = **Clavier** : sur l'échiquier, les flèches déplacent, Entrée choisit et Échap annule. Ailleurs, ← et → parcourent la partie.
page-help-thread = Nulle, reprise de coup et abandon se font dans le fil. Utilisez-y `/settings` pour choisir un thème, ou confirmer chaque coup.
page-piles = Decks et défausses
page-pile-deck =
    { $count ->
        [one] **{ CAPITAL(FORM($color, "le")) }** ont encore { $count } carte à piocher.
       *[other] **{ CAPITAL(FORM($color, "le")) }** ont encore { $count } cartes à piocher.
    }
page-pile-discards = Défausse : { $cards }.
page-pile-no-discards = Défausse : vide.
page-pile-lists = Pour voir votre deck, tapez `/board` dans le fil et appuyez sur **Decks**. Après la partie, les deux decks y figurent.
page-position = La position en mots

page-army = **Placez votre armée.** Faites glisser les pièces derrière vos pions, ou laissez-les ainsi.
page-army-fixed = Le roi, la dame et les pions sont fixes.
page-army-secret = Votre armée reste secrète jusqu'à ce que les deux camps soient prêts.
page-army-behind = Votre armée reste derrière vos pions.
page-army-use = Valider l'armée
page-army-standard = Standard
page-army-random = Au hasard
page-army-last = La précédente
page-army-elsewhere = Votre armée a été placée depuis un autre endroit. Celle de cette page n'a pas été envoyée.
page-order = **Vous avez gagné le tirage au dé.** Qui commence ?
page-order-first = Jouer en premier
page-order-second = Jouer en second

page-turn = **À vous de jouer.**
page-turn-check = **À vous de jouer, roi en échec.** Choisissez une pièce qui peut parer l'échec.
page-tried-turn = **Essayez un coup pour { FORM($color, "le") }.**
page-tried-turn-check = **Essayez un coup pour { FORM($color, "le") }, roi en échec.** Choisissez une pièce qui peut parer l'échec.
page-turn-piece = Touchez ou glissez une pièce.
page-turn-piece-or-card = Touchez ou glissez une pièce, ou jouez d'abord une carte.
page-turn-no-move = Aucun coup n'est légal.
page-pass = Passer
page-where-to = **{ $label }** : vers où ?
page-combine-hint = Touchez une pièce entourée pour **combiner**, ou de nouveau { FORM($piece, "le") } pour en choisir une autre.
page-stuck = **{ $label }** n'a aucun coup légal. Choisissez une autre pièce.
page-stuck-in-check = **{ $label }** ne peut pas parer l'échec. Choisissez une autre pièce.
page-which-way = **{ $label }** vers **{ $to }** : de quelle façon ?
page-what-goes = **{ $label }** vers **{ $to }** : qui se déplace ?
page-whole = En entier
page-combining = **Mise en paire** : { $move }.
page-not-combined = Les pièces n'ont pas été combinées.
page-wounds = **{ $square }** : { $chance } de chances de blesser le roi, qui a deux vies.
page-wound = blesse
page-reach = **{ $label } ({ $color })** pourrait aller sur les cases marquées.
page-no-reach = **{ $label } ({ $color })** n'a aucun coup pour l'instant.
page-piece-way = { CAPITAL(FORM($piece, "le")) } se déplace { $way }.
page-tried-battle = **{ $move }** : on ne lance pas les dés dans une ligne d'essai. Comment finit le combat ?
page-tried-win = L'attaque réussit ({ $chance })
page-tried-wound = Le roi est blessé ({ $chance })
page-tried-hold = Le défenseur résiste

page-way-split = séparer { FORM($part, "le") }
page-way-whole = déplacer en entier
page-way-en-passant = prendre en passant
page-way-no-capture = sans prendre
page-way-promote = devenir { $piece }

page-card-use = Utiliser { $card }
page-card-discard = Défausser { $card }
page-card-tap = Touchez une case marquée.
page-card-which = **{ $card }** en **{ $square }** : quelle cible ?
page-card-unplayable = Vous ne pouvez pas la jouer maintenant.

page-sent-sending =
    { $kind ->
        [play] Envoi : **{ $name }**…
       *[other] Envoi…
    }
page-sent-done =
    { $kind ->
       *[play] Vous avez joué **{ $name }**.
        [use] Vous avez utilisé **{ $name }**.
        [discard] Vous avez défaussé **{ $name }**.
        [setup] **Votre armée** est placée.
        [first] Vous avez choisi de jouer en **premier**.
        [second] Vous avez choisi de jouer en **second**.
        [pass] Vous avez passé.
        [premove] **Votre précoup** est enregistré.
        [clear] **Vos précoups** sont effacés.
    }
page-sent-refused =
    { $kind ->
        [play] Vous n'avez pas joué **{ $name }**.
        [use] La carte **{ $name }** n'a pas été utilisée.
        [discard] La carte **{ $name }** n'a pas été défaussée.
        [setup] **Votre armée** n'a pas été placée.
        [pass] Vous n'avez pas passé.
        [premove] **Votre précoup** n'a pas été enregistré.
        [clear] **Vos précoups** n'ont pas été effacés.
       *[other] Votre choix n'a pas été enregistré.
    }
page-sent-doubt =
    { $kind ->
        [play] Pas encore de réponse : vous n'avez peut-être pas joué **{ $name }**.
       *[other] Pas encore de réponse : votre envoi n'est peut-être pas arrivé.
    }
page-sent-unknown =
    { $kind ->
        [play] Le fil indique si vous avez bien joué **{ $name }**.
       *[other] Votre envoi n'est peut-être pas arrivé. Vérifiez dans le fil.
    }
page-keeps-trying = Cette page continue d'essayer, et cela ne comptera qu'une fois.
page-updating = Mise à jour de l'échiquier…
page-vacation = Vous êtes en vacances. Finir vos vacances et continuer ?
page-vacation-note = Toutes vos pendules repartent alors, et vous gardez les jours non utilisés.
page-vacation-end = Finir mes vacances
page-vacation-stay = Rester en vacances
