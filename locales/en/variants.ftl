### Each variant's name.

variant-chess = Chess
variant-chessplus = Chessplus
variant-chess2 = Chess 2
variant-fusion = Fusion
variant-skirmish = Skirmish
