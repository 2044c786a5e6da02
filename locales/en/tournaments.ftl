### Tournaments. $title is a tournament's name, in bold. A button's label has at most 80 letters.

tournament-format-league = league
tournament-format-swiss = Swiss
tournament-format-knockout = knockout
tournament-former-player = Former player
tournament-unnamed = The { $format }
tournament-withdraw-league = Withdraw from { $title }? You resign your running games, and lose those still to come. If you have played under half of your games, none of them counts. You cannot join again.
tournament-withdraw-swiss = Withdraw from { $title }? You resign any running game, and you are not paired again. Your results so far stay. You cannot join again.
tournament-withdraw-knockout = Withdraw from { $title }? You resign any running game, and your opponent goes through. You cannot join again.
tournament-joined = You have joined { $title }. I ping you when your first game begins. `/rules` explains how to play.
tournament-joined-late = You have joined { $title } from round { $round }, with no points for the rounds before. I ping you when it is paired.
# $people is a list of entrants whom the reader has blocked.
tournament-has-blocked = You have blocked { $people }, but this tournament can still pair you. Only you see this.
tournament-left =
    { $isOpen ->
        [true] You have left { $title }.
       *[false] You have withdrawn from { $title }.
    }
tournament-back = You are back in { $title }, with your points. I ping you if you get another game.
tournament-remove-question =
    { $count ->
        [1] Remove { $player } from { $titles }? They cannot join it again.
       *[other] Remove { $player } from which tournament? They cannot join it again.
    }
tournament-removed = { $player } is removed from { $title }.
tournament-started =
    { $rounds ->
        [one] { $title } has started, with { $players } players and { $rounds } round. I open the threads and ping the players. You have nothing more to do.
       *[other] { $title } has started, with { $players } players and { $rounds } rounds. I open the threads and ping the players. You have nothing more to do.
    }
tournament-cancel-question =
    { $isOpen ->
        [true] Cancel { $title }? It cannot be undone.
       *[false] Cancel { $title }? It ends with no winner. Games in which both have moved are played out, and the rest are aborted. It cannot be undone.
    }
tournament-cancelled = { $title } is cancelled.
tournament-pgn =
    { $isRunning ->
        [true] The games of { $title } so far, as one PGN.
       *[false] The games of { $title }, as one PGN.
    }
