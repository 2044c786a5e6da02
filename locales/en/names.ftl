### The names that other sentences take as values.
###
### A sentence asks for a form of a name with FORM($piece, "a"), and the name
### gives it by $form. A language has the forms that it needs: its cases, and "gender".

color-white = White
color-black = Black

# In place of a player's name, so it must be singular, and need no article.
nameless-white = White
nameless-black = Black
# Only punctuation, for languages that space it differently.
labelled = { $label }: { $text }
clauses = { $first }; { $second }

piece-king =
    { $form ->
       *[plain] king
        [a] a king
        [plural] kings
    }
piece-queen =
    { $form ->
       *[plain] queen
        [a] a queen
        [plural] queens
    }
piece-rook =
    { $form ->
       *[plain] rook
        [a] a rook
        [plural] rooks
    }
piece-bishop =
    { $form ->
       *[plain] bishop
        [a] a bishop
        [plural] bishops
    }
piece-knight =
    { $form ->
       *[plain] knight
        [a] a knight
        [plural] knights
    }
piece-pikeman =
    { $form ->
       *[plain] pikeman
        [a] a pikeman
        [plural] pikemen
    }
piece-pawn =
    { $form ->
       *[plain] pawn
        [a] a pawn
        [plural] pawns
    }
piece-militia =
    { $form ->
       *[plain] militia
        [a] a militia
        [plural] militia
    }
piece-wall =
    { $form ->
       *[plain] wall
        [a] a wall
        [plural] walls
    }
piece-any =
    { $form ->
       *[plain] piece
        [a] a piece
        [plural] pieces
    }

# A pair's name, such as Knook, is the game's own, and is not translated.
pair-named =
    { $form ->
       *[plain] { $name }
        [a] a { $name }
        [plural] { $name }s
    }
# A pair that has no name.
pair-of-parts =
    { $form ->
       *[plain] { $first }-{ $second }
        [a] { FORM($first, "a") }-{ $second }
        [plural] { $first }-{ FORM($second, "plural") }
    }
piece-on-square = the { $piece } on { $square }
# A card that this Knook does not have.
card-unknown = { $name }
pieces-counted =
    { $count ->
        [one] { FORM($piece, "a") }
       *[other] { $count } { FORM($piece, "plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }

## Lengths of time.

time-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
time-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
time-a-move = { $time } a move
# A time bank: each player has $time for the whole game, and gains $increment with each move.
time-bank = { $time } + { $increment } a move
time-bank-capped = { $time } + { $increment } a move (up to { $cap })
time-no-clock = no clock
