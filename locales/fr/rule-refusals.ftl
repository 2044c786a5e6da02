action-game-over = La partie est terminée.
action-awaiting-army = Votre armée est placée, et votre adversaire place encore la sienne.
action-set-up-first = Vous devez d'abord placer votre armée.
action-armies-placed = Les armées sont déjà placées.
action-awaiting-order = Votre adversaire a gagné le tirage au dé, et choisit qui commence.
action-choose-order-first = Vous devez d'abord choisir de jouer en premier ou en second.
action-already-begun = La partie a déjà commencé.
action-not-your-turn = Ce n'est pas à vous de jouer.
action-discard-first =
    { $count ->
        [one] Vous devez d'abord défausser { $count } carte de votre main.
       *[other] Vous devez d'abord défausser { $count } cartes de votre main.
    }
action-impossible-opening = Aucune partie ne peut débuter sur cette position. { $why }
action-card-not-held = Cette carte n'est pas dans votre main.
action-illegal-target = Cette cible n'est pas permise pour cette carte.
action-no-such-field = Vous ne contrôlez pas cette carte terrain.
action-no-discard-due = On ne défausse que si l'on commence un tour avec trop de cartes.
action-cannot-pass = On ne peut passer que si l'on n'a aucun coup légal.

formation-colour-rule = Une pièce reste sur sa couleur de case. Deux pièces identiques doivent être sur des couleurs différentes.
formation-unread =
    { $hasPikeman ->
        [true] { $text } n'est pas une formation. Écrivez votre rangée du fond depuis la colonne a, comme { $rank } (M est le piquier), ou des pièces et des cases, comme { $squares }.
       *[false] { $text } n'est pas une formation. Écrivez votre rangée du fond depuis la colonne a, comme { $rank }, ou des pièces et des cases, comme { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P est le pion, et vos pions sont déjà placés. Le piquier est M : écrivez { $letters }.
       *[false] P est le pion, et vos pions sont déjà placés. Écrivez { $letters }.
    }
letter-for-piece = { $letter } pour { FORM($piece, "le") }
formation-too-many-ranks =
    { $count ->
        [one] Votre zone de départ n'a que { $count } rangée.
       *[other] Votre zone de départ n'a que { $count } rangées.
    }
formation-uneven-rank = Une rangée a { $files } cases, et non { $found }. Écrivez un point pour une case vide.
formation-wrong-count = Nombre de { FORM($piece, "plural") } ({ $letter }) : il en faut { $needed }, et cette armée en a { $found }.
formation-outside-area =
    { $count ->
        [one] { $square } est hors de votre zone de départ, la rangée { $ranks }.
       *[other] { $square } est hors de votre zone de départ, les rangées { $ranks }.
    }
formation-fixed-piece = Votre { $piece } doit être en { $square }.
formation-square-taken = Votre { $piece } occupe déjà { $square }.
formation-same-colour = { CAPITAL($pieces) } sont sur la même couleur. Déplacez une de ces pièces.

illegal-not-a-move = { $text } n'est pas un coup. Écrivez par exemple Nf3 ou cavalier en f3, ou deux cases comme e2 e4.
illegal-no-move-fits = Aucun coup légal ne correspond à { $text }.
illegal-foreign-letter = { $text } n'est pas une lettre de pièce ici. Écrivez { $letters }. Un pion n'en a pas, comme dans e4.
illegal-ambiguous = Cela peut être { OR($moves) }.
illegal-ambiguous-another = un autre
illegal-no-destination = Dites aussi où va { $piece }.
illegal-king-destroyed = Un roi a été détruit, donc la partie est terminée.
illegal-no-such-square = La case { $square } n'existe pas : l'échiquier va de a1 à { $last }.
illegal-no-pairs = Les pièces ne se combinent pas { FORM($variant, "au") }.
illegal-no-castling = Il n'y a pas de roque { FORM($variant, "au") }.
illegal-no-piece = Vous n'avez pas de { $piece }.
illegal-no-piece-on-square = Vous n'avez pas de { $piece } en { $place }.
illegal-no-piece-on-file = Vous n'avez pas de { $piece } sur la colonne { $place }.
illegal-no-piece-on-rank = Vous n'avez pas de { $piece } sur la rangée { $place }.
illegal-is-a-combine = La pièce en { $to } est à vous. Pour la rejoindre, écrivez { $san }.
illegal-is-an-attack = La pièce en { $to } n'est pas à vous. Pour la prendre, écrivez { $san }.
illegal-nothing-to-take = Il n'y a rien à prendre en { $to }.
illegal-nothing-to-join = Il n'y a rien à rejoindre en { $to }.
illegal-meets-another = La pièce en { $square } est { FORM($piece, "un") }.
illegal-no-promotion = { $san } n'est pas une promotion : seul un pion qui atteint la dernière rangée est promu.
illegal-pair-promotion = Une paire n'est promue qu'en dame.
illegal-wrong-promotion = Un pion est promu en { OR($pieces) }.
illegal-king-attack-closed = Vous ne pouvez attaquer le roi que par un coup déjà possible au début de votre tour.
illegal-stays-in-check = Votre roi est en échec, et le serait encore après ce coup.
illegal-en-passant-exposes = Prendre en passant mettrait votre roi en échec.
illegal-into-check = Votre roi serait en échec en { $to }.
illegal-pinned = { CAPITAL($piece) } est { FORM($piece, "gender") ->
        [f] clouée
       *[m] cloué
    } sur votre roi.
