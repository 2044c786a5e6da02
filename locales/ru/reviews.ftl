review-progress =
    { $count ->
        [one] **Разбираю { $count } позицию…**
        [few] **Разбираю { $count } позиции…**
       *[many] **Разбираю { $count } позиций…**
    }
review-progress-note = Разбор продолжится, даже если вы уйдёте. Я могу обновлять это сообщение 15 минут. Потом нажмите **Обновить**.
review-nothing = Партия закончилась без единого хода, разбирать нечего.
review-expired = Этот разбор устарел, или партия изменилась. Нажмите **Разбор** под партией, чтобы получить новый.
review-not-over = Партия ещё идёт, поэтому разбора нет. Нажмите **Разбор**, когда она закончится.
review-too-long = Ходов и других действий в этой партии — { $count }, а я разбираю не больше { $most }. `/export` даст её запись, а `knook review` на компьютере справится с любой длиной.
review-no-replay = Я не могу воспроизвести эту партию, а значит, и разобрать. `/board` покажет, чем она закончилась.
review-button = Разбор
review-button-refresh = Обновить
review-button-overview = Итоги
review-button-test = Проверить себя
review-button-roll = Главный бросок
review-button-another = Другой ход
review-heading = **Разбор** партии: { $variant }.
review-own-worst = Ключевой для вас момент — **{ $move }**. Ваш шанс на победу упал с { $before } до { $after }.
review-side = { $side }: точность { $accuracy }, { $faults }.
review-side-clean = { $side }: точность { $accuracy }, ошибок не найдено.
review-side-no-move = { $side }: ходов не было.
review-side-no-move-faults = { $side }: ходов не было; { $faults }.
review-count-blunder =
    { $count ->
        [one] { $count } зевок
        [few] { $count } зевка
       *[many] { $count } зевков
    }
review-count-mistake =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }
review-points = **Ключевые моменты**
review-no-points = Я не нашёл хода, который явно переломил бы партию.
review-point-blunder = { $move }, зевок { FORM($color, "gen") }
review-point-mistake = { $move }, ошибка { FORM($color, "gen") }
review-point-inaccuracy = { $move }, неточность { FORM($color, "gen") }
review-luck = **Удача**, на точность не влияет
review-no-battle = Боёв не было.
review-note =
    { $days ->
        [one] Это мои оценки после недолгого расчёта. Разбор хранится { $days } день.
        [few] Это мои оценки после недолгого расчёта. Разбор хранится { $days } дня.
       *[many] Это мои оценки после недолгого расчёта. Разбор хранится { $days } дней.
    }
review-graph-caption = Шанс { FORM($color, "gen") } на победу, ход за ходом
review-graph-accuracy = точность
review-graph-no-moves = Нет ходов
review-graph = График шанса { FORM($color, "gen") } на победу. В начале — { $first }, в конце — { $last }. Минимум — { $lowest }, максимум — { $highest }.
review-graph-point = Момент { $letter }: { $point }, после чего шанс — { $chance }.
review-graph-roll = Кубиком отмечен самый важный бросок, на { $number }-м ходу.
review-page-blunder = **Момент { $letter }**: зевок на { $number }-м ходу
review-page-mistake = **Момент { $letter }**: ошибка на { $number }-м ходу
review-page-inaccuracy = **Момент { $letter }**: неточность на { $number }-м ходу
review-played = { $color } сыграли: { $choice }.
review-legend-played = Тонкая стрелка: сыграно.
review-legend-better = Широкая стрелка: лучше.
review-legend-targets = Подписанные клетки: цели карты.
retry-choice = **{ $choice }**
retry-choice-after-cards = После ваших карт **{ $choice }**
retry-passing = Пас
retry-name = { $color }, новая попытка
retry-task = **Момент { $letter }**, ход { $number }. { $color } сыграли: { $choice }. Найдите что-нибудь лучше.
retry-done = Момент { $letter }, новая попытка: { $line }
retry-no-dice = Атака оценивается по шансам. Для этой картинки кубики не бросались.
retry-card-best = ✅ { $tried } — это и мой выбор. Теперь завершите ход.
retry-card-good = ✅ { $tried } — вреда от этого почти нет. Теперь завершите ход.
retry-best = ✅ { $tried } — лучшее, что я нашёл. Шанс { FORM($color, "gen") } на победу — { $after }.
retry-equal = ✅ { $tried } — примерно как мой выбор. Шанс { FORM($color, "gen") } на победу в обоих случаях — { $after }.
retry-good = ✅ { $tried } — почти не хуже моего выбора. Шанс { FORM($color, "gen") } на победу — { $after }, а с моим — { $before }.
retry-same = ❌ { $tried } — так и было сыграно в партии.
retry-blunder = ❌ { $tried } — зевок.
retry-mistake = ❌ { $tried } — ошибка.
retry-inaccuracy = ❌ { $tried } — неточность.
retry-beats-game = И всё же это лучше, чем в партии ({ $choice }), где оставалось { $chance }.
slow-pgn-progress =
    { $total ->
        [one] Записываю PGN: { $done } из { $total } партии…
        [few] Записываю PGN: { $done } из { $total } партий…
       *[many] Записываю PGN: { $done } из { $total } партий…
    }
slow-gif-description = Партия, ход за ходом.
