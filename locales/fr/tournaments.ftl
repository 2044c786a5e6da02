tournament-format-league = championnat
tournament-format-swiss = tournoi suisse
tournament-format-knockout = tournoi à élimination
tournament-former-player = Ancien membre
tournament-unnamed = { CAPITAL($format) }
tournament-withdraw-league = { $title } : vous retirer du tournoi ? Vous abandonnez vos parties en cours, et perdez celles à venir. Si vous avez joué moins de la moitié de vos parties, aucune ne compte. Vous ne pourrez pas revenir.
tournament-withdraw-swiss = { $title } : vous retirer du tournoi ? Vous abandonnez toute partie en cours, et n'en aurez plus d'autre. Vos résultats restent. Vous ne pourrez pas revenir.
tournament-withdraw-knockout = { $title } : vous retirer du tournoi ? Vous abandonnez toute partie en cours, et votre adversaire se qualifie. Vous ne pourrez pas revenir.
tournament-joined = Vous avez rejoint { $title }. Je vous mentionne quand votre première partie commence. `/rules` explique comment jouer.
tournament-joined-late = Vous avez rejoint { $title } à partir de la ronde { $round }, sans point pour les précédentes. Je vous mentionne quand elle est appariée.
tournament-has-blocked = Vous avez bloqué { $people }, mais ce tournoi peut quand même vous opposer. Personne d'autre ne voit ceci.
tournament-left =
    { $isOpen ->
        [true] Vous avez quitté { $title }.
       *[false] { $title } : votre retrait est enregistré.
    }
tournament-back = Vous êtes de retour dans { $title }, avec vos points. Je vous mentionne si vous avez une autre partie.
tournament-remove-question =
    { $count ->
        [1] { $titles } : retirer { $player } du tournoi ? Cette personne ne pourra pas y revenir.
       *[other] Retirer { $player } de quel tournoi ? Cette personne ne pourra pas y revenir.
    }
tournament-removed = { $title } : { $player } ne fait plus partie du tournoi.
tournament-started =
    { $rounds ->
        [one] { $title } a commencé, avec { $players } joueurs et { $rounds } ronde. J'ouvre les fils et je mentionne les joueurs. Vous n'avez plus rien à faire.
       *[other] { $title } a commencé, avec { $players } joueurs et { $rounds } rondes. J'ouvre les fils et je mentionne les joueurs. Vous n'avez plus rien à faire.
    }
tournament-cancel-question =
    { $isOpen ->
        [true] Annuler { $title } ? C'est définitif.
       *[false] Annuler { $title } ? Le tournoi finit sans vainqueur. Les parties où les deux camps ont joué vont à leur terme, et les autres sont annulées. C'est définitif.
    }
tournament-cancelled = { $title } : le tournoi est annulé.
tournament-pgn =
    { $isRunning ->
        [true] { $title } : les parties jusqu'ici, en un seul PGN.
       *[false] { $title } : les parties, en un seul PGN.
    }
