task-gain = gagnez du matériel
task-mate =
    { $moves ->
        [one] faites mat en { $moves } coup
       *[other] faites mat en { $moves } coups
    }
task-attack = attaquez { $piece } avec les meilleures chances
task-short-gain = gain matériel
task-short-mate = mat en { $moves }
task-short-attack = attaquez { $square }

motif-combine = une mise en paire
motif-split = une séparation
motif-pair = une paire
motif-sacrifice = un sacrifice
motif-quiet = un coup tranquille
motif-promotion = une promotion
