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
picture-chosen = To play
