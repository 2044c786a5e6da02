stats-heading = **Este servidor, semana a semana**
stats-week =
    { $day }: { $players ->
        [one] **{ $players }** jugador
       *[other] **{ $players }** jugadores
    }, { $games ->
        [one] **{ $games }** partida nueva
       *[other] **{ $games }** partidas nuevas
    }, { $moves ->
        [one] **{ $moves }** jugada
       *[other] **{ $moves }** jugadas
    }
stats-small-print = La semana empieza el lunes, en UTC. Los jugadores son quienes movieron o votaron. Mis jugadas también cuentan.
