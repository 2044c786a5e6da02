tournament-format-league = Liga
tournament-format-swiss = Schweizer System
tournament-format-knockout = K.-o.-System
tournament-former-player = Ehemaliges Mitglied
tournament-unnamed = Turnier ({ $format })
tournament-withdraw-league = Aus { $title } aussteigen? Du gibst deine laufenden Partien auf und verlierst die kommenden. Hast du weniger als die Hälfte deiner Partien gespielt, zählt keine. Du kannst nicht wieder einsteigen.
tournament-withdraw-swiss = Aus { $title } aussteigen? Du gibst eine laufende Partie auf und bekommst keine neue. Deine bisherigen Ergebnisse bleiben. Du kannst nicht wieder einsteigen.
tournament-withdraw-knockout = Aus { $title } aussteigen? Du gibst eine laufende Partie auf, und dein Gegner kommt weiter. Du kannst nicht wieder einsteigen.
tournament-joined = Du bist bei { $title } dabei. Ich pinge dich, wenn deine erste Partie beginnt. `/rules` erklärt das Spiel.
tournament-joined-late = Du bist bei { $title } ab Runde { $round } dabei, ohne Punkte für die Runden davor. Ich pinge dich, wenn ihre Paarungen feststehen.
tournament-has-blocked = Du hast { $people } blockiert, aber in diesem Turnier könnt ihr aufeinandertreffen. Nur du siehst das.
tournament-left =
    { $isOpen ->
        [true] Du hast { $title } verlassen.
       *[false] Du bist aus { $title } ausgestiegen.
    }
tournament-back = Du bist bei { $title } wieder dabei, mit deinen Punkten. Ich pinge dich, wenn du noch eine Partie bekommst.
tournament-remove-question =
    { $count ->
        [1] { $player } aus { $titles } entfernen? Die Person kann nicht wieder einsteigen.
       *[other] Aus welchem Turnier willst du { $player } entfernen? Die Person kann nicht wieder einsteigen.
    }
tournament-removed = { $player } wurde aus { $title } entfernt.
tournament-started =
    { $title } hat begonnen, mit { $players } Personen und { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }. Ich öffne die Threads und pinge alle. Du musst nichts weiter tun.
tournament-cancel-question =
    { $isOpen ->
        [true] { $title } absagen? Das ist endgültig.
       *[false] { $title } absagen? Dann gewinnt niemand. Partien, in denen beide gezogen haben, werden zu Ende gespielt, die übrigen abgebrochen. Das ist endgültig.
    }
tournament-cancelled = { $title } ist abgesagt.
tournament-pgn =
    { $isRunning ->
        [true] Die bisherigen Partien von { $title }, als ein PGN.
       *[false] Die Partien von { $title }, als ein PGN.
    }
