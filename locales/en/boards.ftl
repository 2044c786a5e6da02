### Private boards, and looking through a game. A button's label has at most 80 letters, and is best short.

study-unknown = I do not know that private board. `/board` shows the game as it stands.
study-changed = This board has changed since that message, so nothing was done.
study-expired = This private board has expired. I keep your last three, for a day. No game has changed, and you can start it again.
study-too-long = A line holds at most { $most } moves and cards. Undo some to try others.
study-double-tap = That came together with another tap, and only the other one counted.
# $outcome is a whole sentence.
study-outcome = On this board: { $outcome }
study-to-move = **{ $color } to move.**
study-button-start-again = Start again
study-button-board = Board
study-button-undo = Undo
study-button-flip = Flip
study-button-back = Back
study-button-next = Next
study-button-hint = Hint
study-button-answer = Answer
study-button-try-again = Try again
study-button-pieces = Pieces
study-button-danger = Danger
study-army-prompt = Press **Use this army**, or first tap a piece to move it.
study-army-more = More pieces
study-army-use = Use this army
study-battle-prompt = **{ $san }**: { $move }. How does the battle end?
study-battle-wins = Attack wins ({ $chance })
study-battle-wounds = King is wounded ({ $chance })
study-battle-holds = Defender holds ({ $chance })
study-battle-saved = A card saves the defender
study-battle-holds-on-dice = Defender holds on the dice

## A line: moves that someone tries for both sides.

line-heading = **A private line**, from { $color }'s move { $number }. Nothing here is played in the game.
# In the picture, in place of a player's name.
line-name = { $color }, in a tried line
line-no-move = No move can be made in that position. Choose another from **History** in `/board`.
line-premove-advice = Play your opponent's move and your reply, and you can save them as a premove.
line-unknown-cards = Cards that you draw here are unknown, and cannot be played.
line-premove-too-late = The game has gone on, so this line is no premove now. `/board` shows where it stands.
line-premove-saved = **Premove saved**: { $premove }.
line-premove-replaces = It replaces: { $premove }.
line-button-try = Try a line
line-button-save = Save as premove
line-button-saved = Premove saved
line-button-leave = Leave

## Earlier positions. $turn is like "12. Nf3".

past-earlier = An earlier position: after **{ $turn }**.
past-earlier-start = An earlier position: the start of play.
past-final = The final position: after **{ $turn }**.
past-final-start = The final position: the start of play.
past-present = The present position: after **{ $turn }**.
past-present-start = The present position: the start of play.
past-post-gone = That post's position was undone, by a takeback or a restore. This is the **present** one.
past-post-unknown = I cannot tell which position that post had. This is the **present** one.
past-menu = Go to a move
past-option-earlier = Earlier: { $turn }
past-option-later = Later: { $turn }
past-button-start = Start
past-button-back = Back
past-button-forward = Forward
past-button-end = End
past-button-now = Now

## Looking up a piece.

lookup-prompt = Choose any piece of either side to see where it can go and what it can take.
lookup-menu-white = Look up a white piece
lookup-menu-black = Look up a black piece
lookup-piece = **{ $color } { CAPITAL($piece) } { $square }**
lookup-part-dice = Its { $part } alone: { $dice }
lookup-card = **{ $card }**: { $text }
lookup-part-card = **{ $card }** on the { $part }: { $text }
# $reach is one or more of the three below it. $way is "Whole" or "Rook alone".
lookup-reach = It { $reach }.
lookup-pair-reach = **{ $way }**, it { $reach }.
lookup-attacks = attacks { $squares }
lookup-takes = takes { $squares }
lookup-goes = goes to { $squares }
lookup-combines = combines on { $squares }
lookup-no-move = It has no legal move now.
lookup-how = { CAPITAL(FORM($piece, "a")) } moves { $way }.
lookup-whole = Whole
lookup-alone = { CAPITAL($piece) } alone
lookup-every-way = Every way
lookup-own-safe = None of your pieces can be taken now.
lookup-own-taken = Your pieces that can be taken:
lookup-own-taken-later = Your pieces that can be taken, if nothing moves first:
lookup-own-attacked = Your pieces that can be attacked:
lookup-own-attacked-later = Your pieces that can be attacked, if nothing moves first:
lookup-side-safe = None of { $color }'s pieces can be taken now.
lookup-side-taken = { $color }'s pieces that can be taken:
lookup-side-taken-later = { $color }'s pieces that can be taken, if nothing moves first:
lookup-side-attacked = { $color }'s pieces that can be attacked:
lookup-side-attacked-later = { $color }'s pieces that can be attacked, if nothing moves first:
lookup-other-danger = { $color }'s danger

## Sharing. $name is a person.

sharing-button = Share
sharing-button-thread = Share to thread
sharing-button-open = Open
sharing-button-open-line = Open where it begins
sharing-sent = Shared: it is on its way to the thread.
sharing-by = Shared by { $name }
sharing-game = **{ $variant }**: { $white } against { $black }.
sharing-game-so-far = **{ $variant }**: { $white } against { $black }, so far.
sharing-line = { $name } shares a line that they tried, from { $color }'s move { $number }:
sharing-line-outcome = In this line: { $outcome }
sharing-position = { $name } shares the position at { $color }'s move { $number }.
sharing-final-position = { $name } shares the final position.
sharing-unknown = That cannot be shared. Open it again.
sharing-other-thread = Share it from the game's own thread, { $thread }.
sharing-other-channel = A game can be shared only in the channel where it was played, { $channel }, and its threads.
sharing-may-not-write = Sharing needs the **Send Messages in Threads** permission here.
sharing-no-permission = You do not have the **{ $permission }** permission here, so I will not post this for you. Use a channel where you have it.
