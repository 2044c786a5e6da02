### Labels in a board's picture. There is little room: keep each to about 12 letters.

## Beside a player's name.

picture-winner = Winner
picture-draw = Draw
picture-no-result = No result
picture-ready = Ready
picture-in-check = In check
picture-setting-up = Setting up
picture-to-choose = To choose
picture-to-move = To move
picture-wounded = Wounded
picture-lost = Lost

## Beside the board.

picture-attack = ATK
picture-defence = DEF
picture-saved = Saved by { $card }
picture-top-faces = on top faces
picture-ties =
    { $count ->
        [one] after { $count } tie
       *[other] after { $count } ties
    }
picture-rerolls =
    { $count ->
        [one] after { $count } reroll
       *[other] after { $count } rerolls
    }
picture-roll-off = Roll-off
picture-chooses = { $color } chooses
# Above cards.
picture-gained = You got
picture-held = Hand
picture-chosen = To play

## Across the picture's foot, with room for 35 letters.

picture-verdict-right = Right!
picture-verdict-wrong = Not right. Try again.
picture-verdict-solved = Solved!
picture-verdict-saved = Premove saved
