lessons-intro = **Учитесь, играя.** Каждый урок — одна позиция и одно задание. Нужно лишь знать, как ходят шахматные фигуры.
lessons-course = **{ $variant }**: { $tagline } ({ $time })
lessons-course-begun = **{ $variant }**: { $tagline } (пройдено { $done } из { $count })
lessons-list =
    { $count ->
        [1] **{ $variant }**: пройдено { $done } из { $count } урока. Откройте его или сыграйте со мной на самом лёгком уровне.
        [one] **{ $variant }**: пройдено { $done } из { $count } урока. Выберите любой или сыграйте со мной на самом лёгком уровне.
       *[other] **{ $variant }**: пройдено { $done } из { $count } уроков. Выберите любой или сыграйте со мной на самом лёгком уровне.
    }
lessons-more = Остальное — в `/rules`, а задания посложнее — в `/puzzle`.
lessons-bases = **{ $variant }** объединяет { $bases }, и здесь уроки учат только отличиям. Сначала изучите { $unknown }.
lessons-no-home = Здесь пока нельзя играть. Нужен канал, где и вам, и мне доступны ветки. Обратитесь к администратору сервера.
lessons-other-home = Здесь нельзя начать партию, поэтому ваша получит ветку в { $channel }.
lessons-none = По этой игре у меня нет уроков. О ней расскажет `/rules`.
lessons-unknown = Я не знаю такого урока. Мои уроки — в `/learn`.
lessons-button = Уроки
lessons-button-play = Играть в { $variant }, уровень 1
lessons-button-others = Другие игры
lessons-button-learn = Изучить { $variant }
lessons-button-straight = Сразу в { $variant }
lessons-button-skip = Пропустить
lessons-button-repeat = Повторить
lesson-heading = { $variant }, урок { $number } из { $count }: { $title }
lesson-you = Вы
lesson-right = **✓ Верно.**
lesson-wrong = **✗ Не совсем.**
lesson-your-move = Вы сыграли: { $move }.
lesson-fixed-dice = { CAPITAL($verdict) }: в уроке броски заданы заранее.
lesson-last = **Это был последний урок.** Теперь сыграйте со мной на самом лёгком уровне.
lesson-hint-move = Подсказка: { $move }.
lesson-hint-army = Подсказка: нажмите кнопку { FORM($piece, "gen") }, затем **{ $square }**, затем **Играть так**.
lesson-hint-card = Подсказка: нажмите **{ $card }** под доской.
lesson-hint-equip = Подсказка: нажмите **{ $card }** под доской, затем выберите { FORM($piece, "acc") }.
miss-other-piece = Так расставить можно, но на { $square } стоит { $found }, а не { $wanted }.
miss-empty-square = Так расставить можно, но на { $square } пусто.
miss-card-unplayed = После хода фигурой очередь переходит сопернику, поэтому сначала сыграйте карту «{ $card }».
miss-other-bearer = Карта «{ $card }» сейчас у { FORM($found, "gen") }, а не у { FORM($wanted, "gen") }.
miss-no-pair = Чтобы получилась пара, фигура должна встать на клетку с вашей фигурой.
miss-one-piece = Это одна фигура, а в паре их две.
miss-take-piece = Этот ход не берёт { FORM($piece, "acc") }.
miss-take-pair = Этот ход не берёт пару.
miss-attack-piece = Этот ход не атакует { FORM($piece, "acc") }.
miss-attack-pair = Этот ход не атакует пару.
miss-stayed = Так ходит только { $piece }, а { $stayer } остаётся на месте.
miss-needs-whole = Здесь должен пойти { $piece } целиком.
miss-needs-alone = Здесь нужно пойти только { FORM($piece, "ins") }.
miss-not-promoted = Ни одна пешка не дошла до последнего ряда.
miss-no-check = Это не шах, а значит, и не мат.
miss-not-mate = Это не мат, у чёрных есть выход: { $move }.
miss-no-attack = Это не атака. Атаки — на красных кнопках.
miss-worse-odds = У этой атаки шанс { $chance }, а у другой — { $best }.
miss-king-open = Так ваш король остаётся под ударом.
miss-king-open-if-held = Защитник отобьётся с шансом { $chance }, и тогда ваш король под ударом.
miss-king-open-if-won = Если эта атака удастся, ваш король окажется под ударом.
miss-reply-mates = Ответ чёрных: { $move }.
miss-reply-gains = Ответ чёрных: { $move }. Вы теряете больше, чем они.
diagram-pairs =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[many] { $count } пар
    }
diagram-combine = Объединение: ход на свою фигуру
diagram-combine-caption = Ладья идёт к коню, и получается Knook.
diagram-split = Разделение: часть уходит своим ходом
diagram-split-caption = Конь отпрыгивает, а ладья остаётся.
diagram-pikeman = Пикинёр
diagram-pikeman-caption = Прыгает на две клетки прямо через что угодно или шагает на одну по диагонали.
