review-progress =
    { $count ->
        [one] **Ich analysiere { $count } Stellung …**
       *[other] **Ich analysiere { $count } Stellungen …**
    }
review-progress-note = Das läuft weiter, wenn du gehst. Ich kann diese Nachricht 15 Minuten lang ändern. Drücke danach **Aktualisieren**.
review-nothing = Diese Partie endete vor dem ersten Zug, daher gibt es nichts zu analysieren.
review-expired = Diese Analyse ist abgelaufen, oder ihre Partie hat sich geändert. Drücke bei der Partie **Analyse** für eine neue.
review-not-over = Diese Partie läuft noch und hat daher keine Analyse. Drücke **Analyse**, wenn sie vorbei ist.
review-too-long = Diese Partie hat { $count } Züge und andere Aktionen, und ich analysiere höchstens { $most }. `/export` liefert die Mitschrift, und `knook review` auf einem Computer schafft jede Länge.
review-no-replay = Ich kann diese Partie nicht nachspielen und daher nicht analysieren. `/board` zeigt, wie sie endete.
review-button = Analyse
review-button-refresh = Aktualisieren
review-button-overview = Übersicht
review-button-test = Erst selbst probieren
review-button-roll = Wichtigster Wurf
review-button-another = Anders probieren

review-heading = **Analyse** ({ $variant }).
review-own-worst = Dein größter Wendepunkt war **{ $move }**. Deine Gewinnchance fiel von { $before } auf { $after }.
review-side = { $side }: { $accuracy } Genauigkeit, { $faults }.
review-side-clean = { $side }: { $accuracy } Genauigkeit, keine Fehler gefunden.
review-side-no-move = { $side }: kein Zug.
review-side-no-move-faults = { $side }: kein Zug, { $faults }.
review-count-blunder = { $count } Patzer
review-count-mistake = { $count } Fehler
review-count-inaccuracy =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review-points = **Wendepunkte**
review-no-points = Ich habe keinen einzelnen Zug gefunden, der die Partie klar gedreht hat.
review-point-blunder = { $move }, Patzer von { $color }
review-point-mistake = { $move }, Fehler von { $color }
review-point-inaccuracy = { $move }, Ungenauigkeit von { $color }
review-luck = **Glück**, das nicht zur Genauigkeit zählt
review-no-battle = Es wurde kein Kampf gewürfelt.
review-note =
    Das sind meine Schätzungen nach kurzer Suche. Eine Analyse bleibt { $days } { $days ->
        [one] Tag
       *[other] Tage
    } gespeichert.

review-graph-caption = Gewinnchance von { $color }, Zug für Zug
review-graph-accuracy = Genauigkeit
review-graph-no-moves = Keine Züge
review-graph = Ein Diagramm der Gewinnchance von { $color }. Sie beginnt bei { $first } und endet bei { $last }. Ihr Tiefstwert ist { $lowest }, ihr Höchstwert { $highest }.
review-graph-point = Wendepunkt { $letter }: { $point }, danach liegt sie bei { $chance }.
review-graph-roll = Ein Würfel markiert den wichtigsten Wurf, in Zug { $number }.

review-page-blunder = **Wendepunkt { $letter }**: ein Patzer in Zug { $number }
review-page-mistake = **Wendepunkt { $letter }**: ein Fehler in Zug { $number }
review-page-inaccuracy = **Wendepunkt { $letter }**: eine Ungenauigkeit in Zug { $number }
review-played = { $color } spielte { $choice }.
review-legend-played = Schmaler Pfeil: gespielt.
review-legend-better = Breiter Pfeil: besser.
review-legend-targets = Beschriftete Felder: Ziele einer Karte.

retry-choice = **{ $choice }**
retry-choice-after-cards = **{ $choice }** nach deinen Karten
retry-passing = Passen
retry-name = { $color }, neuer Versuch
retry-task = **Wendepunkt { $letter }**, Zug { $number }. { $color } spielte { $choice }. Finde etwas Besseres.
retry-done = Wendepunkt { $letter }, neu versucht: { $line }
retry-no-dice = Ein Angriff wird nach seiner Chance bewertet. Für dieses Bild wurde nicht gewürfelt.
retry-card-best = ✅ { $tried } ist auch meine Wahl. Beende jetzt den Zug.
retry-card-good = ✅ { $tried } kann kaum schaden. Beende jetzt den Zug.
retry-best = ✅ { $tried } ist das Beste, was ich gefunden habe. Die Gewinnchance von { $color } ist { $after }.
retry-equal = ✅ { $tried } ist etwa so gut wie meine Wahl. Die Gewinnchance von { $color } ist bei beiden { $after }.
retry-good = ✅ { $tried } ist etwa so gut wie meine Wahl. Die Gewinnchance von { $color } ist { $after }, bei meiner Wahl { $before }.
retry-same = ❌ { $tried } wurde schon in der Partie gespielt.
retry-blunder = ❌ { $tried } ist ein Patzer.
retry-mistake = ❌ { $tried } ist ein Fehler.
retry-inaccuracy = ❌ { $tried } ist eine Ungenauigkeit.
retry-beats-game = Es ist trotzdem besser als { $choice } aus der Partie, wonach { $chance } blieben.

slow-pgn-progress =
    Ich schreibe das PGN: { $done } von { $total } { $total ->
        [one] Partie …
       *[other] Partien …
    }
slow-gif-description = Die Partie, Zug für Zug.
