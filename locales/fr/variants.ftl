variant-chess =
    { $form ->
       *[plain] Échecs
        [le] les échecs
        [du] d'échecs
        [au] aux échecs
    }
variant-chess-tagline = le jeu classique
variant-chess-intro = La nulle est automatique : pat, trois fois la même position, 50 coups sans progrès, ou trop peu de pièces pour mater.

variant-chessplus =
    { $form ->
       *[plain] Chessplus
        [du] de Chessplus
        [au] à Chessplus
    }
variant-chessplus-tagline = les pièces se combinent et se séparent
variant-chessplus-intro =
    Amenez une pièce sur une des vôtres pour les combiner en une paire. Le roi ne se combine jamais.
    Une paire se déplace comme l'un ou l'autre de ses éléments, ou l'un d'eux se sépare par son propre déplacement.
    Une paire prise perd ses deux éléments. Une paire qui amène un pion sur la dernière rangée devient une dame.

variant-chess2 =
    { $form ->
       *[plain] Chess 2
        [du] de Chess 2
        [au] à Chess 2
    }
variant-chess2-tagline = 10×10, piquiers, combats aux dés et cartes
variant-chess2-intro =
    Chaque attaque est un combat aux dés, et le défenseur peut résister.
    Les piquiers (les palets empilés) bondissent de deux cases tout droit, ou font un pas en diagonale.
    Jouez les cartes voulues, puis un coup. Détruire une pièce au combat fait piocher une carte.

variant-fusion =
    { $form ->
       *[plain] Fusion
        [du] de Fusion
        [au] à Fusion
    }
variant-fusion-tagline = Chess 2 avec des pièces à combiner et séparer
variant-fusion-intro =
    Chaque attaque est un combat aux dés, et le défenseur peut résister.
    Allez sur une de vos pièces pour former une paire. Elle bouge comme l'un ou l'autre élément, combat avec les meilleurs dés, et peut se séparer.
    Jouez les cartes voulues, puis un coup. Les piquiers (palets empilés) bondissent de deux cases tout droit, ou font un pas en diagonale.

variant-skirmish =
    { $form ->
       *[plain] Skirmish
        [du] de Skirmish
        [au] à Skirmish
    }
variant-skirmish-tagline = un Chess 2 court, sur 6×8 cases
variant-skirmish-intro = { variant-chess2-intro }

win-by-mate = **Pour gagner** : matez le roi adverse.
win-by-destroying = **Pour gagner** : détruisez le roi adverse. Il n'y a pas d'échec, alors protégez le vôtre.
win-by-goal-too = { $usual } Un camp gagne aussi quand { $goal }.
as-in-chess = **Comme aux échecs** : { $rules }.
as-in-chess-all-moves = le déplacement de chaque pièce
as-in-chess-some-moves = le déplacement { FORM($pieces, "du") }
as-in-chess-check = l'échec
as-in-chess-castling = le roque
as-in-chess-en-passant = la prise en passant
as-in-chess-en-passant-battle = la prise en passant (un combat comme un autre)
as-in-chess-promotion = la promotion
as-in-chess-lone-promotion = la promotion d'un pion seul
as-in-chess-draws = les cas de nulle
as-in-chess-double-step = le double pas du pion

house-own-decks = **Decks perso** : chaque camp a le sien, dont la liste est secrète jusqu'à la fin de la partie.
house-two-lives = **Deux vies** : la première défense perdue d'un roi ne fait que le blesser, et la seconde le détruit.

variant-with-length = { $tagline } (env. { $moves } coups)
