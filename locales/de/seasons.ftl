season-name = { $name }, Saison { $season }
season-name-division = { $name }, Saison { $season }, Division { $division }
season-button-again = Neue Saison
season-opened = { $title } ist in { $channel } eröffnet, mit denselben Leuten.
season-repeats = Wenn das Turnier endet, eröffne ich die nächste Saison.
season-repeats-league = Wenn das Turnier endet, eröffne ich die nächste Saison. Mehr als { $most } Personen werden auf Divisionen verteilt.
season-waiting = Das Turnier beginnt, sobald { $least } Personen dabei sind.
season-carried = Vom letzten Mal noch dabei: { $names }. Drücke **Verlassen**, um nicht mitzuspielen.
season-division-top =
    { $movers ->
        [1] Der letzte Platz steigt ab. `/tournament show` zeigt die anderen Divisionen.
       *[other] Die letzten { $movers } steigen ab. `/tournament show` zeigt die anderen Divisionen.
    }
season-division-middle =
    { $movers ->
        [1] Der erste Platz steigt eine Division auf, der letzte steigt ab.
       *[other] Die besten { $movers } steigen eine Division auf, die letzten { $movers } steigen ab.
    }
season-division-bottom =
    { $movers ->
        [1] Der erste Platz steigt eine Division auf.
       *[other] Die besten { $movers } steigen eine Division auf.
    }
season-going-up = Aufstieg in Division { $division }: { $names }.
season-going-down = Abstieg in Division { $division }: { $names }.
season-past-winner =
    { $count ->
        [1] Sieg in Saison { $season }: { $names }
       *[other] Geteilter Sieg in Saison { $season }: { $names }
    }
season-titles = 🏆 **Titel: { $count }**
season-cancel-ends = Es wird keine Saison mehr von selbst eröffnet.
season-cancel-divisions = Das sagt jede Division ab, die noch spielt.
season-may-not-open = Bitte jemanden, der diesen Server oder seine Events verwaltet, **Neue Saison** zu drücken.
season-already-open = Es gibt schon eine neue Saison. `/tournament show` zeigt die neueste.
season-not-over = Diese Saison läuft noch. `/tournament show` zeigt ihre Tabellen.

season-digest-running =
    { $count ->
        [one] { $count } Partie läuft. `/games` zeigt sie.
       *[other] { $count } Partien laufen. `/games` zeigt sie.
    }
season-digest-open =
    { $count ->
        [0] 🏆 { $title }: Die Anmeldung läuft, noch ist niemand dabei.
        [one] 🏆 { $title }: Die Anmeldung läuft, bisher ist { $count } Person dabei.
       *[other] 🏆 { $title }: Die Anmeldung läuft, bisher sind { $count } Personen dabei.
    }
season-digest-playing = 🏆 { $title } läuft.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title }: { $names } führt.
       *[other] 🏆 { $title }: { $names } führen gemeinsam.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title }: { $names } hat gewonnen.
       *[other] 🏆 { $title }: { $names } teilen sich den ersten Platz.
    }
season-digest-no-results = Keine Partie wurde beendet.
season-digest-vote = 🗳️ { $variant }: { $white } gegen { $black }, eine Abstimmungspartie.
