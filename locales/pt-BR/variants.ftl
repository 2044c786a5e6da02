variant-chess = Xadrez
variant-chess-tagline = o jogo clássico
variant-chess-intro = O empate é automático: afogamento, a mesma posição três vezes, 50 lances sem progresso ou peças insuficientes para dar mate.

variant-chessplus = Chessplus
variant-chessplus-tagline = peças se combinam e se separam
variant-chessplus-intro =
    Leve uma peça à casa de outra peça sua para combiná-las em um par. O rei nunca se combina.
    Um par anda como qualquer uma das partes, ou uma parte se separa com o próprio movimento.
    Um par capturado perde as duas partes. Um par que leva um peão à última fileira vira uma dama.

variant-chess2 = Chess 2
variant-chess2-tagline = 10×10, com piqueiros, batalhas de dados e cartas
variant-chess2-intro =
    Todo ataque é uma batalha de dados, e o defensor pode resistir.
    Os piqueiros (os discos empilhados) saltam duas casas em linha reta ou andam uma na diagonal.
    Jogue as cartas que quiser e depois faça um lance. Destruir uma peça em batalha rende uma carta.

variant-fusion = Fusion
variant-fusion-tagline = Chess 2 com peças que se combinam e se separam
variant-fusion-intro =
    Todo ataque é uma batalha de dados, e o defensor pode resistir.
    Vá à casa de uma peça sua para formar um par. Ele anda como qualquer parte, luta com os melhores dados e pode se separar.
    Jogue as cartas que quiser e depois faça um lance. Os piqueiros (discos empilhados) saltam duas casas em linha reta ou andam uma na diagonal.

variant-skirmish = Skirmish
variant-skirmish-tagline = um Chess 2 curto, em tabuleiro 6×8
variant-skirmish-intro = { variant-chess2-intro }

win-by-mate = **Para vencer**: dê xeque-mate no rei inimigo.
win-by-destroying = **Para vencer**: destrua o rei inimigo. Não há xeque, então proteja o seu.
win-by-goal-too = { $usual } Um lado também vence quando { $goal }.
as-in-chess = **Como no xadrez**: { $rules }.
as-in-chess-all-moves = o movimento de cada peça
as-in-chess-some-moves = o movimento { FORM($pieces, "do") }
as-in-chess-check = o xeque
as-in-chess-castling = o roque
as-in-chess-en-passant = o en passant
as-in-chess-en-passant-battle = o en passant (uma batalha como as outras)
as-in-chess-promotion = a promoção
as-in-chess-lone-promotion = a promoção de um peão sozinho
as-in-chess-draws = os empates
as-in-chess-double-step = o avanço duplo do peão

house-own-decks = **Baralhos próprios**: cada lado tem o seu, e a lista é secreta até o fim da partida.
house-two-lives = **Duas vidas**: a primeira defesa perdida só fere o rei, e a segunda o destrói.

variant-with-length = { $tagline } (cerca de { $moves } lances)
