puzzle-title = **Задача, { $variant }**: { $task }.
puzzle-name = { $color }: { $task }
puzzle-card-on = { $card } ({ $piece })
puzzle-field-card = { $card } у { FORM($color, "gen") }
puzzle-in-play = В игре: { $cards }.
puzzle-play-cards = Сыграйте полезные карты, затем атакуйте.
puzzle-reply = ✅ **{ $san }** — верно. В ответ — **{ $reply }**: { $move }.
puzzle-not-mate = ❌ **{ $san }** — не мат. Попробуйте ещё.
puzzle-slow-mate = ❌ **{ $san }** не ведёт к мату в срок. Попробуйте ещё.
puzzle-no-gain = ❌ **{ $san }** — не тот ход. Попробуйте ещё.
puzzle-poor-odds = ❌ **{ $san }** даёт шанс { $chance }, а можно лучше. Попробуйте с начала.
puzzle-other-move = ❌ **{ $san }** завершает ход без атаки на { $square }. Попробуйте с начала.
puzzle-no-attack = ❌ Так ход завершается без атаки на { $square }. Попробуйте с начала.
puzzle-hint = 💡 Посмотрите на { FORM($piece, "acc") }.
puzzle-hint-cards =
    { $count ->
        [one] 💡 Сыграйте { $count } карту и атакуйте { FORM($piece, "ins") }.
        [few] 💡 Сыграйте { $count } карты и атакуйте { FORM($piece, "ins") }.
       *[many] 💡 Сыграйте { $count } карт и атакуйте { FORM($piece, "ins") }.
    }
puzzle-answer = **Ответ**:
puzzle-answer-attack = **Ответ**, с шансом на победу { $chance }:
puzzle-step = **{ $san }** ({ FORM($color, "nom") }): { $move }.
puzzle-solved = ✅ **Решено!** { $line }
puzzle-solved-attack = ✅ **Решено!** { $line } даёт шанс { $chance } — лучший из возможных. На доске показана удачная атака.
puzzle-difficulty = Сложность, по нашей оценке, около { $difficulty }.
puzzle-motifs = В решении: { $motifs }.
puzzle-button-next = Ещё задача
puzzle-button-replay = Пройти по ходам
puzzle-gone = Этой задачи у меня больше нет. `/puzzle` даст другую.
puzzle-changed = Эта задача не подходит под правила этой версии. `/puzzle` даст другую.
puzzle-none = Для варианта { $variant } у меня нет задач. Выберите другой.
puzzle-rating = Ваш рейтинг в задачах — { $rating }, серия — { $streak }.
puzzle-rating-best = Ваш рейтинг в задачах — { $rating }, серия — { $streak } (рекорд — { $best }).
puzzle-all-tried = Вы уже решали все задачи варианта { $variant } (их { $count }), так что это повтор, без рейтинга.
puzzle-tried-before = Вы уже решали эту задачу, поэтому она без рейтинга.
puzzle-hinted = С подсказкой засчитывается половина.
puzzle-first-try = На рейтинг влияет только первая попытка.
puzzle-not-counted = Вы видели ответ, поэтому не войдёте в число решивших.
puzzle-resumed = Эту задачу вы не закончили.
puzzle-help-costs = С подсказкой засчитывается половина, а просмотр ответа — как промах.
daily-heading = **Задача дня, { $date }**
daily-task = { $variant }, ход { FORM($color, "gen") }: { $task }.
daily-unsolved = Пока никто не решил.
daily-solvers =
    { $count ->
        [one] Решил { $count } человек.
        [few] Решили { $count } человека.
       *[many] Решили { $count } человек.
    }
daily-button-solve = Решить (видно только вам)
daily-button-off = Выключить
daily-off = Задача дня выключена. Чтобы включить, укажите `channel` в `/admin puzzle`.
daily-plan = Задача ({ $variant }) публикуется в { $channel } каждый день в { $hour }:00 UTC.
daily-next = Следующая: { $next }.
daily-on-its-way = Сегодняшняя уже в пути, а следующая: { $next }.
daily-needs-channel = Задача дня выключена. Укажите `channel`, чтобы включить её.
daily-unknown-variant = Я не знаю такого варианта. Выберите из списка.
daily-bad-hour = Час указывается от 0 до 23.
