page-title = { $white } — { $black }
page-your-turn = Ваш ход
page-opening = Доска открывается…
page-needs-script = Веб-доске нужен JavaScript. Играть можно и в ветке партии в Discord.
page-wrong-address = По этому адресу нет партии. В Discord нажмите «Веб-доска» под доской партии.
page-broken = Страница не может показать партию. Обновите её или играйте в ветке. Партия цела.
page-no-connection = Нет связи с Knook.
page-trying-again = Новая попытка…
page-out-of-date = Позиция могла устареть.
page-rated = На рейтинг
page-unrated = Без рейтинга
page-two-lives = две жизни
page-watching = просмотр
page-thread = Ветка
page-thread-label = Ветка в Discord
page-line = Не настоящая партия
page-line-detail = Вы пробуете ходы
page-line-your-turn = В партии ваш ход
page-line-gone-on = Партия ушла вперёд
page-past = Прошлая позиция
page-past-detail = Вы смотрите историю
page-past-your-turn = В партии ваш ход
page-back-to-game = К партии
page-you = (вы)
page-clock-days = { $days } д { $hours } ч
page-clock-hours = { $hours } ч { $minutes } мин
page-clock-runs = осталось { $time }
page-clock-stopped = осталось { $time }, часы остановлены
page-king-wounded = Король ранен
page-lost-pieces = Потери: { $pieces }
page-field-card = Карта поля: { $card }
page-cards-held =
    { $count ->
        [one] { $count } карта в руке
        [few] { $count } карты в руке
       *[many] { $count } карт в руке
    }
page-board =
    { $side ->
        [black] { $variant }, доска со стороны чёрных
       *[white] { $variant }, доска со стороны белых
    }
page-piece =
    { $side ->
        [black]
            { FORM($piece, "gender") ->
                [feminine] чёрная { $piece }
               *[masculine] чёрный { $piece }
            }
       *[white]
            { FORM($piece, "gender") ->
                [feminine] белая { $piece }
               *[masculine] белый { $piece }
            }
    }
page-square-empty = пусто
page-square-check = под шахом
page-square-danger = под ударом
page-square-quiet = цель
page-square-combine = объединение
page-square-capture = взятие
page-square-attack = атака, { $odds }
page-square-split = { $target }, с разделением
page-hand = Ваша рука
page-prompt = Что делать
page-story = Что сейчас произошло
page-story-before = Предыдущий ход
page-moves = Ходы
page-toolbar = Просмотр партии
page-help = Помощь
page-taken-back = Ход возвращён.
page-ok = ОК
page-cancel = Отмена
page-back = Назад
page-close = Закрыть
page-undo = Ход назад
page-sign-out = Выйти
page-flip = Повернуть доску
page-first = Первая позиция
page-previous = Предыдущий ход
page-next = Следующий ход
page-latest = Последняя позиция
page-try = Проба ходов
page-try-again = Начать линию заново
page-try-stop = Закончить пробу
page-next-game = След. партия: { $variant }, { $opponent }
page-waiting-setup = Ждём расстановки: **{ $names }**.
page-waiting-order = **{ $names }** решает, кто ходит первым.
page-waiting-play = Ходит **{ $names }**.
page-spectator = Вы зритель. Если вы играете в этой партии, войдите через `/board` в её ветке.
page-cards-played = { $name } играет: **{ $cards }**.
page-king-danger = **Ваш король под ударом** { FORM($attackers, "gen") }.
page-pause-outage = Knook сейчас не может писать в Discord, поэтому часы остановлены.
page-pause-thread = Knook не может писать в ветке, поэтому часы остановлены. Как это исправить, подскажет `/games` в Discord.
page-stolen = Из вашей руки забрали: **{ $cards }**.
page-offer-draw = { $name } предлагает **ничью**. Кнопки для ответа — в ветке.
page-offer-takeback = { $name } просит **вернуть ход**. Кнопки для ответа — в ветке.
page-past-prompt = Листайте партию или попробуйте ходы с этого места.
page-past-missing = Эту позицию нельзя показать.
page-line-moves = Ваша линия: { $moves }
page-line-ending = В этой линии: { $ending }
page-signed-out = Вы вышли. Войти снова можно через `/board` в ветке.
page-still-signed-in = Выход не выполнен.
page-premoves = Ваши предходы
page-premoves-private = Ваши предходы (видны только вам):
page-premoves-clear = Удалить предходы
page-premoves-dropped = Партия пошла иначе, поэтому ваши предходы удалены.
page-premove-add = Добавить предход
page-premove-save = Сохранить предход
page-premove-how = Для предхода сделайте ход, которого ждёте, а затем свой ответ.
page-premove-no-reply = На **{ $move }** ещё нет ответа, поэтому этот ход не сохранится.
page-premove-replaces = При сохранении удалится другой ваш предход: { $line }.
page-premove-known = Эти ходы уже есть в ваших предходах.
page-premove-late = Партия ушла вперёд, поэтому эту линию нельзя сохранить как предход.
page-how-to-play = Как играть в { $variant }
page-help-dots = **Метки**: точка — это ход.
page-help-attacks = Уголки — атака, с шансом на победу.
page-help-captures = Уголки отмечают фигуру, которую можно взять.
page-help-pairs = Круг с плюсом объединяет две фигуры.
page-help-look = Нажмите на любую фигуру, чтобы увидеть её ходы.
page-help-cards = **Карты**: нажмите, чтобы прочитать. Чтобы перетащить пальцем, сначала удерживайте.
page-help-keys = **Клавиши**: на доске стрелки перемещают, Enter выбирает, Escape отменяет. Вне доски ← и → листают партию.
page-help-thread = Предложить ничью, вернуть ход или сдаться можно в ветке. Там же в `/settings` — тема и подтверждение ходов.
page-piles = Колоды и сброс
page-pile-deck =
    { $count ->
        [one] **{ $color }**: в колоде { $count } карта.
        [few] **{ $color }**: в колоде { $count } карты.
       *[many] **{ $color }**: в колоде { $count } карт.
    }
