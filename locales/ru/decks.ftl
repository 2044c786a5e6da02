deck-ready-standard = Стандартная
deck-ready-standard-plan = Всего понемногу. Ею играют в партиях без своих колод.
deck-ready-onslaught = Натиск
deck-ready-onslaught-plan = Усиливайте фигуры, ломайте пешечный строй и атакуйте рано.
deck-ready-bulwark = Оплот
deck-ready-bulwark-plan = Защищайтесь пиками и щитами и выигрывайте от каждой отбитой атаки.
deck-ready-gravedigger = Могильщик
deck-ready-gravedigger-plan = Смело разменивайте фигуры, а потом возвращайте свои с кладбища.
deck-cannot-save = Колода не сохранена. { $fault }
deck-cannot-choose = Эту колоду нельзя выбрать. { $fault } Нажмите **Изменить**, чтобы исправить её.
deck-cannot-play = Выбранной колодой нельзя играть. { $fault } Исправьте её или выберите другую в `/deck`.
deck-is-deleted = Эта колода удалена. Ваши колоды — в `/deck`.
deck-not-own = Менять можно только колоду, которую вы сохранили.
deck-name-length =
    { $act ->
        [rename] Колода не переименована. Число символов в названии — от 1 до { $most }.
       *[save] Колода не сохранена. Число символов в названии — от 1 до { $most }.
    }
deck-name-taken =
    { $act ->
        [rename] Колода не переименована. Так уже называется другая. Выберите новое название.
       *[save] Колода не сохранена. Так уже называется другая. Выберите новое название.
    }
deck-save-changed = Колода не сохранена: пока вы работали, прежняя изменилась. Нажмите **Сохранить как новую**, чтобы не потерять работу.
deck-save-deleted = Колода не сохранена: пока вы работали, прежняя была удалена. Нажмите **Сохранить как новую**, чтобы не потерять работу.
deck-delete-changed = Колода не удалена: она изменилась после того, как вы её открыли. `/deck` покажет, какая она сейчас.
deck-no-room =
    { $most ->
        [one] Колода не сохранена. У вас { $most } колода — это предел.
        [few] Колода не сохранена. У вас { $most } колоды — это предел.
       *[many] Колода не сохранена. У вас { $most } колод — это предел.
    }
deck-name-used = Колода не сохранена. У вас уже есть колода с таким названием.
deck-house-term = **Свои колоды**: каждый играет колодой, выбранной в `/deck`, а иначе стандартной. Её состав скрыт до конца партии.
deck-mine = Моя колода
deck-both = Колоды
deck-knook-standard = Knook играет стандартной колодой.
deck-list-secret = Этот состав скрыт до конца партии.
deck-yours =
    { $occasion ->
        [challenge] Ваша колода — **{ $name }**. Пока вызов не принят, её можно сменить в `/deck`.
        [tournament] Ваша колода — **{ $name }**. Каждая партия берёт колоду, выбранную к её началу. Выбор меняется в `/deck`.
       *[game] Ваша колода — **{ $name }**. В этой партии она не меняется, а для следующих выбор — в `/deck`.
    }
deck-stand-in = { $color } играют стандартной колодой: их собственная нарушает лимит. Какой именно, покажет `/deck`.
deck-list-ready = Колода **{ $name }**: { $cards }.
deck-list-code = `/deck` загрузит её по коду `{ $code }`
deck-name-label =
    { $most ->
        [one] Название, до { $most } символа
        [few] Название, до { $most } символов
       *[many] Название, до { $most } символов
    }
deck-limits-changed = Лимиты изменились, и ею нельзя играть. { $fault } Нажмите **Изменить**, чтобы исправить её.
deck-load-title = Загрузить колоду
deck-load-label = Вставьте её код
deck-edit = Изменить
deck-rename = Переименовать
deck-delete = Удалить
deck-read-cards = Читать карты
deck-share = Поделиться
deck-is-chosen = Выбранная колода
deck-build = Собрать свою колоду
deck-start-empty = Начать с пустой
deck-load = Ввести код
deck-choose = Выбрать
deck-back = Назад
deck-delete-yes = Удалить
deck-delete-no = Оставить
deck-needs-fixing = Нужно исправить
deck-chosen = Выбранная колода — { $name }.
deck-how-to-play = Чтобы сыграть ею, используйте `/challenge` с `decks:own` и `variant` { OR($variants) }. Или вступите в турнир со своими колодами.
deck-small-print = Нажмите на колоду, чтобы выбрать её. Состав скрыт, пока не закончится партия с ней. В начатой партии колода не меняется.
deck-open-saved = Открыть сохранённую ({ $count } из { $most })
deck-start-from = За основу: { $name }
deck-this-is = Это колода { $name }.
deck-share-note = Отправьте этот код другу: он загрузит его через `/deck`. Код раскрывает все карты колоды, но не её название. Я его нигде не публиковал.
deck-delete-question = Удалить колоду { $name }? В начатых партиях она останется.
deck-delete-chosen = Это выбранная колода, поэтому в новых партиях у вас будет стандартная.
deck-copies =
    { $extra ->
        [true] доп., у вас { $copies }, лимит { $limit }
       *[false] у вас { $copies }, лимит { $limit }
    }
