### The private panels of a game.

## Choosing a move. $label is like "Knight b1".

choose-piece = Choose a piece to move.
# Keep it to one line of a phone: about 45 letters.
choose-piece-or-card = Choose a piece, or a card to read and play.
choose-in-check = You are **in check**. Choose a piece that can end it.
choose-no-move = You have no legal move.
choose-part = **{ $label }** ({ $parts }): move it whole, or split off one part?
choose-target = **{ $label }**: where to?
choose-target-whole = **{ $label }**, whole: where to?
choose-target-split = **Splitting** the { $pair }: the { $stayer } stays on { $square }. Where does the **{ $part }** go?
choose-which-move = That could be more than one move. Which do you mean?
panel-own-king = **Your king can be attacked** by { $attackers }.
panel-other-king = You can attack their king with { $attackers }.
legend-attack = Corners: attack, with your chance.
legend-take = Corners: take.
legend-combine = Circle with a plus: combine.
legend-split = Violet label: by splitting.

## Buttons that choose a move. Players type them back, so Knook must be able to read each one.

label-whole = Move it whole
label-split-off = Split off the { $part }
label-castle = Castle { $to }
label-go = To { $to }
label-combine = Combine { $to }
label-take = Take { $victim } { $to }
label-attack = Attack { $victim } { $to }
label-split-go = Split to { $to }
label-split-combine = Split, combine { $to }
label-split-take = Split, take { $victim } { $to }
label-split-attack = Split, attack { $victim } { $to }
label-promote = { $label }, become { $promotion }
label-discard = Discard { $card }

## Suggestions while typing, cut at 100 characters. $why is a sentence.

suggest-not-legal = Not legal. { $why }
suggest-no-move = You have no legal move: press Move to pass
suggest-no-card = You have no such card to play now
suggest-no-target = No such target: leave this empty
suggest-target-to = { $what } to { $square }

## Hints. $play is like "Play Volley".

hint-move = Try **{ $san }**, from { $from }: { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }**: { $targets }.
hint-discard = Discard **{ $card }**.
hint-pass = Pass: you have no legal move.

## The hand. $why is a sentence.

hand-cards = Your hand: { $cards }.
hand-empty = Your hand is empty. Destroying a piece in battle draws a card.
hand-stolen = Your opponent took your { $cards }.
hand-on-field = (on your field)
hand-choose = Choose a card to play, or move.
hand-unusable = { $card } cannot be used now. { $why }
hand-not-now = You cannot play a card now. { $why }
hand-alt = Your cards, named in the text.
hand-no-cards = There are no cards in { $variant }.
hand-not-yet = You draw your first cards when play begins.
hand-not-held = That card is not in your hand. `/hand` shows what is.
hand-ambiguous = That could be { OR($cards) }. Type more of its name.

## The board.

board-alt = { $variant } board.
board-alt-setup = The board during set-up.
status-waiting = Waiting for { $who }.
status-you = **you**
status-field = { $color }'s **{ $card }**: { $text }
status-deck =
    { $count ->
        [one] { $color }'s deck: { $count } card. Discards: { $discards }.
       *[other] { $color }'s deck: { $count } cards. Discards: { $discards }.
    }
status-no-discards = none
quit-resign = Resign this game? Your opponent wins, and it cannot be undone.
quit-or-abort = Resigning gives your opponent the win. As you have not both moved yet, you can abort instead, with no result.
next-game-name = { $variant } against { $opponent }, in { $thread }
next-game-waits =
    { $more ->
        [0] Waiting for you: { $game }.
        [one] Waiting for you: { $game } (and { $more } more game).
       *[other] Waiting for you: { $game } (and { $more } more games).
    }
export-whole = The game, as a record and as an animation.
export-seed = Dice seed: `{ $seed }`. To check every roll, run `knook verify` on this record: the code that it prints must be the 🔒 one in the game's first post.
export-so-far = The game so far. The seed and the cards drawn are added once it is over.

## What the player has just done.

done-move = You played **{ $san }**.
done-pass = You passed.
done-card = You played **{ $card }**.
done-use = You used **{ $card }**.
done-discard = You discarded **{ $card }**.
done-drew = You drew { $cards }.
done-took = You took { $cards }.
done-first = You go first.
done-second = You go second.
done-resigned = You have resigned.
done-aborted = The game is aborted.
done-closed = The game is closed.
done-nothing = Nothing was changed.
done-agreed = You agreed.
done-declined = You declined.
done-agreed-draw = You have agreed to a draw.
done-offer-draw = You have offered a draw. It stands until your opponent answers it or plays on.
done-offer-takeback = You have asked for a takeback. It stands until your opponent answers it or either of you moves.

## The touch board.

touch-note = **My touch board** opens this game in your browser, signed in as you. It works once, for { $minutes } minutes. Do not share it.
touch-sessions =
    { $count ->
        [0] The touch board is signed in as you in no browser.
        [one] The touch board is signed in as you in { $count } browser.
       *[other] The touch board is signed in as you in { $count } browsers.
    }
touch-sign-out = Sign out everywhere
touch-off = The touch board is off in this server. Boards have no link, and links that were posted open nothing.
touch-on = The touch board is on in this server. Anyone who has a board's link can watch that game, unless its channel is private. `/board` signs players in.
touch-not-hosted = This server allows the touch board, but whoever hosts Knook has not turned it on.
