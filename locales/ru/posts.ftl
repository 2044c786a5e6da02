computer-name = Knook ур. { $level }
thread-name = { $variant }: { $white } — { $black }
post-start = **{ $variant }**: { $white } играет белыми, { $black } — чёрными.
post-terms = { $terms }. Правила — в `/rules`.
post-seed-hash = 🔒 Кубики опечатаны: `{ $hash }`
post-deck-hashes = 🔒 Колоды опечатаны: белые `{ $white }`, чёрные `{ $black }`
post-to-setup = { $who }: тайно расставьте армию.
post-to-order = { $who } решает, кто ходит первым.
post-to-play = Ходит { $who }.
post-to-check = Ходит { $who }, **шах**.
post-to-discard =
    { $count ->
        [one] Ходит { $who }, но сначала сбрасывает { $count } карту.
        [few] Ходит { $who }, но сначала сбрасывает { $count } карты.
       *[many] Ходит { $who }, но сначала сбрасывает { $count } карт.
    }
post-your-play = Ваш ход.
post-your-check = Ваш ход, **вам шах**.
post-your-discard =
    { $count ->
        [one] Ваш ход, но сначала сбросьте { $count } карту.
        [few] Ваш ход, но сначала сбросьте { $count } карты.
       *[many] Ваш ход, но сначала сбросьте { $count } карт.
    }
post-quiet-move = **{ $notation }**: { $move }.
post-quiet-go = { $piece } на { $to }
post-quiet-split = только { $part } на { $to }
post-mid-turn = Это позиция после карт, которые { $name } играет в этот ход. Они появятся вместе с ходом, а их список — по кнопке «Доска».
post-brief-card = { $name } играет: { $cards }.
post-brief-discard = { $name } сбрасывает: { $cards }.
post-unrated-too-short =
    { $moves ->
        [one] Без рейтинга: каждый должен сделать { $moves } ход.
        [few] Без рейтинга: каждый должен сделать { $moves } хода.
       *[many] Без рейтинга: каждый должен сделать { $moves } ходов.
    }
post-unrated-too-often =
    { $games ->
        [one] Без рейтинга: между одними и теми же игроками в зачёт идёт только { $games } партия в неделю.
        [few] Без рейтинга: между одними и теми же игроками в зачёт идут только { $games } партии в неделю.
       *[many] Без рейтинга: между одними и теми же игроками в зачёт идёт только { $games } партий в неделю.
    }
post-unrated-too-often-for-newcomers =
    { $games ->
        [one] Без рейтинга: предел — { $games } партия в неделю с одним соперником. Партии с теми, кто ушёл из Knook, считаются партиями с любым новичком.
        [few] Без рейтинга: предел — { $games } партии в неделю с одним соперником. Партии с теми, кто ушёл из Knook, считаются партиями с любым новичком.
       *[many] Без рейтинга: предел — { $games } партий в неделю с одним соперником. Партии с теми, кто ушёл из Knook, считаются партиями с любым новичком.
    }
post-goes-on = { $name }, партия продолжается.
post-new-thread = Партия { $white } — { $black } продолжается здесь.
post-restored = Knook восстановлен из резервной копии, поэтому партия вернулась к этой позиции.
post-restored-setup = Если вы уже расставили армию, это, возможно, придётся повторить: смотрите по кнопкам.
post-restored-card = Если в этот ход вы уже сыграли карту, это, возможно, придётся повторить: смотрите по кнопкам.
post-takeback = Партия возвращается к позиции до последнего хода игрока { $name }.
post-offer-draw = { $name } предлагает ничью. { $other }, вы согласны?
post-offer-takeback = { $name } просит вернуть свой последний ход. { $other }, вы согласны?
post-offer-takeback-two = { $name } просит вернуть свой последний ход и ответ на него. { $other }, вы согласны?
post-declined-draw = { $name } отказывается от ничьей.
post-declined-draw-to = { $asker }, { $name } отказывается от ничьей.
post-declined-takeback = { $name } отказывается вернуть ход.
post-declined-takeback-to = { $asker }, { $name } отказывается вернуть ход.
post-vacation = { $name } в отпуске, часы остановлены. Они снова пойдут { $when }.
post-back = { $name } возвращается из отпуска.
post-back-on-turn = { $name } возвращается из отпуска и сейчас ходит.
post-reminder = { $name }, партия ждёт вас.
post-time-short = { $name }, у вас мало времени.
post-silent = В этой партии давно нет ходов. Она закроется { $when }, если { $name } не сделает ход.
stage-round = тур { $round }
stage-round-of = тур { $round } из { $rounds }
stage-quarter-final = четвертьфинал
stage-semi-final = полуфинал
stage-final = финал
post-origin = 🏆 **{ $name }**, { $stage }.
post-origin-knockout = 🏆 **{ $name }**, { $stage }. При ничьей — переигровка со сменой цвета.
post-origin-replay = 🏆 **{ $name }**, { $stage }, переигровка. Если снова будет ничья, по посеву дальше пройдёт { $seeded }.
lost-cause = Knook пришлось вернуться к более старой резервной копии.
lost-game = Партии из этой ветки больше нет, и она не засчитывается.
lost-tournament = Турнира, который здесь был, больше нет.
lost-news = Результат турнира, который здесь был, больше не действует. Таблица — в `/tournament show`.
