page-title = { $white } – { $black }
page-your-turn = Du bist dran
page-opening = Das Brett wird geöffnet …
page-needs-script = Das Touch-Brett braucht JavaScript. Du kannst weiter im Thread der Partie in Discord spielen.
page-wrong-address = Unter dieser Adresse gibt es keine Partie. Drücke in Discord unter dem Brett einer Partie auf Touch-Brett.
page-broken = Diese Seite kann die Partie nicht zeigen. Lade sie neu oder spiele im Thread. Die Partie ist sicher.
page-no-connection = Keine Verbindung zu Knook.
page-trying-again = Neuer Versuch …
page-out-of-date = Das Brett ist vielleicht nicht aktuell.

page-rated = Gewertet
page-unrated = Ungewertet
page-two-lives = zwei Leben
page-watching = als Gast
page-thread = Thread
page-thread-label = Thread in Discord
page-line = Nur ein Test
page-line-detail = Du testest Züge
page-line-your-turn = In der Partie bist du dran
page-line-gone-on = Die Partie ging weiter
page-past = Frühere Stellung
page-past-detail = Du blickst zurück
page-past-your-turn = In der Partie bist du dran
page-back-to-game = Zur Partie

page-you = (du)
page-clock-days = { $days } T { $hours } h
page-clock-hours = { $hours } h { $minutes } min

page-clock-runs = noch { $time }
page-clock-stopped = noch { $time }, und die Uhr steht
page-king-wounded = König verwundet
page-lost-pieces = Verloren hat diese Seite: { $pieces }
page-field-card = Feldkarte: { $card }
page-cards-held =
    { $count ->
        [one] { $count } Karte auf der Hand
       *[other] { $count } Karten auf der Hand
    }
page-board =
    { $side ->
       *[white] Brett für { $variant }, aus Sicht von Weiß
        [black] Brett für { $variant }, aus Sicht von Schwarz
    }
page-piece =
    { $side ->
       *[white] weiß
        [black] schwarz
    }{ FORM($piece, "gender") ->
       *[masculine] er
        [feminine] e
        [neuter] es
    } { $piece }
page-square-empty = leer
page-square-check = im Schach
page-square-danger = angreifbar
page-square-quiet = Ziel
page-square-combine = verbinden
page-square-capture = schlagen
page-square-attack = angreifen, { $odds }
page-square-split = { $target }, durch Trennen
page-hand = Deine Hand
page-prompt = Was zu tun ist
page-story = Was gerade passiert ist
page-story-before = Der Zug davor
page-moves = Züge
page-toolbar = Durch die Partie blättern
page-help = Hilfe
page-taken-back = Ein Zug wurde zurückgenommen.

page-ok = OK
page-cancel = Abbrechen
page-back = Zurück
page-close = Schließen
page-undo = Rückgängig
page-sign-out = Abmelden
page-flip = Brett drehen
page-first = Erste Stellung
page-previous = Voriger Zug
page-next = Nächster Zug
page-latest = Neueste Stellung
page-try = Züge testen
page-try-again = Von vorn testen
page-try-stop = Test beenden
page-next-game = Nächste Partie: { $variant } gegen { $opponent }

page-waiting-setup = Warten auf die Aufstellung von **{ $names }**.
page-waiting-order = **{ $names }** wählt, wer anfängt.
page-waiting-play = **{ $names }** ist am Zug.
page-spectator = Du schaust zu. Spielst du in dieser Partie mit, meldet dich `/board` in ihrem Thread an.
page-cards-played = { $name } hat **{ $cards }** gespielt.
page-king-danger = **Deinem König droht ein Angriff** durch { FORM($attackers, "acc") }.
page-pause-outage = Knook kann gerade nicht in Discord posten, daher stehen die Uhren.
page-pause-thread = Knook kann nicht im Thread posten, daher stehen die Uhren. `/games` in Discord sagt, was hilft.
page-stolen = Aus deiner Hand genommen: **{ $cards }**.
page-offer-draw = { $name } bietet **Remis** an. Die Buttons dafür sind im Thread.
page-offer-takeback = { $name } bittet um eine **Zugrücknahme**. Die Buttons dafür sind im Thread.
page-past-prompt = Blättere durch die Partie oder teste von hier aus Züge.
page-past-missing = Diese Stellung lässt sich nicht zeigen.
page-line-moves = Deine Zugfolge: { $moves }
page-line-ending = In dieser Zugfolge: { $ending }
page-signed-out = Du bist abgemeldet. `/board` im Thread meldet dich wieder an.
page-still-signed-in = Du bist noch angemeldet.

