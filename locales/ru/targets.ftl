target-part =
    { $form ->
       *[plain] { $part } в паре { $pair }
        [gen] { FORM($part, "gen") } в паре { $pair }
        [dat] { FORM($part, "dat") } в паре { $pair }
        [acc] { FORM($part, "acc") } в паре { $pair }
        [ins] { FORM($part, "ins") } в паре { $pair }
        [gender] { FORM($part, "gender") }
    }
target-first-part =
    { $form ->
       *[plain]
            { FORM($part, "gender") ->
                [feminine] первая { $part } в паре { $pair }
               *[masculine] первый { $part } в паре { $pair }
            }
        [gen]
            { FORM($part, "gender") ->
                [feminine] первой { FORM($part, "gen") } в паре { $pair }
               *[masculine] первого { FORM($part, "gen") } в паре { $pair }
            }
        [dat]
            { FORM($part, "gender") ->
                [feminine] первой { FORM($part, "dat") } в паре { $pair }
               *[masculine] первому { FORM($part, "dat") } в паре { $pair }
            }
        [acc]
            { FORM($part, "gender") ->
                [feminine] первую { FORM($part, "acc") } в паре { $pair }
               *[masculine] первого { FORM($part, "acc") } в паре { $pair }
            }
        [ins]
            { FORM($part, "gender") ->
                [feminine] первой { FORM($part, "ins") } в паре { $pair }
               *[masculine] первым { FORM($part, "ins") } в паре { $pair }
            }
        [gender] { FORM($part, "gender") }
    }
offer-card = Сыграть: { $card }
offer-use = Вместо хода: { $card }
discard-due =
    { $count ->
        [one] Оставить можно { $limit }. Сбросьте { $count } карту, чтобы начать ход.
        [few] Оставить можно { $limit }. Сбросьте { $count } карты, чтобы начать ход.
       *[many] Оставить можно { $limit }. Сбросьте { $count } карт, чтобы начать ход.
    }
target-equip =
    { $form ->
       *[plain] карта «{ $card }» у { FORM($bearer, "gen") }
        [gender] feminine
    }
target-field =
    { $form ->
       *[plain] карта «{ $card }» у { FORM($color, "gen") }
        [gender] feminine
    }
target-buried = { $piece }
target-label-piece =
    { $form ->
       *[plain] { $piece } { $square }
        [gen] { FORM($piece, "gen") } { $square }
    }
target-label-part =
    { $form ->
       *[plain] { $part } в { $pair } { $square }
        [gen] { FORM($part, "gen") } в { $pair } { $square }
    }
target-label-first-part =
    { $form ->
       *[plain]
            { FORM($part, "gender") ->
                [feminine] первая { $part } в { $pair } { $square }
               *[masculine] первый { $part } в { $pair } { $square }
            }
        [gen]
            { FORM($part, "gender") ->
                [feminine] первой { FORM($part, "gen") } в { $pair } { $square }
               *[masculine] первого { FORM($part, "gen") } в { $pair } { $square }
            }
    }
