stats-heading = **Dieser Server, Woche für Woche**
stats-week =
    { $day }: { $players ->
        [one] **{ $players }** Person
       *[other] **{ $players }** Personen
    }, { $games ->
        [one] **{ $games }** neue Partie
       *[other] **{ $games }** neue Partien
    }, { $moves ->
        [one] **{ $moves }** Zug
       *[other] **{ $moves }** Züge
    }
stats-small-print = Eine Woche beginnt am Montag, in UTC. Gezählt wird, wer gezogen oder abgestimmt hat. Meine eigenen Züge zählen mit.
