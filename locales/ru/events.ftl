event-ready = { $name }: армия расставлена.
event-armies = Обе армии открыты.
event-roll-off = 🎲 Жребий: { $rolls }. Выигрывает { $name }.
event-roll-off-roll = белые **{ $white }**, чёрные **{ $black }**
event-roll-off-again = снова: белые **{ $white }**, чёрные **{ $black }**
event-goes-first = { $name } берёт первый ход себе.
event-goes-second = { $name } уступает первый ход.
event-move = **{ $notation }** · { $name }: { $move }.
event-card = { $name } играет карту **{ $card }**: { $result }.
event-effect = Карта **{ $card }** ({ $name }): { $result }.
event-effect-brief = **{ $card }**: { $result }.
event-draw =
    { $count ->
        [one] { $name } берёт { $count } карту.
        [few] { $name } берёт { $count } карты.
       *[many] { $name } берёт { $count } карт.
    }
event-discard = { $name } сбрасывает карту **{ $card }**.
event-lapse = Карта **{ $card }** ({ $name }) перестаёт действовать и сбрасывается.
event-pass = { $name } пасует: ходов нет.
change-placed = на { $square } появляется { $piece }
change-revived = на { $square } возвращается { $piece }
change-destroyed =
    { FORM($thing, "gender") ->
        [feminine] { $thing } уничтожена
       *[masculine] { $thing } уничтожен
    }
change-several-destroyed = { $things } уничтожены
change-loses = { FORM($color, "nom") } теряют { FORM($pieces, "acc") }
change-sides = { $piece } переходит на другую сторону
change-joined = { $role } возвращается и объединяется { FORM($piece, "with") }
change-sent = { $piece } отправляется на { $square }
change-swapped = { $pieces } меняются местами
change-equipped = её получает { $bearer }: { $text }
change-equip-taken = карта «{ $card }» у { FORM($bearer, "gen") } снята и взята в руку
change-stole = { FORM($color, "nom") } лишаются карты из руки
change-recovered = карта «{ $card }» возвращается в руку
change-printed = «{ $text }»
ending-checkmate = **{ $winner } побеждает**: мат.
ending-king-destroyed = **{ $winner } побеждает**, уничтожив короля.
ending-goal = **{ $winner } побеждает**: { $goal }.
ending-resignation = **{ $winner } побеждает**: { $loser } сдаётся.
ending-timeout = **{ $winner } побеждает** по времени.
ending-timeout-no-winner = **Ничья**: время вышло, но другая сторона не могла бы поставить мат.
ending-forfeit = **{ $winner } побеждает** без игры: { $loser } сдаётся, не сделав хода.
ending-no-show = **{ $winner } побеждает** из-за неявки: { $loser } не делает хода в срок.
ending-no-show-no-winner = **Техническое поражение обоим**: никто не расставил армию в срок.
ending-stalemate = **Ничья**: пат.
ending-repetition = **Ничья**: позиция повторилась три раза.
ending-no-progress =
    { $moves ->
        [one] **Ничья**: { $moves } ход с каждой стороны без прогресса.
        [few] **Ничья**: { $moves } хода с каждой стороны без прогресса.
       *[many] **Ничья**: { $moves } ходов с каждой стороны без прогресса.
    }
ending-dead-material = **Ничья**: ни одной стороне не хватает фигур для мата.
ending-turn-limit =
    { $turns ->
        [one] **Ничья**: партия достигла { $turns } полухода.
        [few] **Ничья**: партия достигла { $turns } полуходов.
       *[many] **Ничья**: партия достигла { $turns } полуходов.
    }
ending-agreement = **Ничья** по соглашению.
ending-aborted = **Партия отменена** до того, как оба сделали ход. На рейтинг она не влияет.
ending-abandoned = **Партия закрыта** без результата после долгого простоя.
ending-ruled = **{ $winner } побеждает** по решению администратора.
ending-ruled-no-winner = **Ничья** по решению администратора.
ending-voided = **Партия аннулирована** решением администратора, без результата.
ending-closed = **Партия закрыта** администратором сервера без результата.
