### Playing a card.

offer-card = Play { $card }
offer-use = Use { $card } instead of moving
discard-due =
    { $count ->
        [one] You may keep { $limit }. Discard { $count } card to begin your turn.
       *[other] You may keep { $limit }. Discard { $count } cards to begin your turn.
    }

## What a card is aimed at, inside a sentence.

target-part = the { $part } in { $pair }
# Of two parts of one kind.
target-first-part = the first { $part } in { $pair }
target-equip = { $card } on { $bearer }
target-field = { $color }'s { $card }
target-buried = { FORM($piece, "a") }

## The same on a button, as short as can be.

target-label-piece = { $piece } { $square }
target-label-part = { $part } in { $pair } { $square }
target-label-first-part = first { $part } in { $pair } { $square }
target-label-equip = { $card } on { $bearer }
target-label-own-equip = { $card } on your { $bearer }
target-label-own-field = Your { $card }

## What a card asks.

prompt-square = Where?
prompt-bearer = On which piece?
prompt-victim = Which one?
prompt-card = Which card?
prompt-first-to-swap = Swap which piece?
prompt-second-to-swap = With which?
prompt-king-swap = Swap your king with which piece?
prompt-sacrifice = Which of yours is destroyed?
prompt-traveller = Which piece goes back?
prompt-returning-piece = Which piece returns?
prompt-returning-pawn-square = Where does the pawn return?

## Why a card cannot be played. "It" is the card.

zone-pawn-rank = on your pawn rank
zone-spawning-area = in your spawning area
zone-half = in your half
obstacle-no-target = It has no target.
obstacle-no-free-square = There is no free square { $zone }.
obstacle-king-has-one = Your king already has one.
obstacle-all-have-one = All your pieces already have one.
obstacle-no-own-bearer = You have no { OR($pieces) } for it.
obstacle-no-enemy-bearer = There is no enemy { OR($pieces) } for it.
obstacle-no-lone-own-bearer = No lone { OR($pieces) } of yours stands { $zone }.
obstacle-no-lone-enemy-bearer = No lone enemy { OR($pieces) } stands { $zone }.
obstacle-none-to-revive = It needs { FORM(OR($pieces), "a") } in your graveyard, and a free square { $zone }.
obstacle-copy-on-field = You already control a copy.
obstacle-own-deck-empty = Your deck is empty.
obstacle-other-hand-empty = Your opponent's hand is empty.
obstacle-no-other-discard = Your discard pile holds no other card.
obstacle-no-card-in-play = No equip or field card is in play.
obstacle-none-to-swap = You need two pieces that are not kings, pawns or tokens.
obstacle-none-in-range = None of your pieces can attack a lone enemy pawn or token. Your king does not count.
obstacle-no-stand-in = You need a piece in your half that is not a king, pawn or token.
obstacle-none-near-pikeman = No enemy piece is within two squares of a lone pikeman of yours. The king does not count.
obstacle-no-pawn-or-token = You have no lone pawn or token.
obstacle-none-to-ransom = It needs a lone rook, bishop, knight or pikeman of yours. Your graveyard must hold a different piece that is not a pawn.
obstacle-too-few-buried = It needs { $count } pieces in your graveyard and a card in your deck.
obstacle-nothing-to-sweep = No field card is in play, and no piece but a king carries an equip.
obstacle-no-equip-on-piece = No piece in your half carries an equip. Kings do not count.
obstacle-no-own-to-send = It needs a piece of yours that is not a king, pawn or token, and a free square in your spawning area.
obstacle-no-enemy-to-send = It needs an enemy piece in your half that is not a king, pawn or token, and a free square in its spawning area.
obstacle-no-place-for-pawn = It needs a pawn in your graveyard, and a free square beside your king that is not on the first or last rank.

## Decks. "It" is the deck.

deck-fault-unknown-card = It has { $card }, which is not a card of this Knook.
deck-fault-over-limit = It has { $copies } copies of { $card }, and the limit is { $limit }.
deck-fault-wrong-size =
    { $size ->
        [one] It has { $size } card, and a deck has exactly { $needed }.
       *[other] It has { $size } cards, and a deck has exactly { $needed }.
    }
deck-code-no-code = I found no deck code in that. A code starts with `KD1`, and **Share** in `/deck` shows it.
deck-code-cut-short = That deck code is cut short, or has a typo. Copy all of it again.
deck-code-mistyped = That deck code has a typo. Copy all of it again.
deck-code-other-version = That deck code does not start with `KD1`. It has a typo, or is from a newer Knook. Copy it again, or ask whoever hosts this bot to update it.
deck-code-newer-card = That deck has a card from a newer Knook. Ask whoever hosts this bot to update it.
