stats-heading = **Ce serveur, semaine par semaine**
stats-week = { $day } : { $players ->
        [one] **{ $players }** joueur
       *[other] **{ $players }** joueurs
    }, { $games ->
        [one] **{ $games }** nouvelle partie
       *[other] **{ $games }** nouvelles parties
    }, { $moves ->
        [one] **{ $moves }** coup
       *[other] **{ $moves }** coups
    }
stats-small-print = Une semaine commence le lundi, en UTC. Les joueurs sont ceux qui ont joué ou voté. Mes propres coups comptent aussi.
