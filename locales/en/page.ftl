### The touch board: a game's page in a browser. **Bold** and `code` work, except on a button and in a label.

page-title = { $white } v { $black }
page-your-turn = Your turn
page-opening = Opening the board…
page-needs-script = The touch board needs JavaScript. You can still play in the game's thread in Discord.
page-wrong-address = There is no game at this address. In Discord, press Touch board under a game's board.
page-broken = This page cannot show the game. Reload it, or play in the thread. The game is safe.
page-no-connection = No connection to Knook.
page-trying-again = Trying again…
page-out-of-date = The board may be out of date.

## The top of the page. There is little room.

page-rated = Rated
page-unrated = Unrated
page-two-lives = two lives
page-watching = watching
page-thread = Thread
page-thread-label = Thread in Discord
page-line = Not the real game
page-line-detail = You are trying a line
page-line-your-turn = It is your turn there
page-line-gone-on = The game has gone on there
page-past = An earlier position
page-past-detail = You are looking back
page-past-your-turn = It is your turn in the game
page-back-to-game = Back to the game

## Beside a player's name.

page-you = (you)
page-clock-days = { $days } d { $hours } h
page-clock-hours = { $hours } h { $minutes } min

## Only a screen reader says these.

page-clock-runs = { $time } left
page-clock-stopped = { $time } left, and the clock is stopped
page-king-wounded = King wounded
page-lost-pieces = Lost: { $pieces }
page-field-card = Field card: { $card }
page-cards-held =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
page-board =
    { $side ->
       *[white] { $variant } board, from white's side
        [black] { $variant } board, from black's side
    }
page-piece =
    { $side ->
       *[white] white { $piece }
        [black] black { $piece }
    }
page-square-empty = empty
page-square-check = in check
page-square-danger = can be attacked
page-square-quiet = target
page-square-combine = combine
page-square-capture = take
page-square-attack = attack, { $odds }
# $target is one of the four above.
page-square-split = { $target } by splitting
page-hand = Your hand
page-prompt = What to do
page-story = What has just happened
page-story-before = The turn before
page-moves = Moves
page-toolbar = Look through the game
page-help = Help
page-taken-back = A move was taken back.

## Buttons.

page-ok = OK
page-cancel = Cancel
page-back = Back
page-close = Close
page-undo = Undo
page-sign-out = Sign out
page-flip = Flip the board
page-first = First position
page-previous = Previous move
page-next = Next move
page-latest = Latest position
page-try = Try a line
page-try-again = Start the line again
page-try-stop = Stop trying
page-next-game = Next game: { $variant } with { $opponent }

## How the game stands.

page-waiting-setup = Waiting for **{ $names }** to set up.
page-waiting-order = Waiting for **{ $names }** to choose who goes first.
page-waiting-play = Waiting for **{ $names }** to move.
page-spectator = You are watching. If you play in this game, `/board` in its thread signs you in.
page-cards-played = { $name } played **{ $cards }**.
page-king-danger = **Your king can be attacked** by { $attackers }.
page-pause-outage = Knook cannot post in Discord just now, so the clocks are stopped.
page-pause-thread = Knook cannot post in the thread, so the clocks are stopped. `/games` in Discord tells how to fix it.
page-stolen = Taken from your hand: **{ $cards }**.
page-offer-draw = { $name } offers a **draw**. The buttons for it are in the thread.
page-offer-takeback = { $name } asks for a **takeback**. The buttons for it are in the thread.
page-past-prompt = Step through the game, or try a line from here.
page-past-missing = That position cannot be shown.
page-line-moves = Your line: { $moves }
# $ending is a whole sentence.
page-line-ending = In this line: { $ending }
page-signed-out = You are signed out. `/board` in the thread signs you in again.
page-still-signed-in = You are still signed in.

## Premoves.

page-premoves = Your premoves
page-premoves-private = Your premoves, which only you can see:
page-premoves-clear = Clear premoves
page-premoves-dropped = The game went another way, so your premoves were cleared.
page-premove-add = Add a premove
page-premove-save = Save as premove
page-premove-how = For a premove, play the move that you expect and then your reply.
page-premove-no-reply = **{ $move }** has no reply yet, so it will not be saved.
page-premove-replaces = Saving removes your other premove: { $line }.
page-premove-known = Your premoves already have these moves.
page-premove-late = The game has gone on, so this line cannot be saved as a premove.

## Help.

page-how-to-play = How to play { $variant }
page-help-dots = **Marks**: a dot is a move.
page-help-attacks = Corners are an attack, with its chance to win.
page-help-captures = Corners show a piece that you can take.
page-help-pairs = A circle with a plus combines two pieces.
page-help-look = Tap any piece to see where it can go.
page-help-cards = **Cards**: tap one to read it. To drag it with a finger, hold it first.
page-help-keys = **Keys**: on the board, the arrows move, Enter chooses, and Escape cancels. Outside the board, ← and → step through the game.
page-help-thread = Draws, takebacks and resigning are in the thread. Use `/settings` there to choose a theme, or to confirm each move.
page-piles = Decks and discards
page-pile-deck =
    { $count ->
        [one] **{ $color }** has { $count } card left to draw.
       *[other] **{ $color }** has { $count } cards left to draw.
    }
