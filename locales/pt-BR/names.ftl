color-white =
    { $form ->
       *[plain] Brancas
        [o] as Brancas
        [do] das Brancas
        [masculine] branco
        [feminine] branca
    }
color-black =
    { $form ->
       *[plain] Pretas
        [o] as Pretas
        [do] das Pretas
        [masculine] preto
        [feminine] preta
    }

nameless-white = Lado branco
nameless-black = Lado preto
labelled = { $label }: { $text }
clauses = { $first }; { $second }

piece-king =
    { $form ->
       *[plain] rei
        [o] o rei
        [um] um rei
        [do] do rei
        [no] no rei
        [ao] ao rei
        [pelo] pelo rei
        [seu] seu rei
        [plural] reis
        [gender] masculine
    }
piece-queen =
    { $form ->
       *[plain] dama
        [o] a dama
        [um] uma dama
        [do] da dama
        [no] na dama
        [ao] à dama
        [pelo] pela dama
        [seu] sua dama
        [plural] damas
        [gender] feminine
    }
piece-rook =
    { $form ->
       *[plain] torre
        [o] a torre
        [um] uma torre
        [do] da torre
        [no] na torre
        [ao] à torre
        [pelo] pela torre
        [seu] sua torre
        [plural] torres
        [gender] feminine
    }
piece-bishop =
    { $form ->
       *[plain] bispo
        [o] o bispo
        [um] um bispo
        [do] do bispo
        [no] no bispo
        [ao] ao bispo
        [pelo] pelo bispo
        [seu] seu bispo
        [plural] bispos
        [gender] masculine
    }
piece-knight =
    { $form ->
       *[plain] cavalo
        [o] o cavalo
        [um] um cavalo
        [do] do cavalo
        [no] no cavalo
        [ao] ao cavalo
        [pelo] pelo cavalo
        [seu] seu cavalo
        [plural] cavalos
        [gender] masculine
    }
piece-pikeman =
    { $form ->
       *[plain] piqueiro
        [o] o piqueiro
        [um] um piqueiro
        [do] do piqueiro
        [no] no piqueiro
        [ao] ao piqueiro
        [pelo] pelo piqueiro
        [seu] seu piqueiro
        [plural] piqueiros
        [gender] masculine
    }
piece-pawn =
    { $form ->
       *[plain] peão
        [o] o peão
        [um] um peão
        [do] do peão
        [no] no peão
        [ao] ao peão
        [pelo] pelo peão
        [seu] seu peão
        [plural] peões
        [gender] masculine
    }
piece-militia =
    { $form ->
       *[plain] milícia
        [o] a milícia
        [um] uma milícia
        [do] da milícia
        [no] na milícia
        [ao] à milícia
        [pelo] pela milícia
        [seu] sua milícia
        [plural] milícias
        [gender] feminine
    }
piece-wall =
    { $form ->
       *[plain] muro
        [o] o muro
        [um] um muro
        [do] do muro
        [no] no muro
        [ao] ao muro
        [pelo] pelo muro
        [seu] seu muro
        [plural] muros
        [gender] masculine
    }
piece-any =
    { $form ->
       *[plain] peça
        [o] a peça
        [um] uma peça
        [do] da peça
        [no] na peça
        [ao] à peça
        [pelo] pela peça
        [seu] sua peça
        [plural] peças
        [gender] feminine
    }

pair-named =
    { $form ->
       *[plain] { $name }
        [o] o { $name }
        [um] um { $name }
        [do] do { $name }
        [no] no { $name }
        [ao] ao { $name }
        [pelo] pelo { $name }
        [seu] seu { $name }
        [plural] { $name }s
        [gender] masculine
    }
pair-of-parts =
    { $form ->
       *[plain] par { $first }-{ $second }
        [o] o par { $first }-{ $second }
        [um] um par { $first }-{ $second }
        [do] do par { $first }-{ $second }
        [no] no par { $first }-{ $second }
        [ao] ao par { $first }-{ $second }
        [pelo] pelo par { $first }-{ $second }
        [seu] seu par { $first }-{ $second }
        [plural] pares { $first }-{ $second }
        [gender] masculine
    }
piece-on-square =
    { $form ->
       *[plain] { FORM($piece, "o") } em { $square }
        [do] { FORM($piece, "do") } em { $square }
        [no] { FORM($piece, "no") } em { $square }
        [ao] { FORM($piece, "ao") } em { $square }
        [pelo] { FORM($piece, "pelo") } em { $square }
        [gender] { FORM($piece, "gender") }
    }
card-unknown = { $name }
pieces-counted =
    { $count ->
        [1] { FORM($piece, "um") }
       *[other] { $count } { FORM($piece, "plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }

time-seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
time-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
time-a-move = { $time } por lance
time-bank = { $time } + { $increment } por lance
time-bank-capped = { $time } + { $increment } por lance (até { $cap })
time-no-clock = sem relógio
