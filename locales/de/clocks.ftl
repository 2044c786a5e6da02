deadline = Die Zeit läuft { $when } ab.
deadline-brief = ⏳ { $when }
deadline-each = Die Zeit läuft { $each } ab.
deadline-of = für { $name } { $when }
bank-days = { $days }T{ $hours }h
bank-hours = { $hours }h{ $minutes }m

vacation-not-away = Deine Uhren laufen. `/vacation` mit einer Zahl von Tagen hält sie an, in Partien mit mindestens einem Tag Bedenkzeit.
vacation-until = Deine Uhren stehen bis { $until }, in Partien mit mindestens einem Tag Bedenkzeit.
vacation-unstopped =
    Du hast { $count } { $count ->
        [one] Partie
       *[other] Partien
    } mit kürzerer Bedenkzeit, deren Uhr **weiterläuft**. `/games` zeigt deine Fristen.
vacation-how-to-end = Ein Zug, eine neue Partie oder `/vacation days:0` beendet den Urlaub, und du bekommst den Rest zurück.
vacation-days-left =
    Du hast dieses Jahr noch { $count } { $count ->
        [one] Urlaubstag.
       *[other] Urlaubstage.
    }
vacation-ask-move = Du bist im Urlaub, daher wurde das **noch nicht gespielt**. Urlaub beenden und spielen?
vacation-ask-start = Du bist im Urlaub, daher hat **noch nichts begonnen**. Urlaub beenden und weitermachen?
vacation-ask-note = Dann laufen alle deine Uhren wieder, und du behältst die ungenutzten Tage.
vacation-end = Urlaub beenden
vacation-stay = Im Urlaub bleiben
vacation-ended = Dein Urlaub ist beendet.
vacation-question-closed = Diese Frage ist nicht mehr offen, daher ist nichts passiert. `/games` zeigt den Stand deiner Partien.
vacation-away = Du bist im Urlaub. Wenn du spielst, endet er.
vacation-too-long =
    Du hast dieses Jahr noch { $left } { $left ->
        [one] Tag
       *[other] Tage
    } Urlaub. Wähle 0 bis { $left }.
