move-mover =
    { $form ->
       *[plain] { $piece } на { $square }
        [gen] { FORM($piece, "gen") } на { $square }
        [dat] { FORM($piece, "dat") } на { $square }
        [acc] { FORM($piece, "acc") } на { $square }
        [ins] { FORM($piece, "ins") } на { $square }
        [gender] { FORM($piece, "gender") }
    }
move-go = { $piece } идёт на { $to }
move-take = { $piece } берёт { FORM($victim, "acc") }
move-attack = { $piece } атакует { FORM($victim, "acc") }
move-join = { $piece } объединяется { FORM($friend, "with") }, образуя { FORM($pair, "acc") }
move-join-promote = { $piece } объединяется { FORM($friend, "with") }, и пара становится { FORM($promotion, "ins") }
move-split-go = { $part } отделяется от { FORM($piece, "gen") } и идёт на { $to }
move-split-take = { $part } отделяется от { FORM($piece, "gen") } и берёт { FORM($victim, "acc") }
move-split-attack = { $part } отделяется от { FORM($piece, "gen") } и атакует { FORM($victim, "acc") }
move-split-join = { $part } отделяется от { FORM($piece, "gen") } и объединяется { FORM($friend, "with") }, образуя { FORM($pair, "acc") }
move-split-join-promote = { $part } отделяется от { FORM($piece, "gen") } и объединяется { FORM($friend, "with") }, и пара становится { FORM($promotion, "ins") }
move-castle-kingside = короткая рокировка
move-castle-queenside = длинная рокировка
move-en-passant = { $move } на проходе
move-from-afar = { $move } издали
move-promote = { $move }, превращаясь в { FORM($promotion, "acc") }
move-promote-if-won = { $move }, чтобы превратиться в { FORM($promotion, "acc") }
move-check = { $move }, шах
move-checkmate = { $move }, мат
move-with-odds = { $move }, { $odds }
move-other-part =
    { FORM($part, "gender") ->
        [feminine] вторая { $part }
       *[masculine] второй { $part }
    }
premove-first = если { $theirs }, то **{ $yours }**
premove-later = а затем если { $theirs }, то **{ $yours }**
premove-win = { $san } (победа)
premove-hold = { $san } (отбито)
premove-save-anyway = Всё же сохранить предход
list-held = { $san } (отбито)
list-wounded = { $san } (ранен)
list-pass = пас
list-discard = сброс
piece-king-way =
    { $form ->
       *[plain] на одну клетку
        [verb] ходит на одну клетку
    }
piece-queen-way =
    { $form ->
       *[plain] по горизонтали, вертикали или диагонали
        [verb] ходит по горизонтали, вертикали или диагонали
    }
piece-rook-way =
    { $form ->
       *[plain] по горизонтали или вертикали
        [verb] ходит по горизонтали или вертикали
    }
piece-bishop-way =
    { $form ->
       *[plain] по диагонали
        [verb] ходит по диагонали
    }
piece-knight-way =
    { $form ->
       *[plain] буквой «Г»: на две клетки прямо и одну вбок
        [verb] ходит буквой «Г»: на две клетки прямо и одну вбок
    }
piece-pikeman-way =
    { $form ->
       *[plain] на две клетки по горизонтали или вертикали либо на одну по диагонали
        [verb] ходит на две клетки по горизонтали или вертикали либо на одну по диагонали
    }
piece-pawn-way =
    { $form ->
       *[plain] прямо вперёд на одну клетку (с пешечного ряда можно на две), а берёт на одну клетку вперёд по диагонали
        [verb] ходит прямо вперёд на одну клетку (с пешечного ряда можно на две), а берёт на одну клетку вперёд по диагонали
    }
piece-militia-way =
    { $form ->
       *[plain] на одну клетку прямо вперёд, а атакует на одну клетку вперёд по диагонали
        [verb] ходит на одну клетку прямо вперёд, а атакует на одну клетку вперёд по диагонали
    }
piece-wall-still = Стена не ходит.
piece-wall-way = не ходит