page-premoves = Deine Vorauszüge
page-premoves-private = Deine Vorauszüge, die nur du siehst:
page-premoves-clear = Vorauszüge löschen
page-premoves-dropped = Die Partie lief anders, daher wurden deine Vorauszüge gelöscht.
page-premove-add = Neuer Vorauszug
page-premove-save = Als Vorauszug speichern
page-premove-how = Spiele für einen Vorauszug den Zug, den du erwartest, und dann deine Antwort.
page-premove-no-reply = **{ $move }** hat noch keine Antwort und wird daher nicht gespeichert.
page-premove-replaces = Speichern entfernt deinen anderen Vorauszug: { $line }.
page-premove-known = Deine Vorauszüge enthalten diese Züge schon.
page-premove-late = Die Partie ging weiter, daher lässt sich diese Zugfolge nicht als Vorauszug speichern.

page-how-to-play = So geht { $variant }
page-help-dots = **Zeichen**: Ein Punkt ist ein Zug.
page-help-attacks = Ecken sind ein Angriff, mit seiner Siegchance.
page-help-captures = Ecken zeigen eine Figur, die du schlagen kannst.
page-help-pairs = Ein Kreis mit Plus verbindet zwei Figuren.
page-help-look = Tippe auf eine Figur, um zu sehen, wohin sie kann.
page-help-cards = **Karten**: Tippe auf eine, um sie zu lesen. Um sie mit dem Finger zu verschieben, halte sie erst gedrückt.
page-help-keys = **Tasten**: Auf dem Brett bewegen die Pfeile, Enter wählt, Escape bricht ab. Außerhalb des Bretts blättern ← und → durch die Partie.
page-help-thread = Remis, Zugrücknahme und Aufgeben gibt es im Thread. Dort wählst du mit `/settings` ein Design oder lässt jeden Zug bestätigen.
page-piles = Decks und Ablagestapel
page-pile-deck =
    {"**"}{ $color }** hat noch { $count } { $count ->
        [one] Karte
       *[other] Karten
    } im Deck.
page-pile-discards = Abgeworfen: { $cards }.
page-pile-no-discards = Abgeworfen: keine.
page-pile-lists = Um dein Deck zu sehen, gib im Thread `/board` ein und drücke **Decks**. Nach der Partie zeigt das beide Decks.
page-position = Die Stellung in Worten

page-army = **Stelle deine Armee auf.** Verschiebe die Figuren hinter deinen Bauern oder lass sie so.
page-army-fixed = König, Dame und Bauern stehen fest.
page-army-secret = Deine Armee bleibt geheim, bis beide Seiten bereit sind.
page-army-behind = Deine Armee bleibt hinter deinen Bauern.
page-army-use = So aufstellen
page-army-standard = Standard
page-army-random = Zufällig
page-army-last = Wie zuletzt
page-army-elsewhere = Deine Armee wurde woanders aufgestellt. Die auf dieser Seite wurde nicht gesendet.
page-order = **Du hast den Startwurf gewonnen.** Wer fängt an?
page-order-first = Anfangen
page-order-second = Gegner fängt an