illegal-castle-instead = Pour roquer, écrivez { $san }.
illegal-castle-check = Vous ne pouvez pas roquer quand vous êtes en échec.
illegal-castle-right = Vous ne pouvez pas roquer { $wing } : le roi ou cette tour a déjà bougé.
illegal-castle-blocked = Vous ne pouvez pas roquer { $wing } tant qu'une pièce est entre le roi et la tour.
illegal-castle-attacked = Vous ne pouvez pas roquer { $wing } si le roi passe ou arrive sur une case attaquée.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = côté roi
wing-queenside = côté dame
illegal-already-there = Cette pièce est déjà en { $to }.
illegal-never-moves = { CAPITAL(FORM($piece, "un")) } ne se déplace jamais.
illegal-out-of-reach = { CAPITAL($piece) } ne peut pas atteindre { $to }. { $how }
illegal-all-out-of-reach = { FORM($piece, "gender") ->
        [f] Aucune
       *[m] Aucun
    } de vos { FORM($piece, "plural") } en { $squares } ne peut atteindre { $to }. { $how }
reach-moves = { CAPITAL(FORM($piece, "le")) } se déplace seulement { $way }.
reach-splits = { CAPITAL(FORM($piece, "le")) } se sépare seulement en se déplaçant { $way }.
reach-pair = { CAPITAL(FORM($piece, "le")) } se déplace comme { FORM(OR($parts), "un") }.
reach-moves-by-itself = { CAPITAL(FORM($piece, "le")) } se déplace { $way }.
reach-splits-by-itself = { CAPITAL(FORM($piece, "le")) } se sépare en se déplaçant { $way }.
reach-gift-of-one = { $how } Grâce à une carte, cette pièce peut aussi { $gifts }.
reach-gift-of-some = { $how } Grâce à une carte, la pièce qui en profite peut aussi { $gifts }.
gift-leapsAsKnight = sauter comme un cavalier
gift-attacksAhead = attaquer droit devant
illegal-blocked = { CAPITAL($piece) } est { FORM($piece, "gender") ->
        [f] bloquée
       *[m] bloqué
    } par { $blocker }.
illegal-blocked-ahead = { CAPITAL($piece) } est { FORM($piece, "gender") ->
        [f] bloquée
       *[m] bloqué
    } par { $blocker }. { CAPITAL(FORM($role, "un")) } prend en diagonale, pas droit devant.
illegal-only-attacks-there = { CAPITAL($piece) } ne peut pas aller en { $to }. { CAPITAL(FORM($role, "un")) } ne va en diagonale que pour prendre une pièce adverse.
illegal-own-piece = Votre propre { $piece } est en { $square }.
illegal-king-never-combines = Le roi ne se combine jamais.
illegal-token-never-combines = Les jetons ne se combinent jamais.
illegal-holds-a-pair = Il y a déjà une paire en { $to }.
illegal-whole-pair-joins = Une case contient deux pièces au plus, donc une paire entière ne peut pas rejoindre { $to }.
illegal-card-stops-moving = Une carte empêche { $piece } de bouger jusqu'à votre prochain tour.
illegal-card-stops-attacking = Une carte empêche { $piece } d'attaquer.
illegal-card-stops-combining = Une carte empêche { $piece } de se combiner.

fen-too-long = Elle dépasse { $limit } caractères.
fen-fields = Un FEN a six champs : échiquier, trait, roque, en passant, demi-coups et numéro du coup.
fen-ranks =
    { $count ->
        [one] L'échiquier a { $count } rangée, et il en faut { $wanted } { FORM($variant, "au") }.
       *[other] L'échiquier a { $count } rangées, et il en faut { $wanted } { FORM($variant, "au") }.
    }
fen-files =
    { $count ->
        [one] La rangée { $rank } a { $count } case, et non { $wanted }.
       *[other] La rangée { $rank } a { $count } cases, et non { $wanted }.
    }
fen-piece = { $text } n'est pas une pièce { FORM($variant, "au") }.
fen-no-pairs = { $text } est une paire, et les pièces ne se combinent pas { FORM($variant, "au") }.
fen-pair-size = { $text } n'est pas une paire : une paire a deux éléments.
fen-pair-colors = { $text } mélange les deux couleurs.
fen-pair-parts = { $text } n'est pas une paire : rois et jetons ne se combinent jamais.
fen-field-turn = Le trait est { $text }, et non `w` ou `b`.
fen-field-castling = Les droits de roque sont { $text }, et non `-` ou des lettres de `KQkq`.
fen-field-en-passant = Le champ en passant est { $text }, et non `-` ou une case.
fen-field-counter = Le compteur { $text } n'est pas un entier inférieur à un million.
fen-king-count =
    { $count ->
        [0] { CAPITAL(FORM($color, "le")) } n'ont pas de roi.
       *[other] { CAPITAL(FORM($color, "le")) } ont { $count } rois.
    }
fen-no-kings = Aucun camp n'a de roi.
fen-too-many =
    { $count ->
        [one] { CAPITAL(FORM($color, "le")) } ont { $count } { $piece }.
       *[other] { CAPITAL(FORM($color, "le")) } ont { $count } { FORM($piece, "plural") }.
    }
fen-pawn-on-far-rank = Le pion en { $square } est sur la dernière rangée, et n'a pas été promu.
fen-pawn-on-back-rank = Le pion en { $square } est sur sa rangée du fond.
fen-check-off-turn = { CAPITAL(FORM($color, "le")) } sont en échec, mais le trait est à l'autre camp.
fen-nobody-passed = Aucun pion n'a pu, au dernier coup, franchir la case de prise en passant { $square }.
