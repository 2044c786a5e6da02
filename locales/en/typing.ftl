### What players type. English is always read too, so list only your own words, and as many as players may use.
###
### Commas part a list's items, and { "" } is an empty list. Case and accents do not matter.
### `captur*` is any word that starts so. A word with several meanings goes in each list.
### Knook's own wording of a move or a card is read back whatever these lists say.

## Piece letters. The first is the one that Knook tells players. A lone pawn has none, but a pair's pawn does.

typing-letter-king = K
typing-letter-queen = Q
typing-letter-rook = R
typing-letter-bishop = B
typing-letter-knight = N
typing-letter-pawn = P
# For another script: small letters and the Latin ones that they stand for in notation, like `д = d`.
# `х# = h` holds only before a digit.
typing-look-alikes = { "" }

## The pieces' names in every form, besides the plain one in names.ftl.

typing-piece-king = kings
typing-piece-queen = queens
typing-piece-rook = rooks
typing-piece-bishop = bishops
typing-piece-knight = knights, horse
typing-piece-pikeman = pikemen, pike
typing-piece-pawn = pawns
typing-piece-militia = militias
typing-piece-wall = walls
# Those of the forms above that mean "with the knight" by themselves.
typing-by-piece = { "" }
# Words that mark the piece that is taken, even where it is named first.
typing-victim = { "" }

## A move.

typing-take = takes, captures, attacks
typing-join = joins, combines
# Before any square but the one that a piece comes from.
typing-to = to, on, at, goes
typing-from = from
typing-with = with
typing-and = and
typing-split = splits, alone
typing-whole = whole
typing-promote = promotes, becomes
# Before the name of the pair that is made.
typing-making = making
typing-castle = castle
typing-short = short, kingside
typing-long = long, queenside
typing-en-passant = en passant
# Remarks that do not change which move it is.
typing-aside = check, mate, from afar
typing-pass = pass
# Before a move or a card.
typing-play = play
# Words that say nothing.
typing-filler = the, a, an, my, your

## A premove.

typing-if = if
typing-then = then
typing-after-that = after that
typing-wins = wins
typing-holds = holds, held
typing-loses = loses, fails
typing-take-back = take back, recapture
# Your word = the English, out of: I, they, my, their, and, but, I win, I lose, I hold.
typing-people = { "" }

## A card.

typing-use = use
typing-discard = discard
# Endings that case, number or gender give to the words of a card or its target.
typing-endings = s

## A start time. Months and weekdays need no list.

# Before a length of time.
typing-time-in = in
# Before a time of day.
typing-time-at = at
typing-time-today = today
typing-time-tomorrow = tomorrow
typing-time-noon = noon
typing-time-midnight = midnight
typing-time-morning = in the morning
typing-time-afternoon = in the afternoon
typing-time-evening = in the evening
typing-time-minutes = minute, minutes
typing-time-hours = hour, hours
typing-time-days = day, days
typing-time-weeks = week, weeks
typing-time-o-clock = o'clock
# A letter that stands for the colon on the 24-hour clock, as in 18h30.
typing-time-hour-mark = { "" }
typing-time-filler = on, the, of
# Of the first such weekday after today.
typing-time-next = coming
# Your words = any English that Knook reads, like `übermorgen = in 2 days` or `мск = +3`.
typing-time-other = { "" }
# A refusal, as for 18h in French.
tournament-time-span = That could be a time of day or a length of time.
