variant-chess = Шахматы
variant-chess-tagline = классическая игра
variant-chess-intro = Ничья наступает сама: пат, троекратное повторение, 50 ходов без взятий и ходов пешкой или нехватка фигур для мата.
variant-chessplus = Chessplus
variant-chessplus-tagline = фигуры объединяются и разделяются
variant-chessplus-intro =
    Пойдите на клетку со своей фигурой, чтобы объединить их в пару. Король не объединяется.
    Пара ходит как любая из её частей, или одна часть отделяется своим ходом.
    Взятая пара теряет обе части. Пара, донёсшая пешку до последнего ряда, становится ферзём.
variant-chess2 = Chess 2
variant-chess2-tagline = 10×10, пикинёры, бои на кубиках и карты
variant-chess2-intro =
    Каждая атака — бой на кубиках, и защитник может отбиться.
    Пикинёры (шашки стопкой) прыгают на две клетки по прямой или шагают на одну по диагонали.
    Сыграйте любые карты из руки, затем сделайте один ход. Уничтожив фигуру в бою, вы берёте карту.
variant-fusion = Fusion
variant-fusion-tagline = Chess 2 с объединением и разделением фигур
variant-fusion-intro =
    Каждая атака — бой на кубиках, и защитник может отбиться.
    Ход на свою фигуру создаёт пару. Она ходит как любая часть, бросает лучшие кубики и может разделиться.
    Сыграйте любые карты, затем один ход. Пикинёры (шашки стопкой) прыгают на две клетки прямо или шагают на одну по диагонали.
variant-skirmish = Skirmish
variant-skirmish-tagline = Chess 2 покороче, на доске 6×8
variant-skirmish-intro = { variant-chess2-intro }
win-by-mate = **Цель**: поставить мат королю соперника.
win-by-destroying = **Цель**: уничтожить короля соперника. Шахов нет, так что берегите своего.
win-by-goal-too = { $usual } Сторона побеждает и тогда, когда { $goal }.
as-in-chess = **Как в шахматах**: { $rules }.
as-in-chess-all-moves = ходы всех фигур
as-in-chess-some-moves = ходы { FORM($pieces, "gen") }
as-in-chess-check = шах
as-in-chess-castling = рокировка
as-in-chess-en-passant = взятие на проходе
as-in-chess-en-passant-battle = взятие на проходе (это обычный бой)
as-in-chess-promotion = превращение
as-in-chess-lone-promotion = превращение одиночной пешки
as-in-chess-draws = ничьи
as-in-chess-double-step = двойной шаг пешки
house-own-decks = **Свои колоды**: у каждого своя, и её состав скрыт до конца партии.
house-two-lives = **Две жизни**: первая проигранная защита только ранит короля, а вторая уничтожает.
variant-with-length =
    { $moves ->
        [one] { $tagline } (около { $moves } хода)
        [few] { $tagline } (около { $moves } ходов)
       *[many] { $tagline } (около { $moves } ходов)
    }
