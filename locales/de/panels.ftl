choose-piece = Wähle eine Figur zum Ziehen.
choose-piece-or-card = Wähle eine Figur oder lies eine Karte.
choose-in-check = Du stehst **im Schach**. Wähle eine Figur, die es abwehren kann.
choose-no-move = Du hast keinen erlaubten Zug.
choose-part = **{ $label }** ({ $parts }): ganz ziehen oder einen Teil abtrennen?
choose-target = **{ $label }**: wohin?
choose-target-whole = **{ $label }**, ganz: wohin?
choose-target-split = { CAPITAL(FORM($pair, "nom")) } **trennt sich**: { CAPITAL(FORM($stayer, "nom")) } bleibt auf { $square }. Wohin zieht **{ FORM($part, "nom") }**?
choose-which-move = Das passt auf mehrere Züge. Welchen meinst du?
panel-own-king = **Deinem König droht ein Angriff** durch { FORM($attackers, "acc") }.
panel-other-king = Du kannst den gegnerischen König mit { FORM($attackers, "dat") } angreifen.
legend-attack = Ecken: Angriff, mit deiner Chance.
legend-take = Ecken: schlagen.
legend-combine = Kreis mit Plus: verbinden.
legend-split = Violettes Schild: durch Trennen.

label-whole = Ganz ziehen
label-split-off = { $part } abtrennen
label-castle = Rochade { $to }
label-go = Nach { $to }
label-combine = Verbinde { $to }
label-take = Schlage { $victim } { $to }
label-attack = Angriff auf { $victim } { $to }
label-split-go = Trenne nach { $to }
label-split-combine = Trenne, verbinde { $to }
label-split-take = Trenne, schlage { $victim } { $to }
label-split-attack = Trenne, Angriff auf { $victim } { $to }
label-promote = { $label }, wird { $promotion }
label-discard = { $card } abwerfen

suggest-not-legal = Nicht erlaubt. { $why }
suggest-no-move = Du hast keinen erlaubten Zug: Drücke Ziehen, um zu passen
suggest-no-card = So eine Karte kannst du gerade nicht spielen
suggest-no-target = Kein solches Ziel: Lass das leer
suggest-target-to = { $what } nach { $square }

hint-move = Probiere **{ $san }**, von { $from }: { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }**: { $targets }.
hint-discard = Wirf **{ $card }** ab.
hint-pass = Passe: Du hast keinen erlaubten Zug.

hand-cards = Deine Hand: { $cards }.
hand-empty = Deine Hand ist leer. Zerstörst du im Kampf eine Figur, ziehst du eine Karte.
hand-stolen = Dein Gegner hat dir { $cards } weggenommen.
hand-on-field = (in deiner Auslage)
hand-choose = Wähle eine Karte oder mache deinen Zug.
hand-unusable = Die Karte { $card } ist gerade nicht nutzbar. { $why }
hand-not-now = Du kannst gerade keine Karte spielen. { $why }
hand-alt = Deine Karten, im Text genannt.
hand-no-cards = In der Variante { $variant } gibt es keine Karten.
hand-not-yet = Deine ersten Karten ziehst du zu Partiebeginn.
hand-not-held = Diese Karte hast du nicht auf der Hand. `/hand` zeigt deine Karten.
hand-ambiguous = Das könnte { OR($cards) } sein. Gib mehr vom Namen ein.

board-alt = Brett für { $variant }.
board-alt-setup = Das Brett während der Aufstellung.
status-waiting = Warten auf { $who }.
status-you = **dich**
status-field = **{ $card }** von { $color }: { $text }
status-deck =
    Deck von { $color }: { $count } { $count ->
        [one] Karte
       *[other] Karten
    }. Abgeworfen: { $discards }.
status-no-discards = keine
quit-resign = Diese Partie aufgeben? Dein Gegner gewinnt, und das ist endgültig.
quit-or-abort = Gibst du auf, gewinnt dein Gegner. Da ihr noch nicht beide gezogen habt, kannst du stattdessen ohne Ergebnis abbrechen.
next-game-name = { $variant } gegen { $opponent }, in { $thread }
next-game-waits =
    { $more ->
        [0] Auf dich wartet: { $game }.
        [one] Auf dich wartet: { $game } (und { $more } weitere Partie).
       *[other] Auf dich wartet: { $game } (und { $more } weitere Partien).
    }
export-whole = Die Partie, als Mitschrift und als Animation.
export-seed = Würfel-Seed: `{ $seed }`. Um jeden Wurf zu prüfen, führe `knook verify` mit dieser Mitschrift aus: Der ausgegebene Code muss der mit 🔒 im ersten Beitrag der Partie sein.
export-so-far = Die bisherige Partie. Der Seed und die gezogenen Karten kommen nach ihrem Ende dazu.

done-move = Du hast **{ $san }** gespielt.
done-pass = Du hast gepasst.
done-card = Du hast **{ $card }** gespielt.
done-use = Du hast **{ $card }** genutzt.
done-discard = Du hast **{ $card }** abgeworfen.
done-drew = Du hast { $cards } gezogen.
done-took = Du hast { $cards } genommen.
done-first = Du fängst an.
done-second = Dein Gegner fängt an.
done-resigned = Du hast aufgegeben.
done-aborted = Die Partie ist abgebrochen.
done-closed = Die Partie ist geschlossen.
done-nothing = Nichts wurde geändert.
done-agreed = Du hast zugestimmt.
done-declined = Du hast abgelehnt.
done-agreed-draw = Du hast das Remis angenommen.
done-offer-draw = Du hast Remis angeboten. Das gilt, bis dein Gegner antwortet oder weiterspielt.
done-offer-takeback = Du hast um eine Zugrücknahme gebeten. Das gilt, bis dein Gegner antwortet oder jemand zieht.

touch-note = **Mein Touch-Brett** öffnet diese Partie in deinem Browser und meldet dich an. Der Link gilt einmal und { $minutes } Minuten lang. Teile ihn nicht.
touch-sessions =
    Du bist in { $count ->
        [0] keinem Browser
        [one] { $count } Browser
       *[other] { $count } Browsern
    } am Touch-Brett angemeldet.
touch-sign-out = Überall abmelden
touch-off = Das Touch-Brett ist auf diesem Server aus. Bretter haben keinen Link, und gepostete Links öffnen nichts.
touch-on = Das Touch-Brett ist auf diesem Server an. Wer den Link eines Bretts hat, kann zuschauen, außer der Kanal ist privat. Wer spielt, meldet sich mit `/board` an.
touch-not-hosted = Dieser Server erlaubt das Touch-Brett, aber die Person, die Knook betreibt, hat es nicht eingeschaltet.
