# Enough Russian to show that a sentence can give a piece its case, and agree with its gender.
piece-knight =
    { $form ->
       *[plain] конь
        [accusative] коня
        [genitive] коня
        [gender] masculine
    }
piece-rook =
    { $form ->
       *[plain] ладья
        [accusative] ладью
        [genitive] ладьи
        [gender] feminine
    }
pair-named =
    { $form ->
       *[plain] пара { $name }
        [genitive] пары { $name }
        [gender] feminine
    }
piece-on-square = { FORM($piece, $form) } на { $square }
move-split-attack = { $part } отделяется от { FORM($piece, "genitive") } и атакует { FORM($victim, "accusative") }
battle-opening = { CAPITAL($attacker) } ({ $attack }) против { FORM($defender, "genitive") } ({ $defence }), { $odds }.
battle-to-win = шанс на победу { $chance }
battle-roll = 🎲 { $attack } против { $defence }
verdict-destroyed =
    { FORM($piece, "gender") ->
       *[masculine] { $piece } уничтожен
        [feminine] { $piece } уничтожена
    }
event-move = **{ $notation }** · { $name }: { $move }.
event-draw =
    { $count ->
        [one] { $name } берёт { $count } карту.
        [few] { $name } берёт { $count } карты.
       *[many] { $name } берёт { $count } карт.
    }
