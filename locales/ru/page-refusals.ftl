web-new-link = Введите `/board` в ветке партии, чтобы получить новую ссылку.
web-signed-out = В этом браузере вход не выполнен. { web-new-link }
web-link-spent = Эта личная ссылка уже использована или истекла. { web-new-link }
web-private = Эта партия идёт в приватном канале. Войдите, чтобы увидеть её. { web-new-link }
web-left-server = Вас больше нет на сервере этой партии.
web-hidden = Канал этой партии не виден вам или Knook. Ваши партии покажет `/games` в Discord.
web-unchecked = Knook не может связаться с Discord и проверить, кому доступна эта доска.
web-try-later = Повторите чуть позже или играйте в ветке партии.
web-busy-requests = Пришло слишком много запросов сразу. { web-try-later }
web-busy-boards = Сейчас открыто слишком много досок. { web-try-later }
web-busy-own-boards = У вас открыто слишком много досок. { web-try-later }
web-busy-connection = Это соединение занято. { web-try-later }
web-stale = Партия уже ушла вперёд, поэтому больше ничего не сыграно и не сохранено.
web-not-understood = Knook не понял запрос и ничего не сделал. Обновите страницу.
web-too-large =
    { $bytes ->
        [one] Предел размера запроса — { $bytes } байт.
        [few] Предел размера запроса — { $bytes } байта.
       *[many] Предел размера запроса — { $bytes } байт.
    }
web-other-page = Запрос пришёл не со страницы Knook по адресу { $origin }, поэтому ничего не сделано.
web-storage = Хранилище Knook не отвечает или заполнено. Ваши партии целы.
web-unreadable = Knook не может прочитать эту партию. Сообщите владельцу бота.
web-fault = В Knook что-то пошло не так. Сообщите владельцу бота.
web-refused = { $why }
