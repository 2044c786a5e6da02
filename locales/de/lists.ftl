games-pgn-cut = Nur die ersten { $games } von { $total } Partien passen in eine Datei, die Discord annimmt.
games-pgn-missing =
    Ausgelassen, da gelöscht oder unlesbar: { $count } { $count ->
        [one] Partie.
       *[other] Partien.
    }
games-option-paused = { $color }, { $stage }, pausiert
games-option-mine = { $color }, { $stage }, du bist dran
games-option-theirs = { $color }, { $stage }
games-against = { $variant } gegen { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ wartet, bis Discord wieder geht
       *[false] ⏸️ Uhr steht, bis Discord wieder geht
    }
games-vacation = ⏸️ Uhr steht wegen Urlaub, der { $when } endet
games-due = fällig { $when }
games-move = Zug { $move }
games-invitation = { $variant } von { $name }
games-challenge = **Herausforderung**
games-more-challenges =
    { $count ->
        [one] - Und { $count } weitere Herausforderung
       *[other] - Und { $count } weitere Herausforderungen
    }
games-page = -# Partien { $first } bis { $last } von { $total }.
games-unreadable =
    -# { $count } deiner Partien { $count ->
        [one] ist
       *[other] sind
    } nicht lesbar. Bitte sag es der Person, die diesen Bot betreibt.
games-button-cancel =
    { $count ->
        [one] { $count } offene Herausforderung zurückziehen
       *[other] { $count } offene Herausforderungen zurückziehen
    }
games-no-thread = kein Thread
games-needs-fix = ⏸️ pausiert, wähle sie unten
games-thinking = Knook denkt nach
games-unshown = ⏸️ Uhr steht bis zu meinem nächsten Beitrag
games-starting = startet
games-over = **Vorbei**
games-your-turn = **Du bist dran**
games-their-turn = Gegner ist dran
games-none = Du hast hier keine laufende Partie. Starte eine mit `/challenge`.
games-menu-answer = Herausforderung beantworten
games-menu-fix = Partie reparieren oder aufgeben
games-menu-resign = Partie aufgeben
games-button-next = Nächste Seite
games-button-new-thread = Neuer Thread hier
games-button-retry = Erneut versuchen
games-button-dismiss = Ausblenden
games-button-resign = Aufgeben
games-button-back = Zurück
games-new-thread = Die Partie bekommt hier einen neuen Thread, und ihr werdet beide hinzugefügt.
games-retrying = Ich versuche es erneut. Lehnt Discord weiter ab, zeigt `/games` die Partie als pausiert.
games-challenges-cancelled = Deine offenen Herausforderungen sind zurückgezogen.
games-finished-of = **Beendete Partien** von { $player }
games-versus = { $white } gegen { $black }
games-ended-at = { $variant }, Ende bei Zug { $move }
games-stretch-all = insgesamt { $total }
games-stretch = { $first } bis { $last } von { $total }
games-shelf-note = -# { CAPITAL($stretch) }, neueste zuerst. Weiß steht vorn.
games-shelf-pgn = { $heading } als PGN, neueste zuerst: { $stretch }.
games-button-watch = Zuschauen
games-button-my-finished = Meine beendeten
games-button-all-finished = Alle beendeten
games-running = **Laufende Partien**
games-finished = **Beendete Partien**
games-no-result = kein Ergebnis
games-paused = pausiert
games-shelf-empty = In den Kanälen, die du sehen kannst, gibt es keine.
games-menu-review = Partie analysieren
games-button-newer = Neuere
games-button-older = Ältere
games-button-pgn-all = Alle als PGN
games-button-pgn-here = PGN ab hier
games-button-mine = Meine Partien
games-button-pgn-older = Ältere als PGN

results-sides-were = **{ $variant }**: { $white } hatte Weiß, { $black } hatte Schwarz.
results-sides = **{ $variant }**: { $white } hat Weiß, { $black } hat Schwarz.
results-play-in = Gespielt wird in { $thread }.
results-withdrawn = Dieses Ergebnis wurde entfernt, da die Partie in einem Kanal liegt, den hier nicht alle sehen können.
results-of-variant =
    { $isAll ->
        [true] nur { $variant }
       *[false] { $count }× { $variant }
    }
results-mover = - { $name } **{ $points }** in { $variant }
results-upset = - { $variant }: { $winner } besiegte { $loser }, trotz einer um { $gap } niedrigeren Wertung
results-week = **Partien vom { $first } bis zum { $last }**
results-total =
    { $count ->
        [one] { $count } Partie beendet: { $variants }.
       *[other] { $count } Partien beendet: { $variants }.
    }
results-computer = Knook spielte in { $count } davon.
results-someone = jemand
results-opening = Der Thread wird geöffnet …
results-reopened = Ein Admin hat diese Partie wieder geöffnet, daher hat sie noch kein Ergebnis.
results-movers = **Größte Wertungssprünge**
results-upsets = **Überraschungen**
results-public-only = -# Gezählt sind die Partien in Kanälen, die hier alle sehen können.
results-a-player = Jemand
