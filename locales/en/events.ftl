### What happened in a game. $name is a player's name.

event-ready = { $name } has set up.
event-armies = Both armies are now shown.
event-roll-off = 🎲 Roll-off: { $rolls }. { $name } wins it.
event-roll-off-roll = White **{ $white }**, Black **{ $black }**
event-roll-off-again = again: White **{ $white }**, Black **{ $black }**
event-goes-first = { $name } chooses to go first.
event-goes-second = { $name } chooses to go second.
# $notation is like "1. e4", and $move like "pawn moves to e4".
event-move = **{ $notation }** · { $name }'s { $move }.
event-card = { $name } plays **{ $card }**: { $result }.
event-effect = { $name }'s **{ $card }**: { $result }.
event-effect-brief = **{ $card }**: { $result }.
event-draw =
    { $count ->
        [one] { $name } draws { $count } card.
       *[other] { $name } draws { $count } cards.
    }
event-discard = { $name } discards **{ $card }**.
event-lapse = { $name }'s **{ $card }** ends, and is discarded.
event-pass = { $name } has no legal move, and passes.

## What a card did. Each follows its name and a colon, and has no full stop.

change-placed = { FORM($piece, "a") } appears on { $square }
change-revived = { FORM($piece, "a") } returns to { $square }
change-destroyed = { $thing } is destroyed
change-several-destroyed = { $things } are destroyed
change-loses = { $color } loses { $pieces }
change-sides = { $piece } changes sides
change-joined = { FORM($role, "a") } returns and joins { $piece }
change-sent = { $piece } goes to { $square }
change-swapped = { $pieces } swap squares
change-equipped = { $bearer } carries it: { $text }
change-equip-taken = { $card } is taken from { $bearer } into the hand
change-stole = a card is taken from { $color }'s hand
change-recovered = { $card } returns to the hand
change-printed = “{ $text }”

## How a game ended. $winner and $loser are names.

ending-checkmate = **{ $winner } wins** by checkmate.
ending-king-destroyed = **{ $winner } wins** by destroying the king.
ending-goal = **{ $winner } wins**: { $goal }.
ending-resignation = **{ $winner } wins**: { $loser } resigned.
ending-timeout = **{ $winner } wins** on time.
ending-timeout-no-winner = **Draw**: time ran out, but the other side could never mate.
ending-forfeit = **{ $winner } wins** by forfeit: { $loser } resigned before moving.
ending-no-show = **{ $winner } wins** by forfeit: { $loser } made no move in time.
ending-no-show-no-winner = **Both forfeit**: neither set up in time.
ending-stalemate = **Draw** by stalemate.
ending-repetition = **Draw** by repetition: the same position came three times.
ending-no-progress = **Draw**: { $moves } moves each with no progress.
ending-dead-material = **Draw**: neither side has enough left to mate.
ending-turn-limit = **Draw**: the game has reached { $turns } turns.
ending-agreement = **Draw** by agreement.
ending-aborted = **Game aborted** before both had moved. It is not rated.
ending-abandoned = **Game closed** after a long silence, with no result.
ending-ruled = **{ $winner } wins** by a manager's ruling.
ending-ruled-no-winner = **Draw** by a manager's ruling.
ending-voided = **Game void** by a manager's ruling, with no result.
ending-closed = **Game closed** by a manager of the server, with no result.
