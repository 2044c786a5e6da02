### A finished game's review. Its reasons are in review-reasons.ftl.

review-progress =
    { $count ->
        [one] {"**"}Reviewing { $count } position…**
       *[other] {"**"}Reviewing { $count } positions…**
    }
review-progress-note = It goes on if you leave. I can update this message for 15 minutes. After that, press **Refresh**.
review-nothing = This game ended before any move was made, so there is nothing to review.
review-expired = That review has expired, or its game has changed. Press **Review** on the game for a new one.
review-not-over = This game is being played, so it has no review. Press **Review** once it is over.
review-too-long = This game has { $count } moves and other actions, and I review at most { $most }. `/export` gives its record, and `knook review` on a computer takes any length.
review-no-replay = I cannot replay this game, so I cannot review it. `/board` shows how it ended.
review-button = Review
review-button-refresh = Refresh
review-button-overview = Overview
review-button-test = Test me first
review-button-roll = Biggest roll
review-button-another = Try another

## The overview. $side is a colour, or a name and a colour. $move is like "12. Nf3".

review-heading = **Review** of { $variant }.
review-own-worst = Your biggest turning point was **{ $move }**. Your winning chance fell from { $before } to { $after }.
review-side = { $side }: { $accuracy } accuracy, { $faults }.
review-side-clean = { $side }: { $accuracy } accuracy, no mistakes found.
review-side-no-move = { $side }: made no move.
review-side-no-move-faults = { $side }: made no move, and { $faults }.
review-count-blunder =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-count-mistake =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-points = **Turning points**
review-no-points = I found no single move that clearly turned the game.
review-point-blunder = { $move }, { $color }'s blunder
review-point-mistake = { $move }, { $color }'s mistake
review-point-inaccuracy = { $move }, { $color }'s inaccuracy
review-luck = **Luck**, which does not count in accuracy
review-no-battle = No battle was rolled.
review-note =
    { $days ->
        [one] These are my estimates, from a short search. A review is kept for { $days } day.
       *[other] These are my estimates, from a short search. A review is kept for { $days } days.
    }

## The graph: three labels in it, where there is little room, and then its description.

review-graph-caption = { $color }'s winning chance, move by move
review-graph-accuracy = accuracy
review-graph-no-moves = No moves
review-graph = A graph of { $color }'s winning chance. It starts at { $first } and ends at { $last }. Its lowest is { $lowest }, and its highest { $highest }.
review-graph-point = Turning point { $letter }: { $point }, after which it is { $chance }.
review-graph-roll = A die marks the roll that mattered most, at move { $number }.

## One turning point.

review-page-blunder = **Turning point { $letter }**: a blunder at move { $number }
review-page-mistake = **Turning point { $letter }**: a mistake at move { $number }
review-page-inaccuracy = **Turning point { $letter }**: an inaccuracy at move { $number }
review-played = { $color } played { $choice }.
review-legend-played = Slim arrow: played.
review-legend-better = Broad arrow: better.
review-legend-targets = Named squares: a card's targets.

## Trying a turning point again. $tried is one of the first three.

retry-choice = **{ $choice }**
retry-choice-after-cards = After your cards, **{ $choice }**
retry-passing = Passing
# In the picture, in place of a name.
retry-name = { $color }, in a retry
retry-task = **Turning point { $letter }**, move { $number }. { $color } played { $choice }. Find something better.
retry-done = Turning point { $letter }, tried again: { $line }
retry-no-dice = An attack is judged by its odds. No dice were rolled for this picture.
retry-card-best = ✅ { $tried } is my choice too. Now finish the turn.
retry-card-good = ✅ { $tried } can do no real harm. Now finish the turn.
retry-best = ✅ { $tried } is the best that I found. { $color }'s winning chance is { $after }.
retry-equal = ✅ { $tried } is about as good as my choice. { $color }'s winning chance is { $after } with both.
retry-good = ✅ { $tried } is about as good as my choice. { $color }'s winning chance is { $after }, and { $before } with mine.
retry-same = ❌ { $tried } is what was played in the game.
retry-blunder = ❌ { $tried } is a blunder.
retry-mistake = ❌ { $tried } is a mistake.
retry-inaccuracy = ❌ { $tried } is an inaccuracy.
retry-beats-game = It is still better than the game's { $choice }, which left { $chance }.

## Other slow work.

slow-pgn-progress =
    { $total ->
        [one] Writing the PGN: { $done } of { $total } game…
       *[other] Writing the PGN: { $done } of { $total } games…
    }
slow-gif-description = The game, move by move.
