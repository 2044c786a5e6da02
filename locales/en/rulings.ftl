### A manager's rulings. A button's label has at most 80 letters, and a menu's line 100.

ruling-effect-counts = { $title } counts this result, and games already paired stand.
ruling-effect-unscored = Neither player scores for it in { $title }.
ruling-effect-decides = This decides who goes through in { $title }.
ruling-effect-replayed = The two then play again in { $title }.
ruling-effect-forfeited = There is no replay in { $title }: whoever has withdrawn loses the match.
ruling-effect-stands = The bracket of { $title } stays as it is, as its next game has been paired.
ruling-effect-waits = { $title } waits for the new result.
ruling-reinstates = The player who was withdrawn for missing games is back in.
ruling-after-end = It has ended. If its winner changes, I announce that.
# What a ruling does. Other sentences take one of these as $decision.
ruling-is-void = the game is void
ruling-is-reopen = the game is reopened
ruling-is-time =
    { $count ->
        [0] there is { $time } more
       *[other] there is { $time } more for { $names }
    }
ruling-is-win = { $name } wins
ruling-is-draw = the game is drawn
ruling-reason = Reason: { $reason }
ruling-a-manager = a manager
ruling-ratings = Ratings: { $changes }.
ruling-holds = { $color } holds { $cards }.
ruling-hands-shown = The export showed the hands, so both players are told.
ruling-new-seed = -# Rolls and draws come from a new seed. Its SHA-256: `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Ruling** by { $manager }, on their own game: { $decision }.
       *[false] ⚖️ **Ruling** by { $manager }: { $decision }.
    }
ruling-reason-refused = -# The reason is left out, as this server's AutoMod refused the post.
ruling-decks-shown = The ending showed both decks, so **Decks** still lists them for everyone.
ruling-button-void = Void
ruling-button-reopen = Reopen
ruling-state-drawn = drawn
ruling-state-void = no result
ruling-state-running = running
ruling-game = { $variant }, { $white } against { $black }
ruling-a-win = a win for { $name }
ruling-a-draw = a draw
ruling-state-won = { $color } won
ruling-case = { $white } vs { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · move { $move } · began { $day }
ruling-none-of = { $player } has no game in a channel that you can see.
ruling-none = This server has no game in a channel that you can see.
ruling-which-of = Which game of { $player }'s is the ruling on?
ruling-button-time = Add { $time }
ruling-button-win = { $color } wins ({ $name })
ruling-waits = It waits for { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Ruled by { $manager }, on their own game: { $decision }.
       *[false] -# Ruled by { $manager }: { $decision }.
    }
ruling-count = -# That is { $count } of the { $most } rulings that a game may have.
ruling-menu-time = Add time for { $names }
ruling-record-changed = In the players' records, { $next } takes the place of { $old }.
ruling-record-removed = { CAPITAL($old) } is taken off the players' records.
ruling-record-added = { CAPITAL($next) } is added to the players' records.
ruling-set-up-again = Both players set up again.
ruling-hands = Both hands are shown to both players.
ruling-reseeded = Its seed has been shown, so rolls and draws come from a new one.
ruling-stops = Play stops at move { $move }, and cannot go on afterwards.
ruling-goes-on = Play goes on from move { $move }, with full time for { $names } once the thread shows it.
ruling-which = Which game is the ruling on? These are the latest. The `player` option lists all games of one person.
ruling-menu-running = A running game
ruling-menu-finished = A finished game
ruling-button-newer = Newer
ruling-button-older = Older
ruling-button-draw = Draw
ruling-seat-empty = -# It cannot be reopened, as a player has left Knook.
ruling-choose = What is your ruling? You are asked before anything changes.
ruling-no-ratings = No rating changes.
ruling-told = Its thread is told that you ruled this, and why.
ruling-told-later = Its thread is out of reach. It is told that you ruled this, and why, once that is fixed.
ruling-own-game = It is your own game, and the post says so.
ruling-button-confirm = Confirm
ruling-button-back = Back
ruling-button-leave = Leave it
ruling-question = **Rule that { $decision }?**
ruling-made = You have ruled that { $decision }.
ruling-end-question = End this game with no result? Play cannot go on afterwards.
ruling-button-end = End the game
ruling-already-over = That game is already over. `/admin rule` can change its result.
ruling-unseen = That game is in a channel that you cannot see. Ask a manager who can.
ruling-not-a-link = That is not a link to a game's thread. Leave `game` out to choose from a list.
ruling-expired = This ruling has expired. Begin it again with `/admin rule`.
ruling-moved-on = This game, its ratings or its tournament have changed since you were asked, so this press changed nothing. `/admin rule` shows how it stands.
ruling-too-many = This game has had { $most } rulings, which is the limit. It stays as it is.
ruling-needs-reason = A ruling needs a reason, which the players are told.
ruling-long-reason = That reason has { $length } characters. Shorten it to { $most } at most.