tournament-button-withdraw = Withdraw
tournament-button-stay = Keep playing
tournament-remove-running = If it has started, their games in it are resigned, and I tell them in its channel.
tournament-button-remove = Remove
tournament-button-keep-player = Keep them
tournament-button-cancel-it = Cancel it
tournament-button-keep = Keep it
tournament-entry-open = Open { $format }, { $day }
tournament-entry-running = Running { $format }, { $day }
tournament-entry-finished = Finished { $format }, { $day }
tournament-entry-cancelled = Cancelled { $format }, { $day }
tournament-entry-too-few = Called-off { $format }, { $day }
tournament-entry-expired = Expired { $format }, { $day }
tournament-stuck =
    { $count ->
        [one] ⏸️ I cannot post in { $count } game. **Post it here** gives it a new thread in this channel.
       *[other] ⏸️ I cannot post in { $count } games. **Post it here** gives each a new thread in this channel.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# Standings shows your own place, and everyone else.
tournament-button-join = Join
tournament-button-leave = Leave
tournament-button-start = Start
tournament-button-cancel = Cancel
tournament-button-previous = Previous
tournament-button-next = Next
tournament-button-move = Post it here
tournament-button-cancel-tournament = Cancel tournament
tournament-menu = Another tournament
tournament-about-league =
    { $double ->
        [true] Everyone plays everyone twice
       *[false] Everyone plays everyone once
    }, { $games ->
        [1] one game at a time.
       *[other] up to { $games } games at a time.
    }
tournament-one-evening = **Be here at the start, and stay.** Each game begins as soon as it can.
tournament-about-swiss =
    { $rounds ->
        [0] A few rounds of one game each, against players with similar scores. Nobody is knocked out.
        [one] Up to { $rounds } round of one game each, against players with similar scores. Nobody is knocked out.
       *[other] Up to { $rounds } rounds of one game each, against players with similar scores. Nobody is knocked out.
    }
tournament-about-knockout = If you lose, you are out. A draw is replayed with colours swapped. After a second draw, the higher seed goes through.
tournament-status-cancelled = It was cancelled.
tournament-status-too-few = It was called off, as fewer than { $least } players had joined by its start time.
tournament-status-expired = It has expired, as nobody started it.
tournament-kind =
    { $double ->
        [true] { $variant } double { $format }.
       *[false] { $variant } { $format }.
    }
tournament-entrants = **{ $count } joined**, of at most { $most }: { $names }.
tournament-starts-by = It starts when { $organiser } presses Start.
tournament-starts-by-manager = It starts when a manager presses Start.
tournament-starts-at = It starts { $date }, { $fromNow }.
tournament-threads = I open a thread for each game and ping its players. If you do not come, you lose that game.
tournament-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-over =
    { $count ->
        [0] It is over, with no winner.
        [1] It is over: **{ $names } wins**.
       *[other] It is over: **{ $names } share first place**.
    }
tournament-ended-early = -# It ended after round { $round }: too few players were left for a round without a repeat or a second bye.
tournament-decided =
    { $count ->
        [one] { $done } of { $count } game decided.
       *[other] { $done } of { $count } games decided.
    }
tournament-stages = { $first } to { $last }
tournament-playing =
    { $count ->
        [one] Now playing: { $stage }, with { $count } game under way.
       *[other] Now playing: { $stage }, with { $count } games under way.
    }
tournament-nobody = Nobody has joined yet.
tournament-pairing = The games are being paired.

## Refusals.

tournament-not-organiser = Only its organiser, or someone who manages this server or its events, can do that.
tournament-double-league = `double` is only for a league.
tournament-rounds-range = A Swiss has from 1 to { $most } rounds.
tournament-rounds-swiss = `rounds` is only for a Swiss.
tournament-start-passed = That start time has passed. A date and time are read as UTC.
tournament-start-far = The start can be at most { $time } away.
tournament-too-many = This server has { $most } tournaments open or running, which is the limit. `/tournament show` can cancel one.
tournament-may-not-create = Creating a tournament needs the Manage Server, Manage Events or Create Events permission.
tournament-not-open =
    { $isLive ->
        [true] This tournament has already started.
       *[false] This tournament is over.
    }
tournament-needs-players = A tournament needs at least { $least } players. Wait until more have pressed Join.
tournament-is-over = This tournament is over.
tournament-player-gone = That player is no longer in this tournament.
tournament-already-joined = You have already joined.
tournament-shut-out = You have been withdrawn from this tournament, and cannot join it again.
tournament-closed = This tournament is under way, and takes no more players.
tournament-full = This tournament is full, with { $most } players.
tournament-not-withdrawn = That button is only for the players who were withdrawn.
tournament-not-joined = You have not joined this tournament.
tournament-already-out = You are already out of this tournament.
tournament-just-started = The tournament has just started. Press Leave again if you want to withdraw.
tournament-built-on = The knockout has already paired its next game on this result, so this one cannot be reopened. Its result can still be changed for the ratings.
tournament-not-kept = That tournament is no longer kept. `/tournament show` lists those that are.
tournament-player-in-none = That player is not in any open or running tournament. `/tournament show` lists who is.
tournament-none = There is no tournament to show. Someone who manages this server or its events can make one with `/tournament create`.
tournament-may-not-write = Its games are played in threads of { $channel }, where you or I may not write. Ask its organiser.
tournament-default-name = { $variant } { $format }
tournament-no-format = Choose a format: league, Swiss or knockout.
tournament-time-unread = I cannot read that start time.
tournament-time-order = That date could have the day or the month first.
tournament-time-dash = The last part of that start time could be a time zone or an end time.
tournament-time-zone = More than one time zone has that name.
tournament-time-hour = That start time needs an hour, with `am` or `pm` or on the 24-hour clock.
tournament-time-midnight = Midnight could be the start or the end of that day.
tournament-time-weekday = That date is on another day of the week.
tournament-time-help = { $doubt } Write `in 3 days`, `tomorrow 8pm` or `{ $day } 18:00` for UTC, or `{ $day } 18:00 +2` for your own zone.
