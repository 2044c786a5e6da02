command-seek = Partien finden: Knook sucht dir laufend Gegner
command-seek-variant = Welches Spiel
command-seek-games = Wie viele Partien zugleich (Standard: 1)
seek-any-variant = Egal welches Spiel
seek-open = Partien finden
seek-intro = **Partien finden.** Hast du zu wenige Partien, suche ich einen Gegner und pinge dich.
seek-intro-live = **Eine Partie jetzt.** Bei diesem Tempo suche ich { $time } lang, bleib also in der Nähe.
seek-chosen = Deine Wahl: { OR($variants) }, { $clock }. Die Partien sind gewertet.
seek-no-variant = Tippe auf mindestens ein Spiel.
seek-clock-menu = Wie schnell
seek-games-menu = Wie viele zugleich
seek-at-once =
    { $games ->
        [one] Nur { $games } Partie
       *[other] { $games } Partien zugleich
    }
seek-start = Start
seek-save = Speichern
seek-change = Ändern
seek-stop = Suche beenden
seek-resume = Bin wieder da
seek-knook = Bis dahin gegen Knook
seek-follow = { $variant } suchen, { $clock }
seek-found = **Du hast eine neue Partie** { $variant } gegen { $opponent }. Ich pinge dich im Thread der Partie.
seek-own = **Du suchst** { OR($variants) }, { $clock }.
seek-own-live = **Du suchst eine Partie** { OR($variants) }, { $clock }. Meine Suche endet { $when }.
seek-looking = Partien gegen Menschen: { $running } von { $games }. Ich pinge dich, wenn ich einen Gegner finde.
seek-enough =
    { $games ->
        [1] Partien gegen Menschen: { $running }. Ich finde eine neue, wenn du keine mehr hast.
       *[other] Partien gegen Menschen: { $running }. Ich finde eine neue, wenn du weniger als { $games } hast.
    }
seek-held =
    { $held ->
        [paused] Die Suche ist pausiert, weil deine Zeit in einer Partie abgelaufen ist.
        [vacation] Bis dein Urlaub endet, suche ich dir keine Partien.
       *[no-channel] Wo du gefragt hast, können keine Partien mehr starten. Nutze `/seek` in einem Kanal für Partien und speichere neu.
    }
seek-waiting = **Wer gerade wartet**
seek-waiter = { $person }: { OR($variants) }, { $clock }
seek-more-waiting = Weitere Wartende: { $count }
seek-nobody = Gerade wartet niemand auf dich.
seek-busy = Weitere, die suchen, sobald ihre Partien enden: { $count }
seek-choosy = Jemand passt, aber ich warte erst kurz auf einen neuen Gegner oder eine ähnlichere Wertung.
seek-alone = Das sucht sonst niemand. Tippe an, was andere suchen, um früher zu spielen.
seek-not-seeking = Du suchst hier gerade keine Partien.
seek-stopped = Ich suche dir keine Partien mehr. Die begonnenen gehen weiter.
seek-games-bounds = Wähle 1 bis { $most } Partien zugleich.
seek-full = Hier suchen { $most } Personen Partien, mehr geht nicht. `/challenge` findet eine von ihnen.
seek-post-paired = Über `/seek` vermittelt.
seek-post-paused = Ich habe die Suche für { $name } pausiert. **Partien finden** startet sie wieder.