page-turn = **Du bist am Zug.**
page-turn-check = **Du bist am Zug und im Schach.** Wähle eine Figur, die es abwehren kann.
page-tried-turn = **Teste einen Zug für { $color }.**
page-tried-turn-check = **Teste einen Zug für { $color }, im Schach.** Wähle eine Figur, die es abwehren kann.
page-turn-piece = Tippe eine Figur an oder ziehe sie.
page-turn-piece-or-card = Tippe eine Figur an, ziehe sie oder spiele erst eine Karte.
page-turn-no-move = Kein Zug ist erlaubt.
page-pass = Passen
page-where-to = **{ $label }**: wohin?
page-combine-hint = Tippe zum **Verbinden** auf eine eingekreiste Figur, oder nochmal auf { FORM($piece, "acc") }, um neu zu wählen.
page-stuck = **{ $label }** hat keinen erlaubten Zug. Wähle eine andere Figur.
page-stuck-in-check = **{ $label }** kann das Schach nicht abwehren. Wähle eine andere Figur.
page-which-way = **{ $label }** nach **{ $to }**: wie?
page-what-goes = **{ $label }** nach **{ $to }**: Was zieht?
page-whole = Ganz
page-combining = **Verbinden**: { $move }.
page-not-combined = Die Figuren wurden nicht verbunden.
page-wounds = **{ $square }**: { $chance }, den König zu verwunden. Er hat zwei Leben.
page-wound = Wunde
page-reach = **{ $label } ({ $color })** könnte auf die markierten Felder ziehen.
page-no-reach = **{ $label } ({ $color })** hat gerade keinen Zug.
page-piece-way = { CAPITAL(FORM($piece, "a")) } zieht { $way }.
page-tried-battle = **{ $move }**: Beim Testen wird nicht gewürfelt. Wie endet der Kampf?
page-tried-win = Angriff gelingt ({ $chance })
page-tried-wound = König verwundet ({ $chance })
page-tried-hold = Verteidiger hält stand

page-way-split = { FORM($part, "acc") } abtrennen
page-way-whole = ganz ziehen
page-way-en-passant = en passant schlagen
page-way-no-capture = ohne zu schlagen
page-way-promote = in { $piece } umwandeln

page-card-use = { $card } nutzen
page-card-discard = { $card } abwerfen
page-card-tap = Tippe auf ein markiertes Feld.
page-card-which = **{ $card }** auf **{ $square }**: Welches Ziel?
page-card-unplayable = Du kannst sie gerade nicht spielen.

page-sent-sending =
    { $kind ->
        [play] **{ $name }** wird gesendet …
       *[other] Wird gesendet …
    }
page-sent-done =
    { $kind ->
       *[play] **{ $name }** wurde gespielt.
        [use] **{ $name }** wurde genutzt.
        [discard] **{ $name }** wurde abgeworfen.
        [setup] **Deine Armee** ist aufgestellt.
        [first] **Du** fängst an.
        [second] **Dein Gegner** fängt an.
        [pass] Du hast gepasst.
        [premove] **Dein Vorauszug** ist gespeichert.
        [clear] **Deine Vorauszüge** sind gelöscht.
    }
page-sent-refused =
    { $kind ->
        [play] **{ $name }** wurde nicht gespielt.
        [use] **{ $name }** wurde nicht genutzt.
        [discard] **{ $name }** wurde nicht abgeworfen.
        [setup] **Deine Armee** wurde nicht aufgestellt.
        [pass] Du hast nicht gepasst.
        [premove] **Dein Vorauszug** wurde nicht gespeichert.
        [clear] **Deine Vorauszüge** wurden nicht gelöscht.
       *[other] Deine Wahl wurde nicht gespeichert.
    }
page-sent-doubt =
    { $kind ->
        [play] Noch keine Antwort. **{ $name }** wurde vielleicht nicht gespielt.
       *[other] Noch keine Antwort. Deine Eingabe kam vielleicht nicht an.
    }
page-sent-unknown =
    { $kind ->
        [play] Der Thread zeigt, ob **{ $name }** gespielt wurde.
       *[other] Deine Eingabe kam vielleicht nicht an. Sieh im Thread nach.
    }
page-keeps-trying = Diese Seite versucht es weiter, und es zählt nur einmal.
page-updating = Das Brett wird aktualisiert …
page-vacation = Du bist im Urlaub. Urlaub beenden und weitermachen?
page-vacation-note = Dann laufen alle deine Uhren wieder, und du behältst die ungenutzten Tage.
page-vacation-end = Urlaub beenden
page-vacation-stay = Im Urlaub bleiben
