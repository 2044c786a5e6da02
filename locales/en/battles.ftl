### Dice, battles and danger.

battle-fatigue = Fatigue
battle-no-dice = none
battle-to-win = { $chance } to win
battle-to-wound = { $chance } to wound
battle-piece-dice = ATK { $attack } · DEF { $defence }
battle-king-wounded = **Wounded** (the broken heart): its next lost defence ends the game.
battle-king-two-lives = **Two lives**: its first lost defence only wounds it.

## How a battle ended for the defender. Each starts small, and has no full stop.

verdict-destroyed = { $piece } destroyed
verdict-wounded = { $piece } wounded
verdict-saved = { $piece } saved by { $card }
verdict-held = { $piece } holds
verdict-held-on-highest =
    { $dice ->
        [one] { $piece } holds on its highest face
       *[other] { $piece } holds on its highest faces
    }

## A battle in a post. $attack and $defence are dice, like "2d6", or what they rolled.

battle-opening = { CAPITAL($attacker) } ({ $attack }) against { $defender } ({ $defence }), { $odds }.
battle-roll = 🎲 { $attack } against { $defence }
battle-roll-tie = 🎲 { $attack } against { $defence }: a tie, rolled again
battle-roll-again = 🎲 { $attack } against { $defence }: a hold, rolled again by { $card }
battle-roll-again-highest = 🎲 { $attack } against { $defence }: a hold on highest faces, rolled again by { $card }
battle-result = **{ CAPITAL($verdict) }.**
battle-result-wounded = **{ CAPITAL($verdict) }.** Nothing moves, and its next lost defence ends the game.
battle-result-brief = { CAPITAL($verdict) }.

## Each follows "If".

battle-if-destroyed = the attack wins
battle-if-wounded = the attack wounds the king
battle-if-held = the defender holds

## Who can attack a piece.

danger-attacker = { $piece } ({ $details })
danger-whole = whole
danger-part-alone = { $part } alone
danger-en-passant = en passant
danger-more-pieces =
    { $count ->
        [one] { $count } more piece
       *[other] { $count } more pieces
    }
danger-king = { $color }'s king can be attacked by { $attackers }.
danger-piece = { CAPITAL($piece) }, by { $attackers }.

## What a move risks.

risk-always = However the battle ends, your king can be attacked by { $attackers }.
risk-move-open = After this move, your king can be attacked by { $attackers }.
risk-battle-open = If { $end } ({ $chance }), your king can be attacked by { $attackers }.
risk-battle-safe = If { $end } ({ $chance }), your king is safe.
risk-battle-ends-game = If { $end } ({ $chance }), the game is over.
risk-hold = If the defender holds ({ $chance }), { $card } destroys your { $piece }.
risk-saver = { $card } saves the defender once. Beating its roll only uses up that card.
