settings-theme-classic = Klassisch
settings-theme-colorblind = Für Farbenblinde
settings-theme-green = Turniergrün
settings-theme-night = Nacht
settings-side-own = Meine Seite unten
settings-side-white = Immer Weiß unten
settings-side-black = Immer Schwarz unten
settings-switch-reminders = Erinnerungen
settings-switch-confirm = Züge bestätigen
settings-switch-warn = Königswarnung
settings-switch-describe = Als Text beschreiben
settings-intro = Deine Einstellungen, auf allen Servern. Ein Brett im Thread folgt den Einstellungen der Person am Zug.
settings-explained = **Erinnerungen** pingen dich einmal, bevor deine Zeit abläuft. **Züge bestätigen** fragt vor jedem Zug und jeder Karte, die du eingibst. **Königswarnung** fragt in Spielen mit Würfeln, bevor du deinen König in Gefahr lässt. **Als Text beschreiben** nennt zu jedem Brett die Stellung, für Screenreader.
settings-themes = Brettdesign
settings-sides = Ausrichtung
settings-blocks = Blockierte Personen
settings-theme = Design: { $theme }
settings-switch =
    { $isOn ->
        [true] { $name }: an
       *[false] { $name }: aus
    }
forget-done = Deine Daten sind gelöscht.
forget-backups = Tägliche Backups behalten noch 7 Tage eine Kopie. Andere Backups behalten sie, bis die Person, die Knook betreibt, sie löscht.
forget-question =
    Alles löschen, was Knook über dich speichert, auf allen Servern? Das ist endgültig.
    - Deine laufenden Partien werden aufgegeben, deine Wertungen, Fortschritte, Decks und Einstellungen gelöscht.
    - Du verlässt deine Turniere. In ein begonnenes kannst du nicht zurück.
    - Deine Gegner behalten ihre Partien, ohne deinen Namen.
    - Hat dich jemand blockiert oder ein Server gesperrt, bleibt das bestehen, nur mit deiner Discord-ID. Deine eigenen Blockierungen werden gelöscht.
    - Nachrichten, die schon in Discord stehen, bleiben dort.
forget-yes = Meine Daten löschen
forget-no = Behalten
settings-unknown = Diese Einstellung kenne ich nicht. Öffne `/settings` noch einmal.
block-number = Nummer { $place } der Liste
block-list = **Von dir blockierte Personen**
block-nobody = Du hast niemanden blockiert.
block-menu-remove = Blockierung aufheben
block-menu-add = Jemanden blockieren
block-settings = Einstellungen
block-explained = Eine blockierte Person kann dich auf keinem Server herausfordern oder deine Herausforderungen annehmen. Ich sage es ihr nicht. Laufende Partien gehen weiter, und in Turnieren könnt ihr noch aufeinandertreffen. Diese Liste steht in `/settings`.
bar-list = **Auf diesem Server für Knook gesperrt**
bar-nobody = Niemand ist gesperrt. `/admin bar` mit `player` sperrt jemanden.
bar-lift = Sperre aufheben
bar-explained = Eine gesperrte Person kann nur ihre laufenden Partien zu Ende spielen und `/forget` nutzen. `/admin rule` kann diese Partien beenden. In ihren Turnieren bleibt sie, bis du `/tournament remove` nutzt.
block-not-person = Das ist keine Person. Wähle jemand anderen.
block-removed = Du blockierst { $person } nicht mehr.
block-added = Du hast { $person } blockiert.
bar-lifted = { $person } kann Knook hier wieder nutzen.
bar-bot = Ein Bot lässt sich nicht sperren. Wähle eine Person.
bar-added = { $person } ist jetzt gesperrt. Offene Herausforderungen dieser Person sind zurückgezogen.
bar-refusal = Ein Admin hat dich auf diesem Server für Knook gesperrt. Du kannst deine Partien hier noch zu Ende spielen und `/forget` nutzen.
block-yourself = Du kannst dich nicht selbst blockieren.
bar-yourself = Du kannst dich nicht selbst sperren.
block-full = Du hast { $most } Personen blockiert, mehr geht nicht. Hebe erst in `/settings` eine Blockierung auf.
bar-full = Hier sind { $most } Personen gesperrt, mehr geht nicht. Hebe erst mit `/admin bar` eine Sperre auf.
rating-none = ohne Wertung
rating-games =
    { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }
rating-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
rating-small-print =
    { $unsettled ->
        [true] Ein ? markiert eine noch vorläufige Wertung. Partien gegen Knook zählen nicht.
       *[false] Partien gegen Knook zählen nicht.
    }
rating-leaderboard = **{ $variant }** auf diesem Server
rating-no-games = Noch wurde keine gewertete Partie beendet.
rating-other-variant = Andere Variante
rating-profile-line =
    { $unrated ->
        [0] { $variant }: { $rating } · { $record }
       *[other] { $variant }: { $rating } · { $record }, davon { $unrated } ungewertet
    }
rating-profile = { $person } auf diesem Server
rating-profile-empty = { $person } hat hier noch keine Partie gegen eine andere Person beendet.
rating-profile-unplayed = { $variant }: noch keine Partien
rating-levels-beaten = Bester Sieg gegen Knook: { $levels }.
rating-level-in = Stufe { $level } in { $variant }
rating-against =
    { $several ->
        [true] Du gegen diese Person: { $record }, in allen Varianten.
       *[false] Du gegen diese Person: { $record }.
    }
rating-chart-alt = Wertung in { $variant }, von { $first } auf { $last }.
rating-chart-span =
    { $count ->
        [1] Die letzte gewertete Partie
       *[other] Die letzten { $count } gewerteten Partien
    }
rating-of-knook = Ich habe keine Wertung, und Partien gegen mich zählen nicht. Um sie zu sehen, nutze `/games` mit mir als `player`.

language-button = Sprache
language-automatic = Wie in Discord
language-named = { $name }
language-explained = Welche Sprache liest du? Auch deine Partien erscheinen darin, wenn dein Gegner dieselbe liest.
