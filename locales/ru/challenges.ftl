terms-rated = на рейтинг
terms-casual = без рейтинга
terms-own-decks = свои колоды
terms-two-lives = две жизни
terms-fatigue = с усталостью
challenge-to-range = { $challenger } зовёт любого с рейтингом { $range } сыграть в **{ $variant }**: { $tagline }.
challenge-to-anyone = { $challenger } зовёт любого желающего сыграть в **{ $variant }**: { $tagline }.
challenge-to-person = { $challenger } зовёт игрока { $opponent } сыграть в **{ $variant }**: { $tagline }.
challenge-from-position =
    { $cards ->
        [true] Партия начнётся с заданной позиции, ход { FORM($color, "gen") }, без начальных карт: `{ $fen }`
       *[false] Партия начнётся с заданной позиции, ход { FORM($color, "gen") }: `{ $fen }`
    }
challenge-small-print = { $terms }. { $colors } Истекает { $when }.
challenge-colors-random = Цвет случайный.
challenge-colors-chosen = Автор вызова играет { FORM($color, "ins") }.
challenge-position-alt = Начальная позиция.
challenge-block = Блокировать
challenge-accept = Принять
challenge-decline = Отклонить
challenge-cancel = Отменить
challenge-back = Назад
challenge-post-anyway = Всё же создать свой
challenge-played-in = Партия пройдёт в { $channel }.
challenge-match = Ваш вызов ещё не опубликован. Похожий уже ждёт в { $channel }:
challenge-withdrawn =
    { $how ->
        [declined] Вызов игрока { $challenger } ({ $variant }) отклонён.
       *[cancelled] Вызов игрока { $challenger } ({ $variant }) отменён.
    }
challenge-closed =
    { $fate ->
        [expired] Этот вызов ({ $variant }) истёк.
        [declined] Этот вызов ({ $variant }) отклонён.
       *[cancelled] Этот вызов ({ $variant }) отменён.
    }
challenge-declined = { $challenger }, { $opponent } отклоняет ваш вызов.
challenge-gone = Этот вызов истёк или отозван. `/challenge` создаст новый.
challenge-my-games = Мои партии
challenge-no-bots = Другие боты играть не могут. Вызовите человека или самого Knook.
challenge-level-with-person = Уровень нужен только для игры с компьютером. Уберите либо уровень, либо соперника.
challenge-position-rated = Партия с заданной позиции всегда идёт без рейтинга. Уберите либо `casual`, либо `fen`.
start-name-late = Я не успел спросить название. Нажмите эту кнопку ещё раз.
start-army-deleted = Армия удалена из сохранённых. Кнопка **Сохранить** вернёт её.
challenge-taken = Этот вызов уже принят.
challenge-not-challenger = Отменить вызов может только его автор.
challenge-is-own = Это ваш собственный вызов. Ответить на него должен кто-то другой.
challenge-for-another = Этот вызов адресован не вам. Создайте свой: `/challenge`.
challenge-out-of-range = Этот вызов — для рейтинга { $range } ({ $variant }), а ваш считается равным { $rating }. Создайте свой: `/challenge`.
challenge-channel-closed = В { $channel } больше нельзя начинать партии. Используйте `/challenge` в { OR($channels) }.
challenge-lacks-permission = Партия прошла бы в { $channel }, где вам или мне не хватает прав. Обратитесь к администратору сервера.
challenge-open-to-all = Этот вызов открыт для всех, отклонять его не нужно.
rematch-still-running = Эта партия ещё идёт.
rematch-offered = Вы уже предложили реванш.
rematch-begun = Реванш уже начался. Ссылка есть в `/games`.
rematch-opponent-left = Вашего соперника больше нет в Knook. `/challenge` найдёт другого.
challenge-cannot-accept = Вы не можете принять этот вызов. Создайте свой: `/challenge`.
challenge-yourself = С собой играть нельзя. Выберите другого игрока или самого Knook.
challenge-range-with-opponent = Диапазон рейтинга нужен только для открытого вызова. Уберите либо диапазон, либо соперника.
challenge-too-many =
    { $most ->
        [one] У вас { $most } открытый вызов — это предел. Отмените лишние в `/games`.
        [few] У вас { $most } открытых вызова — это предел. Отмените лишние в `/games`.
       *[many] У вас { $most } открытых вызовов — это предел. Отмените лишние в `/games`.
    }
challenge-not-now = Сейчас этого игрока вызвать нельзя. Попробуйте позже или вызовите другого.
challenge-position-over = С этой позиции нельзя начать партию. { $cause } Укажите позицию, где игра не окончена.
challenge-position-ending =
    { $ending ->
        [checkmate] В ней мат.
        [stalemate] В ней пат.
        [dead-material] Ни одной стороне не хватает фигур для мата.
        [no-progress] Счётчик полуходов достиг предела ходов без прогресса.
        [won] Она уже выиграна.
       *[drawn] В ней уже ничья.
    }
challenge-rating-bounds = Рейтинг бывает от 0 до { $most }.
challenge-range-reversed = Рейтинг не может быть не ниже { $min } и не выше { $max }. Поменяйте числа местами.
challenge-range-below = не выше { $max }
challenge-range-above = не ниже { $min }
challenge-range-between = от { $min } до { $max }
challenge-you-blocked = Вы заблокировали этого игрока. Разблокировать можно в `/settings`.
challenge-you-full =
    { $most ->
        [one] У вас здесь идёт { $most } партия — это предел. Сначала закончите одну.
        [few] У вас здесь идут { $most } партии — это предел. Сначала закончите одну.
       *[many] У вас здесь идёт { $most } партий — это предел. Сначала закончите одну.
    }
challenge-challenger-full =
    { $most ->
        [one] У автора вызова здесь идёт { $most } партия — это предел. Сначала одна должна закончиться.
        [few] У автора вызова здесь идут { $most } партии — это предел. Сначала одна должна закончиться.
       *[many] У автора вызова здесь идёт { $most } партий — это предел. Сначала одна должна закончиться.
    }
challenge-game-begun = Эта партия уже началась.
challenge-game-over = В этой позиции партия была бы уже окончена.
challenge-just-cancelled = Ваш прошлый вызов этому игроку только что отменён. Подождите минуту и попробуйте снова.
challenge-tapped-twice = Вы нажали дважды, засчитано только первое нажатие. Ваши партии — в `/games`.
terms-fatigue-needs-dice = Усталость бывает только в вариантах с кубиками.
terms-decks-need-cards = Свои колоды бывают только в вариантах с картами, а в варианте { $variant } их нет. Укажите в `variant` { OR($others) } либо уберите `decks`.
terms-lives-need-dice = Две жизни бывают только в вариантах с кубиками, а в варианте { $variant } их нет. Укажите в `variant` { OR($others) } либо уберите `lives`.
