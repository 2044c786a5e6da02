picture-winner = Победа
picture-draw = Ничья
picture-no-result = Без итога
picture-ready = Готово
picture-in-check = Шах
picture-setting-up = Расстановка
picture-to-choose = Выбор
picture-to-move = Ход
picture-wounded = Ранен
picture-lost = Потери
picture-attack = АТК
picture-defence = ЗАЩ
picture-saved = Спасает { $card }
picture-top-faces = максимум
picture-ties =
    { $count ->
        [one] поровну { $count } раз
        [few] поровну { $count } раза
       *[many] поровну { $count } раз
    }
picture-rerolls =
    { $count ->
        [one] { $count } переброс
        [few] { $count } переброса
       *[many] { $count } перебросов
    }
picture-roll-off = Жребий
picture-chooses = Выбор { FORM($color, "gen") }
picture-gained = Получено
picture-held = Рука
picture-chosen = Сыграть
picture-verdict-right = Верно!
picture-verdict-wrong = Неверно. Попробуйте ещё.
picture-verdict-solved = Решено!
picture-verdict-saved = Предход сохранён
