ruling-effect-counts = { $title } zählt dieses Ergebnis, und schon angesetzte Partien bleiben.
ruling-effect-unscored = In { $title } bekommt dafür niemand Punkte.
ruling-effect-decides = Das entscheidet, wer in { $title } weiterkommt.
ruling-effect-replayed = Die beiden spielen dann in { $title } noch einmal.
ruling-effect-forfeited = In { $title } gibt es keine Wiederholung: Wer ausgestiegen ist, verliert das Duell.
ruling-effect-stands = Der Turnierbaum von { $title } bleibt, wie er ist, da die nächste Partie schon angesetzt ist.
ruling-effect-waits = { $title } wartet auf das neue Ergebnis.
ruling-reinstates = Wer wegen verpasster Partien herausgenommen wurde, ist wieder dabei.
ruling-after-end = Es ist beendet. Ändert sich der erste Platz, gebe ich das bekannt.
ruling-is-void = Die Partie wird annulliert
ruling-is-reopen = Die Partie wird wieder geöffnet
ruling-is-time =
    { $count ->
        [0] Es gibt { $time } mehr
       *[other] Es gibt { $time } mehr für { $names }
    }
ruling-is-win = { $name } gewinnt
ruling-is-draw = Die Partie ist remis
ruling-reason = Grund: { $reason }
ruling-a-manager = einem Admin
ruling-ratings = Wertungen: { $changes }.
ruling-holds = { $color } hat { $cards } auf der Hand.
ruling-hands-shown = Der Export hat die Handkarten gezeigt, daher erfahren sie beide.
ruling-new-seed = -# Würfe und Karten kommen aus einem neuen Seed. Sein SHA-256: `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Entscheidung** von { $manager }, in eigener Partie: { $decision }.
       *[false] ⚖️ **Entscheidung** von { $manager }: { $decision }.
    }
ruling-reason-refused = -# Der Grund fehlt, da AutoMod auf diesem Server den Beitrag abgelehnt hat.
ruling-decks-shown = Das Partieende hat beide Decks gezeigt, daher listet **Decks** sie weiter für alle auf.
ruling-button-void = Annullieren
ruling-button-reopen = Wieder öffnen
ruling-state-drawn = remis
ruling-state-void = kein Ergebnis
ruling-state-running = läuft
ruling-game = { $variant }, { $white } gegen { $black }
ruling-a-win = ein Sieg für { $name }
ruling-a-draw = ein Remis
ruling-state-won = { $color } gewann
ruling-case = { $white } vs. { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · Zug { $move } · Beginn { $day }
ruling-none-of = { $player } hat keine Partie in einem Kanal, den du sehen kannst.
ruling-none = Dieser Server hat keine Partie in einem Kanal, den du sehen kannst.
ruling-which-of = Über welche Partie von { $player } entscheidest du?
ruling-button-time = { $time } dazu
ruling-button-win = { $color } gewinnt ({ $name })
ruling-waits = Sie wartet auf { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Entschieden von { $manager }, in eigener Partie: { $decision }.
       *[false] -# Entschieden von { $manager }: { $decision }.
    }
ruling-count = -# Bisher { $count } von höchstens { $most } Entscheidungen pro Partie.
ruling-menu-time = Mehr Zeit für { $names }
ruling-record-changed = In den Bilanzen der beiden entfällt { $old }, dafür zählt { $next }.
ruling-record-removed = { CAPITAL($old) } wird aus den Bilanzen der beiden gestrichen.
ruling-record-added = { CAPITAL($next) } wird in die Bilanzen der beiden eingetragen.
ruling-set-up-again = Beide stellen neu auf.
ruling-hands = Beide sehen die Handkarten beider Seiten.
ruling-reseeded = Ihr Seed wurde gezeigt, daher kommen Würfe und Karten aus einem neuen.
ruling-stops = Die Partie endet bei Zug { $move } und kann danach nicht weitergehen.
ruling-goes-on = Die Partie geht bei Zug { $move } weiter, mit voller Zeit für { $names }, sobald der Thread es zeigt.
ruling-which = Über welche Partie entscheidest du? Das sind die neuesten. Die Option `player` zeigt alle Partien einer Person.
ruling-menu-running = Eine laufende Partie
ruling-menu-finished = Eine beendete Partie
ruling-button-newer = Neuere
ruling-button-older = Ältere
ruling-button-draw = Remis
ruling-seat-empty = -# Sie lässt sich nicht wieder öffnen, da eine Seite Knook verlassen hat.
ruling-choose = Wie entscheidest du? Ich frage nach, bevor sich etwas ändert.
ruling-no-ratings = Keine Wertung ändert sich.
ruling-told = Im Thread steht dann, dass du so entschieden hast und warum.
ruling-told-later = Der Thread ist nicht erreichbar. Sobald das behoben ist, steht dort, dass du so entschieden hast und warum.
ruling-own-game = Es ist deine eigene Partie, und der Beitrag sagt das.
ruling-button-confirm = Bestätigen
ruling-button-back = Zurück
ruling-button-leave = So lassen
ruling-question = **{ $decision }. So entscheiden?**
ruling-made = Du hast entschieden: { $decision }.
ruling-end-question = Diese Partie ohne Ergebnis beenden? Sie kann danach nicht weitergehen.
ruling-button-end = Partie beenden
ruling-already-over = Diese Partie ist schon vorbei. `/admin rule` kann ihr Ergebnis ändern.
ruling-unseen = Diese Partie liegt in einem Kanal, den du nicht sehen kannst. Frag einen Admin, der ihn sieht.
ruling-not-a-link = Das ist kein Link zum Thread einer Partie. Lass `game` weg, um aus einer Liste zu wählen.
ruling-expired = Diese Entscheidung ist abgelaufen. Beginne sie mit `/admin rule` neu.
ruling-moved-on = Die Partie, ihre Wertungen oder ihr Turnier haben sich seit der Frage geändert, daher ist nichts passiert. `/admin rule` zeigt den Stand.
ruling-too-many = Zu dieser Partie gab es { $most } Entscheidungen, mehr geht nicht. Sie bleibt, wie sie ist.
ruling-needs-reason = Eine Entscheidung braucht einen Grund, den beide Seiten erfahren.
ruling-long-reason = Dieser Grund hat { $length } Zeichen. Kürze ihn auf höchstens { $most }.
