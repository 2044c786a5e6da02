### Around the lessons, whose own texts are in courses.ftl. The learner has White.

lessons-intro = **Learn by playing.** Each lesson is one position and one task. You only need to know how chess pieces move.
lessons-course = **{ $variant }**: { $tagline } ({ $time })
lessons-course-begun = **{ $variant }**: { $tagline } ({ $done } of { $count } done)
lessons-list =
    { $count ->
        [one] {"**"}{ $variant }**: you have done { $done } of { $count } lesson. Tap it, or try a game against my easiest level.
       *[other] {"**"}{ $variant }**: you have done { $done } of { $count } lessons. Tap any of them, or try a game against my easiest level.
    }
lessons-more = `/rules` has the rest, and `/puzzle` has harder tasks.
lessons-bases = **{ $variant }** joins { $bases }, and its lessons teach only what is different. Learn { $unknown } first.
lessons-no-home = You cannot play here yet. A game needs a channel where both you and I can use threads. Ask someone who manages this server.
lessons-other-home = No game can start here, so yours gets a thread in { $channel }.
lessons-none = I have no lessons for that game. `/rules` explains it.
lessons-unknown = I do not know that lesson. `/learn` lists my lessons.

## Buttons.

lessons-button = Lessons
lessons-button-play = Play { $variant } at level 1
lessons-button-others = Other games
lessons-button-learn = Learn { $variant }
lessons-button-straight = Go straight to { $variant }
lessons-button-skip = Skip
lessons-button-repeat = Repeat

## One lesson. $move is like "knight moves to f3".

lesson-heading = { $variant }, lesson { $number } of { $count }: { $title }
# In the picture, in place of a name.
lesson-you = You
lesson-right = **✓ Right.**
lesson-wrong = **✗ Not quite.**
lesson-your-move = Your { $move }.
lesson-fixed-dice = { CAPITAL($verdict) }, by a lesson's fixed dice.
lesson-last = **That was the last lesson.** Now try a game against my easiest level.
lesson-hint-move = Hint: your { $move }.
lesson-hint-army = Hint: tap the { $piece }'s button, then **{ $square }**, then **Use this army**.
lesson-hint-card = Hint: tap **{ $card }** below the board.
lesson-hint-equip = Hint: tap **{ $card }** below the board, and then the { $piece }.

## Why a try is wrong.

miss-other-piece = That army is allowed, but it has { FORM($found, "a") }, not { FORM($wanted, "a") }, on { $square }.
miss-empty-square = That army is allowed, but it has nothing on { $square }.
miss-card-unplayed = A move ends your turn, so play { $card } first.
miss-other-bearer = { $card } is on the { $found } now, and not on the { $wanted }.
miss-no-pair = To make a pair, a piece must land on one of your own.
miss-one-piece = That is one piece, and a pair is two.
miss-take-piece = That does not take the { $piece }.
miss-take-pair = That does not take the pair.
miss-attack-piece = That does not attack the { $piece }.
miss-attack-pair = That does not attack the pair.
miss-stayed = Only the { $piece } went, and the { $stayer } stayed behind.
miss-needs-whole = This needs the whole { $piece }.
miss-needs-alone = This needs the { $piece } alone.
miss-not-promoted = No pawn has reached the last rank.
miss-no-check = That is not check, so it cannot be mate.
miss-not-mate = That is not mate, as Black has a way out: the { $move }.
miss-no-attack = That is not an attack. Attacks are the red buttons.
miss-worse-odds = That wins { $chance } of the time, and another attack { $best }.
miss-king-open = That leaves your king open to attack.
miss-king-open-if-held = The defender holds { $chance } of the time, and then your king is open to attack.
miss-king-open-if-won = When that attack wins, it leaves your king open.
miss-reply-mates = Then Black's { $move }.
miss-reply-gains = Then Black's { $move }, and you lose more than Black.

## In the pictures of `/rules`. Keep each to about 45 letters.

diagram-pairs =
    { $count ->
        [one] The { $count } pair
       *[other] The { $count } pairs
    }
diagram-combine = Combine: move onto your own piece
diagram-combine-caption = The rook joins the knight, making a Knook.
diagram-split = Split: one part leaves by its own move
diagram-split-caption = The knight leaps away, and the rook stays.
diagram-pikeman = The pikeman
diagram-pikeman-caption = It leaps two squares straight, over anything, or steps one square diagonally.