page-pile-discards = Сброс: { $cards }.
page-pile-no-discards = Сброс пуст.
page-pile-lists = Чтобы увидеть свою колоду, введите `/board` в ветке и нажмите **Колоды**. После партии там видны обе.
page-position = Позиция словами
page-army = **Расставьте армию.** Перетащите фигуры позади пешек или оставьте как есть.
page-army-fixed = Король, ферзь и пешки не переставляются.
page-army-secret = Ваша армия скрыта, пока не готовы обе стороны.
page-army-behind = Армия должна стоять позади пешек.
page-army-use = Играть так
page-army-standard = Стандарт
page-army-random = Случайно
page-army-last = Как в прошлый раз
page-army-elsewhere = Ваша армия уже расставлена из другого места. Расстановка с этой страницы не отправлена.
page-order = **Вы выиграли жребий.** Кто ходит первым?
page-order-first = Мой ход первый
page-order-second = Мой ход второй
page-turn = **Ваш ход.**
page-turn-check = **Ваш ход, вам шах.** Выберите фигуру, чтобы защититься.
page-tried-turn = **Попробуйте ход за { FORM($color, "gen") }.**
page-tried-turn-check = **Попробуйте ход за { FORM($color, "gen") }, им шах.** Выберите фигуру, чтобы защититься.
page-turn-piece = Нажмите на фигуру или перетащите её.
page-turn-piece-or-card = Выберите фигуру или сначала сыграйте карту.
page-turn-no-move = Ходов нет.
page-pass = Пас
page-where-to = **{ $label }**: куда?
page-combine-hint = Нажмите на фигуру в круге, чтобы **объединить**, или снова на { FORM($piece, "acc") }, чтобы выбрать другую.
page-stuck = **{ $label }**: ходов нет. Выберите другую фигуру.
page-stuck-in-check = **{ $label }** не спасает от шаха. Выберите другую фигуру.
page-which-way = **{ $label }** на **{ $to }**: как именно?
page-what-goes = **{ $label }** на **{ $to }**: что идёт?
page-whole = Целиком
page-combining = **Объединение**: { $move }.
page-not-combined = Фигуры не объединены.
page-wounds = **{ $square }**: шанс { $chance } ранить короля, у которого две жизни.
page-wound = ранить
page-reach = **{ $label }** ({ FORM($color, "nom") }) может пойти на отмеченные клетки.
page-no-reach = **{ $label }** ({ FORM($color, "nom") }): сейчас ходов нет.
page-piece-way = { CAPITAL($piece) } { FORM($way, "verb") }.
page-tried-battle = **{ $move }**: в пробной линии кубики не бросают. Чем закончится бой?
page-tried-win = Атака удалась ({ $chance })
page-tried-wound = Король ранен ({ $chance })
page-tried-hold = Атака отбита
page-way-split = отделить { FORM($part, "acc") }
page-way-whole = пойти целиком
page-way-en-passant = взять на проходе
page-way-no-capture = без взятия
page-way-promote = стать { FORM($piece, "ins") }
page-card-use = Применить: { $card }
page-card-discard = Сбросить: { $card }
page-card-tap = Нажмите на отмеченную клетку.
page-card-which = **{ $card }** на **{ $square }**: что выбрать?
page-card-unplayable = Сейчас её нельзя сыграть.
page-sent-sending =
    { $kind ->
        [play] Отправка: **{ $name }**…
       *[other] Отправка…
    }
page-sent-done =
    { $kind ->
        [use] Карта **{ $name }** применена.
        [discard] Карта **{ $name }** сброшена.
        [setup] **Ваша армия** расставлена.
        [first] Ваш ход будет **первым**.
        [second] Ваш ход будет **вторым**.
        [pass] Вы спасовали.
        [premove] **Ваш предход** сохранён.
        [clear] **Ваши предходы** удалены.
       *[play] Сыграно: **{ $name }**.
    }
page-sent-refused =
    { $kind ->
        [play] Не сыграно: **{ $name }**.
        [use] Карта **{ $name }** не применена.
        [discard] Карта **{ $name }** не сброшена.
        [setup] **Ваша армия** не расставлена.
        [pass] Пас не принят.
        [premove] **Ваш предход** не сохранён.
        [clear] **Ваши предходы** не удалены.
       *[other] Ваш выбор не сохранён.
    }
page-sent-doubt =
    { $kind ->
        [play] Ответа пока нет. Возможно, не сыграно: **{ $name }**.
       *[other] Ответа пока нет. Возможно, отправленное не дошло.
    }
page-sent-unknown =
    { $kind ->
        [play] Удалось ли сыграть **{ $name }**, видно в ветке.
       *[other] Возможно, отправленное не дошло. Проверьте в ветке.
    }
page-keeps-trying = Страница повторяет попытки, но засчитана будет только одна.
page-updating = Доска обновляется…
page-vacation = Вы в отпуске. Завершить отпуск и продолжить?
page-vacation-note = Все ваши часы снова пойдут, а неиспользованные дни сохранятся.
page-vacation-end = Завершить отпуск
page-vacation-stay = Остаться в отпуске
