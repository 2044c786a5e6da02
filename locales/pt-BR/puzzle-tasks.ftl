task-gain = ganhe material
task-mate =
    { $moves ->
        [1] dê xeque-mate em { $moves } lance
       *[other] dê xeque-mate em { $moves } lances
    }
task-attack = ataque { $piece } com a melhor chance
task-short-gain = ganhe material
task-short-mate = mate em { $moves }
task-short-attack = ataque { $square }

motif-combine = a formação de um par
motif-split = uma separação
motif-pair = um par
motif-sacrifice = um sacrifício
motif-quiet = um lance calmo
motif-promotion = uma promoção
