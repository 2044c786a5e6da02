color-white =
    { $form ->
       *[plain] Белые
        [nom] белые
        [gen] белых
        [dat] белым
        [ins] белыми
    }
color-black =
    { $form ->
       *[plain] Чёрные
        [nom] чёрные
        [gen] чёрных
        [dat] чёрным
        [ins] чёрными
    }
nameless-white = Игрок за белых
nameless-black = Игрок за чёрных
labelled = { $label }: { $text }
clauses = { $first }; { $second }

piece-king =
    { $form ->
       *[plain] король
        [gen] короля
        [dat] королю
        [acc] короля
        [ins] королём
        [with] с королём
        [plural] короли
        [gen-plural] королей
        [gender] masculine
    }
piece-queen =
    { $form ->
       *[plain] ферзь
        [gen] ферзя
        [dat] ферзю
        [acc] ферзя
        [ins] ферзём
        [with] с ферзём
        [plural] ферзи
        [gen-plural] ферзей
        [gender] masculine
    }
piece-rook =
    { $form ->
       *[plain] ладья
        [gen] ладьи
        [dat] ладье
        [acc] ладью
        [ins] ладьёй
        [with] с ладьёй
        [plural] ладьи
        [gen-plural] ладей
        [gender] feminine
    }
piece-bishop =
    { $form ->
       *[plain] слон
        [gen] слона
        [dat] слону
        [acc] слона
        [ins] слоном
        [with] со слоном
        [plural] слоны
        [gen-plural] слонов
        [gender] masculine
    }
piece-knight =
    { $form ->
       *[plain] конь
        [gen] коня
        [dat] коню
        [acc] коня
        [ins] конём
        [with] с конём
        [plural] кони
        [gen-plural] коней
        [gender] masculine
    }
piece-pikeman =
    { $form ->
       *[plain] пикинёр
        [gen] пикинёра
        [dat] пикинёру
        [acc] пикинёра
        [ins] пикинёром
        [with] с пикинёром
        [plural] пикинёры
        [gen-plural] пикинёров
        [gender] masculine
    }
piece-pawn =
    { $form ->
       *[plain] пешка
        [gen] пешки
        [dat] пешке
        [acc] пешку
        [ins] пешкой
        [with] с пешкой
        [plural] пешки
        [gen-plural] пешек
        [gender] feminine
    }
piece-militia =
    { $form ->
       *[plain] ополченец
        [gen] ополченца
        [dat] ополченцу
        [acc] ополченца
        [ins] ополченцем
        [with] с ополченцем
        [plural] ополченцы
        [gen-plural] ополченцев
        [gender] masculine
    }
piece-wall =
    { $form ->
       *[plain] стена
        [gen] стены
        [dat] стене
        [acc] стену
        [ins] стеной
        [with] со стеной
        [plural] стены
        [gen-plural] стен
        [gender] feminine
    }
piece-any =
    { $form ->
       *[plain] фигура
        [gen] фигуры
        [dat] фигуре
        [acc] фигуру
        [ins] фигурой
        [with] с фигурой
        [plural] фигуры
        [gen-plural] фигур
        [gender] feminine
    }
pair-named =
    { $form ->
       *[plain] { $name }
        [with] с { $name }
        [gender] masculine
    }
pair-of-parts =
    { $form ->
       *[plain] { $first }-{ $second }
        [gen] { FORM($first, "gen") }-{ FORM($second, "gen") }
        [dat] { FORM($first, "dat") }-{ FORM($second, "dat") }
        [acc] { FORM($first, "acc") }-{ FORM($second, "acc") }
        [ins] { FORM($first, "ins") }-{ FORM($second, "ins") }
        [with] { FORM($first, "with") }-{ FORM($second, "ins") }
        [plural] { FORM($first, "plural") }-{ FORM($second, "plural") }
        [gen-plural] { FORM($first, "gen-plural") }-{ FORM($second, "gen-plural") }
        [gender] { FORM($first, "gender") }
    }
piece-on-square =
    { $form ->
       *[plain] { $piece } на { $square }
        [gen] { FORM($piece, "gen") } на { $square }
        [dat] { FORM($piece, "dat") } на { $square }
        [acc] { FORM($piece, "acc") } на { $square }
        [ins] { FORM($piece, "ins") } на { $square }
        [with] { FORM($piece, "with") } на { $square }
        [gender] { FORM($piece, "gender") }
    }
card-unknown = { $name }
pieces-counted =
    { $count ->
        [1] { FORM($piece, "acc") }
        [one] { $count } { FORM($piece, "acc") }
        [few] { $count } { FORM($piece, "gen") }
       *[many] { $count } { FORM($piece, "gen-plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }
time-seconds =
    { $count ->
        [one]
            { $form ->
               *[plain] { $count } секунда
                [acc] { $count } секунду
            }
        [few] { $count } секунды
        [many] { $count } секунд
       *[other] { $count } секунды
    }
time-minutes =
    { $count ->
        [one]
            { $form ->
               *[plain] { $count } минута
                [acc] { $count } минуту
            }
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
time-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
time-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
time-a-move = { $time } на ход
time-bank = { $time } + { $increment } за ход
time-bank-capped = { $time } + { $increment } за ход (макс. { $cap })
time-no-clock = без часов
