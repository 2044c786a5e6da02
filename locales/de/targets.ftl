offer-card = { $card } spielen
offer-use = { $card } nutzen, statt zu ziehen
discard-due =
    Du darfst { $limit } behalten. Wirf { $count } { $count ->
        [one] Karte
       *[other] Karten
    } ab, um deinen Zug zu beginnen.

target-part =
    { $form ->
       *[plain] { FORM($part, "nom") } in { FORM($pair, "dat") }
        [acc] { FORM($part, "acc") } in { FORM($pair, "dat") }
        [dat] { FORM($part, "dat") } in { FORM($pair, "dat") }
    }
target-first-part =
    { $form ->
       *[plain] { FORM($part, "nom") } (erster Teil) in { FORM($pair, "dat") }
        [acc] { FORM($part, "acc") } (erster Teil) in { FORM($pair, "dat") }
        [dat] { FORM($part, "dat") } (erster Teil) in { FORM($pair, "dat") }
    }
target-equip = { $card } auf { FORM($bearer, "dat") }
target-field = { $card } von { $color }
target-buried = { FORM($piece, "a") }

target-label-piece = { $piece } { $square }
target-label-part = { $part } im { $pair } { $square }
target-label-first-part =
    { FORM($part, "gender") ->
        [feminine] erste
       *[masculine] erster
    } { $part } im { $pair } { $square }
target-label-equip = { $card } auf { $bearer }
target-label-own-equip = { $card } auf { $bearer } (bei dir)
target-label-own-field = { $card } (bei dir)

prompt-square = Wohin?
prompt-bearer = Auf welche Figur?
prompt-victim = Welches Ziel?
prompt-card = Welche Karte?
prompt-first-to-swap = Welche Figur tauschen?
prompt-second-to-swap = Mit welcher?
prompt-king-swap = Mit welcher Figur tauscht dein König?
prompt-sacrifice = Welche deiner Figuren wird zerstört?
prompt-traveller = Welche Figur geht zurück?
prompt-returning-piece = Welche Figur kehrt zurück?
prompt-returning-pawn-square = Wohin kehrt der Bauer zurück?

zone-pawn-rank = auf deiner Bauernreihe
zone-spawning-area = in deiner Startzone
zone-half = in deiner Hälfte
obstacle-no-target = Sie hat kein Ziel.
obstacle-no-free-square = Es gibt kein freies Feld { $zone }.
obstacle-king-has-one = Dein König hat schon so eine.
obstacle-all-have-one = Alle deine Figuren haben schon so eine.
obstacle-no-own-bearer = Dafür brauchst du { FORM(OR($pieces), "a-acc") } ohne diese Karte.
obstacle-no-enemy-bearer = Dafür muss dein Gegner { FORM(OR($pieces), "a-acc") } ohne diese Karte haben.
obstacle-no-lone-own-bearer = Dafür muss { FORM(OR($pieces), "a") } von dir einzeln { $zone } stehen.
obstacle-no-lone-enemy-bearer = Dafür muss { FORM(OR($pieces), "a") } des Gegners einzeln { $zone } stehen.
obstacle-none-to-revive = Sie braucht { FORM(OR($pieces), "a-acc") } in deinem Friedhof und ein freies Feld { $zone }.
obstacle-copy-on-field = So eine liegt schon in deiner Auslage.
obstacle-own-deck-empty = Dein Deck ist leer.
obstacle-other-hand-empty = Die Hand deines Gegners ist leer.
obstacle-no-other-discard = Auf deinem Ablagestapel liegt keine andere Karte.
obstacle-no-card-in-play = Es ist keine Ausrüstung oder Feldkarte im Spiel.
obstacle-none-to-swap = Du brauchst zwei Figuren, die weder König noch Bauer noch Hilfsfigur sind.
obstacle-none-in-range = Keine deiner Figuren kann einen einzelnen Bauern oder eine Hilfsfigur des Gegners angreifen. Dein König zählt nicht.
obstacle-no-stand-in = Du brauchst eine Figur in deiner Hälfte, die weder König noch Bauer noch Hilfsfigur ist.
obstacle-none-near-pikeman = Keine gegnerische Figur steht höchstens zwei Felder von einem deiner einzelnen Pikeniere entfernt. Der König zählt nicht.
obstacle-no-pawn-or-token = Du hast keinen einzelnen Bauern und keine Hilfsfigur.
obstacle-none-to-ransom = Sie braucht einen einzelnen Turm, Läufer, Springer oder Pikenier von dir. In deinem Friedhof muss eine Figur anderer Art liegen, die kein Bauer ist.
obstacle-too-few-buried = Sie braucht { $count } Figuren in deinem Friedhof und eine Karte in deinem Deck.
obstacle-nothing-to-sweep = Es ist keine Feldkarte im Spiel, und außer Königen trägt keine Figur eine Ausrüstung.
obstacle-no-equip-on-piece = Keine Figur in deiner Hälfte trägt eine Ausrüstung. Könige zählen nicht.
obstacle-no-own-to-send = Sie braucht eine Figur von dir, die weder König noch Bauer noch Hilfsfigur ist, und ein freies Feld in deiner Startzone.
obstacle-no-enemy-to-send = Sie braucht eine gegnerische Figur in deiner Hälfte, die weder König noch Bauer noch Hilfsfigur ist, und ein freies Feld in deren Startzone.
obstacle-no-place-for-pawn = Sie braucht einen Bauern in deinem Friedhof und ein freies Feld neben deinem König, nicht auf der ersten oder letzten Reihe.

deck-fault-unknown-card = Es enthält { $card }, und diese Karte kennt dieser Knook nicht.
deck-fault-over-limit = Es enthält { $copies }× { $card }, und das Limit ist { $limit }.
deck-fault-wrong-size =
    Es hat { $size } { $size ->
        [one] Karte
       *[other] Karten
    }, und ein Deck hat genau { $needed }.
deck-code-no-code = Darin finde ich keinen Deckcode. Ein Code beginnt mit `KD1`, und **Teilen** in `/deck` zeigt ihn.
deck-code-cut-short = Dieser Deckcode ist abgeschnitten oder hat einen Tippfehler. Kopiere ihn noch einmal ganz.
deck-code-mistyped = Dieser Deckcode hat einen Tippfehler. Kopiere ihn noch einmal ganz.
deck-code-other-version = Dieser Deckcode beginnt nicht mit `KD1`. Er hat einen Tippfehler oder stammt aus einem neueren Knook. Kopiere ihn noch einmal, oder bitte die Person, die diesen Bot betreibt, um ein Update.
deck-code-newer-card = Dieses Deck hat eine Karte aus einem neueren Knook. Bitte die Person, die diesen Bot betreibt, um ein Update.
