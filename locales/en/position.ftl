### A position in words, for screen readers.

position-setup = { $colors } to set up.
position-order = { $colors } to choose.
position-play = { $colors } to move.
position-check = { $colors } to move, in check.
position-over = Game over.
position-army = { $color }: { $pieces }.
position-plain-pawns =
    { $count ->
        [one] { $count } plain pawn
       *[other] { $count } plain pawns
    }
position-field = { $color }'s field: { $cards }.
position-hands = Cards in hand: White { $white }, Black { $black }.
position-wounded = wounded
position-fatigue = fatigue { $amount }
lives-none-wounded = Both kings have two lives: a first lost defence only wounds.
lives-one-wounded = { $color }'s king is wounded (a broken heart): its next lost defence ends the game. The other has two lives.
lives-both-wounded = Both kings are wounded (a broken heart): the next to lose a defence is destroyed.
