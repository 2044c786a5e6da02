### Puzzles. $task is from puzzle-tasks.ftl, and $san is a move, like "Nf3".

puzzle-title = **{ $variant } puzzle**: { $task }.
# In the picture, in place of a name.
puzzle-name = { $color }: { $task }
puzzle-card-on = { $card } on { $piece }
puzzle-field-card = { $color }'s { $card }
puzzle-in-play = In play: { $cards }.
puzzle-play-cards = Play the cards that help, then attack.
puzzle-reply = ✅ **{ $san }** is right. The reply is **{ $reply }**: { $move }.
puzzle-not-mate = ❌ **{ $san }** is not checkmate. Try again.
puzzle-slow-mate = ❌ **{ $san }** does not force mate in time. Try again.
puzzle-no-gain = ❌ **{ $san }** is not the move that wins. Try again.
puzzle-poor-odds = ❌ **{ $san }** wins { $chance } of the time, and you can do better. Try again from the start.
puzzle-other-move = ❌ **{ $san }** ends your turn without attacking { $square }. Try again from the start.
puzzle-no-attack = ❌ That ends your turn without attacking { $square }. Try again from the start.
puzzle-hint = 💡 Look at { $piece }.
puzzle-hint-cards =
    { $count ->
        [one] 💡 Play { $count } card, and attack with { $piece }.
       *[other] 💡 Play { $count } cards, and attack with { $piece }.
    }
puzzle-answer = **The answer**:
puzzle-answer-attack = **The answer**, which wins { $chance } of the time:
puzzle-step = **{ $san }**: { $color }'s { $move }.
puzzle-solved = ✅ **Solved!** { $line }
puzzle-solved-attack = ✅ **Solved!** { $line } wins { $chance } of the time, the best there is. The board shows it won.
puzzle-difficulty = Difficulty about { $difficulty }, by our estimate.
puzzle-motifs = It uses { $motifs }.
puzzle-button-next = Next puzzle
puzzle-button-replay = Play it through
puzzle-gone = I no longer have that puzzle. `/puzzle` gives another.
puzzle-changed = That puzzle does not fit the rules of this version. `/puzzle` gives another.
puzzle-none = I have no { $variant } puzzles. Choose another variant.

## The solver's rating. $rating is like "1512 (+12)".

puzzle-rating = Your puzzle rating is { $rating }, and your streak { $streak }.
puzzle-rating-best = Your puzzle rating is { $rating }, and your streak { $streak } (best { $best }).
puzzle-all-tried = You have tried all { $count } { $variant } puzzles, so this is a repeat, and not rated.
puzzle-tried-before = You have tried this one before, so it is not rated.
puzzle-hinted = With a hint it counts as half.
puzzle-first-try = Only your first try is rated.
puzzle-not-counted = You saw the answer, so the post does not count you.
puzzle-resumed = You had not finished this one.
puzzle-help-costs = A hint makes it count as half, and the answer as a miss.

## The daily puzzle. $next is a date and a time.

daily-heading = **Daily puzzle, { $date }**
daily-task = { $variant }, { $color } to move: { $task }.
daily-unsolved = Nobody has solved it yet.
daily-solvers =
    { $count ->
        [one] Solved by { $count } person.
       *[other] Solved by { $count } people.
    }
daily-button-solve = Solve in private
daily-button-off = Turn it off
daily-off = The daily puzzle is off. `/admin puzzle` with a `channel` turns it on.
daily-plan = A { $variant } puzzle is posted in { $channel } every day at { $hour }:00 UTC.
daily-next = The next comes { $next }.
daily-on-its-way = Today's is on its way, and the next comes { $next }.
daily-needs-channel = The daily puzzle is off. Give a `channel` to turn it on.
daily-unknown-variant = I do not know that variant. Choose one from the list.
daily-bad-hour = The hour is from 0 to 23.