page-pile-discards = Discarded: { $cards }.
page-pile-no-discards = Discarded: none.
page-pile-lists = To see your deck, type `/board` in the thread and press **Decks**. After the game, it shows both decks.
page-position = The position in words

## Setting up.

page-army = **Set up your army.** Drag the pieces behind your pawns, or keep them as they are.
page-army-fixed = The king, queen and pawns are fixed.
page-army-secret = Your army stays secret until both sides are ready.
page-army-behind = Your army stays behind your pawns.
page-army-use = Use this army
page-army-standard = Standard
page-army-random = Random
page-army-last = Same as last time
page-army-elsewhere = Your army was placed from somewhere else. The one on this page was not sent.
page-order = **You won the roll-off.** Who moves first?
page-order-first = Go first
page-order-second = Go second

## Choosing a move. $label is a piece and its square, like "Knight b1".

page-turn = **Your move.**
page-turn-check = **Your move, in check.** Choose a piece that can end it.
page-tried-turn = **Try a move for { $color }.**
page-tried-turn-check = **Try a move for { $color }, in check.** Choose a piece that can end it.
page-turn-piece = Tap or drag a piece.
page-turn-piece-or-card = Tap or drag a piece, or play a card first.
page-turn-no-move = No move is legal.
page-pass = Pass
page-where-to = **{ $label }**: where to?
page-combine-hint = Tap a circled piece to **combine**, or the { $piece } again to choose another.
page-stuck = **{ $label }** has no legal move. Choose another piece.
page-stuck-in-check = **{ $label }** cannot end the check. Choose another piece.
page-which-way = **{ $label }** to **{ $to }**: which way?
page-what-goes = **{ $label }** to **{ $to }**: what goes?
page-whole = Whole
page-combining = **Combining**: the { $move }.
page-not-combined = The pieces were not combined.
page-wounds = **{ $square }**: { $chance } to wound the king, which has two lives.
# On the king's square, under the chance. About 6 letters.
page-wound = wound
page-reach = **{ $color } { $label }** could go to the marked squares.
page-no-reach = **{ $color } { $label }** has no move now.
page-piece-way = { CAPITAL(FORM($piece, "a")) } moves { $way }.
page-tried-battle = **{ $move }**: no dice are rolled in a tried line. How does the battle end?
page-tried-win = The attack wins ({ $chance })
page-tried-wound = The king is wounded ({ $chance })
page-tried-hold = The defender holds

## A button lists those that tell its move from the others. Each starts small.

page-way-split = split off the { $part }
page-way-whole = move it whole
page-way-en-passant = take en passant
page-way-no-capture = without taking
page-way-promote = become { $piece }

## Cards.

page-card-use = Use { $card }
page-card-discard = Discard { $card }
page-card-tap = Tap a marked square.
page-card-which = **{ $card }** on **{ $square }**: which one?
page-card-unplayable = You cannot play it now.

## What came of something that the player sent. $name is a move or a card.

page-sent-sending =
    { $kind ->
        [play] Sending **{ $name }**…
       *[other] Sending…
    }
page-sent-done =
    { $kind ->
       *[play] **{ $name }** was played.
        [use] **{ $name }** was used.
        [discard] **{ $name }** was discarded.
        [setup] **Your army** was placed.
        [first] You chose to go **first**.
        [second] You chose to go **second**.
        [pass] You passed.
        [premove] **Your premove** was saved.
        [clear] **Your premoves** were cleared.
    }
page-sent-refused =
    { $kind ->
        [play] **{ $name }** was not played.
        [use] **{ $name }** was not used.
        [discard] **{ $name }** was not discarded.
        [setup] **Your army** was not placed.
        [pass] You have not passed.
        [premove] **Your premove** was not saved.
        [clear] **Your premoves** were not cleared.
       *[other] Your choice was not saved.
    }
page-sent-doubt =
    { $kind ->
        [play] No answer yet, so **{ $name }** may not have been played.
       *[other] No answer yet, so what you sent may not have arrived.
    }
page-sent-unknown =
    { $kind ->
        [play] The thread shows whether **{ $name }** was played.
       *[other] What you sent may not have arrived. Check in the thread.
    }
page-keeps-trying = This page keeps trying, and it will count only once.
page-updating = Updating the board…
page-vacation = You are on vacation. End your vacation and go on?
page-vacation-note = All your clocks then run again, and you keep the days that you have not used.
page-vacation-end = End my vacation
page-vacation-stay = Stay on vacation
