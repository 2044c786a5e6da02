games-pgn-cut = Seules les { $games } premières parties sur { $total } tiennent dans un fichier accepté par Discord.
games-pgn-missing =
    { $count ->
        [one] { $count } partie omise, car supprimée ou illisible.
       *[other] { $count } parties omises, car supprimées ou illisibles.
    }
games-option-paused = { $color }, { $stage }, en pause
games-option-mine = { $color }, { $stage }, à vous
games-option-theirs = { $color }, { $stage }
games-against = { $variant } contre { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ en attente du retour de Discord
       *[false] ⏸️ pendule arrêtée jusqu'au retour de Discord
    }
games-vacation = ⏸️ pendule arrêtée pour des vacances, qui finissent { $when }
games-due = échéance { $when }
games-move = coup { $move }
games-invitation = { $variant }, défi lancé par { $name }
games-challenge = **Défi**
games-more-challenges =
    { $count ->
        [one] - Et { $count } autre défi
       *[other] - Et { $count } autres défis
    }
games-page = -# Parties { $first } à { $last } sur { $total }.
games-unreadable =
    { $count ->
        [one] -# { $count } de vos parties est illisible. Merci de prévenir la personne qui héberge ce bot.
       *[other] -# { $count } de vos parties sont illisibles. Merci de prévenir la personne qui héberge ce bot.
    }
games-button-cancel =
    { $count ->
        [one] Annuler { $count } défi en attente
       *[other] Annuler mes { $count } défis en attente
    }
games-no-thread = pas de fil
games-needs-fix = ⏸️ en pause, choisissez-la ci-dessous
games-thinking = Knook réfléchit
games-unshown = ⏸️ pendule arrêtée jusqu'à mon prochain message
games-starting = préparation
games-over = **Terminée**
games-your-turn = **À vous**
games-their-turn = À l'adversaire
games-none = Vous n'avez aucune partie en cours ici. Lancez-en une avec `/challenge`.
games-menu-answer = Répondre à un défi
games-menu-fix = Réparer ou abandonner une partie
games-menu-resign = Abandonner une partie
games-button-next = Page suivante
games-button-new-thread = Nouveau fil ici
games-button-retry = Réessayer
games-button-dismiss = Ignorer
games-button-resign = Abandonner
games-button-back = Retour
games-new-thread = La partie reçoit un nouveau fil ici, et je vous y ajoute avec votre adversaire.
games-retrying = Je réessaie. Si Discord refuse encore, `/games` montrera la partie en pause.
games-challenges-cancelled = Vos défis en attente sont annulés.
games-finished-of = **Parties terminées** de { $player }
games-versus = { $white } contre { $black }
games-ended-at = { $variant }, finie au coup { $move }
games-stretch-all = { $total } en tout
games-stretch = { $first } à { $last } sur { $total }
games-shelf-note = -# { $stretch }, les plus récentes d'abord. Les Blancs sont cités en premier.
games-shelf-pgn = { $heading } en PGN, les plus récentes d'abord : { $stretch }.
games-button-watch = Regarder
games-button-my-finished = Mes archives
games-button-all-finished = Toutes les archives
games-running = **Parties en cours**
games-finished = **Parties terminées**
games-no-result = sans résultat
games-paused = en pause
games-shelf-empty = Il n'y en a aucune dans les salons que vous pouvez voir.
games-menu-review = Analyser une partie
games-button-newer = Plus récentes
games-button-older = Plus anciennes
games-button-pgn-all = PGN de toutes
games-button-pgn-here = PGN à partir d'ici
games-button-mine = Mes parties
games-button-pgn-older = PGN des plus anciennes

results-sides-were = **{ $variant }** : { $white } avait les Blancs, { $black } les Noirs.
results-sides = **{ $variant }** : { $white } a les Blancs, { $black } les Noirs.
results-play-in = La partie se joue dans { $thread }.
results-withdrawn = Ce résultat a été retiré, car sa partie est dans un salon que tout le monde ici ne peut pas voir.
results-of-variant =
    { $isAll ->
        [true] uniquement { FORM($variant, "au") }
       *[false] { $count } { FORM($variant, "au") }
    }
results-mover = - { $name } **{ $points }** { FORM($variant, "au") }
results-upset = - { $variant } : { $winner } a battu { $loser }, qui avait { $gap } points de plus
results-week = **Parties du { $first } au { $last }**
results-total =
    { $count ->
        [one] { $count } partie terminée : { $variants }.
       *[other] { $count } parties terminées : { $variants }.
    }
results-computer = Knook en a joué { $count }.
results-someone = quelqu'un
results-opening = Son fil s'ouvre…
results-reopened = Un responsable a rouvert cette partie, elle n'a donc pas encore de résultat.
results-movers = **Évolutions au classement**
results-upsets = **Surprises**
results-public-only = -# Seules comptent les parties des salons que tout le monde ici peut voir.
results-a-player = Quelqu'un
