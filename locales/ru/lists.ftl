games-pgn-cut = В файл, который примет Discord, вошли только первые партии: { $games } из { $total }.
games-pgn-missing = Пропущено удалённых или нечитаемых партий: { $count }.
games-option-paused = { $color }, { $stage }, пауза
games-option-mine = { $color }, { $stage }, ваш ход
games-option-theirs = { $color }, { $stage }
games-against = { $variant }, соперник — { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ ждём, пока Discord снова заработает
       *[false] ⏸️ часы стоят, пока Discord снова не заработает
    }
games-vacation = ⏸️ часы стоят из-за отпуска, он закончится { $when }
games-due = срок { $when }
games-move = ход { $move }
games-invitation = { $variant } от игрока { $name }
games-challenge = **Вызов**
games-more-challenges =
    { $count ->
        [one] - И ещё { $count } вызов
        [few] - И ещё { $count } вызова
       *[many] - И ещё { $count } вызовов
    }
games-page = -# Партии { $first }–{ $last } из { $total }.
games-unreadable =
    { $count ->
        [one] -# Не удаётся прочитать { $count } вашу партию. Сообщите владельцу бота.
        [few] -# Не удаётся прочитать { $count } ваши партии. Сообщите владельцу бота.
       *[many] -# Не удаётся прочитать { $count } ваших партий. Сообщите владельцу бота.
    }
games-button-cancel =
    { $count ->
        [one] Отменить { $count } мой вызов
        [few] Отменить { $count } моих вызова
       *[many] Отменить { $count } моих вызовов
    }
games-no-thread = нет ветки
games-needs-fix = ⏸️ пауза, выберите партию ниже
games-thinking = Knook думает
games-unshown = ⏸️ часы стоят до моего следующего сообщения
games-starting = начинается
games-over = **Окончена**
games-your-turn = **Ваш ход**
games-their-turn = Ход соперника
games-none = Здесь у вас нет текущих партий. Начните новую: `/challenge`.
games-menu-answer = Ответить на вызов
games-menu-fix = Починить или сдать партию
games-menu-resign = Сдать партию
games-button-next = Далее
games-button-new-thread = Новая ветка здесь
games-button-retry = Повторить
games-button-dismiss = Убрать
games-button-resign = Сдаться
games-button-back = Назад
games-new-thread = Партия получит здесь новую ветку, и я добавлю туда вас обоих.
games-retrying = Пробую ещё раз. Если Discord снова откажет, в `/games` партия будет на паузе.
games-challenges-cancelled = Ваши открытые вызовы отменены.
games-finished-of = **Завершённые партии** игрока { $player }
games-versus = { $white } — { $black }
games-ended-at = { $variant }, окончена на { $move }-м ходу
games-stretch-all = всего { $total }
games-stretch = { $first }–{ $last } из { $total }
games-shelf-note = -# { CAPITAL($stretch) }, сначала новые. Первыми указаны белые.
games-shelf-pgn = { $heading } в PGN, сначала новые: { $stretch }.
games-button-watch = Смотреть
games-button-my-finished = Мой архив
games-button-all-finished = Весь архив
games-running = **Текущие партии**
games-finished = **Завершённые партии**
games-no-result = без результата
games-paused = пауза
games-shelf-empty = В доступных вам каналах таких нет.
games-menu-review = Разобрать партию
games-button-newer = Новые
games-button-older = Старые
games-button-pgn-all = PGN всех
games-button-pgn-here = PGN отсюда
games-button-mine = Мои партии
games-button-pgn-older = PGN более старых
results-sides-were = **{ $variant }**: белые — { $white }, чёрные — { $black }.
results-sides = **{ $variant }**: { $white } играет белыми, { $black } — чёрными.
results-play-in = Игра идёт в { $thread }.
results-withdrawn = Этот результат убран: партия находится в канале, который здесь виден не всем.
results-of-variant =
    { $isAll ->
        [true] только { $variant }
       *[false] { $variant } — { $count }
    }
results-mover = - { $name } **{ $points }** ({ $variant })
results-upset = - { $variant }: { $winner } обыгрывает игрока { $loser }, чей рейтинг был выше на { $gap }
results-week = **Партии с { $first } по { $last }**
results-total =
    { $count ->
        [one] Завершена { $count } партия: { $variants }.
        [few] Завершены { $count } партии: { $variants }.
       *[many] Завершено { $count } партий: { $variants }.
    }
results-computer = Из них с Knook: { $count }.
results-someone = кто-то
results-opening = Ветка открывается…
results-reopened = Администратор возобновил эту партию, поэтому результата пока нет.
results-movers = **Изменения рейтинга**
results-upsets = **Сенсации**
results-public-only = -# Учтены партии в каналах, которые здесь видны всем.
results-a-player = Игрок
