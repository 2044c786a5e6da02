study-unknown = Je ne connais pas cet échiquier privé. `/board` montre où en est la partie.
study-changed = Cet échiquier a changé depuis ce message, donc rien n'a été fait.
study-expired = Cet échiquier privé a expiré. Je garde vos trois derniers pendant un jour. Aucune partie n'a changé, et vous pouvez recommencer.
study-too-long = Une ligne contient au plus { $most } coups et cartes. Annulez-en pour en essayer d'autres.
study-double-tap = Deux appuis sont arrivés en même temps, et seul l'autre a compté.
study-outcome = Sur cet échiquier : { $outcome }
study-to-move = **Trait { FORM($color, "au") }.**
study-button-start-again = Recommencer
study-button-board = Échiquier
study-button-undo = Annuler
study-button-flip = Tourner
study-button-back = Retour
study-button-next = Suivant
study-button-hint = Indice
study-button-answer = Solution
study-button-try-again = Réessayer
study-button-pieces = Pièces
study-button-danger = Danger
study-army-prompt = Appuyez sur **Valider l'armée**, ou touchez d'abord une pièce pour la déplacer.
study-army-more = Autres pièces
study-army-use = Valider l'armée
study-battle-prompt = **{ $san }** : { $move }. Comment finit le combat ?
study-battle-wins = L'attaque réussit ({ $chance })
study-battle-wounds = Le roi est blessé ({ $chance })
study-battle-holds = Le défenseur résiste ({ $chance })
study-battle-saved = Une carte sauve le défenseur
study-battle-holds-on-dice = Le défenseur résiste grâce aux dés

line-heading = **Une ligne privée**, à partir du coup { $number } { FORM($color, "du") }. Rien ici n'est joué dans la partie.
line-name = { $color }, ligne d'essai
line-no-move = Aucun coup n'est possible dans cette position. Choisissez-en une autre avec **Historique** dans `/board`.
line-premove-advice = Jouez le coup adverse et votre réponse, et vous pourrez en faire un précoup.
line-unknown-cards = Les cartes piochées ici sont inconnues, et ne peuvent pas être jouées.
line-premove-too-late = La partie a continué, donc cette ligne n'est plus un précoup. `/board` montre où elle en est.
line-premove-saved = **Précoup enregistré** : { $premove }.
line-premove-replaces = Il remplace : { $premove }.
line-button-try = Essayer une ligne
line-button-save = Garder en précoup
line-button-saved = Précoup enregistré
line-button-leave = Quitter

past-earlier = Une position antérieure : après **{ $turn }**.
past-earlier-start = Une position antérieure : le début de la partie.
past-final = La position finale : après **{ $turn }**.
past-final-start = La position finale : le début de la partie.
past-present = La position actuelle : après **{ $turn }**.
past-present-start = La position actuelle : le début de la partie.
past-post-gone = La position de ce message a été annulée par une reprise de coup ou une restauration. Voici l'**actuelle**.
past-post-unknown = Je ne sais pas quelle position montrait ce message. Voici l'**actuelle**.
past-menu = Aller à un coup
past-option-earlier = Plus tôt : { $turn }
past-option-later = Plus tard : { $turn }
past-button-start = Début
past-button-back = Reculer
past-button-forward = Avancer
past-button-end = Fin
past-button-now = Actuel

lookup-prompt = Choisissez une pièce, blanche ou noire, pour voir où elle peut aller et ce qu'elle peut prendre.
lookup-menu-white = Voir une pièce blanche
lookup-menu-black = Voir une pièce noire
lookup-piece = **{ CAPITAL($piece) } { $square } ({ $color })**
lookup-part-dice = { CAPITAL($part) } { FORM($part, "gender") ->
        [f] seule
       *[m] seul
    } : { $dice }
lookup-card = **{ $card }** : { $text }
lookup-part-card = **{ $card }** sur { FORM($part, "le") } : { $text }
lookup-reach = Cette pièce peut { $reach }.
lookup-pair-reach = **{ $way }** : peut { $reach }.
lookup-attacks = attaquer { $squares }
lookup-takes = prendre en { $squares }
lookup-goes = aller en { $squares }
lookup-combines = se combiner en { $squares }
lookup-no-move = Aucun coup légal pour l'instant.
lookup-how =
    { FORM($way, "still") ->
        [yes] { CAPITAL(FORM($piece, "le")) } est { $way }.
       *[no] { CAPITAL(FORM($piece, "le")) } se déplace { $way }.
    }
lookup-whole = En entier
lookup-alone = { CAPITAL($piece) } { FORM($piece, "gender") ->
        [f] seule
       *[m] seul
    }
lookup-every-way = Tout voir
lookup-own-safe = Aucune de vos pièces n'est en prise pour l'instant.
lookup-own-taken = Vos pièces en prise :
lookup-own-taken-later = Vos pièces en prise, si rien ne bouge avant :
lookup-own-attacked = Vos pièces qui peuvent être attaquées :
lookup-own-attacked-later = Vos pièces qui peuvent être attaquées, si rien ne bouge avant :
lookup-side-safe = Aucune pièce { FORM($color, "du") } n'est en prise pour l'instant.
lookup-side-taken = Pièces { FORM($color, "du") } en prise :
lookup-side-taken-later = Pièces { FORM($color, "du") } en prise, si rien ne bouge avant :
lookup-side-attacked = Pièces { FORM($color, "du") } qui peuvent être attaquées :
lookup-side-attacked-later = Pièces { FORM($color, "du") } qui peuvent être attaquées, si rien ne bouge avant :
lookup-other-danger = Danger pour { FORM($color, "le") }

sharing-button = Partager
sharing-button-thread = Partager dans le fil
sharing-button-open = Ouvrir
sharing-button-open-line = Ouvrir au début
sharing-sent = Partagé : c'est en route vers le fil.
sharing-by = Partagé par { $name }
sharing-game = **{ $variant }** : { $white } contre { $black }.
sharing-game-so-far = **{ $variant }** : { $white } contre { $black }, jusqu'ici.
sharing-line = { $name } partage une ligne d'essai, à partir du coup { $number } { FORM($color, "du") } :
sharing-line-outcome = Dans cette ligne : { $outcome }
sharing-position = { $name } partage la position au coup { $number } { FORM($color, "du") }.
sharing-final-position = { $name } partage la position finale.
sharing-unknown = Impossible de partager cela. Ouvrez-le de nouveau.
sharing-other-thread = Partagez-le depuis le fil de la partie, { $thread }.
sharing-other-channel = Une partie ne se partage que dans le salon où elle a été jouée, { $channel }, et dans ses fils.
sharing-may-not-write = Pour partager, il faut ici la permission **Envoyer des messages dans les fils**.
sharing-no-permission = Vous n'avez pas la permission **{ $permission }** ici, donc je ne le publie pas pour vous. Utilisez un salon où vous l'avez.
