computer-name = Knook Stufe { $level }
thread-name = { $variant }: { $white } vs. { $black }
post-start = **{ $variant }**: { $white } hat Weiß, { $black } hat Schwarz.
post-terms = { $terms }. `/rules` erklärt das Spiel.
post-seed-hash = 🔒 Würfel versiegelt: `{ $hash }`
post-deck-hashes = 🔒 Decks versiegelt: Weiß `{ $white }`, Schwarz `{ $black }`

post-to-setup = { $who }: bitte geheim aufstellen.
post-to-order = { $who } wählt, wer anfängt.
post-to-play = { $who } ist am Zug.
post-to-check = { $who } ist am Zug, **im Schach**.
post-to-discard =
    { $who } ist am Zug und wirft erst { $count } { $count ->
        [one] Karte
       *[other] Karten
    } ab.
post-your-play = Du bist am Zug.
post-your-check = Du bist am Zug, **im Schach**.
post-your-discard =
    Du bist am Zug. Wirf erst { $count } { $count ->
        [one] Karte
       *[other] Karten
    } ab.
post-quiet-move = **{ $notation }**: { $move }.
post-quiet-go = { $piece } nach { $to }
post-quiet-split = { $part } allein nach { $to }
post-mid-turn = Das ist der Stand nach den Karten, die { $name } in diesem Zug genutzt hat. Sie erscheinen mit dem Zug; „Brett“ zeigt sie.
post-brief-card = { $name } spielt { $cards }.
post-brief-discard = { $name } wirft { $cards } ab.

post-unrated-too-short = Nicht gewertet: Beide müssen je { $moves } Züge machen.
post-unrated-too-often = Nicht gewertet: Zwischen denselben zwei zählen nur { $games } Partien pro Woche.
post-unrated-too-often-for-newcomers = Nicht gewertet: Gegen denselben Gegner zählen nur { $games } Partien pro Woche. Partien gegen Leute, die Knook verlassen haben, werden bei allen Neulingen mitgezählt.

post-goes-on = { $name }, die Partie geht weiter.
post-new-thread = Die Partie zwischen { $white } und { $black } geht hier weiter.
post-restored = Knook wurde aus einem Backup wiederhergestellt, daher steht die Partie wieder in dieser Stellung.
post-restored-setup = Falls du schon aufgestellt hattest, musst du es vielleicht wiederholen: Die Buttons zeigen den Stand.
post-restored-card = Falls du in diesem Zug eine Karte gespielt hattest, musst du es vielleicht wiederholen: Die Buttons zeigen den Stand.
post-takeback = Die Partie geht zurück vor den letzten Zug von { $name }.
post-offer-draw = { $name } bietet Remis an. { $other }, stimmst du zu?
post-offer-takeback = { $name } möchte den eigenen letzten Zug zurücknehmen. { $other }, stimmst du zu?
post-offer-takeback-two = { $name } möchte den eigenen letzten Zug und die Antwort darauf zurücknehmen. { $other }, stimmst du zu?
post-declined-draw = { $name } lehnt das Remis ab.
post-declined-draw-to = { $asker }, { $name } lehnt das Remis ab.
post-declined-takeback = { $name } lehnt die Zugrücknahme ab.
post-declined-takeback-to = { $asker }, { $name } lehnt die Zugrücknahme ab.
post-vacation = { $name } ist im Urlaub, und die Uhr steht. Sie läuft { $when } weiter.
post-back = { $name } ist aus dem Urlaub zurück.
post-back-on-turn = { $name } ist aus dem Urlaub zurück und am Zug.
post-reminder = { $name }, die Partie wartet auf dich.
post-time-short = { $name }, deine Zeit wird knapp.
post-silent = In dieser Partie ist es schon lange still. Sie wird { $when } geschlossen, wenn { $name } nicht spielt.

stage-round = Runde { $round }
stage-round-of = Runde { $round } von { $rounds }
stage-quarter-final = Viertelfinale
stage-semi-final = Halbfinale
stage-final = Finale
post-origin = 🏆 **{ $name }**, { $stage }.
post-origin-knockout = 🏆 **{ $name }**, { $stage }. Ein Remis wird mit getauschten Farben wiederholt.
post-origin-replay = 🏆 **{ $name }**, { $stage }, Wiederholung. Bei erneutem Remis kommt { $seeded } weiter, da höher gesetzt.

lost-cause = Knook musste auf ein älteres Backup zurückgreifen.
lost-game = Die Partie in diesem Thread gibt es nicht mehr, und sie zählt nicht.
lost-tournament = Das Turnier, das hier war, gibt es nicht mehr.
lost-news = Das Turnierergebnis, das hier stand, zählt nicht mehr. `/tournament show` zeigt die Tabelle.
