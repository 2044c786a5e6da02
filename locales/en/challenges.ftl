### Challenges and their terms. A button's label has at most 80 characters.

terms-rated = rated
terms-casual = casual
terms-own-decks = own decks
terms-two-lives = two lives
terms-fatigue = with fatigue
challenge-to-range = { $challenger } challenges anyone rated { $range } to **{ $variant }**: { $tagline }.
challenge-to-anyone = { $challenger } challenges anyone to **{ $variant }**: { $tagline }.
challenge-to-person = { $challenger } challenges { $opponent } to **{ $variant }**: { $tagline }.
challenge-from-position =
    { $cards ->
        [true] It starts from a set position, with { $color } to move and no opening hands: `{ $fen }`
       *[false] It starts from a set position, with { $color } to move: `{ $fen }`
    }
# $terms is like "3 days a move, rated", $colors is a sentence, and $when is like "in 7 days".
challenge-small-print = { $terms }. { $colors } Expires { $when }.
challenge-colors-random = Colours at random.
challenge-colors-chosen = The challenger has { $color }.
challenge-position-alt = The starting position.
challenge-block = Block
challenge-accept = Accept
challenge-decline = Decline
challenge-cancel = Cancel
challenge-back = Back
challenge-post-anyway = Post mine anyway
challenge-played-in = It would be played in { $channel }.
challenge-match = Yours is not posted yet. A challenge like it is already waiting in { $channel }:
challenge-withdrawn =
    { $how ->
        [declined] { $challenger }'s challenge to { $variant } was declined.
       *[cancelled] { $challenger }'s challenge to { $variant } was cancelled.
    }
challenge-closed =
    { $fate ->
        [expired] This challenge to { $variant } has expired.
        [declined] This challenge to { $variant } was declined.
       *[cancelled] This challenge to { $variant } was cancelled.
    }
challenge-declined = { $challenger }, { $opponent } has declined your challenge.
challenge-gone = This challenge has expired or been withdrawn. `/challenge` makes a new one.
challenge-my-games = My games
challenge-no-bots = Other bots cannot play. Challenge a person, or Knook itself.
challenge-level-with-person = A level is only for playing the computer. Leave out either the level or the opponent.
challenge-position-rated = A game from a set position is always casual. Leave out either `casual` or `fen`.
start-name-late = I was too slow to ask for its name. Press that button again.
start-army-deleted = Deleted from your saved armies. **Save** brings it back.
challenge-taken = This challenge has already been accepted.
challenge-not-challenger = Only the challenger can cancel this.
challenge-is-own = This is your own challenge. Someone else must answer it.
challenge-for-another = This challenge is for someone else. `/challenge` makes one of your own.
challenge-out-of-range = This challenge is for a { $variant } rating of { $range }, and yours counts as { $rating }. `/challenge` makes one of your own.
challenge-channel-closed = Games can no longer start in { $channel }. Use `/challenge` in { OR($channels) }.
challenge-lacks-permission = That game would be in { $channel }, where you or I lack a permission. Ask someone who manages this server.
challenge-open-to-all = This challenge is open to anyone, so there is no need to decline it.
rematch-still-running = This game is still running.
rematch-offered = You have already offered a rematch.
rematch-begun = The rematch has already begun. `/games` links to it.
rematch-opponent-left = Your opponent has left Knook. `/challenge` finds another.
challenge-cannot-accept = You cannot accept this challenge. `/challenge` makes one of your own.
challenge-yourself = You cannot play yourself. Choose someone else, or Knook itself.
challenge-range-with-opponent = A range of ratings is only for a challenge to anyone. Leave out either the range or the opponent.
challenge-too-many = You have { $most } open challenges, which is the limit. Cancel some from `/games`.
# Also said to someone who is blocked, so it must give no reason.
challenge-not-now = You cannot challenge that person right now. Try later, or challenge someone else.
challenge-position-over = No game can start from that position. { $cause } Give one that is not over.
challenge-position-ending =
    { $ending ->
        [checkmate] It is checkmate.
        [stalemate] It is stalemate.
        [dead-material] Neither side has enough left to mate.
        [no-progress] Its half-move counter has reached the limit of moves with no progress.
        [won] It is already won.
       *[drawn] It is already drawn.
    }
challenge-rating-bounds = A rating is between 0 and { $most }.
challenge-range-reversed = No rating is at least { $min } and at most { $max }. Swap the two.
challenge-range-below = { $max } or less
challenge-range-above = { $min } or more
challenge-range-between = { $min } to { $max }
challenge-you-blocked = You have blocked that person. You can unblock them in `/settings`.
challenge-you-full = You have { $most } games running here, which is the limit. One must end first.
challenge-challenger-full = The challenger has { $most } games running here, which is the limit. One must end first.
challenge-game-begun = That game has already begun.
challenge-game-over = The game would already be over in that position.
challenge-just-cancelled = Your last challenge to that person has just been cancelled. Wait one minute, and try again.
challenge-tapped-twice = You tapped twice, and only the first tap counts. `/games` lists your games.
terms-fatigue-needs-dice = Fatigue is only for the variants with dice.
terms-decks-need-cards = Own decks are only for the variants with cards, and { $variant } has none. Set `variant` to { OR($others) }, or leave out `decks`.
terms-lives-need-dice = Two lives are only for the variants with dice, and { $variant } has none. Set `variant` to { OR($others) }, or leave out `lives`.
