army-bad-name = That army was not saved. Its name needs 1 to { $most } characters.
army-name-taken = That army was not saved. Another has that name. Choose a new name, or delete the other.
army-too-many = That army was not saved. You can keep { $most }. Open one from the menu, and delete it.

offer-answered = That offer has already been answered.
offer-gone = That offer no longer stands, as the game has gone on.
offer-own = That is your own offer. Your opponent must answer it.
offer-no-takebacks = There are no takebacks in a game with dice.
offer-no-move = You have no move to take back.
offer-waiting = You have already asked, and your opponent has not answered yet.
offer-too-soon = You have already asked. You can ask again after the next move.

premove-two-ifs = Give each "if" its own `/premove`. For one longer line, write its moves in order, like `Nf3 d5 c4 e6`.
premove-too-long = A line holds at most { $most } moves.
premove-shape = A line is your opponent's move and then your reply, like `if Nf3, then d5`. It can have several of each in order, like `Nf3 d5 c4 e6`.
premove-ambiguous = That could be `{ $line }` or `{ $other }`. Send the one that you mean.
premove-bad-reply = { $text } does not work as your reply.
premove-bad-move = { $text } does not work as your opponent's move.
premove-no-dice = There are no premoves in a game with dice.
premove-own-turn = It is your turn now. Move first, then prepare your next reply.
premove-too-many = You already have { $most } lines. `/premove` alone lists and clears them.
premove-too-long-to-save = A premove holds at most { $most } moves. Undo the rest, and then save it.
premove-not-in-game = { $move } would not work in the game.

turn-not-played = That move was not played.
turn-spectator = You are not playing in this game.
turn-not-yours = It is not your turn.
turn-order = You won the roll-off. Do you go first or second?
turn-stale = That was for an earlier position, so it did nothing. Here is the present one.
turn-discard-first = That move was not played yet.

hint-not-here = Hints are only for casual games against the computer.
