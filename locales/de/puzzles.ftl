puzzle-title = **Rätsel ({ $variant })**: { $task }.
puzzle-name = { $color }: { $task }
puzzle-card-on = { $card } auf { $piece }
puzzle-field-card = { $card } von { $color }
puzzle-in-play = Im Spiel: { $cards }.
puzzle-play-cards = Spiele die Karten, die helfen, und greife dann an.
puzzle-reply = ✅ **{ $san }** ist richtig. Die Antwort ist **{ $reply }**: { $move }.
puzzle-not-mate = ❌ **{ $san }** ist kein Matt. Versuch es nochmal.
puzzle-slow-mate = ❌ **{ $san }** erzwingt das Matt nicht rechtzeitig. Versuch es nochmal.
puzzle-no-gain = ❌ **{ $san }** ist nicht der Gewinnzug. Versuch es nochmal.
puzzle-poor-odds = ❌ **{ $san }** gelingt zu { $chance }, und es geht besser. Versuch es nochmal von vorn.
puzzle-other-move = ❌ **{ $san }** beendet deinen Zug, ohne { $square } anzugreifen. Versuch es nochmal von vorn.
puzzle-no-attack = ❌ Das beendet deinen Zug, ohne { $square } anzugreifen. Versuch es nochmal von vorn.
puzzle-hint = 💡 Achte auf { FORM($piece, "acc") }.
puzzle-hint-cards =
    💡 Spiele { $count } { $count ->
        [one] Karte
       *[other] Karten
    } und greife mit { FORM($piece, "dat") } an.
puzzle-answer = **Die Lösung**:
puzzle-answer-attack = **Die Lösung**, die zu { $chance } gelingt:
puzzle-step = **{ $san }** ({ $color }): { $move }.
puzzle-solved = ✅ **Gelöst!** { $line }
puzzle-solved-attack = ✅ **Gelöst!** { $line } gelingt zu { $chance }, besser geht es nicht. Das Brett zeigt den gelungenen Angriff.
puzzle-difficulty = Schwierigkeit nach unserer Schätzung etwa { $difficulty }.
puzzle-motifs = Die Lösung nutzt { $motifs }.
puzzle-button-next = Nächstes Rätsel
puzzle-button-replay = Nachspielen
puzzle-gone = Dieses Rätsel habe ich nicht mehr. `/puzzle` gibt dir ein anderes.
puzzle-changed = Dieses Rätsel passt nicht zu den Regeln dieser Version. `/puzzle` gibt dir ein anderes.
puzzle-none = Für { $variant } habe ich keine Rätsel. Wähle eine andere Variante.

puzzle-rating = Deine Rätselwertung ist { $rating }, deine Serie { $streak }.
puzzle-rating-best = Deine Rätselwertung ist { $rating }, deine Serie { $streak } (Rekord { $best }).
puzzle-all-tried = Du hast alle { $count } Rätsel für { $variant } versucht. Dieses ist eine Wiederholung und wird nicht gewertet.
puzzle-tried-before = Dieses hast du schon versucht, daher wird es nicht gewertet.
puzzle-hinted = Mit Tipp zählt es halb.
puzzle-first-try = Nur dein erster Versuch wird gewertet.
puzzle-not-counted = Du hast die Lösung gesehen, daher zählt dich der Beitrag nicht mit.
puzzle-resumed = Dieses hattest du noch nicht beendet.
puzzle-help-costs = Mit Tipp zählt es halb, mit Lösung als Fehlversuch.

daily-heading = **Tagesrätsel, { $date }**
daily-task = { $variant }, { $color } am Zug: { $task }.
daily-unsolved = Noch hat es niemand gelöst.
daily-solvers =
    { $count ->
        [one] Gelöst von { $count } Person.
       *[other] Gelöst von { $count } Personen.
    }
daily-button-solve = Privat lösen
daily-button-off = Ausschalten
daily-off = Das Tagesrätsel ist aus. `/admin puzzle` mit `channel` schaltet es ein.
daily-plan = Jeden Tag um { $hour }:00 UTC erscheint in { $channel } ein Rätsel für { $variant }.
daily-next = Das nächste: { $next }.
daily-on-its-way = Das heutige ist unterwegs. Das nächste: { $next }.
daily-needs-channel = Das Tagesrätsel ist aus. Gib `channel` an, um es einzuschalten.
daily-unknown-variant = Diese Variante kenne ich nicht. Wähle eine aus der Liste.
daily-bad-hour = Die Stunde liegt zwischen 0 und 23.
