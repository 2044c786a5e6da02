### A tournament's news and standings. $title is its name, in bold.

tournament-off-cancelled = 🏆 { $title } was cancelled.
tournament-off-too-few = 🏆 { $title } was called off, as fewer than { $least } players had joined by its start time.
tournament-off-expired = 🏆 { $title } has expired, as nobody started it.
tournament-bye-swiss =
    { $count ->
        [1] { $names } has a bye: a point, and no game this round.
       *[other] { $names } have a bye: a point, and no game this round.
    }
tournament-bye-knockout =
    { $count ->
        [1] { $names } has a bye: straight through to the next round.
       *[other] { $names } have a bye: straight through to the next round.
    }
tournament-end-first =
    { $count ->
        [0] 🏆 { $title } is over: it has no winner.
        [1] 🏆 { $title } is over: { $names } wins.
       *[other] 🏆 { $title } is over: { $names } share first place.
    }
tournament-end-changed =
    { $count ->
        [0] 🏆 A ruling has changed the result of { $title }: it has no winner.
        [1] 🏆 A ruling has changed the result of { $title }: { $names } wins.
       *[other] 🏆 A ruling has changed the result of { $title }: { $names } share first place.
    }
tournament-more = { $count } more
tournament-round-begun = 🏆 { $title }: round { $round } has begun.
# For a league or a knockout, where several rounds are played at once.
tournament-games-begun = 🏆 { $title }: new games have begun.
tournament-dropped = Withdrawn after { $games } games in a row with no move: { $names }.
tournament-removed-news = 🏆 A manager has removed { $names } from { $title }.
tournament-moved = This tournament has a newer message in { $channel }.
tournament-may-return = If your opponent did not come and you had no turn, press **I am here** to stay in.
tournament-button-here = I am here
tournament-page-rows = { $first } to { $last } of { $count }
tournament-page-part = part { $part } of { $count }
tournament-page-last = the last { $count }
tournament-order-league = Points (Sonneborn-Berger)
tournament-order-swiss = Points (Buchholz, Sonneborn-Berger)
tournament-order-knockout = How far each has come
# How far a player is in a knockout. $left is the number of rounds after this one.
tournament-reached-withdrawn =
    { $left ->
        [0] withdrawn in the final
        [1] withdrawn in the semi-final
        [2] withdrawn in the quarter-final
       *[other] withdrawn in round { $round }
    }
tournament-reached-out =
    { $left ->
        [0] out in the final
        [1] out in the semi-final
        [2] out in the quarter-final
       *[other] out in round { $round }
    }
tournament-reached-alive =
    { $left ->
        [0] in the final
        [1] in the semi-final
        [2] in the quarter-final
       *[other] in round { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), withdrawn
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    { $count ->
        [one] You have { $count } game still to begin.
       *[other] You have { $count } games still to begin.
    }
tournament-own-place =
    { $isShared ->
        [true] **You**: place { $place } of { $count }, shared
       *[false] **You**: place { $place } of { $count }
    }
tournament-against = Against { $name }: { $thread }
tournament-against-no-thread = Against { $name }: no thread yet. See `/games`.
tournament-not-counted = withdrawn, games not counted
tournament-winner = **winner**
tournament-await-opponent = I ping you once your next opponent is known.
tournament-await-round = I ping you when the next round is paired.

## In the picture. A heading of a column, and "bye", have room for about 4 letters.

tournament-chart-alt-crosstable = The tournament's crosstable. The message lists the same players, with how they stand.
tournament-chart-alt-bracket = The tournament's bracket. The message lists the same players, with how they stand.
tournament-chart-seed = Seed { $number }
tournament-chart-round = R{ $number }
tournament-chart-signs = • playing   + − forfeit   × void
tournament-chart-bye = bye
tournament-chart-swiss = Result over opponent's row
tournament-chart-points = Pts
