color-white =
    { $form ->
       *[plain] Blancs
        [le] les Blancs
        [du] des Blancs
        [au] aux Blancs
    }
color-black =
    { $form ->
       *[plain] Noirs
        [le] les Noirs
        [du] des Noirs
        [au] aux Noirs
    }

nameless-white = Camp blanc
nameless-black = Camp noir
labelled = { $label } : { $text }
clauses = { $first } ; { $second }

piece-king =
    { $form ->
       *[plain] roi
        [le] le roi
        [un] un roi
        [du] du roi
        [plural] rois
    }
piece-queen =
    { $form ->
       *[plain] dame
        [le] la dame
        [un] une dame
        [du] de la dame
        [plural] dames
        [gender] f
    }
piece-rook =
    { $form ->
       *[plain] tour
        [le] la tour
        [un] une tour
        [du] de la tour
        [plural] tours
        [gender] f
    }
piece-bishop =
    { $form ->
       *[plain] fou
        [le] le fou
        [un] un fou
        [du] du fou
        [plural] fous
    }
piece-knight =
    { $form ->
       *[plain] cavalier
        [le] le cavalier
        [un] un cavalier
        [du] du cavalier
        [plural] cavaliers
    }
piece-pikeman =
    { $form ->
       *[plain] piquier
        [le] le piquier
        [un] un piquier
        [du] du piquier
        [plural] piquiers
    }
piece-pawn =
    { $form ->
       *[plain] pion
        [le] le pion
        [un] un pion
        [du] du pion
        [plural] pions
    }
piece-militia =
    { $form ->
       *[plain] milicien
        [le] le milicien
        [un] un milicien
        [du] du milicien
        [plural] miliciens
    }
piece-wall =
    { $form ->
       *[plain] mur
        [le] le mur
        [un] un mur
        [du] du mur
        [plural] murs
    }
piece-any =
    { $form ->
       *[plain] pièce
        [le] la pièce
        [un] une pièce
        [du] de la pièce
        [plural] pièces
        [gender] f
    }

pair-named =
    { $form ->
       *[plain] { $name }
        [le] le { $name }
        [un] un { $name }
        [du] du { $name }
    }
pair-of-parts =
    { $form ->
       *[plain] { $first }-{ $second }
        [le] le { $first }-{ $second }
        [un] un { $first }-{ $second }
        [du] du { $first }-{ $second }
        [plural] { FORM($first, "plural") }-{ FORM($second, "plural") }
    }
piece-on-square =
    { $form ->
       *[plain] { FORM($piece, "le") } en { $square }
        [du] { FORM($piece, "du") } en { $square }
        [gender] { FORM($piece, "gender") }
    }
card-unknown = { $name }
pieces-counted =
    { $count ->
        [1] { FORM($piece, "un") }
        [one] { $count } { $piece }
       *[other] { $count } { FORM($piece, "plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }

time-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
time-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
time-a-move = { $time } par coup
time-bank = { $time } + { $increment } par coup
time-bank-capped = { $time } + { $increment } par coup (jusqu'à { $cap })
time-no-clock = sans pendule
