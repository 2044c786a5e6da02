### A game in which a whole server, or a role, chooses each turn by vote. $turn is like "e4" or "[Whetstone e2] Nf3".
### $when is like "in 3 hours".

command-vote = Play as a team, choosing each turn by vote
command-vote-start = Start a game of the whole server against Knook
command-vote-start-clock = How long each vote stays open (1 day by default)
command-vote-start-color = The voters' colour (random by default)
command-vote-start-level = How strong Knook plays ({ $level } by default)
command-vote-start-role = Only people with this role vote
command-vote-start-against = A second role, which plays in place of Knook
command-vote-show = See the votes in this game, or list the vote games

vote-button-votes = Votes
vote-button-back = Vote: { $turn } ({ $votes })
vote-button-try = Try
vote-button-ping = Ping me each turn
vote-button-unping = Stop pings
vote-button-refresh = Refresh
vote-button-start-over = Take cards back
vote-button-resign = Vote to resign
vote-button-again = Play again
# $number is a game's place in a list.
vote-button-retry = Try { $number } again
vote-button-rethread = New thread for { $number }

vote-plan-resign = Resign
vote-plan-discard = discard { $card }
vote-plan-army = Army { $number }

## The voter's own panel.

vote-counted = Your vote is counted. You can change it until the vote closes.
vote-counted-last = Your vote is counted.
vote-own = You vote for **{ $turn }**.
vote-line =
    { $votes ->
        [one] **{ $turn }**: { $votes } vote
       *[other] **{ $turn }**: { $votes } votes
    }
vote-more =
    { $count ->
        [one] And { $count } other proposal.
       *[other] And { $count } other proposals.
    }
vote-none = Nobody has voted yet.
vote-closes = The vote closes { $when }.
vote-closing = The vote is closing now.
vote-next-decides = The next vote decides this turn.
vote-proposal-gone = Nobody votes for that any more, so your vote did not change.
vote-draft = Your proposal so far: **{ $turn }**. It is a vote once you finish the turn.
vote-resign-question = Vote to resign? It needs more than half of all who vote now or usually vote.
vote-trying = This is your private board. Nothing here is a vote.
vote-trying-battle = Here the attack wins. Undo it to try a hold.

## Posts.

vote-how-anyone = 🗳️ Anyone may vote. Play a turn to propose it, or back one under **Votes**.
vote-how-role = 🗳️ People with a side's role vote for it. Play a turn to propose it, or back one under **Votes**.
vote-how-played = The turn with the most votes is played. In a tie, the one proposed first.
vote-tally = { $color }'s choice had { $votes } of { $voters ->
        [one] { $voters } vote.
       *[other] { $voters } votes.
    }
vote-tally-tied = It won a tie, as it was proposed first.
vote-tally-others = Also proposed: { $others }.
vote-tally-other = { $turn } ({ $votes })
vote-overtime = { $name } has not chosen a turn, so the next vote decides it. With none, the game ends { $when }.
vote-helpers = Most helpful for { $color }: { $people }.
# One of those people.
vote-helper =
    { $points ->
        [one] { $person } ({ $points } point)
       *[other] { $person } ({ $points } points)
    }
vote-restored = Recent votes may be lost. **Votes** shows whether yours still counts.
vote-paused = I cannot post in its thread. `/vote show` can try again, or give it a new thread.

## The list of a server's vote games.

vote-list-empty = No vote game is running. `/vote start` begins one.
vote-list-entry = { $number }) { $variant }: { $white } vs { $black }

## Refusals.

vote-no-role = You do not have the role of a side in this game, so you can only watch.
vote-both-roles = You have the roles of both sides, so you can only watch. To vote, ask a moderator to remove one.
vote-other-side = You have seen this game from the other side, so you cannot vote for this one.
vote-full = This vote has as many people as it can take, so you can only watch.
vote-may-not-write = To vote, you need the **Send Messages in Threads** permission here. Ask someone who manages this server.
vote-cannot-try = That proposal is no longer in the vote. **Votes** shows those that are.
vote-not-here = This is not a vote game. `/vote start` begins one.
vote-only-votes = In a vote game there are no draw offers, takebacks or premoves.
vote-closed = That vote has closed, so this was not counted. **Votes** shows the present one.
vote-not-your-turn = Your side has nothing to vote on now.
vote-too-many-cards = A proposal has no room for more cards. Finish it with a move.
vote-pings-full = I already ping { $most } people on your side, which is all that a post can hold. Follow the thread instead.
vote-too-many = This server already has { $most } vote games. `/vote show` lists them.
vote-again-begun = The next game has already begun. `/vote show` finds it.
vote-needs-two-roles = Choose two different roles, with `role` and `against`. Neither can be @everyone.
vote-level-with-role = `level` is for a game against Knook. Leave out either `level` or `against`.
