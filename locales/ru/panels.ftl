choose-piece = Выберите фигуру для хода.
choose-piece-or-card = Выберите фигуру или откройте карту.
choose-in-check = Вам **шах**. Выберите фигуру, чтобы защититься.
choose-no-move = У вас нет ходов.
choose-part = **{ $label }** ({ $parts }): пойти целиком или отделить часть?
choose-target = **{ $label }**: куда?
choose-target-whole = **{ $label }**, целиком: куда?
choose-target-split = **Разделение** { FORM($pair, "gen") }: { $stayer } остаётся на { $square }. Куда идёт **{ $part }**?
choose-which-move = Подходит несколько ходов. Какой вы имеете в виду?
panel-own-king = **Ваш король под ударом** { FORM($attackers, "gen") }.
panel-other-king = Вы можете атаковать короля соперника { FORM($attackers, "ins") }.
legend-attack = Уголки: атака и ваш шанс.
legend-take = Уголки: взятие.
legend-combine = Круг с плюсом: объединение.
legend-split = Фиолетовая метка: с разделением.
label-whole = Пойти целиком
label-split-off = Отделить { FORM($part, "acc") }
label-castle = Рокировка { $to }
label-go = На { $to }
label-combine = Объединить { $to }
label-take = Взять { FORM($victim, "acc") } { $to }
label-attack = Атаковать { FORM($victim, "acc") } { $to }
label-split-go = Отделить на { $to }
label-split-combine = Отделить, объединить { $to }
label-split-take = Отделить, взять { FORM($victim, "acc") } { $to }
label-split-attack = Отделить, атаковать { FORM($victim, "acc") } { $to }
label-promote = { $label }, стать { FORM($promotion, "ins") }
label-discard = Сбросить: { $card }
suggest-not-legal = Нельзя. { $why }
suggest-no-move = У вас нет ходов: нажмите «Ход», чтобы спасовать
suggest-no-card = Сейчас такую карту вам не сыграть
suggest-no-target = Такой цели нет: оставьте пустым
suggest-target-to = { $what } на { $square }
hint-move = Попробуйте **{ $san }**, с { $from }: { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }** — { $targets }.
hint-discard = Сбросьте карту **{ $card }**.
hint-pass = Спасуйте: у вас нет ходов.
hand-cards = У вас в руке: { $cards }.
hand-empty = У вас нет карт. Уничтожив фигуру в бою, вы возьмёте карту.
hand-stolen = Соперник забирает у вас: { $cards }.
hand-on-field = (на вашем поле)
hand-choose = Выберите карту или сделайте ход.
hand-unusable = Карту «{ $card }» сейчас нельзя применить. { $why }
hand-not-now = Сейчас нельзя сыграть карту. { $why }
hand-alt = Ваши карты, названные в тексте.
hand-no-cards = В варианте { $variant } нет карт.
hand-not-yet = Первые карты вы возьмёте, когда начнётся игра.
hand-not-held = Этой карты нет у вас в руке. Ваши карты — в `/hand`.
hand-ambiguous = Это может быть { OR($cards) }. Введите название полнее.
board-alt = Доска: { $variant }.
board-alt-setup = Доска во время расстановки.
status-waiting = На очереди: { $who }.
status-you = **вы**
status-field = **{ $card }** у { FORM($color, "gen") }: { $text }
status-deck =
    { $count ->
        [one] Колода { FORM($color, "gen") }: { $count } карта. Сброс: { $discards }.
        [few] Колода { FORM($color, "gen") }: { $count } карты. Сброс: { $discards }.
       *[many] Колода { FORM($color, "gen") }: { $count } карт. Сброс: { $discards }.
    }
status-no-discards = пуст
quit-resign = Сдаться? Соперник победит, и отменить это нельзя.
quit-or-abort = Если сдаться, победит соперник. Но ход сделали ещё не оба, поэтому партию можно отменить без результата.
next-game-name = { $variant }, соперник — { $opponent }, в { $thread }
next-game-waits =
    { $more ->
        [0] Вас ждёт: { $game }.
        [one] Вас ждёт: { $game } (и ещё { $more } партия).
        [few] Вас ждёт: { $game } (и ещё { $more } партии).
       *[many] Вас ждёт: { $game } (и ещё { $more } партий).
    }
export-whole = Партия: запись и анимация.
export-seed = Сид кубиков: `{ $seed }`. Чтобы проверить все броски, запустите `knook verify` с этой записью: выведенный код должен совпасть с кодом 🔒 в первом сообщении партии.
export-so-far = Партия на данный момент. Сид и взятые карты добавятся после её окончания.
done-move = Вы сыграли **{ $san }**.
done-pass = Вы спасовали.
done-card = Вы сыграли карту **{ $card }**.
done-use = Вы применили карту **{ $card }**.
done-discard = Вы сбросили карту **{ $card }**.
done-drew = Вы взяли: { $cards }.
done-took = Вы забрали: { $cards }.
done-first = Ваш ход первый.
done-second = Ваш ход второй.
done-resigned = Вы сдались.
done-aborted = Партия отменена.
done-closed = Партия закрыта.
done-nothing = Ничего не изменилось.
done-agreed = Вы согласились.
done-declined = Вы отказались.
done-agreed-draw = Вы согласились на ничью.
done-offer-draw = Вы предложили ничью. Предложение в силе, пока соперник не ответит или не продолжит игру.
done-offer-takeback = Вы попросили вернуть ход. Просьба в силе, пока соперник не ответит или кто-то из вас не сделает ход.
touch-note =
    { $minutes ->
        [one] Кнопка **Моя веб-доска** открывает эту партию в браузере от вашего имени. Она сработает один раз и действует { $minutes } минуту. Не делитесь ссылкой.
        [few] Кнопка **Моя веб-доска** открывает эту партию в браузере от вашего имени. Она сработает один раз и действует { $minutes } минуты. Не делитесь ссылкой.
       *[many] Кнопка **Моя веб-доска** открывает эту партию в браузере от вашего имени. Она сработает один раз и действует { $minutes } минут. Не делитесь ссылкой.
    }
touch-sessions =
    { $count ->
        [0] Вы не вошли на веб-доску ни в одном браузере.
        [one] Вы вошли на веб-доску в { $count } браузере.
       *[other] Вы вошли на веб-доску в { $count } браузерах.
    }
touch-sign-out = Выйти везде
touch-off = Веб-доска на этом сервере выключена. У досок нет ссылок, а прежние ссылки ничего не открывают.
touch-on = Веб-доска на этом сервере включена. Любой, у кого есть ссылка, может смотреть партию, если её канал не приватный. Игроки входят через `/board`.
touch-not-hosted = Этот сервер разрешает веб-доску, но владелец бота её не включил.