target-label-equip = { $card } у { FORM($bearer, "gen") }
target-label-own-equip = { $card } у { FORM($bearer, "gen") } (у вас)
target-label-own-field = { $card } (у вас)
prompt-square = Куда?
prompt-bearer = На какую фигуру?
prompt-victim = Какая цель?
prompt-card = Какую карту?
prompt-first-to-swap = Какую фигуру поменять?
prompt-second-to-swap = С какой?
prompt-king-swap = С какой фигурой поменять короля?
prompt-sacrifice = Какую свою фигуру уничтожить?
prompt-traveller = Какую фигуру отправить назад?
prompt-returning-piece = Какую фигуру вернуть?
prompt-returning-pawn-square = Куда вернуть пешку?
zone-pawn-rank = в вашем пешечном ряду
zone-spawning-area = в вашей стартовой зоне
zone-half = на вашей половине
obstacle-no-target = Для неё нет цели.
obstacle-no-free-square = { CAPITAL($zone) } нет свободной клетки.
obstacle-king-has-one = У вашего короля такая уже есть.
obstacle-all-have-one = Такая уже есть у всех ваших фигур.
obstacle-no-own-bearer = У вас нет для неё { FORM(OR($pieces), "gen") }.
obstacle-no-enemy-bearer = У соперника нет для неё { FORM(OR($pieces), "gen") }.
obstacle-no-lone-own-bearer = У вас нет { FORM(OR($pieces), "gen") } вне пары { $zone }.
obstacle-no-lone-enemy-bearer = У соперника нет { FORM(OR($pieces), "gen") } вне пары { $zone }.
obstacle-none-to-revive = Для неё нужны { OR($pieces) } на вашем кладбище и свободная клетка { $zone }.
obstacle-copy-on-field = Такая карта у вас уже в игре.
obstacle-own-deck-empty = Ваша колода пуста.
obstacle-other-hand-empty = У соперника нет карт в руке.
obstacle-no-other-discard = В вашем сбросе нет других карт.
obstacle-no-card-in-play = В игре нет карт снаряжения или поля.
obstacle-none-to-swap = Нужны две фигуры, кроме королей, пешек и жетонов.
obstacle-none-in-range = Ни одна ваша фигура не может атаковать одиночную пешку или жетон соперника. Король не в счёт.
obstacle-no-stand-in = Нужна ваша фигура на вашей половине, кроме короля, пешки и жетона.
obstacle-none-near-pikeman = В пределах двух клеток от вашего одиночного пикинёра нет фигур соперника. Король не в счёт.
obstacle-no-pawn-or-token = У вас нет одиночной пешки или жетона.
obstacle-none-to-ransom = Нужна ваша ладья, слон, конь или пикинёр вне пары. На вашем кладбище должна быть иная фигура, кроме пешки.
obstacle-too-few-buried =
    { $count ->
        [one] Нужны { $count } фигура на вашем кладбище и карта в колоде.
        [few] Нужны { $count } фигуры на вашем кладбище и карта в колоде.
       *[many] Нужны { $count } фигур на вашем кладбище и карта в колоде.
    }
obstacle-nothing-to-sweep = Карт поля в игре нет, а снаряжения нет ни у кого, кроме королей.
obstacle-no-equip-on-piece = На вашей половине нет фигур со снаряжением. Короли не в счёт.
obstacle-no-own-to-send = Нужны ваша фигура (не король, не пешка и не жетон) и свободная клетка в вашей стартовой зоне.
obstacle-no-enemy-to-send = Нужны фигура соперника на вашей половине (не король, не пешка и не жетон) и свободная клетка в её стартовой зоне.
obstacle-no-place-for-pawn = Нужны пешка на вашем кладбище и свободная клетка рядом с вашим королём не в первом и не в последнем ряду.
deck-fault-unknown-card = В ней есть «{ $card }», а в этом Knook такой карты нет.
deck-fault-over-limit =
    { $copies ->
        [one] В ней { $copies } копия карты «{ $card }», а лимит — { $limit }.
        [few] В ней { $copies } копии карты «{ $card }», а лимит — { $limit }.
       *[many] В ней { $copies } копий карты «{ $card }», а лимит — { $limit }.
    }
deck-fault-wrong-size =
    { $size ->
        [one] В ней { $size } карта, а в колоде должно быть ровно { $needed }.
        [few] В ней { $size } карты, а в колоде должно быть ровно { $needed }.
       *[many] В ней { $size } карт, а в колоде должно быть ровно { $needed }.
    }
deck-code-no-code = Я не нашёл здесь кода колоды. Код начинается с `KD1`, его показывает кнопка **Поделиться** в `/deck`.
deck-code-cut-short = Код колоды обрезан, или в нём опечатка. Скопируйте его заново целиком.
deck-code-mistyped = В коде колоды опечатка. Скопируйте его заново целиком.
deck-code-other-version = Код колоды начинается не с `KD1`. В нём опечатка, или он из более нового Knook. Скопируйте его заново или попросите владельца обновить бота.
deck-code-newer-card = В этой колоде есть карта из более нового Knook. Попросите владельца обновить бота.
