tournament-format-league =
    { $form ->
       *[plain] круговой турнир
        [short] круговой
    }
tournament-format-swiss =
    { $form ->
       *[plain] швейцарский турнир
        [short] швейцарка
    }
tournament-format-knockout =
    { $form ->
       *[plain] турнир на выбывание
        [short] на выбывание
    }
tournament-former-player = Бывший игрок
tournament-unnamed = «{ CAPITAL(FORM($format, "short")) }»
tournament-withdraw-league = Сняться с турнира { $title }? Вы сдадите текущие партии и проиграете оставшиеся. Если вы сыграли меньше половины своих партий, ни одна не пойдёт в зачёт. Вернуться будет нельзя.
tournament-withdraw-swiss = Сняться с турнира { $title }? Вы сдадите текущую партию и больше не получите соперников. Ваши результаты сохранятся. Вернуться будет нельзя.
tournament-withdraw-knockout = Сняться с турнира { $title }? Вы сдадите текущую партию, а соперник пройдёт дальше. Вернуться будет нельзя.
tournament-joined = Вы записались на турнир { $title }. Я упомяну вас, когда начнётся ваша первая партия. Правила — в `/rules`.
tournament-joined-late = Вы записались на турнир { $title } с тура { $round }, без очков за прошлые туры. Я упомяну вас после жеребьёвки.
tournament-has-blocked = В вашем списке блокировки: { $people }. Этот турнир всё равно может вас свести. Это видите только вы.
tournament-left =
    { $isOpen ->
        [true] Вы вышли из турнира { $title }.
       *[false] Вы снялись с турнира { $title }.
    }
tournament-back = Вы снова в турнире { $title }, со своими очками. Я упомяну вас, если для вас будет партия.
tournament-remove-question =
    { $count ->
        [1] Исключить игрока { $player } из турнира { $titles }? Вернуться туда будет нельзя.
       *[other] Из какого турнира исключить игрока { $player }? Вернуться туда будет нельзя.
    }
tournament-removed = { $player } больше не участвует в турнире { $title }.
tournament-started = Турнир { $title } начался: { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }, { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    }. Я открою ветки и упомяну игроков. Больше ничего делать не нужно.
tournament-cancel-question =
    { $isOpen ->
        [true] Отменить турнир { $title }? Это необратимо.
       *[false] Отменить турнир { $title }? Он закончится без победителя. Партии, где оба уже сделали ход, доигрываются, остальные отменяются. Это необратимо.
    }
tournament-cancelled = Турнир { $title } отменён.
tournament-pgn =
    { $isRunning ->
        [true] Партии турнира { $title } на данный момент одним файлом PGN.
       *[false] Партии турнира { $title } одним файлом PGN.
    }
