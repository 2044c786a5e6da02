ruling-effect-counts = В турнире { $title } этот результат засчитывается, а уже назначенные партии остаются.
ruling-effect-unscored = В турнире { $title } никто не получает за неё очков.
ruling-effect-decides = Это решает, кто пройдёт дальше в турнире { $title }.
ruling-effect-replayed = Затем эти двое сыграют в турнире { $title } ещё раз.
ruling-effect-forfeited = Переигровки в турнире { $title } не будет: кто снялся, тот проигрывает матч.
ruling-effect-stands = Сетка турнира { $title } не меняется: следующая партия уже назначена.
ruling-effect-waits = Турнир { $title } ждёт нового результата.
ruling-reinstates = Игрок, снятый за пропуск партий, возвращается.
ruling-after-end = Турнир окончен. Если победитель изменится, я объявлю об этом.
ruling-is-void = партия аннулируется
ruling-is-reopen = партия возобновляется
ruling-is-time =
    { $count ->
        [0] добавляется { $time }
        [1] добавляется { $time } игроку { $names }
       *[other] добавляется { $time } игрокам { $names }
    }
ruling-is-win = побеждает { $name }
ruling-is-draw = в партии ничья
ruling-reason = Причина: { $reason }
ruling-a-manager = администратор
ruling-ratings = Рейтинги: { $changes }.
ruling-holds = В руке у { FORM($color, "gen") }: { $cards }.
ruling-hands-shown = Экспорт раскрыл карты в руках, поэтому их видят оба игрока.
ruling-new-seed = -# Броски и карты определяет новый сид. Его SHA-256: `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Решение** ({ $manager }, по своей партии): { $decision }.
       *[false] ⚖️ **Решение** ({ $manager }): { $decision }.
    }
ruling-reason-refused = -# Причина не указана: Автомод этого сервера не пропустил сообщение.
ruling-decks-shown = В конце партии обе колоды были раскрыты, поэтому кнопка **Колоды** по-прежнему показывает их всем.
ruling-button-void = Аннулировать
ruling-button-reopen = Возобновить
ruling-state-drawn = ничья
ruling-state-void = без результата
ruling-state-running = идёт
ruling-game = { $variant }, { $white } — { $black }
ruling-a-win = победа игрока { $name }
ruling-a-draw = ничья
ruling-state-won = победа { FORM($color, "gen") }
ruling-case = { $white } — { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · ход { $move } · начата { $day }
ruling-none-of = У игрока { $player } нет партий в доступных вам каналах.
ruling-none = На этом сервере нет партий в доступных вам каналах.
ruling-which-of = По какой партии игрока { $player } принять решение?
ruling-button-time = Добавить { FORM($time, "acc") }
ruling-button-win = Победа { FORM($color, "gen") } ({ $name })
ruling-waits = На очереди: { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Решение ({ $manager }, по своей партии): { $decision }.
       *[false] -# Решение ({ $manager }): { $decision }.
    }
ruling-count = -# Решений по этой партии: { $count } из { $most } возможных.
ruling-menu-time = Добавить время: { $names }
ruling-record-changed = В статистике игроков была { $old }, а будет { $next }.
ruling-record-removed = Из статистики игроков убирается { $old }.
ruling-record-added = В статистику игроков добавляется { $next }.
ruling-set-up-again = Оба игрока расставляют армии заново.
ruling-hands = Игроки увидят карты друг друга.
ruling-reseeded = Сид партии был раскрыт, поэтому броски и карты определит новый.
ruling-stops = Игра останавливается на { $move }-м ходу, и продолжить её будет нельзя.
ruling-goes-on = Игра продолжается с { $move }-го хода. Когда это появится в ветке, часы ({ $names }) пойдут с полным временем.
ruling-which = По какой партии принять решение? Вот последние. Параметр `player` покажет все партии одного игрока.
ruling-menu-running = Текущая партия
ruling-menu-finished = Завершённая партия
ruling-button-newer = Новые
ruling-button-older = Старые
ruling-button-draw = Ничья
ruling-seat-empty = -# Возобновить нельзя: одного из игроков больше нет в Knook.
ruling-choose = Каково ваше решение? Прежде чем что-то менять, я переспрошу.
ruling-no-ratings = Рейтинги не меняются.
ruling-told = В ветке партии появится ваше решение и его причина.
ruling-told-later = Ветка партии недоступна. Ваше решение и его причина появятся там, когда это исправят.
ruling-own-game = Это ваша собственная партия, и в сообщении об этом сказано.
ruling-button-confirm = Подтвердить
ruling-button-back = Назад
ruling-button-leave = Оставить
ruling-question = **Принять решение: { $decision }?**
ruling-made = Вы приняли решение: { $decision }.
ruling-end-question = Завершить партию без результата? Продолжить её будет нельзя.
ruling-button-end = Завершить партию
ruling-already-over = Эта партия уже окончена. Изменить результат можно через `/admin rule`.
ruling-unseen = Эта партия в канале, который вам не виден. Обратитесь к администратору, у которого есть доступ.
ruling-not-a-link = Это не ссылка на ветку партии. Уберите `game`, чтобы выбрать из списка.
ruling-expired = Срок этого решения истёк. Начните заново: `/admin rule`.
ruling-moved-on = С момента вопроса партия, её рейтинги или турнир изменились, поэтому нажатие ничего не дало. Текущее состояние — в `/admin rule`.
ruling-too-many =
    { $most ->
        [one] По этой партии уже есть { $most } решение — это предел. Она остаётся как есть.
        [few] По этой партии уже есть { $most } решения — это предел. Она остаётся как есть.
       *[many] По этой партии уже есть { $most } решений — это предел. Она остаётся как есть.
    }
ruling-needs-reason = Для решения нужна причина: её сообщат игрокам.
ruling-long-reason =
    { $length ->
        [one] В причине { $length } символ. Сократите её до { $most } или меньше.
        [few] В причине { $length } символа. Сократите её до { $most } или меньше.
       *[many] В причине { $length } символов. Сократите её до { $most } или меньше.
    }