tournament-button-withdraw = Me retirer
tournament-button-stay = Continuer
tournament-remove-running = S'il a commencé, ses parties y sont abandonnées, et je l'en informe dans le salon du tournoi.
tournament-button-remove = Retirer
tournament-button-keep-player = Garder
tournament-button-cancel-it = L'annuler
tournament-button-keep = Le garder
tournament-entry-open = { CAPITAL($format) } ouvert, { $day }
tournament-entry-running = { CAPITAL($format) } en cours, { $day }
tournament-entry-finished = { CAPITAL($format) } terminé, { $day }
tournament-entry-cancelled = { CAPITAL($format) } annulé, { $day }
tournament-entry-too-few = { CAPITAL($format) } non disputé, { $day }
tournament-entry-expired = { CAPITAL($format) } expiré, { $day }
tournament-stuck =
    { $count ->
        [one] ⏸️ Je ne peux pas écrire dans { $count } partie. **Publier ici** lui donne un nouveau fil dans ce salon.
       *[other] ⏸️ Je ne peux pas écrire dans { $count } parties. **Publier ici** donne à chacune un nouveau fil dans ce salon.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# Le bouton Classement montre votre place, et toutes les autres.
tournament-button-join = Rejoindre
tournament-button-leave = Quitter
tournament-button-start = Lancer
tournament-button-cancel = Annuler
tournament-button-previous = Précédent
tournament-button-next = Suivant
tournament-button-move = Publier ici
tournament-button-cancel-tournament = Annuler le tournoi
tournament-menu = Autre tournoi
tournament-about-league =
    { $double ->
        [true] Tout le monde se rencontre deux fois
       *[false] Tout le monde se rencontre une fois
    }, { $games ->
        [1] une partie à la fois.
       *[other] jusqu'à { $games } parties à la fois.
    }
tournament-one-evening = **Soyez là au début, et restez.** Chaque partie commence dès que possible.
tournament-about-swiss =
    { $rounds ->
        [0] Quelques rondes d'une partie chacune, contre des joueurs au score proche. Personne n'est éliminé.
        [1] Une ronde d'une partie, contre des joueurs au score proche. Personne n'est éliminé.
       *[other] Jusqu'à { $rounds } rondes d'une partie chacune, contre des joueurs au score proche. Personne n'est éliminé.
    }
tournament-about-knockout = Une défaite vous élimine. Une nulle se rejoue en inversant les couleurs. Après une deuxième nulle, la meilleure tête de série se qualifie.
tournament-status-cancelled = Il a été annulé.
tournament-status-too-few = Il n'a pas eu lieu : moins de { $least } joueurs étaient inscrits à l'heure du début.
tournament-status-expired = Il a expiré, car personne ne l'a lancé.
tournament-kind =
    { $double ->
        [true] { $variant }, { $format } aller-retour.
       *[false] { $variant }, { $format }.
    }
tournament-entrants =
    { $count ->
        [one] **{ $count } inscription**, sur { $most } au plus : { $names }.
       *[other] **{ $count } inscriptions**, sur { $most } au plus : { $names }.
    }
tournament-starts-by = Il commence quand { $organiser } appuie sur Lancer.
tournament-starts-by-manager = Il commence quand un responsable appuie sur Lancer.
tournament-starts-at = Début : { $date }, { $fromNow }.
tournament-threads = J'ouvre un fil pour chaque partie et je mentionne ses joueurs. Si vous ne venez pas, vous perdez cette partie.
tournament-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournament-over =
    { $count ->
        [0] Il est terminé, sans vainqueur.
        [1] Il est terminé : **{ $names } gagne**.
       *[other] Il est terminé : **{ $names } partagent la première place**.
    }
tournament-ended-early = -# Il s'est arrêté après la ronde { $round } : il restait trop peu de joueurs pour une ronde sans rencontre répétée ni deuxième exemption.
tournament-decided = Parties terminées : { $done } sur { $count }.
tournament-stages = { $first } à { $last }
tournament-playing =
    { $count ->
        [one] En ce moment : { $stage }, avec { $count } partie en cours.
       *[other] En ce moment : { $stage }, avec { $count } parties en cours.
    }
tournament-nobody = Personne ne s'est encore inscrit.
tournament-pairing = Les appariements sont en cours.

tournament-not-organiser = Seule la personne qui l'organise, ou qui gère ce serveur ou ses événements, peut faire cela.
tournament-double-league = `double` ne sert que pour un championnat.
tournament-rounds-range = Un tournoi suisse a de 1 à { $most } rondes.
tournament-rounds-swiss = `rounds` ne sert que pour un tournoi suisse.
tournament-start-passed = Cette heure de début est passée. La date et l'heure sont lues en UTC.
tournament-start-far = Le début doit avoir lieu dans { $time } au plus.
tournament-too-many = Ce serveur a { $most } tournois ouverts ou en cours, c'est la limite. `/tournament show` permet d'en annuler un.
tournament-may-not-create = Pour créer un tournoi, il faut la permission Gérer le serveur, Gérer les événements ou Créer des événements.
tournament-not-open =
    { $isLive ->
        [true] Ce tournoi a déjà commencé.
       *[false] Ce tournoi est terminé.
    }
tournament-needs-players = Il faut au moins { $least } joueurs pour un tournoi. Attendez que d'autres appuient sur Rejoindre.
tournament-is-over = Ce tournoi est terminé.
tournament-player-gone = Cette personne n'est plus dans ce tournoi.
tournament-already-joined = Vous l'avez déjà rejoint.
tournament-shut-out = Vous ne faites plus partie de ce tournoi, et ne pouvez pas y revenir.
tournament-closed = Ce tournoi est en cours, et n'accepte plus de joueurs.
tournament-full = Ce tournoi est complet, avec { $most } joueurs.
tournament-not-withdrawn = Ce bouton est réservé aux joueurs qui ont été retirés.
tournament-not-joined = Vous n'avez pas rejoint ce tournoi.
tournament-already-out = Vous n'êtes déjà plus dans ce tournoi.
tournament-just-started = Le tournoi vient de commencer. Appuyez de nouveau sur Quitter pour vous retirer.
tournament-built-on = Le tournoi a déjà apparié sa partie suivante d'après ce résultat, donc celle-ci ne peut pas être rouverte. Son résultat peut encore être changé pour les classements.
tournament-not-kept = Ce tournoi n'est plus conservé. `/tournament show` liste ceux qui le sont.
tournament-player-in-none = Cette personne n'est dans aucun tournoi ouvert ou en cours. `/tournament show` liste les participants.
tournament-none = Il n'y a aucun tournoi à afficher. Quelqu'un qui gère ce serveur ou ses événements peut en créer un avec `/tournament create`.
tournament-may-not-write = Ses parties se jouent dans des fils de { $channel }, où vous ou moi ne pouvons pas écrire. Demandez à la personne qui l'organise.
tournament-default-name = { CAPITAL($format) } { FORM($variant, "du") }
tournament-no-format = Choisissez un format : championnat, suisse ou élimination.
tournament-time-unread = Je ne comprends pas cette heure de début.
tournament-time-order = Cette date peut commencer par le jour ou par le mois.
tournament-time-dash = La fin de cette heure de début peut être un fuseau horaire ou une heure de fin.
tournament-time-zone = Plusieurs fuseaux horaires portent ce nom.
tournament-time-hour = Il faut une heure, sur 24 heures ou avec `am` ou `pm`.
tournament-time-midnight = Minuit peut être le début ou la fin de ce jour.
tournament-time-weekday = Cette date tombe un autre jour de la semaine.
tournament-time-help = { $doubt } Écrivez `dans 3 jours`, `demain 20h` ou `{ $day } 18:00` pour UTC, ou `{ $day } 18:00 +2` pour votre fuseau.
