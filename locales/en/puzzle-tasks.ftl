### What a puzzle asks. Each follows a colon, and has no full stop.

task-gain = win material
task-mate =
    { $moves ->
        [one] give checkmate in { $moves } move
       *[other] give checkmate in { $moves } moves
    }
task-attack = attack { $piece } with the best chance
# In the picture, where there is little room.
task-short-gain = win material
task-short-mate = mate in { $moves }
task-short-attack = attack { $square }

## What a solution uses.

motif-combine = a combine
motif-split = a split
motif-pair = a pair
motif-sacrifice = a sacrifice
motif-quiet = a quiet move
motif-promotion = a promotion
