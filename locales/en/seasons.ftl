### Tournaments that come round again. $title is a tournament's name, in bold.

season-name = { $name }, season { $season }
season-name-division = { $name }, season { $season }, division { $division }
season-button-again = Run it again
season-opened = { $title } is open in { $channel }, with the same players.
season-repeats = When it ends, I open the next season.
season-repeats-league = When it ends, I open the next season. More than { $most } players are split into divisions.
season-waiting = It starts as soon as { $least } players have joined.
season-carried = Still in from last time: { $names }. Press **Leave** to stay out.
season-division-top =
    { $movers ->
        [1] The last player goes down a division. `/tournament show` has the others.
       *[other] The last { $movers } players go down a division. `/tournament show` has the others.
    }
season-division-middle =
    { $movers ->
        [1] The winner goes up a division, and the last player goes down.
       *[other] The best { $movers } players go up a division, and the last { $movers } go down.
    }
season-division-bottom =
    { $movers ->
        [1] The winner goes up a division.
       *[other] The best { $movers } players go up a division.
    }
season-going-up = Going up to division { $division }: { $names }.
season-going-down = Going down to division { $division }: { $names }.
# $count is the number of winners.
season-past-winner =
    { $count ->
        [1] Winner of season { $season }: { $names }
       *[other] Winners of season { $season }: { $names }
    }
# Heads a list of the tournaments that someone has won.
season-titles = 🏆 **Titles: { $count }**
season-cancel-ends = No more seasons open by themselves.
season-cancel-divisions = This cancels every division that is still playing.
season-may-not-open = Ask someone who manages this server or its events to press **Run it again**.
season-already-open = It has already been run again. `/tournament show` has the newest season.
season-not-over = This season is still being played. `/tournament show` has its tables.

## In the weekly digest.

season-digest-running =
    { $count ->
        [one] { $count } game is being played. `/games` shows it.
       *[other] { $count } games are being played. `/games` shows them.
    }
season-digest-open =
    { $count ->
        [one] 🏆 { $title } is open to join, with { $count } player so far.
       *[other] 🏆 { $title } is open to join, with { $count } players so far.
    }
season-digest-playing = 🏆 { $title } is being played.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title }: { $names } is in the lead.
       *[other] 🏆 { $title }: { $names } share the lead.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title }: { $names } won.
       *[other] 🏆 { $title }: { $names } shared first place.
    }
season-digest-no-results = No game finished.
season-digest-vote = 🗳️ { $variant }: { $white } and { $black } are playing by vote.
