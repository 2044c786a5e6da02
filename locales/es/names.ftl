color-white =
    { $form ->
       *[plain] Blancas
        [el] las blancas
        [al] a las blancas
        [del] de las blancas
    }
color-black =
    { $form ->
       *[plain] Negras
        [el] las negras
        [al] a las negras
        [del] de las negras
    }

nameless-white = Bando blanco
nameless-black = Bando negro
labelled = { $label }: { $text }
clauses = { $first }; { $second }

piece-king =
    { $form ->
       *[plain] rey
        [el] el rey
        [al] al rey
        [del] del rey
        [un] un rey
        [plural] reyes
        [ending] o
    }
piece-queen =
    { $form ->
       *[plain] dama
        [el] la dama
        [al] a la dama
        [del] de la dama
        [un] una dama
        [plural] damas
        [ending] a
    }
piece-rook =
    { $form ->
       *[plain] torre
        [el] la torre
        [al] a la torre
        [del] de la torre
        [un] una torre
        [plural] torres
        [ending] a
    }
piece-bishop =
    { $form ->
       *[plain] alfil
        [el] el alfil
        [al] al alfil
        [del] del alfil
        [un] un alfil
        [plural] alfiles
        [ending] o
    }
piece-knight =
    { $form ->
       *[plain] caballo
        [el] el caballo
        [al] al caballo
        [del] del caballo
        [un] un caballo
        [plural] caballos
        [ending] o
    }
piece-pikeman =
    { $form ->
       *[plain] piquero
        [el] el piquero
        [al] al piquero
        [del] del piquero
        [un] un piquero
        [plural] piqueros
        [ending] o
    }
piece-pawn =
    { $form ->
       *[plain] peón
        [el] el peón
        [al] al peón
        [del] del peón
        [un] un peón
        [plural] peones
        [ending] o
    }
piece-militia =
    { $form ->
       *[plain] milicia
        [el] la milicia
        [al] a la milicia
        [del] de la milicia
        [un] una milicia
        [plural] milicias
        [ending] a
    }
piece-wall =
    { $form ->
       *[plain] muro
        [el] el muro
        [al] al muro
        [del] del muro
        [un] un muro
        [plural] muros
        [ending] o
    }
piece-any =
    { $form ->
       *[plain] pieza
        [el] la pieza
        [al] a la pieza
        [del] de la pieza
        [un] una pieza
        [plural] piezas
        [ending] a
    }

pair-named =
    { $form ->
       *[plain] { $name }
        [el] el { $name }
        [al] al { $name }
        [del] del { $name }
        [un] un { $name }
        [plural] { $name }
        [ending] o
    }
pair-of-parts =
    { $form ->
       *[plain] { $first }-{ $second }
        [el] { FORM($first, "el") }-{ $second }
        [al] { FORM($first, "al") }-{ $second }
        [del] { FORM($first, "del") }-{ $second }
        [un] { FORM($first, "un") }-{ $second }
        [plural] { FORM($first, "plural") }-{ $second }
        [ending] { FORM($first, "ending") }
    }
piece-on-square =
    { $form ->
       *[plain] { FORM($piece, "el") } de { $square }
        [al] { FORM($piece, "al") } de { $square }
        [del] { FORM($piece, "del") } de { $square }
        [ending] { FORM($piece, "ending") }
    }
card-unknown = { $name }
pieces-counted =
    { $count ->
        [one] { FORM($piece, "un") }
       *[other] { $count } { FORM($piece, "plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }

time-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
time-a-move = { $time } por jugada
time-bank = { $time } + { $increment } por jugada
time-bank-capped = { $time } + { $increment } por jugada (hasta { $cap })
time-no-clock = sin reloj