deck-step-excess = уберите «{ $card }» ×{ $spare } (лимит { $limit })
deck-step-add =
    { $count ->
        [one] добавьте { $count } карту
        [few] добавьте { $count } карты
       *[many] добавьте { $count } карт
    }
deck-step-remove =
    { $count ->
        [one] уберите { $count } карту
        [few] уберите { $count } карты
       *[many] уберите { $count } карт
    }
deck-status-steps = **Карт: { $count } из { $size }.** Чтобы сохранить, { $steps }.
deck-status-ready = **Карт: { $count } из { $size }.** Можно сохранять.
deck-menu-add =
    { $what ->
        [action] Добавить карту действия
       *[lasting] Добавить карту снаряжения или поля
    }
deck-menu-remove =
    { $what ->
        [action] Убрать карту действия
        [lasting] Убрать карту снаряжения или поля
       *[any] Убрать карту
    }
deck-editing = Вы меняете колоду { $name }.
deck-unsaved = Ещё не сохранено. Чтобы продолжить в другой день, загрузите { $code }.
deck-building = Вы собираете новую колоду.
deck-new = Новая колода
deck-save = Сохранить
deck-save-new = Сохранить как новую
deck-close = Закрыть
deck-replace = Заменить карты сохранённой колоды
deck-all-mine = Мои колоды
deck-replace-how =
    { $full ->
        [true] Ваша работа не пропала. Выберите колоду, в которую записать эти карты. Или удалите одну, заново открыв `/deck`, и сохраните эту как новую.
       *[false] Ваша работа не пропала. Выберите колоду, в которую записать эти карты, или попробуйте другое название.
    }
deck-its-code = Её код: { $code }.
deck-loaded-illegal = Колодой с этим кодом нельзя играть. { $fault }
deck-fix = Исправить в редакторе
deck-page-previous = Назад
deck-page-next = Далее
deck-page-action = Действия
deck-page-equip = Снаряжение
deck-page-field = Поле
deck-done = Готово
deck-page-title = **{ $title }**, стр. { $page } из { $pages }
deck-page-note =
    { $extras ->
        [true] Все карты придуманы для Knook. Дополнительных (доп.) нет в стандартной колоде.
       *[false] Все карты придуманы для Knook.
    }
deck-at-limit = Больше карт **{ $card }** нельзя: лимит — { $limit }.
deck-too-full = Уберите одну карту, прежде чем добавлять карту **{ $card }**.
deck-none-to-remove = Карты **{ $card }** в колоде нет.
deck-added = Добавлена карта **{ $card }**: у вас { $copies }, лимит { $limit }.
deck-removed = Убрана карта **{ $card }**: у вас { $copies }, лимит { $limit }.
deck-picture-title = Ваша колода
deck-picture-alt =
    { $count ->
        [0] Колода из 0 карт.
        [one] Колода из { $count } карты: { $list }.
       *[other] Колода из { $count } карт: { $list }.
    }
deck-loaded = Загружено по коду. Нажмите **Сохранить**, чтобы оставить и выбрать её.
deck-form-late = Я не успел открыть форму. Нажмите эту кнопку ещё раз.
deck-rename-title = Переименовать колоду
deck-renamed = Название изменено.
deck-unknown = Я не знаю такой колоды. Ваши колоды — в `/deck`.
deck-deleted = Колода { $name } удалена. Вернуть её можно по коду { $code }.
deck-panel-unknown = Не могу прочитать эту панель. `/deck` откроет новую.
deck-draft-closed = Черновик не сохранён. Нажмите **К черновику**, чтобы вернуться к нему.
deck-reopen = К черновику
deck-save-title = Сохранить колоду
deck-saved-new = Колода { $name } сохранена и выбрана.
deck-saved =
    { $chosen ->
        [true] Колода { $name } сохранена. В следующих партиях со своими колодами у вас будут эти карты.
       *[false] Колода { $name } сохранена.
    }
deck-old-code = Код её прежнего состава: { $code }.
deck-picture-size = { $count } из { $size }
deck-picture-kind =
    { $kind ->
        [equip] снаряжение { $count }
        [field] поле { $count }
       *[action] действия { $count }
    }
deck-picture-extra = доп. карта
deck-card-kind =
    { $kind ->
        [equip] СНАРЯЖЕНИЕ
        [field] ПОЛЕ
       *[action] ДЕЙСТВИЕ
    }
