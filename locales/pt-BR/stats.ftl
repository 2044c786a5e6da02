stats-heading = **Este servidor, semana a semana**
stats-week =
    { $day }: { $players ->
        [1] **{ $players }** jogador
       *[other] **{ $players }** jogadores
    }, { $games ->
        [1] **{ $games }** partida nova
       *[other] **{ $games }** partidas novas
    }, { $moves ->
        [1] **{ $moves }** lance
       *[other] **{ $moves }** lances
    }
stats-small-print = A semana começa na segunda-feira, em UTC. Jogador é quem fez um lance ou votou. Meus lances também contam.
