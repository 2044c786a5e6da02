command-seek = Играть без перерыва: Knook сам находит мне соперников
command-seek-variant = Какой вариант
command-seek-games = Сколько партий одновременно (по умолчанию 1)
seek-any-variant = Любая игра
seek-open = Искать мне партии
seek-intro = **Искать мне партии.** Когда у вас мало партий, я нахожу соперника и упоминаю вас.
seek-intro-live = **Одна партия сейчас.** При таком темпе я ищу { FORM($time, "acc") }, так что будьте рядом.
seek-chosen = Вы выбрали: { OR($variants) }, { $clock }. Партии рейтинговые.
seek-no-variant = Выберите хотя бы одну игру.
seek-clock-menu = Темп
seek-games-menu = Сколько одновременно
seek-at-once =
    { $games ->
        [one] { $games } партия за раз
        [few] { $games } партии за раз
       *[many] { $games } партий за раз
    }
seek-start = Начать
seek-save = Сохранить
seek-change = Изменить
seek-stop = Не искать
seek-resume = Я снова здесь
seek-knook = Пока сыграть с Knook
seek-follow = Искать: { $variant }, { $clock }
seek-found = **У вас новая партия**: { $variant }, соперник — { $opponent }. Я упомяну вас в её ветке.
seek-own = **Вы ищете**: { OR($variants) }, { $clock }.
seek-own-live = **Вы ищете одну партию**: { OR($variants) }, { $clock }. Я перестану искать { $when }.
seek-looking = Партий с людьми: { $running } из { $games }. Я упомяну вас, когда найду соперника.
seek-enough = Партий с людьми: { $running } из { $games }. Когда они будут заканчиваться, я найду новые.
seek-held =
    { $held ->
        [paused] Поиск на паузе: в одной из партий у вас вышло время.
        [vacation] Я не ищу вам партии до конца отпуска.
       *[no-channel] Там, где вы просили, больше нельзя начинать партии. Используйте `/seek` в канале для игр и сохраните поиск заново.
    }
seek-waiting = **Сейчас ждут**
seek-waiter = { $person }: { OR($variants) }, { $clock }
seek-more-waiting = Ещё ждут: { $count }
seek-nobody = Сейчас вас никто не ждёт.
seek-busy = Будут искать, когда доиграют: { $count }
seek-choosy = Подходящий игрок есть, но я немного подожду нового соперника или более близкого рейтинга.
seek-alone = Больше никто такого не ищет. Выберите то, что ищут другие, чтобы сыграть скорее.
seek-not-seeking = Сейчас вы не ищете здесь партий.
seek-stopped = Я больше не ищу вам партии. Начатые продолжаются.
seek-games-bounds = Выберите число одновременных партий от 1 до { $most }.
seek-full =
    { $most ->
        [one] В поиске здесь уже { $most } человек — это предел. `/challenge` найдёт одного из них.
        [few] В поиске здесь уже { $most } человека — это предел. `/challenge` найдёт одного из них.
       *[many] В поиске здесь уже { $most } человек — это предел. `/challenge` найдёт одного из них.
    }
seek-post-paired = Соперники подобраны через `/seek`.
seek-post-paused = Я приостановил поиск партий для игрока { $name }. Кнопка **Искать мне партии** возобновит его.
