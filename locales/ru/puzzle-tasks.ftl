task-gain = выиграйте материал
task-mate =
    { $moves ->
        [one] поставьте мат в { $moves } ход
        [few] поставьте мат в { $moves } хода
       *[many] поставьте мат в { $moves } ходов
    }
task-attack = атакуйте { FORM($piece, "acc") } с лучшим шансом
task-short-gain = выигрыш материала
task-short-mate =
    { $moves ->
        [one] мат в { $moves } ход
        [few] мат в { $moves } хода
       *[many] мат в { $moves } ходов
    }
task-short-attack = атака на { $square }
motif-combine = объединение
motif-split = разделение
motif-pair = пара
motif-sacrifice = жертва
motif-quiet = тихий ход
motif-promotion = превращение
