command-vote = Jouer en équipe, en votant à chaque tour
command-vote-start = Lancer une partie de tout le serveur contre Knook
command-vote-start-clock = La durée de chaque vote (1 jour par défaut)
command-vote-start-color = La couleur des votants (au hasard par défaut)
command-vote-start-level = Le niveau de Knook ({ $level } par défaut)
command-vote-start-role = Seules les personnes qui ont ce rôle votent
command-vote-start-against = Un second rôle, qui joue à la place de Knook
command-vote-show = Voir les votes de cette partie, ou lister les parties par vote

vote-button-votes = Votes
vote-button-back = Voter : { $turn } ({ $votes })
vote-button-try = Essayer
vote-button-ping = Me mentionner à chaque tour
vote-button-unping = Ne plus me mentionner
vote-button-refresh = Actualiser
vote-button-start-over = Reprendre les cartes
vote-button-resign = Voter l'abandon
vote-button-again = Rejouer
vote-button-retry = Réessayer la n° { $number }
vote-button-rethread = Nouveau fil pour la n° { $number }

vote-plan-resign = Abandonner
vote-plan-discard = défausser { $card }
vote-plan-army = Armée { $number }

vote-counted = Votre vote est compté. Vous pouvez le changer jusqu'à la clôture.
vote-counted-last = Votre vote est compté.
vote-own = Vous votez pour **{ $turn }**.
vote-line = **{ $turn }** : { $votes } voix
vote-more =
    { $count ->
        [one] Et { $count } autre proposition.
       *[other] Et { $count } autres propositions.
    }
vote-none = Personne n'a encore voté.
vote-closes = Le vote se termine { $when }.
vote-closing = Le vote se termine maintenant.
vote-next-decides = La prochaine voix décide de ce tour.
vote-proposal-gone = Plus personne ne vote pour cela, donc votre vote n'a pas changé.
vote-draft = Votre proposition jusqu'ici : **{ $turn }**. Elle devient un vote quand vous finissez le tour.
vote-resign-question = Voter l'abandon ? Il faut plus de la moitié des personnes qui votent maintenant ou d'habitude.
vote-trying = C'est votre échiquier privé. Rien ici n'est un vote.
vote-trying-battle = Ici, l'attaque réussit. Annulez-la pour voir le cas où le défenseur résiste.

vote-how-anyone = 🗳️ Tout le monde peut voter. Jouez pour faire une proposition, ou soutenez-en une dans **Votes**.
vote-how-role = 🗳️ Les personnes qui ont le rôle d'un camp votent pour lui. Jouez pour faire une proposition, ou soutenez-en une dans **Votes**.
vote-how-played = La proposition qui a le plus de voix est jouée. À égalité, la plus ancienne l'emporte.
vote-tally = Le choix { FORM($color, "du") } a obtenu { $votes } voix sur { $voters }.
vote-tally-tied = À égalité, il l'emporte, car il a été proposé en premier.
vote-tally-others = Autres propositions : { $others }.
vote-tally-other = { $turn } ({ $votes })
vote-overtime = { $name } n'a pas choisi quoi jouer, donc la prochaine voix décide. Sans vote, la partie se termine { $when }.
vote-helpers = Les plus utiles { FORM($color, "au") } : { $people }.
vote-helper =
    { $points ->
        [one] { $person } ({ $points } point)
       *[other] { $person } ({ $points } points)
    }
vote-restored = Des votes récents sont peut-être perdus. **Votes** indique si le vôtre compte toujours.
vote-paused = Je ne peux pas écrire dans son fil. `/vote show` permet de réessayer, ou de lui donner un nouveau fil.

vote-list-empty = Aucune partie par vote n'est en cours. `/vote start` en lance une.
vote-list-entry = { $number }) { $variant } : { $white } contre { $black }

vote-no-role = Vous n'avez le rôle d'aucun camp de cette partie, donc vous pouvez seulement regarder.
vote-both-roles = Vous avez les rôles des deux camps, donc vous pouvez seulement regarder. Pour voter, demandez à un modérateur d'en retirer un.
vote-other-side = Vous avez vu cette partie depuis l'autre camp, donc vous ne pouvez pas voter pour celui-ci.
vote-full = Ce vote a atteint son maximum de participants, donc vous pouvez seulement regarder.
vote-may-not-write = Pour voter, il vous faut ici la permission **Envoyer des messages dans les fils**. Demandez à un responsable du serveur.
vote-cannot-try = Cette proposition n'est plus soumise au vote. **Votes** montre celles qui le sont.
vote-not-here = Ce n'est pas une partie par vote. `/vote start` en lance une.
vote-only-votes = Dans une partie par vote, il n'y a ni offre de nulle, ni reprise de coup, ni précoup.
vote-closed = Ce vote est clos, donc cela n'a pas été compté. **Votes** montre le vote en cours.
vote-not-your-turn = Votre camp n'a rien à voter pour l'instant.
vote-too-many-cards = Une proposition ne peut pas contenir davantage de cartes. Terminez-la par un coup.
vote-pings-full = Je mentionne déjà { $most } personnes de votre camp, le maximum pour un message. Suivez plutôt le fil.
vote-too-many = Ce serveur a déjà { $most } parties par vote. `/vote show` les liste.
vote-again-begun = La partie suivante a déjà commencé. `/vote show` la retrouve.
vote-needs-two-roles = Choisissez deux rôles différents, avec `role` et `against`. Aucun ne peut être @everyone.
vote-level-with-role = `level` sert pour une partie contre Knook. Retirez `level` ou `against`.
