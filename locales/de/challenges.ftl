terms-rated = gewertet
terms-casual = ungewertet
terms-own-decks = eigene Decks
terms-two-lives = zwei Leben
terms-fatigue = mit Ermüdung
challenge-to-range = { $challenger } fordert alle mit Wertung { $range } zu einer Partie **{ $variant }** heraus: { $tagline }.
challenge-to-anyone = { $challenger } fordert alle zu einer Partie **{ $variant }** heraus: { $tagline }.
challenge-to-person = { $challenger } fordert { $opponent } zu einer Partie **{ $variant }** heraus: { $tagline }.
challenge-from-position =
    { $cards ->
        [true] Start aus einer vorgegebenen Stellung, mit { $color } am Zug und ohne Startkarten: `{ $fen }`
       *[false] Start aus einer vorgegebenen Stellung, mit { $color } am Zug: `{ $fen }`
    }
challenge-small-print = { $terms }. { $colors } Verfällt { $when }.
challenge-colors-random = Zufällige Farben.
challenge-colors-chosen = Wer herausfordert, hat { $color }.
challenge-position-alt = Die Startstellung.
challenge-block = Blockieren
challenge-accept = Annehmen
challenge-decline = Ablehnen
challenge-cancel = Zurückziehen
challenge-back = Zurück
challenge-post-anyway = Meine trotzdem posten
challenge-played-in = Gespielt würde in { $channel }.
challenge-match = Deine ist noch nicht gepostet. Eine ähnliche Herausforderung wartet schon in { $channel }:
challenge-withdrawn =
    Die Herausforderung von { $challenger } zu { $variant } wurde { $how ->
        [declined] abgelehnt.
       *[cancelled] zurückgezogen.
    }
challenge-closed =
    Diese Herausforderung zu { $variant } { $fate ->
        [expired] ist verfallen.
        [declined] wurde abgelehnt.
       *[cancelled] wurde zurückgezogen.
    }
challenge-declined = { $challenger }, { $opponent } hat deine Herausforderung abgelehnt.
challenge-gone = Diese Herausforderung ist verfallen oder wurde zurückgezogen. `/challenge` erstellt eine neue.
challenge-my-games = Meine Partien
challenge-no-bots = Andere Bots können nicht spielen. Fordere eine Person oder Knook selbst heraus.
challenge-level-with-person = Eine Stufe gibt es nur gegen den Computer. Lass die Stufe oder den Gegner weg.
challenge-position-rated = Eine Partie aus vorgegebener Stellung ist immer ungewertet. Lass `casual` oder `fen` weg.
start-name-late = Ich habe zu spät nach dem Namen gefragt. Drücke den Button noch einmal.
start-army-deleted = Aus deinen gespeicherten Armeen gelöscht. **Speichern** holt sie zurück.
challenge-taken = Diese Herausforderung wurde schon angenommen.
challenge-not-challenger = Nur wer herausgefordert hat, kann das zurückziehen.
challenge-is-own = Das ist deine eigene Herausforderung. Jemand anderes muss antworten.
challenge-for-another = Diese Herausforderung gilt jemand anderem. `/challenge` erstellt deine eigene.
challenge-out-of-range = Diese Herausforderung verlangt in { $variant } die Wertung { $range }, und deine zählt als { $rating }. `/challenge` erstellt deine eigene.
challenge-channel-closed = In { $channel } können keine Partien mehr starten. Nutze `/challenge` in { OR($channels) }.
challenge-lacks-permission = Die Partie wäre in { $channel }, wo dir oder mir eine Berechtigung fehlt. Frag einen Admin dieses Servers.
challenge-open-to-all = Diese Herausforderung ist für alle offen, du musst sie also nicht ablehnen.
rematch-still-running = Diese Partie läuft noch.
rematch-offered = Du hast schon eine Revanche angeboten.
rematch-begun = Die Revanche hat schon begonnen. `/games` führt dich hin.
rematch-opponent-left = Dein Gegner hat Knook verlassen. `/challenge` findet einen anderen.
challenge-cannot-accept = Du kannst diese Herausforderung nicht annehmen. `/challenge` erstellt deine eigene.
challenge-yourself = Du kannst nicht gegen dich selbst spielen. Wähle jemand anderen oder Knook.
challenge-range-with-opponent = Einen Wertungsbereich gibt es nur bei einer Herausforderung an alle. Lass den Bereich oder den Gegner weg.
challenge-too-many = Du hast { $most } offene Herausforderungen, mehr geht nicht. Ziehe in `/games` welche zurück.
challenge-not-now = Du kannst diese Person gerade nicht herausfordern. Versuch es später oder fordere jemand anderen heraus.
challenge-position-over = Aus dieser Stellung kann keine Partie starten. { $cause } Gib eine an, in der noch gespielt werden kann.
challenge-position-ending =
    { $ending ->
        [checkmate] Es ist Matt.
        [stalemate] Es ist Patt.
        [dead-material] Keine Seite hat genug Material zum Mattsetzen.
        [no-progress] Ihr Halbzugzähler hat das Limit für Züge ohne Fortschritt erreicht.
        [won] Sie ist schon gewonnen.
       *[drawn] Sie ist schon remis.
    }
challenge-rating-bounds = Eine Wertung liegt zwischen 0 und { $most }.
challenge-range-reversed = Keine Wertung ist mindestens { $min } und höchstens { $max }. Vertausche die beiden.
challenge-range-below = { $max } oder weniger
challenge-range-above = { $min } oder mehr
challenge-range-between = { $min } bis { $max }
challenge-you-blocked = Du hast diese Person blockiert. In `/settings` kannst du das aufheben.
challenge-you-full = Du hast hier { $most } laufende Partien, mehr geht nicht. Erst muss eine enden.
challenge-challenger-full = Die herausfordernde Person hat hier { $most } laufende Partien, mehr geht nicht. Erst muss eine enden.
challenge-game-begun = Diese Partie hat schon begonnen.
challenge-game-over = In dieser Stellung wäre die Partie schon vorbei.
challenge-just-cancelled = Deine letzte Herausforderung an diese Person wurde gerade zurückgezogen. Warte eine Minute und versuch es noch einmal.
challenge-tapped-twice = Du hast zweimal getippt, und nur das erste Mal zählt. `/games` zeigt deine Partien.
terms-fatigue-needs-dice = Ermüdung gibt es nur in Varianten mit Würfeln.
terms-decks-need-cards = Eigene Decks gibt es nur in Varianten mit Karten, und { $variant } hat keine. Setze `variant` auf { OR($others) }, oder lass `decks` weg.
terms-lives-need-dice = Zwei Leben gibt es nur in Varianten mit Würfeln, und { $variant } hat keine. Setze `variant` auf { OR($others) }, oder lass `lives` weg.
