action-game-over = Die Partie ist vorbei.
action-awaiting-army = Deine Armee steht, und dein Gegner stellt noch auf.
action-set-up-first = Du musst erst deine Armee aufstellen.
action-armies-placed = Die Armeen sind schon aufgestellt.
action-awaiting-order = Dein Gegner hat den Startwurf gewonnen und wählt, wer anfängt.
action-choose-order-first = Du musst erst wählen, wer anfängt.
action-already-begun = Die Partie hat schon begonnen.
action-not-your-turn = Du bist nicht am Zug.
action-discard-first =
    Du musst erst { $count } { $count ->
        [one] Handkarte
       *[other] Handkarten
    } abwerfen.
action-impossible-opening = Aus dieser Stellung kann keine Partie starten. { $why }
action-card-not-held = Diese Karte hast du nicht auf der Hand.
action-illegal-target = Das ist kein erlaubtes Ziel für diese Karte.
action-no-such-field = So eine Feldkarte liegt nicht in deiner Auslage.
action-no-discard-due = Du wirfst nur ab, wenn du einen Zug mit zu vielen Karten beginnst.
action-cannot-pass = Passen darf nur, wer keinen erlaubten Zug hat.

formation-colour-rule = Eine Figur bleibt auf ihrer Feldfarbe. Zwei Figuren einer Art müssen auf verschiedenen Farben stehen.
formation-unread =
    { $hasPikeman ->
        [true] { $text } ist keine Aufstellung. Schreibe deine Grundreihe ab Linie a, etwa { $rank } (M ist der Pikenier), oder Figuren und Felder, etwa { $squares }.
       *[false] { $text } ist keine Aufstellung. Schreibe deine Grundreihe ab Linie a, etwa { $rank }, oder Figuren und Felder, etwa { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P ist der Bauer, und deine Bauern stehen schon. Der Pikenier ist M: Schreibe { $letters }.
       *[false] P ist der Bauer, und deine Bauern stehen schon. Schreibe { $letters }.
    }
letter-for-piece = { $letter } für { $piece }
formation-too-many-ranks =
    Deine Startzone hat nur { $count } { $count ->
        [one] Reihe.
       *[other] Reihen.
    }
formation-uneven-rank = Eine Reihe hat { $files } Felder, nicht { $found }. Schreibe für ein leeres einen Punkt.
formation-wrong-count = Eine Armee hat { $needed }× { $piece } ({ $letter }), diese aber { $found }×.
formation-outside-area =
    { $square } liegt außerhalb deiner Startzone, also { $count ->
        [one] der Reihe { $ranks }.
       *[other] der Reihen { $ranks }.
    }
formation-fixed-piece = D{ FORM($piece, "a") } muss auf { $square } stehen.
formation-square-taken = Auf { $square } steht schon d{ FORM($piece, "a") }.
formation-same-colour = { CAPITAL($pieces) } stehen auf derselben Farbe. Versetze eine der Figuren.

illegal-not-a-move = { $text } ist kein Zug. Schreibe etwa Nf3 oder Springer nach f3, oder zwei Felder wie e2 e4.
illegal-no-move-fits = Kein erlaubter Zug passt zu { $text }.
illegal-foreign-letter = { $text } ist hier kein Figurenbuchstabe. Schreibe { $letters }. Ein Bauer hat keinen, wie in e4.
illegal-ambiguous = Es könnte { OR($moves) } sein.
illegal-ambiguous-another = ein anderer Zug
illegal-no-destination = Gib auch an, wohin { FORM($piece, "nom") } zieht.
illegal-king-destroyed = Ein König wurde zerstört, daher ist die Partie vorbei.
illegal-no-such-square = Es gibt kein Feld { $square }: Das Brett reicht von a1 bis { $last }.
illegal-no-pairs = In der Variante { $variant } verbinden sich Figuren nicht.
illegal-no-castling = In { $variant } gibt es keine Rochade.
illegal-no-piece = Du hast k{ FORM($piece, "a-acc") }.
illegal-no-piece-on-square = Du hast k{ FORM($piece, "a-acc") } auf { $place }.
illegal-no-piece-on-file = Du hast k{ FORM($piece, "a-acc") } auf der { $place }-Linie.
illegal-no-piece-on-rank = Du hast k{ FORM($piece, "a-acc") } auf Reihe { $place }.
illegal-is-a-combine = Die Figur auf { $to } ist deine eigene. Zum Verbinden schreibe { $san }.
illegal-is-an-attack = Die Figur auf { $to } gehört nicht dir. Zum Schlagen schreibe { $san }.
illegal-nothing-to-take = Auf { $to } gibt es nichts zu schlagen.
illegal-nothing-to-join = Auf { $to } gibt es nichts zum Verbinden.
illegal-meets-another = Die Figur auf { $square } ist { FORM($piece, "a") }.
illegal-no-promotion = { $san } wandelt nicht um: Das tut nur ein Bauer, der die letzte Reihe erreicht.
illegal-pair-promotion = Ein Paar wird nur in eine Dame umgewandelt.
illegal-wrong-promotion = Ein Bauer wird in { FORM(OR($pieces), "a-acc") } umgewandelt.
illegal-king-attack-closed = Den König darfst du nur mit einem Zug angreifen, der schon möglich war, als du an die Reihe kamst.
illegal-stays-in-check = Dein König steht im Schach, auch nach diesem Zug noch.
illegal-en-passant-exposes = Nach dem Schlagen en passant stünde dein König im Schach.
illegal-into-check = Dein König stünde auf { $to } im Schach.
illegal-pinned = { CAPITAL($piece) } ist an deinen König gefesselt.
illegal-castle-instead = Zum Rochieren schreibe { $san }.
illegal-castle-check = Im Schach darfst du nicht rochieren.
illegal-castle-right = Du kannst nicht { $wing } rochieren: Der König oder dieser Turm hat schon gezogen.
illegal-castle-blocked = Du kannst nicht { $wing } rochieren, solange eine Figur zwischen König und Turm steht.
illegal-castle-attacked = Du kannst nicht { $wing } rochieren: Der König zöge durch ein Schach oder ins Schach.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = kurz
wing-queenside = lang
illegal-already-there = Diese Figur steht schon auf { $to }.
illegal-never-moves = { CAPITAL(FORM($piece, "a")) } zieht nie.
illegal-out-of-reach = { CAPITAL($piece) } kann { $to } nicht erreichen. { $how }
illegal-all-out-of-reach = Deine { FORM($piece, "plural") } auf { $squares } können { $to } nicht erreichen. { $how }
reach-moves = { CAPITAL(FORM($piece, "a")) } zieht nur { $way }.
reach-splits = Beim Trennen zieht { FORM($piece, "a") } nur { $way }.
reach-pair = { CAPITAL(FORM($piece, "a")) } zieht wie { FORM(OR($parts), "a") }.
reach-moves-by-itself = { CAPITAL(FORM($piece, "a")) } zieht { $way }.
reach-splits-by-itself = Beim Trennen zieht { FORM($piece, "a") } { $way }.
reach-gift-of-one = { $how } Dank einer Karte kann diese Figur auch { $gifts }.
reach-gift-of-some = { $how } Mit der passenden Karte kann die Figur auch { $gifts }.
gift-leapsAsKnight = wie ein Springer ziehen
gift-attacksAhead = geradeaus angreifen
illegal-blocked = { CAPITAL($piece) } wird durch { FORM($blocker, "acc") } blockiert.
illegal-blocked-ahead = { CAPITAL($piece) } wird durch { FORM($blocker, "acc") } blockiert. { CAPITAL(FORM($role, "a")) } schlägt schräg, nicht geradeaus.
illegal-only-attacks-there = { CAPITAL($piece) } kann nicht nach { $to }. { CAPITAL(FORM($role, "a")) } zieht nur dann schräg, wenn dort eine gegnerische Figur zu schlagen ist.
illegal-own-piece = Auf { $square } steht schon d{ FORM($piece, "a") }.
illegal-king-never-combines = Der König verbindet sich nie.
illegal-token-never-combines = Hilfsfiguren verbinden sich nie.
illegal-holds-a-pair = Auf { $to } steht schon ein Paar.
illegal-whole-pair-joins = Auf ein Feld passen höchstens zwei Figuren, daher kann sich ein ganzes Paar nicht auf { $to } verbinden.
illegal-card-stops-moving = Wegen einer Karte kann { FORM($piece, "nom") } erst in deinem nächsten Zug ziehen.
illegal-card-stops-attacking = Wegen einer Karte kann { FORM($piece, "nom") } nicht angreifen.
illegal-card-stops-combining = Wegen einer Karte kann sich { FORM($piece, "nom") } nicht verbinden.

fen-too-long = Sie ist länger als { $limit } Zeichen.
fen-fields = Eine FEN hat sechs Angaben: Brett, Zugrecht, Rochade, en passant, Halbzüge und Zugnummer.
fen-ranks =
    Das Brett hat { $count } { $count ->
        [one] Reihe
       *[other] Reihen
    }, und { $variant } hat { $wanted }.
fen-files =
    Reihe { $rank } hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }, nicht { $wanted }.
