action-game-over = Партия окончена.
action-awaiting-army = Ваша армия расставлена, а соперник ещё расставляет свою.
action-set-up-first = Сначала расставьте свою армию.
action-armies-placed = Армии уже расставлены.
action-awaiting-order = Соперник выигрывает жребий и решает, кто ходит первым.
action-choose-order-first = Сначала выберите, будет ваш ход первым или вторым.
action-already-begun = Партия уже началась.
action-not-your-turn = Сейчас не ваш ход.
action-discard-first =
    { $count ->
        [one] Сначала сбросьте из руки { $count } карту.
        [few] Сначала сбросьте из руки { $count } карты.
       *[many] Сначала сбросьте из руки { $count } карт.
    }
action-impossible-opening = С этой позиции нельзя начать партию. { $why }
action-card-not-held = Этой карты нет у вас в руке.
action-illegal-target = Эта цель не подходит для этой карты.
action-no-such-field = У вас нет такой карты поля.
action-no-discard-due = Карты сбрасывают, только если в начале хода их слишком много.
action-cannot-pass = Пасовать можно, только если нет ходов.
formation-colour-rule = Фигура остаётся на клетках своего цвета. Две одинаковые фигуры должны стоять на клетках разного цвета.
formation-unread =
    { $hasPikeman ->
        [true] { $text } — не расстановка. Запишите задний ряд, начиная с вертикали a, например { $rank } (M — пикинёр), или фигуры с клетками, например { $squares }.
       *[false] { $text } — не расстановка. Запишите задний ряд, начиная с вертикали a, например { $rank }, или фигуры с клетками, например { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P — это пешка, а пешки уже расставлены. Пикинёр — это M. Пишите так: { $letters }.
       *[false] P — это пешка, а пешки уже расставлены. Пишите так: { $letters }.
    }
letter-for-piece = { $letter } — { $piece }
formation-too-many-ranks =
    { $count ->
        [one] В вашей стартовой зоне всего { $count } ряд.
        [few] В вашей стартовой зоне всего { $count } ряда.
       *[many] В вашей стартовой зоне всего { $count } рядов.
    }
formation-uneven-rank =
    { $files ->
        [one] В ряду { $files } клетка, а не { $found }. Пустую обозначайте точкой.
        [few] В ряду { $files } клетки, а не { $found }. Пустую обозначайте точкой.
       *[many] В ряду { $files } клеток, а не { $found }. Пустую обозначайте точкой.
    }
formation-wrong-count = { CAPITAL(FORM($piece, "gen-plural")) } ({ $letter }) в армии должно быть { $needed }, а здесь их { $found }.
formation-outside-area =
    { $count ->
        [1] { $square } — вне вашей стартовой зоны (это ряд { $ranks }).
       *[other] { $square } — вне вашей стартовой зоны (это ряды { $ranks }).
    }
formation-fixed-piece =
    { FORM($piece, "gender") ->
        [feminine] Ваша { $piece } должна стоять на { $square }.
       *[masculine] Ваш { $piece } должен стоять на { $square }.
    }
formation-square-taken =
    { FORM($piece, "gender") ->
        [feminine] На { $square } уже стоит ваша { $piece }.
       *[masculine] На { $square } уже стоит ваш { $piece }.
    }
formation-same-colour = { CAPITAL($pieces) } стоят на клетках одного цвета. Переставьте одну из фигур.
illegal-not-a-move = { $text } — не ход. Напишите, например, Nf3 или «конь на f3» либо две клетки: e2 e4.
illegal-no-move-fits = Под { $text } не подходит ни один возможный ход.
illegal-foreign-letter = { $text } здесь не обозначает фигуру. Пишите так: { $letters }. У пешки буквы нет: e4.
illegal-ambiguous = Это может быть { OR($moves) }.
illegal-ambiguous-another = другой ход
illegal-no-destination = Укажите ещё, куда идёт { $piece }.
illegal-king-destroyed = Король уничтожен, поэтому партия окончена.
illegal-no-such-square = Клетки { $square } нет: доска идёт от a1 до { $last }.
illegal-no-pairs = В варианте { $variant } фигуры не объединяются.
illegal-no-castling = В варианте { $variant } нет рокировки.
illegal-no-piece = У вас нет { FORM($piece, "gen") }.
illegal-no-piece-on-square = У вас нет { FORM($piece, "gen") } на { $place }.
illegal-no-piece-on-file = У вас нет { FORM($piece, "gen") } на вертикали { $place }.
illegal-no-piece-on-rank = У вас нет { FORM($piece, "gen") } на горизонтали { $place }.
illegal-is-a-combine = На { $to } ваша фигура. Чтобы объединиться с ней, напишите { $san }.
illegal-is-an-attack = На { $to } не ваша фигура. Чтобы взять её, напишите { $san }.
illegal-nothing-to-take = На { $to } нечего брать.
illegal-nothing-to-join = На { $to } не с кем объединяться.
illegal-meets-another = На { $square } стоит { $piece }.
illegal-no-promotion = { $san } — не превращение: превращается только пешка, дошедшая до последнего ряда.
illegal-pair-promotion = Пара превращается только в ферзя.
illegal-wrong-promotion = Пешка превращается в { FORM(OR($pieces), "acc") }.
illegal-king-attack-closed = Атаковать короля можно только так, как было возможно уже в начале вашего хода.
illegal-stays-in-check = Ваш король под шахом и останется под ним после этого хода.
illegal-en-passant-exposes = После взятия на проходе ваш король окажется под шахом.
illegal-into-check = На { $to } ваш король окажется под шахом.
illegal-pinned =
    { FORM($piece, "gender") ->
        [feminine] { CAPITAL($piece) } связана: позади ваш король.
       *[masculine] { CAPITAL($piece) } связан: позади ваш король.
    }
illegal-castle-instead = Для рокировки напишите { $san }.
illegal-castle-check = Под шахом рокироваться нельзя.
illegal-castle-right = { CAPITAL($wing) } рокировка невозможна: король или эта ладья уже ходили.
illegal-castle-blocked = { CAPITAL($wing) } рокировка невозможна, пока между королём и ладьёй стоит фигура.
illegal-castle-attacked = { CAPITAL($wing) } рокировка невозможна: король прошёл бы через битую клетку или встал под шах.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = короткая
wing-queenside = длинная
illegal-already-there = Эта фигура уже стоит на { $to }.
illegal-never-moves = { CAPITAL($piece) } никогда не ходит.
illegal-out-of-reach = { CAPITAL($piece) } не может попасть на { $to }. { $how }
illegal-all-out-of-reach = Ваши { FORM($piece, "plural") } на { $squares } не могут попасть на { $to }. { $how }
reach-moves = { CAPITAL($piece) } ходит только { $way }.
reach-splits = { CAPITAL($piece) } отделяется только ходом { $way }.
reach-pair = { CAPITAL($piece) } ходит как { OR($parts) }.
reach-moves-by-itself = { CAPITAL($piece) } { FORM($way, "verb") }.
reach-splits-by-itself = { CAPITAL($piece) } отделяется ходом { $way }.
reach-gift-of-one = { $how } Этой фигуре карта позволяет ещё и { $gifts }.
reach-gift-of-some = { $how } Фигура с картой может ещё и { $gifts }.
gift-leapsAsKnight = прыгать как конь
gift-attacksAhead = атаковать прямо вперёд
illegal-blocked = { CAPITAL(FORM($piece, "dat")) } мешает { $blocker }.
illegal-blocked-ahead = { CAPITAL(FORM($piece, "dat")) } мешает { $blocker }. { CAPITAL($role) } берёт по диагонали, а не прямо.
illegal-only-attacks-there = { CAPITAL($piece) } не может пойти на { $to }. По диагонали { $role } только берёт фигуры соперника.
illegal-own-piece =
    { FORM($piece, "gender") ->
        [feminine] На { $square } стоит ваша { $piece }.
       *[masculine] На { $square } стоит ваш { $piece }.
    }
illegal-king-never-combines = Король никогда не объединяется.
illegal-token-never-combines = Жетоны никогда не объединяются.
illegal-holds-a-pair = На { $to } уже стоит пара.
illegal-whole-pair-joins = На клетке — не больше двух фигур, поэтому целая пара не может объединиться на { $to }.
illegal-card-stops-moving = Карта не даёт { FORM($piece, "dat") } ходить до вашего следующего хода.
illegal-card-stops-attacking = Карта не даёт { FORM($piece, "dat") } атаковать.
illegal-card-stops-combining = Карта не даёт { FORM($piece, "dat") } объединяться.
fen-too-long =
    { $limit ->
        [one] Запись длиннее { $limit } символа.
        [few] Запись длиннее { $limit } символов.
       *[many] Запись длиннее { $limit } символов.
    }
fen-fields = В FEN шесть полей: доска, очередь хода, рокировка, взятие на проходе, полуходы и номер хода.
fen-ranks =
    { $count ->
        [one] На доске { $count } горизонталь, а в варианте { $variant } их { $wanted }.
        [few] На доске { $count } горизонтали, а в варианте { $variant } их { $wanted }.
       *[many] На доске { $count } горизонталей, а в варианте { $variant } их { $wanted }.
    }
fen-files =
    { $count ->
        [one] На горизонтали { $rank } — { $count } клетка, а не { $wanted }.
        [few] На горизонтали { $rank } — { $count } клетки, а не { $wanted }.
       *[many] На горизонтали { $rank } — { $count } клеток, а не { $wanted }.
    }
fen-piece = { $text } — не фигура в варианте { $variant }.
fen-no-pairs = { $text } — пара, а в варианте { $variant } фигуры не объединяются.
fen-pair-size = { $text } — не пара: в паре две части.
fen-pair-colors = В { $text } смешаны оба цвета.
fen-pair-parts = { $text } — не пара: короли и жетоны не объединяются.
fen-field-turn = Очередь хода — { $text }, а нужно `w` или `b`.
fen-field-castling = Права на рокировку — { $text }, а нужно `-` или буквы из `KQkq`.
fen-field-en-passant = Поле взятия на проходе — { $text }, а нужно `-` или клетка.
fen-field-counter = Счётчик { $text } — не целое число меньше миллиона.
fen-king-count =
    { $count ->
        [0] У { FORM($color, "gen") } нет короля.
        [one] У { FORM($color, "gen") } { $count } король.
        [few] У { FORM($color, "gen") } { $count } короля.
       *[many] У { FORM($color, "gen") } { $count } королей.
    }
fen-no-kings = Ни у одной стороны нет короля.
fen-too-many =
    { $count ->
        [one] У { FORM($color, "gen") } { $count } { $piece }.
        [few] У { FORM($color, "gen") } { $count } { FORM($piece, "gen") }.
       *[many] У { FORM($color, "gen") } { $count } { FORM($piece, "gen-plural") }.
    }
fen-pawn-on-far-rank = Пешка на { $square } стоит в последнем ряду, но не превратилась.
fen-pawn-on-back-rank = Пешка на { $square } стоит в своём заднем ряду.
fen-check-off-turn = { CAPITAL(FORM($color, "dat")) } шах, но ход другой стороны.
fen-nobody-passed = Ни одна пешка не могла только что пройти клетку взятия на проходе { $square }.
