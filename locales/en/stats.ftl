### /admin stats.

stats-heading = **This server, week by week**
# $day is the Monday on which the week began.
stats-week = { $day }: { $players ->
        [one] **{ $players }** player
       *[other] **{ $players }** players
    }, { $games ->
        [one] **{ $games }** new game
       *[other] **{ $games }** new games
    }, { $moves ->
        [one] **{ $moves }** move
       *[other] **{ $moves }** moves
    }
stats-small-print = A week begins on Monday, in UTC. Players are those who moved or voted. My own moves count too.
