season-name = { $name }, сезон { $season }
season-name-division = { $name }, сезон { $season }, дивизион { $division }
season-button-again = Провести снова
season-opened = Турнир { $title } открыт в { $channel }, с теми же игроками.
season-repeats = Когда турнир закончится, я открою следующий сезон.
season-repeats-league = Когда турнир закончится, я открою следующий сезон. Если игроков больше { $most }, они делятся на дивизионы.
season-waiting =
    { $least ->
        [one] Турнир начнётся, как только наберётся { $least } игрок.
        [few] Турнир начнётся, как только наберётся { $least } игрока.
       *[many] Турнир начнётся, как только наберётся { $least } игроков.
    }
season-carried = Остаются с прошлого раза: { $names }. Нажмите **Выйти**, чтобы не участвовать.
season-division-top =
    { $movers ->
        [1] Последний игрок опускается на дивизион ниже. Другие дивизионы — в `/tournament show`.
        [one] { $movers } последний игрок опускается на дивизион ниже. Другие дивизионы — в `/tournament show`.
        [few] { $movers } последних игрока опускаются на дивизион ниже. Другие дивизионы — в `/tournament show`.
       *[many] { $movers } последних игроков опускаются на дивизион ниже. Другие дивизионы — в `/tournament show`.
    }
season-division-middle =
    { $movers ->
        [1] Победитель поднимается на дивизион выше, а последний игрок опускается.
        [few] { $movers } лучших игрока поднимаются на дивизион выше, а { $movers } последних опускаются.
       *[many] { $movers } лучших игроков поднимаются на дивизион выше, а { $movers } последних опускаются.
    }
season-division-bottom =
    { $movers ->
        [1] Победитель поднимается на дивизион выше.
        [one] { $movers } лучший игрок поднимается на дивизион выше.
        [few] { $movers } лучших игрока поднимаются на дивизион выше.
       *[many] { $movers } лучших игроков поднимаются на дивизион выше.
    }
season-going-up = Повышение в дивизион { $division }: { $names }.
season-going-down = Понижение в дивизион { $division }: { $names }.
season-past-winner =
    { $count ->
        [1] Победитель сезона { $season }: { $names }
       *[other] Победители сезона { $season }: { $names }
    }
season-titles = 🏆 **Титулов: { $count }**
season-cancel-ends = Новые сезоны больше не будут открываться сами.
season-cancel-divisions = Это отменит все дивизионы, где ещё идёт игра.
season-may-not-open = Попросите того, кто управляет сервером или его событиями, нажать **Провести снова**.
season-already-open = Турнир уже проводится снова. Новый сезон — в `/tournament show`.
season-not-over = Этот сезон ещё идёт. Его таблицы — в `/tournament show`.
season-digest-running =
    { $count ->
        [one] Сейчас идёт { $count } партия. Смотрите `/games`.
        [few] Сейчас идут { $count } партии. Смотрите `/games`.
       *[many] Сейчас идёт { $count } партий. Смотрите `/games`.
    }
season-digest-open =
    { $count ->
        [0] 🏆 { $title }: идёт запись, пока никто не записался.
        [one] 🏆 { $title }: идёт запись, пока { $count } игрок.
        [few] 🏆 { $title }: идёт запись, пока { $count } игрока.
       *[many] 🏆 { $title }: идёт запись, пока { $count } игроков.
    }
season-digest-playing = 🏆 { $title }: идёт игра.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title }: лидирует { $names }.
       *[other] 🏆 { $title }: лидерство делят { $names }.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title }: побеждает { $names }.
       *[other] 🏆 { $title }: первое место делят { $names }.
    }
season-digest-no-results = Завершённых партий нет.
season-digest-vote = 🗳️ { $variant }: { $white } — { $black }, партия с голосованием.
