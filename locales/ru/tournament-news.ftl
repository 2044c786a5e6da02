tournament-off-cancelled = 🏆 Турнир { $title } отменён.
tournament-off-too-few =
    { $least ->
        [one] 🏆 Турнир { $title } не состоялся: к началу записалось меньше { $least } игрока.
        [few] 🏆 Турнир { $title } не состоялся: к началу записалось меньше { $least } игроков.
       *[many] 🏆 Турнир { $title } не состоялся: к началу записалось меньше { $least } игроков.
    }
tournament-off-expired = 🏆 Срок турнира { $title } истёк: его никто не начал.
tournament-bye-swiss =
    { $count ->
        [1] { $names } пропускает тур и получает очко без игры.
       *[other] { $names } пропускают тур и получают по очку без игры.
    }
tournament-bye-knockout =
    { $count ->
        [1] { $names } проходит в следующий тур без игры.
       *[other] { $names } проходят в следующий тур без игры.
    }
tournament-end-first =
    { $count ->
        [0] 🏆 Турнир { $title } окончен: победителя нет.
        [1] 🏆 Турнир { $title } окончен: побеждает { $names }.
       *[other] 🏆 Турнир { $title } окончен: первое место делят { $names }.
    }
tournament-end-changed =
    { $count ->
        [0] 🏆 Решение администратора изменило итог турнира { $title }: победителя нет.
        [1] 🏆 Решение администратора изменило итог турнира { $title }: побеждает { $names }.
       *[other] 🏆 Решение администратора изменило итог турнира { $title }: первое место делят { $names }.
    }
tournament-more = ещё { $count }
tournament-round-begun = 🏆 { $title }: начался тур { $round }.
tournament-games-begun = 🏆 { $title }: начались новые партии.
tournament-dropped =
    { $games ->
        [one] Снятие с турнира за { $games } партию подряд без единого хода: { $names }.
        [few] Снятие с турнира за { $games } партии подряд без единого хода: { $names }.
       *[many] Снятие с турнира за { $games } партий подряд без единого хода: { $names }.
    }
tournament-removed-news = 🏆 Администратор исключает игрока { $names } из турнира { $title }.
tournament-moved = У этого турнира есть более новое сообщение в { $channel }.
tournament-may-return = Если соперник не пришёл и ход до вас не дошёл, нажмите **Я здесь**, чтобы остаться.
tournament-button-here = Я здесь
tournament-page-rows = { $first }–{ $last } из { $count }
tournament-page-part = часть { $part } из { $count }
tournament-page-last = последние { $count }
tournament-order-league = Очки (коэффициент Бергера)
tournament-order-swiss = Очки (Бухгольц, Бергер)
tournament-order-knockout = Кто до какой стадии дошёл
tournament-reached-withdrawn =
    { $left ->
        [0] снятие в финале
        [1] снятие в полуфинале
        [2] снятие в четвертьфинале
       *[other] снятие в туре { $round }
    }
tournament-reached-out =
    { $left ->
        [0] вылет в финале
        [1] вылет в полуфинале
        [2] вылет в четвертьфинале
       *[other] вылет в туре { $round }
    }
tournament-reached-alive =
    { $left ->
        [0] в финале
        [1] в полуфинале
        [2] в четвертьфинале
       *[other] в туре { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), вне турнира
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    { $count ->
        [one] У вас впереди ещё { $count } партия.
        [few] У вас впереди ещё { $count } партии.
       *[many] У вас впереди ещё { $count } партий.
    }
tournament-own-place =
    { $isShared ->
        [true] **Вы**: делите место { $place } из { $count }
       *[false] **Вы**: место { $place } из { $count }
    }
tournament-against = Соперник — { $name }: { $thread }
tournament-against-no-thread = Соперник — { $name }: ветки пока нет. Смотрите `/games`.
tournament-not-counted = вне турнира, партии не в зачёт
tournament-winner = **победитель**
tournament-await-opponent = Я упомяну вас, когда станет известен следующий соперник.
tournament-await-round = Я упомяну вас после жеребьёвки следующего тура.
tournament-chart-alt-crosstable = Таблица турнира. Те же игроки и их положение перечислены в сообщении.
tournament-chart-alt-bracket = Сетка турнира. Те же игроки и их положение перечислены в сообщении.
tournament-chart-seed = Посев { $number }
tournament-chart-round = Т{ $number }
tournament-chart-signs = • идёт   + − неявка   × аннул.
tournament-chart-bye = св.
tournament-chart-swiss = Итог и номер соперника
tournament-chart-points = Очки