tournament-button-withdraw = Aussteigen
tournament-button-stay = Weiterspielen
tournament-remove-running = Hat das Turnier schon begonnen, werden die Partien der Person aufgegeben, und ich sage es ihr in dessen Kanal.
tournament-button-remove = Entfernen
tournament-button-keep-player = Drin lassen
tournament-button-cancel-it = Ja, absagen
tournament-button-keep = Behalten
tournament-entry-open = { $format }, offen, { $day }
tournament-entry-running = { $format }, läuft, { $day }
tournament-entry-finished = { $format }, beendet, { $day }
tournament-entry-cancelled = { $format }, abgesagt, { $day }
tournament-entry-too-few = { $format }, ausgefallen, { $day }
tournament-entry-expired = { $format }, verfallen, { $day }
tournament-stuck =
    { $count ->
        [one] ⏸️ In { $count } Partie kann ich nicht posten. **Hier posten** gibt ihr einen neuen Thread in diesem Kanal.
       *[other] ⏸️ In { $count } Partien kann ich nicht posten. **Hier posten** gibt jeder einen neuen Thread in diesem Kanal.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# „Tabelle“ zeigt deinen Platz und alle anderen.
tournament-button-join = Mitspielen
tournament-button-leave = Verlassen
tournament-button-start = Start
tournament-button-cancel = Absagen
tournament-button-previous = Zurück
tournament-button-next = Weiter
tournament-button-move = Hier posten
tournament-button-cancel-tournament = Turnier absagen
tournament-menu = Anderes Turnier
tournament-about-league =
    { $double ->
        [true] Alle spielen zweimal gegen alle
       *[false] Alle spielen einmal gegen alle
    }, { $games ->
        [1] eine Partie nach der anderen.
       *[other] bis zu { $games } Partien zugleich.
    }
tournament-one-evening = **Sei zum Start da und bleib.** Jede Partie beginnt so früh wie möglich.
tournament-about-swiss =
    { $rounds ->
        [0] Einige Runden mit je einer Partie
        [1] Eine Runde mit einer Partie
       *[other] Bis zu { $rounds } Runden mit je einer Partie
    }, gegen Leute mit ähnlicher Punktzahl. Niemand scheidet aus.
tournament-about-knockout = Wer verliert, ist raus. Ein Remis wird mit getauschten Farben wiederholt. Nach einem zweiten Remis kommt weiter, wer höher gesetzt ist.
tournament-status-cancelled = Das Turnier wurde abgesagt.
tournament-status-too-few = Das Turnier ist ausgefallen, da zur Startzeit weniger als { $least } Personen dabei waren.
tournament-status-expired = Das Turnier ist verfallen, da es niemand gestartet hat.
tournament-kind =
    { $double ->
        [true] { $variant }, { $format } mit Rückrunde.
       *[false] { $variant }, { $format }.
    }
tournament-entrants = **{ $count } dabei**, von höchstens { $most }: { $names }.
tournament-starts-by = Das Turnier beginnt, wenn { $organiser } Start drückt.
tournament-starts-by-manager = Das Turnier beginnt, wenn ein Admin Start drückt.
tournament-starts-at = Beginn: { $date }, { $fromNow }.
tournament-threads = Ich öffne für jede Partie einen Thread und pinge beide. Wer nicht kommt, verliert diese Partie.
tournament-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
tournament-over =
    { $count ->
        [0] Das Turnier ist vorbei, und niemand gewinnt.
        [1] Das Turnier ist vorbei: **{ $names } gewinnt**.
       *[other] Das Turnier ist vorbei: **{ $names } teilen sich den ersten Platz**.
    }
tournament-ended-early = -# Es endete nach Runde { $round }: Für eine Runde ohne wiederholte Paarung oder zweites Freilos waren zu wenige übrig.
tournament-decided =
    { $done } von { $count } { $count ->
        [one] Partie
       *[other] Partien
    } entschieden.
tournament-stages = { $first } bis { $last }
tournament-playing =
    { $count ->
        [one] Aktuell: { $stage }. Es läuft { $count } Partie.
       *[other] Aktuell: { $stage }. Es laufen { $count } Partien.
    }
tournament-nobody = Noch ist niemand dabei.
tournament-pairing = Die Paarungen werden erstellt.

tournament-not-organiser = Das darf nur die Turnierleitung oder wer diesen Server oder seine Events verwaltet.
tournament-double-league = `double` gibt es nur für eine Liga.
tournament-rounds-range = Das Schweizer System hat 1 bis { $most } Runden.
tournament-rounds-swiss = `rounds` gibt es nur im Schweizer System.
tournament-start-passed = Diese Startzeit ist schon vorbei. Datum und Uhrzeit werden als UTC gelesen.
tournament-start-far = Der Start darf höchstens { $time } entfernt sein.
tournament-too-many = Dieser Server hat { $most } offene oder laufende Turniere, mehr geht nicht. Mit `/tournament show` lässt sich eins absagen.
tournament-may-not-create = Für ein neues Turnier brauchst du die Berechtigung „Server verwalten“, „Events verwalten“ oder „Events erstellen“.
tournament-not-open =
    { $isLive ->
        [true] Dieses Turnier hat schon begonnen.
       *[false] Dieses Turnier ist vorbei.
    }
tournament-needs-players = Ein Turnier braucht mindestens { $least } Personen. Warte, bis mehr „Mitspielen“ gedrückt haben.
tournament-is-over = Dieses Turnier ist vorbei.
tournament-player-gone = Diese Person ist nicht mehr in diesem Turnier.
tournament-already-joined = Du bist schon dabei.
tournament-shut-out = Du wurdest aus diesem Turnier genommen und kannst nicht wieder einsteigen.
tournament-closed = Dieses Turnier läuft und nimmt niemanden mehr auf.
tournament-full = Dieses Turnier ist mit { $most } Personen voll.
tournament-not-withdrawn = Dieser Button ist nur für die, die herausgenommen wurden.
tournament-not-joined = Du bist bei diesem Turnier nicht dabei.
tournament-already-out = Du bist schon aus diesem Turnier raus.
tournament-just-started = Das Turnier hat gerade begonnen. Drücke noch einmal „Verlassen“, wenn du aussteigen willst.
tournament-built-on = Das K.-o.-Turnier hat mit diesem Ergebnis schon die nächste Partie angesetzt, daher lässt sich diese nicht wieder öffnen. Für die Wertungen kann ihr Ergebnis noch geändert werden.
tournament-not-kept = Dieses Turnier ist nicht mehr gespeichert. `/tournament show` zeigt die gespeicherten.
tournament-player-in-none = Diese Person ist in keinem offenen oder laufenden Turnier. `/tournament show` zeigt, wer dabei ist.
tournament-none = Es gibt kein Turnier. Wer diesen Server oder seine Events verwaltet, kann mit `/tournament create` eins erstellen.
tournament-may-not-write = Gespielt wird in Threads von { $channel }, wo du oder ich nicht schreiben dürfen. Frag die Turnierleitung.
tournament-default-name = { $variant } – { $format }
tournament-no-format = Wähle einen Modus: Liga, Schweizer System oder K.-o.-System.
tournament-time-unread = Diese Startzeit kann ich nicht lesen.
tournament-time-order = In diesem Datum könnte der Tag oder der Monat vorn stehen.
tournament-time-dash = Der letzte Teil dieser Startzeit könnte eine Zeitzone oder eine Endzeit sein.
tournament-time-zone = Mehrere Zeitzonen heißen so.
tournament-time-hour = Diese Startzeit braucht eine Stunde, im 24-Stunden-Format oder mit `am` oder `pm`.
tournament-time-midnight = Mitternacht könnte der Anfang oder das Ende dieses Tages sein.
tournament-time-weekday = Dieses Datum fällt auf einen anderen Wochentag.
tournament-time-help = { $doubt } Schreibe `in 3 Tagen`, `morgen 20 Uhr` oder `{ $day } 18:00` für UTC, oder `{ $day } 18:00 +2` für deine eigene Zeitzone.
