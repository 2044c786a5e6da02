tournament-off-cancelled = 🏆 { $title } wurde abgesagt.
tournament-off-too-few = 🏆 { $title } fällt aus, da zur Startzeit weniger als { $least } Personen dabei waren.
tournament-off-expired = 🏆 { $title } ist verfallen, da es niemand gestartet hat.
tournament-bye-swiss =
    { $names } { $count ->
        [1] hat
       *[other] haben
    } ein Freilos: ein Punkt und keine Partie in dieser Runde.
tournament-bye-knockout =
    { $names } { $count ->
        [1] hat
       *[other] haben
    } ein Freilos: direkt weiter in die nächste Runde.
tournament-end-first =
    🏆 { $title } ist vorbei: { $count ->
        [0] Niemand gewinnt.
        [1] { $names } gewinnt.
       *[other] { $names } teilen sich den ersten Platz.
    }
tournament-end-changed =
    🏆 Eine Entscheidung hat das Ergebnis von { $title } geändert: { $count ->
        [0] Niemand gewinnt.
        [1] { $names } gewinnt.
       *[other] { $names } teilen sich den ersten Platz.
    }
tournament-more = { $count } weitere
tournament-round-begun = 🏆 { $title }: Runde { $round } hat begonnen.
tournament-games-begun = 🏆 { $title }: Neue Partien haben begonnen.
tournament-dropped = Nach { $games } Partien in Folge ohne Zug herausgenommen: { $names }.
tournament-removed-news = 🏆 Ein Admin hat { $names } aus { $title } entfernt.
tournament-moved = Zu diesem Turnier gibt es eine neuere Nachricht in { $channel }.
tournament-may-return = Falls dein Gegner nicht kam und du nie am Zug warst, drücke **Ich bin da**, um dabeizubleiben.
tournament-button-here = Ich bin da
tournament-page-rows = { $first } bis { $last } von { $count }
tournament-page-part = Teil { $part } von { $count }
tournament-page-last = die letzten { $count }
tournament-order-league = Punkte (Sonneborn-Berger)
tournament-order-swiss = Punkte (Buchholz, Sonneborn-Berger)
tournament-order-knockout = Wer wie weit gekommen ist
tournament-reached-withdrawn =
    { $left ->
        [0] im Finale ausgestiegen
        [1] im Halbfinale ausgestiegen
        [2] im Viertelfinale ausgestiegen
       *[other] in Runde { $round } ausgestiegen
    }
tournament-reached-out =
    { $left ->
        [0] im Finale ausgeschieden
        [1] im Halbfinale ausgeschieden
        [2] im Viertelfinale ausgeschieden
       *[other] in Runde { $round } ausgeschieden
    }
tournament-reached-alive =
    { $left ->
        [0] im Finale
        [1] im Halbfinale
        [2] im Viertelfinale
       *[other] in Runde { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), nicht mehr dabei
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    Du hast noch { $count } { $count ->
        [one] Partie
       *[other] Partien
    } vor dir.
tournament-own-place =
    { $isShared ->
        [true] **Du**: geteilter Platz { $place } von { $count }
       *[false] **Du**: Platz { $place } von { $count }
    }
tournament-against = Gegen { $name }: { $thread }
tournament-against-no-thread = Gegen { $name }: noch kein Thread. Siehe `/games`.
tournament-not-counted = nicht mehr dabei, Partien zählen nicht
tournament-winner = **Turniersieg**
tournament-await-opponent = Ich pinge dich, sobald dein nächster Gegner feststeht.
tournament-await-round = Ich pinge dich, wenn die nächste Runde feststeht.

tournament-chart-alt-crosstable = Die Kreuztabelle des Turniers. Die Nachricht nennt dieselben Personen mit ihrem Stand.
tournament-chart-alt-bracket = Der Turnierbaum. Die Nachricht nennt dieselben Personen mit ihrem Stand.
tournament-chart-seed = Setzplatz { $number }
tournament-chart-round = R{ $number }
tournament-chart-signs = • läuft   + − kampflos   × annulliert
tournament-chart-bye = frei
tournament-chart-swiss = Unten: Zeile des Gegners
tournament-chart-points = Pkt.
