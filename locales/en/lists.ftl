### Lists of games, and results. A button's label has at most 80 letters, and a menu's line 100.

games-pgn-cut = Only the first { $games } of { $total } games fit in a file that Discord takes.
games-pgn-missing =
    { $count ->
        [one] Left out, as deleted or unreadable: { $count } game.
       *[other] Left out, as deleted or unreadable: { $count } games.
    }
games-option-paused = { $color }, { $stage }, paused
games-option-mine = { $color }, { $stage }, your turn
games-option-theirs = { $color }, { $stage }
games-against = { $variant } against { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ waiting until Discord works again
       *[false] ⏸️ clock stopped until Discord works again
    }
games-vacation = ⏸️ clock stopped for a vacation, which ends { $when }
games-due = due { $when }
games-move = move { $move }
games-invitation = { $variant } from { $name }
games-challenge = **Challenge**
games-more-challenges =
    { $count ->
        [one] - And { $count } more challenge
       *[other] - And { $count } more challenges
    }
games-page = -# Games { $first } to { $last } of { $total }.
games-unreadable =
    { $count ->
        [one] -# { $count } game of yours cannot be read. Please tell whoever hosts this bot.
       *[other] -# { $count } games of yours cannot be read. Please tell whoever hosts this bot.
    }
games-button-cancel =
    { $count ->
        [one] Cancel my { $count } open challenge
       *[other] Cancel my { $count } open challenges
    }
games-no-thread = no thread
games-needs-fix = ⏸️ paused, choose it below
games-thinking = Knook is thinking
games-unshown = ⏸️ clock stopped until my next post is made
games-starting = starting
games-over = **Over**
games-your-turn = **Your turn**
games-their-turn = Their turn
games-none = You have no games running here. Start one with `/challenge`.
games-menu-answer = Answer a challenge
games-menu-fix = Fix or resign a game
games-menu-resign = Resign a game
games-button-next = Next page
games-button-new-thread = New thread here
games-button-retry = Try again
games-button-dismiss = Dismiss
games-button-resign = Resign
games-button-back = Back
games-new-thread = The game is getting a new thread here, and you will both be added to it.
games-retrying = I am trying again. If Discord still refuses, `/games` will show the game as paused.
games-challenges-cancelled = Your open challenges are cancelled.
games-finished-of = **Finished games** of { $player }
games-versus = { $white } vs { $black }
games-ended-at = { $variant }, ended at move { $move }
games-stretch-all = { $total } in all
games-stretch = { $first } to { $last } of { $total }
games-shelf-note = -# { $stretch }, newest first. White is named first.
games-shelf-pgn = { $heading } as PGN, newest first: { $stretch }.
games-button-watch = Watch
games-button-my-finished = My finished
games-button-all-finished = All finished
games-running = **Games being played**
games-finished = **Finished games**
games-no-result = no result
games-paused = paused
games-shelf-empty = There are none in the channels that you can see.
games-menu-review = Review a game
games-button-newer = Newer
games-button-older = Older
games-button-pgn-all = PGN of all
games-button-pgn-here = PGN from here
games-button-mine = My games
games-button-pgn-older = PGN of older ones

## A game's announcement, the channel of results, and the weekly summary.

results-sides-were = **{ $variant }**: { $white } had White, { $black } had Black.
results-sides = **{ $variant }**: { $white } has White, { $black } has Black.
results-play-in = Play in { $thread }.
results-withdrawn = This result has been withdrawn, as its game is in a channel that not everyone here can see.
results-of-variant =
    { $isAll ->
        [true] all of { $variant }
       *[false] { $count } of { $variant }
    }
results-mover = - { $name } **{ $points }** in { $variant }
results-upset = - { $variant }: { $winner } beat { $loser }, who was rated { $gap } higher
results-week = **Games from { $first } to { $last }**
results-total =
    { $count ->
        [one] { $count } game finished: { $variants }.
       *[other] { $count } games finished: { $variants }.
    }
results-computer = Knook played in { $count }.
results-someone = someone
results-opening = Its thread is opening…
results-reopened = A manager has reopened this game, so it has no result yet.
results-movers = **Rating movers**
results-upsets = **Upsets**
results-public-only = -# This counts the games in channels that everyone here can see.
results-a-player = A player
