### The posts in a game's thread. $name, $who, $white and $black are players. $when is like "in 3 days".

computer-name = Knook level { $level }
thread-name = { $variant }: { $white } vs { $black }
post-start = **{ $variant }**: { $white } has White, { $black } has Black.
post-terms = { $terms }. `/rules` explains the game.
# These codes let anyone check afterwards that nothing was changed.
post-seed-hash = 🔒 Dice sealed: `{ $hash }`
post-deck-hashes = 🔒 Decks sealed: White `{ $white }`, Black `{ $black }`

post-to-setup = { $who } to set up in secret.
post-to-order = { $who } to choose who moves first.
post-to-play = { $who } to move.
post-to-check = { $who } to move, **in check**.
# $count is a number of cards.
post-to-discard = { $who } to move, after discarding { $count }.
# The same three, for someone who is playing Knook and is there now.
post-your-play = Your move.
post-your-check = Your move, **in check**.
post-your-discard = Your move, after discarding { $count }.
# A move that takes nothing, in as few words as can be: a post may have two. $notation is like "1. e4".
post-quiet-move = **{ $notation }**: { $move }.
post-quiet-go = { $piece } to { $to }
post-quiet-split = { $part } alone to { $to }
post-mid-turn = This is after the cards that { $name } has used this turn. They are posted with the move; Board lists them.
post-brief-card = { $name } plays { $cards }.
post-brief-discard = { $name } discards { $cards }.

post-unrated-too-short = Not rated: each player must make { $moves } moves.
post-unrated-too-often = Not rated: only { $games } games a week between the same two count.
post-unrated-too-often-for-newcomers = Not rated: the limit is { $games } games a week against one opponent. Games against people who have left Knook count against any newcomer.

post-goes-on = { $name }, the game goes on.
post-new-thread = The game between { $white } and { $black } goes on here.
post-restored = Knook was restored from a backup, so the game is back at this position.
post-restored-setup = If you had set up, you may have to do it again: the buttons show how things stand.
post-restored-card = If you had played a card this turn, you may have to do it again: the buttons show how things stand.
post-takeback = The game goes back to before { $name }'s last move.
post-offer-draw = { $name } offers a draw. { $other }, do you agree?
post-offer-takeback = { $name } asks to take back their last move. { $other }, do you agree?
post-offer-takeback-two = { $name } asks to take back their last move, and the reply to it. { $other }, do you agree?
post-declined-draw = { $name } declines the draw.
post-declined-draw-to = { $asker }, { $name } declines the draw.
post-declined-takeback = { $name } declines the takeback.
post-declined-takeback-to = { $asker }, { $name } declines the takeback.
post-vacation = { $name } is on vacation, and their clock is stopped. It starts again { $when }.
post-back = { $name } is back from vacation.
post-back-on-turn = { $name } is back from vacation, and it is their turn.
post-reminder = { $name }, the game is waiting for you.
post-time-short = { $name }, your time is short.
post-silent = This game has long been silent. It closes { $when } unless { $name } plays.

## A tournament's game. Here $name is the tournament's.

stage-round = round { $round }
stage-round-of = round { $round } of { $rounds }
stage-quarter-final = quarter-final
stage-semi-final = semi-final
stage-final = final
post-origin = 🏆 **{ $name }**, { $stage }.
post-origin-knockout = 🏆 **{ $name }**, { $stage }. A draw is replayed with colours swapped.
post-origin-replay = 🏆 **{ $name }**, { $stage }, replay. If this is drawn too, { $seeded } goes through as the higher seed.

## What a restore lost. Each follows the first.

lost-cause = Knook had to go back to an older backup.
lost-game = The game in this thread no longer exists, and does not count.
lost-tournament = The tournament that was here no longer exists.
lost-news = The tournament result that was here no longer counts. `/tournament show` has the standings.
