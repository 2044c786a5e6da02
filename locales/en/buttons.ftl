### The buttons of a game. Keep them very short: several share a line on a phone.

button-abort = Abort
button-abort-or-resign = Abort or resign
button-accept = Accept
button-back = Back
button-board = Board
button-danger = Danger
button-decline = Decline
button-export = Export
button-flip = Flip
button-go-first = Go first
button-go-second = Go second
button-hand = Hand
button-hide-danger = Hide danger
button-hint = Hint
button-history = History
button-keep-playing = Keep playing
button-learn-to-play = Learn to play
button-move = Move
button-my-touch-board = My touch board
button-next-game = Next game
button-no-danger = Nothing in danger
button-offer-draw = Offer draw
button-pass = Pass
button-premoves = Premoves
button-rematch = Rematch
# After beating the computer.
button-next-level = Play level { $level }
button-resign = Resign
button-rules = Rules
button-set-up = Set up
button-standings = Standings
button-take-back = Take back
button-touch-board = Touch board

## What a menu says when it holds what did not fit as buttons.

more-cards = More cards
more-choices = More choices
more-moves = More moves
more-parts = Whole or part?
more-pieces = More pieces
more-squares = More squares
more-targets = More targets
