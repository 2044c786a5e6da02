### What a move does. These stand after its notation ("Nf3: knight moves to f3"), so they start small
### and have no full stop. Players type them back, so Knook must be able to read each one.

# $piece is "knight", or "knight on g1" where two moves could read alike.
move-go = { $piece } moves to { $to }
move-take = { $piece } takes { $victim }
move-attack = { $piece } attacks { $victim }
move-join = { $piece } joins the { $friend }, making { FORM($pair, "a") }
move-join-promote = { $piece } joins the { $friend }, and both become one { $promotion }
# $part leaves the pair $piece.
move-split-go = { $part } splits off the { $piece } and goes to { $to }
move-split-take = { $part } splits off the { $piece } and takes { $victim }
move-split-attack = { $part } splits off the { $piece } and attacks { $victim }
move-split-join = { $part } splits off the { $piece } and joins the { $friend }, making { FORM($pair, "a") }
move-split-join-promote = { $part } splits off the { $piece } and joins the { $friend }, and both become one { $promotion }
move-castle-kingside = king castles kingside
move-castle-queenside = king castles queenside
move-mover = { $piece } on { $square }

## More about a move, which is $move.

move-en-passant = { $move } en passant
move-from-afar = { $move } from afar
move-promote = { $move }, becoming { FORM($promotion, "a") }
move-promote-if-won = { $move }, to become { FORM($promotion, "a") }
move-check = { $move }, check
move-checkmate = { $move }, checkmate
move-with-odds = { $move }, { $odds }

# What a split leaves behind, of two parts of one kind.
move-other-part = other { $part }

## Premoves.

premove-first = if { $theirs }, then **{ $yours }**
premove-later = and after that if { $theirs }, then **{ $yours }**
# How the attack $san ends. `/premove` reads these two words back, so list them in typing-wins and typing-holds.
premove-win = { $san } (wins)
premove-hold = { $san } (held)
premove-save-anyway = Save premove anyway

## A list of moves.

list-held = { $san } (held)
list-wounded = { $san } (wounded)
list-pass = pass
list-discard = discard

## How a piece moves. Each follows "A rook moves".

piece-king-way = one square at a time
piece-queen-way = along a rank, file or diagonal
piece-rook-way = along a rank or file
piece-bishop-way = along a diagonal
piece-knight-way = in an L, two squares one way and one across
piece-pikeman-way = two squares along a rank or file, or one diagonally
piece-pawn-way = straight ahead, one square or two from its pawn rank, and takes one square diagonally ahead
piece-militia-way = one square straight ahead, and attacks one square diagonally ahead
piece-wall-still = A wall cannot move.
piece-wall-way = cannot move
