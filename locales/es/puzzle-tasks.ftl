task-gain = gana material
task-mate =
    { $moves ->
        [one] da jaque mate en { $moves } jugada
       *[other] da jaque mate en { $moves } jugadas
    }
task-attack = ataca { FORM($piece, "al") } con la mayor probabilidad
task-short-gain = gana material
task-short-mate = mate en { $moves }
task-short-attack = ataca { $square }

motif-combine = una unión de piezas
motif-split = una separación
motif-pair = una pareja
motif-sacrifice = un sacrificio
motif-quiet = una jugada tranquila
motif-promotion = una coronación
