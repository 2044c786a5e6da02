stats-heading = **Этот сервер по неделям**
stats-week = { $day }: { $players ->
        [one] **{ $players }** игрок
        [few] **{ $players }** игрока
       *[many] **{ $players }** игроков
    }, { $games ->
        [one] **{ $games }** новая партия
        [few] **{ $games }** новые партии
       *[many] **{ $games }** новых партий
    }, { $moves ->
        [one] **{ $moves }** ход
        [few] **{ $moves }** хода
       *[many] **{ $moves }** ходов
    }
stats-small-print = Неделя начинается в понедельник по UTC. Игроки — те, кто ходил или голосовал. Мои ходы тоже считаются.
