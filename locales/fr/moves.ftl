move-go = { FORM($piece, "le") } va en { $to }
move-take = { FORM($piece, "le") } prend { $victim }
move-attack = { FORM($piece, "le") } attaque { $victim }
move-join = { FORM($piece, "le") } rejoint { FORM($friend, "le") } et forme { FORM($pair, "un") }
move-join-promote = { FORM($piece, "le") } rejoint { FORM($friend, "le") }, et les deux deviennent { FORM($promotion, "un") }
move-split-go = { FORM($part, "le") } se sépare { FORM($piece, "du") } et va en { $to }
move-split-take = { FORM($part, "le") } se sépare { FORM($piece, "du") } et prend { $victim }
move-split-attack = { FORM($part, "le") } se sépare { FORM($piece, "du") } et attaque { $victim }
move-split-join = { FORM($part, "le") } se sépare { FORM($piece, "du") } et rejoint { FORM($friend, "le") } pour former { FORM($pair, "un") }
move-split-join-promote = { FORM($part, "le") } se sépare { FORM($piece, "du") } et rejoint { FORM($friend, "le") }, et les deux deviennent { FORM($promotion, "un") }
move-castle-kingside = le roi fait le petit roque
move-castle-queenside = le roi fait le grand roque
move-mover =
    { $form ->
       *[plain] { $piece } de { $square }
        [le] { FORM($piece, "le") } de { $square }
        [du] { FORM($piece, "du") } de { $square }
    }

move-en-passant = { $move } en passant
move-from-afar = { $move } à distance
move-promote = { $move }, puis devient { FORM($promotion, "un") }
move-promote-if-won = { $move }, pour devenir { FORM($promotion, "un") }
move-check = { $move }, échec
move-checkmate = { $move }, échec et mat
move-with-odds = { $move }, { $odds }

move-other-part =
    { $form ->
       *[plain] autre { $part }
        [le] l'autre { $part }
        [gender] { FORM($part, "gender") }
    }

premove-first = si { $theirs }, alors **{ $yours }**
premove-later = et ensuite si { $theirs }, alors **{ $yours }**
premove-win = { $san } (réussit)
premove-hold = { $san } (repoussé)
premove-save-anyway = Garder quand même

list-held = { $san } (repoussé)
list-wounded = { $san } (roi blessé)
list-pass = passe
list-discard = défausse

piece-king-way = d'une case à la fois
piece-queen-way = le long d'une rangée, d'une colonne ou d'une diagonale
piece-rook-way = le long d'une rangée ou d'une colonne
piece-bishop-way = en diagonale
piece-knight-way = en L, deux cases dans un sens et une de côté
piece-pikeman-way = de deux cases en rangée ou en colonne, ou d'une en diagonale
piece-pawn-way = droit devant, d'une case, ou de deux depuis sa rangée de pions, et prend à une case en diagonale vers l'avant
piece-militia-way = d'une case droit devant, et attaque à une case en diagonale vers l'avant
piece-wall-still = Le mur ne bouge pas.
piece-wall-way = ne bouge pas
