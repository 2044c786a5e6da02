### Why a move in a review was weak. $mover made it, and $other is their opponent: White or Black.

choice-move = { $san } (the { $move })
choice-card = { $card } ({ $targets })
choice-pass = a pass
choice-then = { $first }, then { $next }
winning-chance = { PERCENT($chance) }

reason-cost = { $mover }'s winning chance falls from { $before } to { $after }.
reason-no-cost = { $mover }'s winning chance stays at { $after }.
reason-better = Better was { $choices }.
reason-answer = { $other } can answer { $reply }.
reason-answer-wins = { $other } can answer { $reply }, and wins.
reason-answer-mates-in = { $other } can answer { $reply }, and force checkmate within { $moves } moves.
reason-answer-wins-in = { $other } can answer { $reply }, and force a win within { $moves } moves.
reason-wins-at-once = That wins at once.
reason-mates-in = That forces checkmate within { $moves } moves.
reason-wins-in = That forces a win within { $moves } moves.
reason-draws = It ends the game in a draw.
reason-draws-stalemate = It ends the game in a draw: the other side is not in check and has no move, which is stalemate.
reason-draws-repetition = It ends the game in a draw: the same position comes for the third time.
reason-draws-dead-material = It ends the game in a draw: too few pieces are left to give checkmate.
reason-worse-placed = It leaves { $mover } in a worse position. { $other }'s best answer is { $reply }.
reason-leaves-open = It leaves { $piece } open to { $attackers }.
reason-leaves-open-if = If { $end }, it leaves { $piece } open to { $attackers }.
reason-risks-attacker = If the defender holds ({ $chance }), { $card } destroys { $piece }.
reason-attack-wins = That attack wins { $chance } of the time.
reason-attack-wounds = That attack wounds the king { $chance } of the time.
reason-attack-wins-after-cards = Played so, that attack wins { $chance } of the time.
reason-attack-wounds-after-cards = Played so, that attack wounds the king { $chance } of the time.
reason-poor-odds = The attack wins only { $chance } of the time.
reason-poor-odds-wounds = The attack wounds the king only { $chance } of the time.
reason-wastes-card = { $card } does less there than it could.

## $trade is one of the "trade" phrases below.

reason-trade = { $trade }.
reason-answer-trade = { $other } can answer { $reply }, so { $trade }.
reason-trade-at-once = With that, { $trade }.
reason-trade-after = After { $line }, { $trade }.
trade-wins = { $mover } wins { $pieces }
trade-loses = { $mover } loses { $pieces }
trade-for = { $trade } for { $pieces }
trade-promotes = { $color } promotes to { FORM($piece, "a") }
trade-at-a-cost = { $trade }, at the cost of { $pieces }

## How the dice fell.

luck-no-attack = { $color } made no attack.
luck-attacks =
    { $made ->
        [one] { $color } won { $won } of { $made } attack, where the odds promised { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[other] { $color } won { $won } of { $made } attacks, where the odds promised { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
luck-even = In all, the dice were about even.
luck-favoured = In the battles that mattered, the dice favoured { $color }.
luck-deciding-roll = The roll that mattered most came at move { $number }: { $color }'s { $attacker } attacked { $defender } at { $chance } ({ $verdict }). { $color }'s winning chance went from { $before } to { $after }.
