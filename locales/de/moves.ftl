move-go = { $piece } zieht nach { $to }
move-take = { $piece } schlägt { FORM($victim, "acc") }
move-attack = { $piece } greift { FORM($victim, "acc") } an
move-join = { $piece } verbindet sich mit { FORM($friend, "dat") } zu { FORM($pair, "a-dat") }
move-join-promote = { $piece } verbindet sich mit { FORM($friend, "dat") }, und beide werden zu { FORM($promotion, "a-dat") }
move-split-go = { $part } trennt sich vom { $piece } und zieht nach { $to }
move-split-take = { $part } trennt sich vom { $piece } und schlägt { FORM($victim, "acc") }
move-split-attack = { $part } trennt sich vom { $piece } und greift { FORM($victim, "acc") } an
move-split-join = { $part } trennt sich vom { $piece } und verbindet sich mit { FORM($friend, "dat") } zu { FORM($pair, "a-dat") }
move-split-join-promote = { $part } trennt sich vom { $piece } und verbindet sich mit { FORM($friend, "dat") }, und beide werden zu { FORM($promotion, "a-dat") }
move-castle-kingside = König rochiert kurz
move-castle-queenside = König rochiert lang
move-mover = { $piece } auf { $square }

move-en-passant = { $move }, en passant
move-from-afar = { $move }, aus der Ferne
move-promote = { $move }, wird zu { FORM($promotion, "a-dat") }
move-promote-if-won = { $move }, wird bei Sieg zu { FORM($promotion, "a-dat") }
move-check = { $move }, Schach
move-checkmate = { $move }, Schachmatt
move-with-odds = { $move }, { $odds }

move-other-part =
    { FORM($part, "gender") ->
        [feminine] die andere { $part }
       *[masculine] der andere { $part }
    }

premove-first = wenn { $theirs }, dann **{ $yours }**
premove-later = und danach wenn { $theirs }, dann **{ $yours }**
premove-win = { $san } (gewinnt)
premove-hold = { $san } (abgewehrt)
premove-save-anyway = Trotzdem speichern

list-held = { $san } (abgewehrt)
list-wounded = { $san } (verwundet)
list-pass = passt
list-discard = Abwurf

piece-king-way = ein Feld weit
piece-queen-way = entlang einer Reihe, Linie oder Diagonale
piece-rook-way = entlang einer Reihe oder Linie
piece-bishop-way = entlang einer Diagonale
piece-knight-way = im L, zwei Felder gerade und eins zur Seite
piece-pikeman-way = zwei Felder entlang einer Reihe oder Linie, oder eins diagonal
piece-pawn-way = geradeaus, ein Feld oder von der Bauernreihe aus zwei, und schlägt ein Feld schräg nach vorn
piece-militia-way = ein Feld geradeaus und greift ein Feld schräg nach vorn an
piece-wall-still = Eine Mauer kann nicht ziehen.
piece-wall-way = zieht nicht
