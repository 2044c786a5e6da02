silence-button =
    { $mode ->
        [always] Упоминания: без звука
        [hours] Упоминания: тихие часы
       *[never] Упоминания: со звуком
    }
silence-never = Со звуком
silence-always = Всегда без звука
silence-hours = Тихие часы
silence-is-never = Упоминания о вашем ходе приходят **со звуком**.
silence-is-always = Упоминания о вашем ходе **всегда без звука**. Напоминания — со звуком.
silence-is-hours = Упоминания о вашем ходе и напоминания **без звука с { $from } до { $until }**.
silence-wrong-hours = Время неверное или у вас перевели часы? Нажмите **Тихие часы** ещё раз.
silence-explained = Упоминание без звука отмечает ветку, но не шлёт уведомление. Быстрая партия всегда уведомляет о своём начале и о нехватке времени.
silence-from = С { $time }
silence-until = До { $time }
silence-clock-question = **Который у вас сейчас час?** Выберите время, ближайшее к { $now }.
silence-before-noon = До полудня
silence-after-noon = После полудня
