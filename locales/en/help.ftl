### /help and /rules. A button's label has at most 80 characters, and a menu's entry 100.

help-intro =
    {"**"}Knook** plays chess and games like it, over hours or days.
    Each game has a thread, with a picture for every move. You can play it all by taps.
help-decks = For the games with cards, `/deck` chooses or builds a deck of your own.
help-play-someone = Play someone
help-play-knook = Play Knook
help-play-vote = Play as a team
help-vote-intro = Everyone here can play together, and vote on each turn. `/vote start` has more options.
help-learn = Learn
help-games = My games
help-rules = Rules
help-puzzle = Puzzle
help-review = Review
help-back = Back
help-someone-else = Choose someone else
help-choose-knook = Choose a game, and it starts at once, in a thread here.
help-levels = How strong I play
help-choose-person = Or first choose whom to play
help-choose-for = Choose a game, and I post a challenge here for { $person }.
help-choose-open = Choose a game, and I post a challenge here that anyone can accept.
help-rated = Rated, { $clock }. `/challenge` has more options.
help-not-rated = Not rated, { $clock }.
# $level is like "2: easy".
help-level = Level { $level }
help-other-bot = You cannot play another bot. Choose someone else, or Knook itself.
help-unknown-game = I do not know that game. `/help` lists my games.
rules-pair-parts = { $pair } is { $parts }
rules-pikeman = A pikeman moves { $way }.
rules-combining-title = Combining and splitting
rules-combining = Each is a whole move. A pair can also move whole, as either of its parts.
rules-combining-alt = A rook moves onto a knight and makes a Knook. Then the knight leaps away and the rook stays.
rules-pairs-title = The pairs
rules-pairs = A pair is drawn as its two parts on a gold base. You never need to type its name.
rules-pikeman-title = The pikeman
rules-pair-limit = A square holds two pieces at most. Pawns combine by stepping straight ahead. A part that splits off may take, or combine again.
rules-pair-destroyed = A destroyed pair loses both parts. A pair that carries a pawn to the far rank becomes a queen.
rules-pair-typing = What you write is what moves: `B&e2` combines, `RNf3` moves a whole Knook, and `Nf3` splits its knight off.
rules-dice = The attacker rolls its ATK dice and the defender its DEF dice. Card bonuses add to the totals.
rules-dice-highest = If every defence die shows its highest face, the defender **holds**, whatever the totals.
rules-dice-higher = It also holds with the higher total. Nothing moves, and the turn is spent.
rules-dice-equal = Equal totals roll again. Otherwise the defender is **destroyed**, and the attacker draws a card unless it beat a token.
rules-extra-cards = These are not in the standard deck. `/deck` puts them in a deck of your own.
rules-choose = Choose a topic.
rules-more = More rules
rules-pairs-alt = The pairs. { $pairs }.
rules-setup = You place your { FORM($pieces, "plural") } in secret, with like pieces on different colours.
rules-roll-off =
    { $cards ->
        [true] Each player rolls a d6, and the winner chooses to go first or second. Then each player draws two cards.
       *[false] Each player rolls a d6, and the winner chooses to go first or second.
    }
rules-promotion = A pawn promotes to a { OR($pieces) }. There is no castling.
rules-how-to-move = To move, press **Move** under the board, then tap a piece and where it goes.
rules-cards-there = Your cards are there too.
rules-danger-and-typing = **Danger** marks your pieces that can be taken. You can also type `/move Nf3` or `/move g1 f3`.
rules-piece =
    { $token ->
        [true] **{ CAPITAL($piece) }** (a token, made by a card): { $way }.
       *[false] **{ CAPITAL($piece) }**: { $way }.
    }
rules-leapers = { CAPITAL(FORM($pieces, "plural")) } leap over other pieces. The rest stop at the first piece in their way.
rules-lives =
    { $inPlay ->
        [true] In this game each king has **two lives**: its first lost defence only **wounds** it. Nothing moves, and no card is drawn.
       *[false] With the option `lives:2`, each king has two lives: its first lost defence only **wounds** it. Nothing moves, and no card is drawn.
    }
rules-dice-table = ATK and DEF
rules-dice-of = **{ CAPITAL($piece) }**: { $attack } and { $defence }
rules-dice-note = The king's and queen's dice are published. The rest are Knook's own. With the fatigue option, each hold costs a piece 1 DEF.
rules-kind-action = An action is used once, then discarded.
rules-kind-equip = An equip stays on a piece, and is discarded if that piece leaves the board.
rules-kind-field = A field card works for as long as it lies face up beside the board.
rules-extra-page =
    { $pages ->
        [1] Extra cards
       *[other] Extra cards { $page }
    }
rules-page = Page { $page }
rules-cards-title =
    { $pages ->
        [1] { $title }
       *[other] { $title }, page { $page } of { $pages }
    }
rules-extra-title =
    { $kind ->
        [equip] Extra equip cards
        [field] Extra field cards
       *[action] Extra action cards
    }
rules-playing-cards = Play any cards before your move. If you begin a turn with more than { $most }, you first discard.
rules-piece-not-king = On a card, "piece" never means a king.
rules-card-limits = What a card places or moves for you cannot move that turn. No card opens an attack on the king in the turn that it is played.
rules-cards-source = These cards are Knook's own. Chess 2's author described the kinds of card, but we found no list of them.
rules-cards-alt =
    { $kind ->
        [equip] The equip cards, as in the text.
        [field] The field cards, as in the text.
       *[action] The action cards, as in the text.
    }
