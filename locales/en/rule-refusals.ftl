### Why the rules refuse something. $text is what was typed, in quotes.

## Any action.

action-game-over = The game is over.
action-awaiting-army = Your army is placed, and your opponent is still setting up.
action-set-up-first = You must first set up your army.
action-armies-placed = The armies are already placed.
action-awaiting-order = Your opponent won the roll-off, and is choosing who goes first.
action-choose-order-first = You must first choose whether to go first or second.
action-already-begun = The game has already begun.
action-not-your-turn = It is not your turn.
action-discard-first =
    { $count ->
        [one] You must first discard { $count } card from your hand.
       *[other] You must first discard { $count } cards from your hand.
    }
# $why is a sentence.
action-impossible-opening = No game can start from that position. { $why }
action-card-not-held = That card is not in your hand.
action-illegal-target = That is not a legal target for this card.
action-no-such-field = You control no such field card.
action-no-discard-due = You discard only when you begin a turn with too many cards.
action-cannot-pass = Only a player with no legal move may pass.

## Setting up.

formation-colour-rule = A piece stays on its colour of square. Two pieces of one kind must stand on different colours.
formation-unread =
    { $hasPikeman ->
        [true] { $text } is not a formation. Write your back rank from file a, like { $rank } (M is the pikeman), or pieces and squares, like { $squares }.
       *[false] { $text } is not a formation. Write your back rank from file a, like { $rank }, or pieces and squares, like { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P is the pawn, and your pawns are already placed. The pikeman is M: write { $letters }.
       *[false] P is the pawn, and your pawns are already placed. Write { $letters }.
    }
letter-for-piece = { $letter } for { $piece }
formation-too-many-ranks =
    { $count ->
        [one] Your spawning area has only { $count } rank.
       *[other] Your spawning area has only { $count } ranks.
    }
formation-uneven-rank = A rank has { $files } squares, not { $found }. Write a dot for an empty one.
formation-wrong-count = An army has { $needed } of the { $piece } ({ $letter }), and this has { $found }.
formation-outside-area =
    { $count ->
        [one] { $square } is outside your spawning area, which is rank { $ranks }.
       *[other] { $square } is outside your spawning area, which is ranks { $ranks }.
    }
formation-fixed-piece = Your { $piece } must stand on { $square }.
formation-square-taken = { $square } already holds your { $piece }.
formation-same-colour = { CAPITAL($pieces) } stand on the same colour. Move one of them.

## Moves.

illegal-not-a-move = { $text } is not a move. Write one like Nf3 or knight to f3, or two squares like e2 e4.
illegal-no-move-fits = No legal move fits { $text }.
illegal-foreign-letter = { $text } is not a piece letter here. Write { $letters }. A pawn has none, as in e4.
illegal-ambiguous = It could be { OR($moves) }.
illegal-ambiguous-another = another
illegal-no-destination = Say where { $piece } goes, too.
illegal-king-destroyed = A king has been destroyed, so the game is over.
illegal-no-such-square = There is no square { $square }: the board runs from a1 to { $last }.
illegal-no-pairs = Pieces do not combine in { $variant }.
illegal-no-castling = There is no castling in { $variant }.
illegal-no-piece = You have no { $piece }.
illegal-no-piece-on-square = You have no { $piece } on { $place }.
illegal-no-piece-on-file = You have no { $piece } on the { $place }-file.
illegal-no-piece-on-rank = You have no { $piece } on rank { $place }.
illegal-is-a-combine = The piece on { $to } is your own. To join it, write { $san }.
illegal-is-an-attack = The piece on { $to } is not yours. To take it, write { $san }.
illegal-nothing-to-take = There is nothing on { $to } to take.
illegal-nothing-to-join = There is nothing on { $to } to join.
illegal-meets-another = The piece on { $square } is { FORM($piece, "a") }.
illegal-no-promotion = { $san } does not promote: only a pawn that reaches the far rank does.
illegal-pair-promotion = A pair promotes only to a queen.
illegal-wrong-promotion = A pawn promotes to { FORM(OR($pieces), "a") }.
illegal-king-attack-closed = You may attack the king only by a move that was open when your turn began.
illegal-stays-in-check = Your king is in check, and would still be after that move.
illegal-en-passant-exposes = Taking en passant would put your king in check.
illegal-into-check = Your king would be in check on { $to }.
illegal-pinned = { CAPITAL($piece) } is pinned to your king.
illegal-castle-instead = To castle, write { $san }.
illegal-castle-check = You cannot castle out of check.
illegal-castle-right = You cannot castle { $wing }: the king or that rook has already moved.
illegal-castle-blocked = You cannot castle { $wing } while a piece stands between the king and the rook.
illegal-castle-attacked = You cannot castle { $wing } through or into check.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = kingside
wing-queenside = queenside
illegal-already-there = That piece is already on { $to }.
illegal-never-moves = { CAPITAL(FORM($piece, "a")) } never moves.
# $how is one of the "reach" sentences below.
illegal-out-of-reach = { CAPITAL($piece) } cannot reach { $to }. { $how }
illegal-all-out-of-reach = None of your { FORM($piece, "plural") } on { $squares } can reach { $to }. { $how }
reach-moves = { CAPITAL(FORM($piece, "a")) } moves only { $way }.
reach-splits = { CAPITAL(FORM($piece, "a")) } splits off only { $way }.
reach-pair = { CAPITAL(FORM($piece, "a")) } moves as { FORM(OR($parts), "a") }.
reach-moves-by-itself = { CAPITAL(FORM($piece, "a")) } moves { $way }.
reach-splits-by-itself = { CAPITAL(FORM($piece, "a")) } splits off { $way }.
reach-gift-of-one = { $how } A card also lets this one { $gifts }.
reach-gift-of-some = { $how } A card also lets one that has it { $gifts }.
gift-leapsAsKnight = leap as a knight
gift-attacksAhead = attack straight ahead
illegal-blocked = { CAPITAL($piece) } is blocked by { $blocker }.
illegal-blocked-ahead = { CAPITAL($piece) } is blocked by { $blocker }. { CAPITAL(FORM($role, "a")) } takes diagonally, not straight ahead.
illegal-only-attacks-there = { CAPITAL($piece) } cannot go to { $to }. { CAPITAL(FORM($role, "a")) } goes diagonally only to take an enemy piece.
illegal-own-piece = Your own { $piece } is on { $square }.
illegal-king-never-combines = The king never combines.
illegal-token-never-combines = Tokens never combine.
illegal-holds-a-pair = { $to } already holds a pair.
illegal-whole-pair-joins = A square holds two pieces at most, so a whole pair cannot join { $to }.
illegal-card-stops-moving = A card stops { $piece } from moving until your next turn.
illegal-card-stops-attacking = A card stops { $piece } from attacking.
illegal-card-stops-combining = A card stops { $piece } from combining.

## A position written as FEN.

fen-too-long = It is longer than { $limit } characters.
fen-fields = A FEN has six fields: board, turn, castling, en passant, half-moves and move number.
fen-ranks =
    { $count ->
        [one] The board has { $count } rank, and { $variant } has { $wanted }.
       *[other] The board has { $count } ranks, and { $variant } has { $wanted }.
    }
fen-files =
    { $count ->
        [one] Rank { $rank } has { $count } square, not { $wanted }.
       *[other] Rank { $rank } has { $count } squares, not { $wanted }.
    }
fen-piece = { $text } is not a piece in { $variant }.
fen-no-pairs = { $text } is a pair, and pieces do not combine in { $variant }.
fen-pair-size = { $text } is no pair: a pair has two parts.
fen-pair-colors = { $text } mixes both colours.
fen-pair-parts = { $text } is no pair: kings and tokens never combine.
fen-field-turn = The turn is { $text }, not `w` or `b`.
fen-field-castling = The castling rights are { $text }, not `-` or letters from `KQkq`.
fen-field-en-passant = The en passant field is { $text }, not `-` or a square.
fen-field-counter = The counter { $text } is not a whole number below a million.
fen-king-count =
    { $count ->
        [0] { $color } has no king.
       *[other] { $color } has { $count } kings.
    }
fen-no-kings = Neither side has a king.
fen-too-many = { $color } has { $count } { FORM($piece, "plural") }.
fen-pawn-on-far-rank = The pawn on { $square } stands on the far rank, and has not promoted.
fen-pawn-on-back-rank = The pawn on { $square } stands on its back rank.
fen-check-off-turn = { $color } is in check, but it is the other side's turn.
fen-nobody-passed = No pawn can just have passed the en passant square { $square }.
