tournament-off-cancelled = 🏆 Se canceló { $title }.
tournament-off-too-few = 🏆 { $title } no se jugará, porque había menos de { $least } jugadores a la hora de empezar.
tournament-off-expired = 🏆 { $title } caducó, porque nadie lo inició.
tournament-bye-swiss =
    { $count ->
        [1] { $names } descansa: un punto, y sin partida esta ronda.
       *[other] { $names } descansan: un punto, y sin partida esta ronda.
    }
tournament-bye-knockout =
    { $count ->
        [1] { $names } descansa: pase directo a la siguiente ronda.
       *[other] { $names } descansan: pase directo a la siguiente ronda.
    }
tournament-end-first =
    { $count ->
        [0] 🏆 { $title } terminó: no gana nadie.
        [1] 🏆 { $title } terminó: gana { $names }.
       *[other] 🏆 { $title } terminó: { $names } comparten el primer puesto.
    }
tournament-end-changed =
    { $count ->
        [0] 🏆 Una decisión cambió el resultado del torneo { $title }: no gana nadie.
        [1] 🏆 Una decisión cambió el resultado del torneo { $title }: gana { $names }.
       *[other] 🏆 Una decisión cambió el resultado del torneo { $title }: { $names } comparten el primer puesto.
    }
tournament-more = { $count } más
tournament-round-begun = 🏆 { $title }: empezó la ronda { $round }.
tournament-games-begun = 🏆 { $title }: empezaron nuevas partidas.
tournament-dropped = Fuera del torneo tras { $games } partidas seguidas sin mover: { $names }.
tournament-removed-news = 🏆 Un administrador sacó a { $names } del torneo { $title }.
tournament-moved = Este torneo tiene un mensaje más reciente en { $channel }.
tournament-may-return = Si tu rival no vino y no tuviste turno, pulsa **Estoy aquí** para seguir.
tournament-button-here = Estoy aquí
tournament-page-rows = { $first } a { $last } de { $count }
tournament-page-part = parte { $part } de { $count }
tournament-page-last = los últimos { $count }
tournament-order-league = Puntos (Sonneborn-Berger)
tournament-order-swiss = Puntos (Buchholz, Sonneborn-Berger)
tournament-order-knockout = Ronda alcanzada
tournament-reached-withdrawn =
    { $left ->
        [0] retirada en la final
        [1] retirada en la semifinal
        [2] retirada en cuartos de final
       *[other] retirada en la ronda { $round }
    }
tournament-reached-out =
    { $left ->
        [0] cayó en la final
        [1] cayó en la semifinal
        [2] cayó en cuartos de final
       *[other] cayó en la ronda { $round }
    }
tournament-reached-alive =
    { $left ->
        [0] en la final
        [1] en la semifinal
        [2] en cuartos de final
       *[other] en la ronda { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), fuera del torneo
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    { $count ->
        [one] Te queda { $count } partida por empezar.
       *[other] Te quedan { $count } partidas por empezar.
    }
tournament-own-place =
    { $isShared ->
        [true] **Tú**: puesto { $place } de { $count }, compartido
       *[false] **Tú**: puesto { $place } de { $count }
    }
tournament-against = Contra { $name }: { $thread }
tournament-against-no-thread = Contra { $name }: aún sin hilo. Mira `/games`.
tournament-not-counted = fuera del torneo, sus partidas no cuentan
tournament-winner = **ganó**
tournament-await-opponent = Te aviso cuando se conozca tu próximo rival.
tournament-await-round = Te aviso cuando se empareje la próxima ronda.

tournament-chart-alt-crosstable = La tabla cruzada del torneo. El mensaje muestra los mismos jugadores y cómo van.
tournament-chart-alt-bracket = El cuadro del torneo. El mensaje muestra los mismos jugadores y cómo van.
tournament-chart-seed = N.º { $number }
tournament-chart-round = R{ $number }
tournament-chart-signs = • en juego   + − sin jugar   × invalidada
tournament-chart-bye = libre
tournament-chart-swiss = Abajo: n.º del rival
tournament-chart-points = Pts
