picture-winner = Sieg
picture-draw = Remis
picture-no-result = Kein Ergebnis
picture-ready = Bereit
picture-in-check = Im Schach
picture-setting-up = Stellt auf
picture-to-choose = Wählt
picture-to-move = Am Zug
picture-wounded = Verwundet
picture-lost = Verloren

picture-attack = ATK
picture-defence = DEF
picture-saved = { $card } rettet
picture-top-faces = Höchstwurf
picture-ties =
    { $count ->
        [one] nach { $count } Gleichstand
       *[other] { $count }× Gleichstand
    }
picture-rerolls =
    { $count ->
        [one] nach { $count } Neuwurf
       *[other] nach { $count } Neuwürfen
    }
picture-roll-off = Startwurf
picture-chooses = { $color } wählt
picture-gained = Erhalten
picture-held = Hand
picture-chosen = Gewählt

picture-verdict-right = Richtig!
picture-verdict-wrong = Falsch. Versuch es nochmal.
picture-verdict-solved = Gelöst!
picture-verdict-saved = Vorauszug gespeichert