fen-piece = { $text } ist in der Variante { $variant } keine Figur.
fen-no-pairs = { $text } ist ein Paar, und in der Variante { $variant } verbinden sich Figuren nicht.
fen-pair-size = { $text } ist kein Paar: Ein Paar hat zwei Teile.
fen-pair-colors = { $text } mischt beide Farben.
fen-pair-parts = { $text } ist kein Paar: Könige und Hilfsfiguren verbinden sich nie.
fen-field-turn = Das Zugrecht ist { $text } statt `w` oder `b`.
fen-field-castling = Die Rochaderechte sind { $text } statt `-` oder Buchstaben aus `KQkq`.
fen-field-en-passant = Die En-passant-Angabe ist { $text } statt `-` oder eines Feldes.
fen-field-counter = Der Zähler { $text } ist keine ganze Zahl unter einer Million.
fen-king-count =
    { $count ->
        [0] { $color } hat keinen König.
       *[other] { $color } hat { $count } Könige.
    }
fen-no-kings = Keine Seite hat einen König.
fen-too-many = { $color } hat { $count } { FORM($piece, "plural") }.
fen-pawn-on-far-rank = Der Bauer auf { $square } steht auf der letzten Reihe und ist nicht umgewandelt.
fen-pawn-on-back-rank = Der Bauer auf { $square } steht auf seiner Grundreihe.
fen-check-off-turn = { $color } steht im Schach, aber die andere Seite ist am Zug.
fen-nobody-passed = Kein Bauer kann gerade das En-passant-Feld { $square } überschritten haben.