tournament-button-withdraw = Сняться
tournament-button-stay = Играть дальше
tournament-remove-running = Если турнир начался, партии игрока в нём будут сданы, и я сообщу ему об этом в канале турнира.
tournament-button-remove = Исключить
tournament-button-keep-player = Оставить
tournament-button-cancel-it = Да, отменить
tournament-button-keep = Оставить
tournament-entry-open = Идёт запись: { $format }, { $day }
tournament-entry-running = Идёт игра: { $format }, { $day }
tournament-entry-finished = Завершён: { $format }, { $day }
tournament-entry-cancelled = Отменён: { $format }, { $day }
tournament-entry-too-few = Не состоялся: { $format }, { $day }
tournament-entry-expired = Срок истёк: { $format }, { $day }
tournament-stuck =
    { $count ->
        [1] ⏸️ Я не могу писать в { $count } партии. Кнопка **Перенести сюда** даст ей новую ветку в этом канале.
        [one] ⏸️ Я не могу писать в { $count } партии. Кнопка **Перенести сюда** даст каждой новую ветку в этом канале.
       *[other] ⏸️ Я не могу писать в { $count } партиях. Кнопка **Перенести сюда** даст каждой новую ветку в этом канале.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# Кнопка «Таблица» покажет ваше место и всех остальных.
tournament-button-join = Записаться
tournament-button-leave = Выйти
tournament-button-start = Начать
tournament-button-cancel = Отменить
tournament-button-previous = Назад
tournament-button-next = Далее
tournament-button-move = Перенести сюда
tournament-button-cancel-tournament = Отменить турнир
tournament-menu = Другой турнир
tournament-about-league = { $double ->
        [true] Каждый играет с каждым дважды
       *[false] Каждый играет с каждым один раз
    }, { $games ->
        [1] по одной партии за раз.
        [one] до { $games } партии одновременно.
       *[other] до { $games } партий одновременно.
    }
tournament-one-evening = **Приходите к началу и не уходите.** Каждая партия начинается, как только возможно.
tournament-about-swiss =
    { $rounds ->
        [0] Несколько туров по одной партии с соперниками, близкими по очкам. Никто не выбывает.
        [1] Один тур: одна партия с соперником, близким по очкам. Никто не выбывает.
        [one] До { $rounds } тура по одной партии с соперниками, близкими по очкам. Никто не выбывает.
       *[other] До { $rounds } туров по одной партии с соперниками, близкими по очкам. Никто не выбывает.
    }
tournament-about-knockout = Проигравший выбывает. При ничьей — переигровка со сменой цвета. После второй ничьей проходит тот, кто выше по посеву.
tournament-status-cancelled = Турнир отменён.
tournament-status-too-few =
    { $least ->
        [one] Турнир не состоялся: к началу записалось меньше { $least } игрока.
        [few] Турнир не состоялся: к началу записалось меньше { $least } игроков.
       *[many] Турнир не состоялся: к началу записалось меньше { $least } игроков.
    }
tournament-status-expired = Срок турнира истёк: его никто не начал.
tournament-kind =
    { $double ->
        [true] { $variant }, двойной { $format }.
       *[false] { $variant }, { $format }.
    }
tournament-entrants =
    { $count ->
        [one] **{ $count } участник** (максимум { $most }): { $names }.
        [few] **{ $count } участника** (максимум { $most }): { $names }.
       *[many] **{ $count } участников** (максимум { $most }): { $names }.
    }
tournament-starts-by = Турнир начнётся, когда { $organiser } нажмёт «Начать».
tournament-starts-by-manager = Турнир начнётся, когда администратор нажмёт «Начать».
tournament-starts-at = Начало: { $date }, { $fromNow }.
tournament-threads = Для каждой партии я открываю ветку и упоминаю игроков. За неявку засчитывается поражение.
tournament-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
tournament-over =
    { $count ->
        [0] Турнир окончен без победителя.
        [1] Турнир окончен: **побеждает { $names }**.
       *[other] Турнир окончен: **первое место делят { $names }**.
    }
tournament-ended-early = -# Турнир закончился после тура { $round }: игроков осталось слишком мало для тура без повторной встречи или второго пропуска.
tournament-decided = Завершено партий: { $done } из { $count }.
tournament-stages = { $first } – { $last }
tournament-playing =
    { $count ->
        [one] Сейчас идёт { $count } партия ({ $stage }).
        [few] Сейчас идут { $count } партии ({ $stage }).
       *[many] Сейчас идёт { $count } партий ({ $stage }).
    }
tournament-nobody = Пока никто не записался.
tournament-pairing = Идёт жеребьёвка.
tournament-not-organiser = Это может только организатор или тот, кто управляет сервером или его событиями.
tournament-double-league = `double` — только для кругового турнира.
tournament-rounds-range =
    { $most ->
        [one] В швейцарке бывает от 1 до { $most } тура.
        [few] В швейцарке бывает от 1 до { $most } туров.
       *[many] В швейцарке бывает от 1 до { $most } туров.
    }
tournament-rounds-swiss = `rounds` — только для швейцарки.
tournament-start-passed = Это время начала уже прошло. Дата и время читаются по UTC.
tournament-start-far = Начало может быть самое позднее через { FORM($time, "acc") }.
tournament-too-many =
    { $most ->
        [one] На этом сервере уже { $most } открытый или идущий турнир — это предел. Отменить один можно в `/tournament show`.
        [few] На этом сервере уже { $most } открытых или идущих турнира — это предел. Отменить один можно в `/tournament show`.
       *[many] На этом сервере уже { $most } открытых или идущих турниров — это предел. Отменить один можно в `/tournament show`.
    }
tournament-may-not-create = Чтобы создать турнир, нужно право «Управлять сервером», «Управлять событиями» или «Создавать события».
tournament-not-open =
    { $isLive ->
        [true] Этот турнир уже начался.
       *[false] Этот турнир окончен.
    }
tournament-needs-players =
    { $least ->
        [one] Для турнира нужно не меньше { $least } игрока. Подождите, пока другие нажмут «Записаться».
        [few] Для турнира нужно не меньше { $least } игроков. Подождите, пока другие нажмут «Записаться».
       *[many] Для турнира нужно не меньше { $least } игроков. Подождите, пока другие нажмут «Записаться».
    }
tournament-is-over = Этот турнир окончен.
tournament-player-gone = Этого игрока уже нет в турнире.
tournament-already-joined = Вы уже записались.
tournament-shut-out = Вы сняты с этого турнира и не можете записаться снова.
tournament-closed = Этот турнир уже идёт и новых игроков не принимает.
tournament-full =
    { $most ->
        [one] Мест нет: в турнире уже { $most } игрок.
        [few] Мест нет: в турнире уже { $most } игрока.
       *[many] Мест нет: в турнире уже { $most } игроков.
    }
tournament-not-withdrawn = Эта кнопка только для тех, кого сняли с турнира.
tournament-not-joined = Вы не записаны на этот турнир.
tournament-already-out = Вы уже выбыли из этого турнира.
tournament-just-started = Турнир только что начался. Нажмите «Выйти» ещё раз, если хотите сняться.
tournament-built-on = По этому результату уже назначена следующая партия на выбывание, поэтому эту нельзя возобновить. Результат всё ещё можно изменить для рейтингов.
tournament-not-kept = Этот турнир больше не хранится. Остальные — в `/tournament show`.
tournament-player-in-none = Этого игрока нет ни в одном открытом или идущем турнире. Участники — в `/tournament show`.
tournament-none = Турниров нет. Тот, кто управляет сервером или его событиями, может создать турнир через `/tournament create`.
tournament-may-not-write = Его партии идут в ветках канала { $channel }, где вам или мне нельзя писать. Обратитесь к организатору.
tournament-default-name = { $variant } ({ FORM($format, "short") })
tournament-no-format = Выберите формат: круговой, швейцарка или на выбывание.
tournament-time-unread = Не могу разобрать это время начала.
tournament-time-order = В этой дате первым может стоять и день, и месяц.
tournament-time-dash = Последняя часть может означать и часовой пояс, и время окончания.
tournament-time-zone = Так называются сразу несколько часовых поясов.
tournament-time-hour = Нужно указать час: в 24-часовом формате либо с `am` или `pm`.
tournament-time-midnight = Полночь может означать и начало, и конец этого дня.
tournament-time-weekday = Эта дата приходится на другой день недели.
tournament-time-help = { $doubt } Напишите `через 3 дня`, `завтра в 20:00` или `{ $day } 18:00` для UTC либо `{ $day } 18:00 +2` для своего пояса.
