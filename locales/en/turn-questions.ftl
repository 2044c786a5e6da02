### What is asked before a turn is made, in Discord and on the touch board.

# $move is what it does, like "knight moves to f3".
ask-move = Play **{ $san }**? { CAPITAL($move) }.
ask-move-button = Play { $san }
ask-risk-button = Play anyway
ask-use = Use { $card } instead of moving?
ask-card-targets = Play { $card }: { $targets }?
ask-use-targets = Use { $card } instead of moving: { $targets }?
ask-stake = If your king falls, you lose.
ask-stake-wound = If your king loses a defence it is wounded, and if it loses another you lose.
ask-turn-off = `/settings` can turn the king warning off.
aim-illegal = That is not a legal target.
aim-ambiguous = That could be more than one target.
aim-ends-turn = This ends your turn.
aim-chosen = Chosen: { $targets }.
