### Each variant's name, a few words for a menu, and what is new in it, a line for each point.
### A variant with its own way to win also has a -goal, which follows "White wins:".

variant-chess = Chess
variant-chess-tagline = the classic game
variant-chess-intro = A draw needs no claim: stalemate, the same position three times, 50 quiet moves, or too few pieces to mate.

variant-chessplus = Chessplus
variant-chessplus-tagline = pieces combine and split
variant-chessplus-intro =
    Move a piece onto one of your own to combine them into a pair. The king never combines.
    A pair moves as either of its parts, or one part splits off by its own move.
    A captured pair loses both parts. A pair that carries a pawn to the far rank becomes a queen.

variant-chess2 = Chess 2
variant-chess2-tagline = 10×10, with pikemen, dice battles and cards
variant-chess2-intro =
    Every attack is a dice battle, and the defender may hold.
    Pikemen (the stacked counters) leap two squares straight, or step one diagonally.
    Play any cards from your hand, then make one move. Destroying a piece in battle draws a card.

variant-fusion = Fusion
variant-fusion-tagline = Chess 2 in which pieces combine and split
variant-fusion-intro =
    Every attack is a dice battle, and the defender may hold.
    Move onto your own piece to make a pair. It moves as either part, fights with the better dice, and can split.
    Play any cards, then make one move. Pikemen (stacked counters) leap two straight, or step one diagonally.

variant-skirmish = Skirmish
variant-skirmish-tagline = a short Chess 2 on a 6×8 board
variant-skirmish-intro = { variant-chess2-intro }

## The first things that a newcomer asks.

win-by-mate = **To win**: checkmate the enemy king.
win-by-destroying = **To win**: destroy the enemy king. There is no check, so guard your own.
win-by-goal-too = { $usual } A side also wins when { $goal }.
as-in-chess = **As in chess**: { $rules }.
as-in-chess-all-moves = how each piece moves
as-in-chess-some-moves = how the { $pieces } move
as-in-chess-check = check
as-in-chess-castling = castling
as-in-chess-en-passant = en passant
as-in-chess-en-passant-battle = en passant (a battle like any other)
as-in-chess-promotion = promotion
as-in-chess-lone-promotion = a lone pawn's promotion
as-in-chess-draws = the draws
as-in-chess-double-step = the pawn's double step

house-own-decks = **Own decks**: each player has their own, whose list is secret until the game ends.
house-two-lives = **Two lives**: a king's first lost defence only wounds it, and the second destroys it.

# $moves counts one player's moves. Discord's menus leave room for about 30 characters beside $tagline.
variant-with-length = { $tagline } (about { $moves } moves)
