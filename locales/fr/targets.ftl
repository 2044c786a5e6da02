offer-card = Jouer { $card }
offer-use = Utiliser { $card } au lieu d'un coup
discard-due =
    { $count ->
        [one] Vous pouvez en garder { $limit }. Défaussez { $count } carte pour commencer votre tour.
       *[other] Vous pouvez en garder { $limit }. Défaussez { $count } cartes pour commencer votre tour.
    }

target-part =
    { $form ->
       *[plain] { FORM($part, "le") } { FORM($pair, "du") }
        [du] { FORM($part, "du") } { FORM($pair, "du") }
        [gender] { FORM($part, "gender") }
    }
target-first-part = { FORM($part, "gender") ->
        [f] la première
       *[m] le premier
    } { $part } { FORM($pair, "du") }
target-equip =
    { $form ->
       *[plain] { $card } sur { $bearer }
        [le] la carte { $card } sur { $bearer }
        [gender] f
    }
target-field =
    { $form ->
       *[plain] { $card } { FORM($color, "du") }
        [le] la carte { $card } { FORM($color, "du") }
        [gender] f
    }
target-buried = { FORM($piece, "un") }

target-label-piece = { $piece } { $square }
target-label-part = { $part } { FORM($pair, "du") } { $square }
target-label-first-part = { FORM($part, "gender") ->
        [f] première
       *[m] premier
    } { $part } { FORM($pair, "du") } { $square }
target-label-equip = { $card } sur { $bearer }
target-label-own-equip = { $card } sur votre { $bearer }
target-label-own-field = Votre carte { $card }

prompt-square = Où ?
prompt-bearer = Sur quelle pièce ?
prompt-victim = Quelle cible ?
prompt-card = Quelle carte ?
prompt-first-to-swap = Permuter quelle pièce ?
prompt-second-to-swap = Avec laquelle ?
prompt-king-swap = Permuter votre roi avec quelle pièce ?
prompt-sacrifice = Laquelle de vos pièces est détruite ?
prompt-traveller = Quelle pièce est renvoyée ?
prompt-returning-piece = Quelle pièce revient ?
prompt-returning-pawn-square = Où revient le pion ?

zone-pawn-rank = sur votre rangée de pions
zone-spawning-area = dans votre zone de départ
zone-half = dans votre moitié
obstacle-no-target = Elle n'a aucune cible.
obstacle-no-free-square = Il n'y a aucune case libre { $zone }.
obstacle-king-has-one = Votre roi en a déjà une.
obstacle-all-have-one = Toutes vos pièces en ont déjà une.
obstacle-no-own-bearer = Vous n'avez pas de { OR($pieces) } pour cette carte.
obstacle-no-enemy-bearer = Il n'y a pas de { OR($pieces) } adverse pour cette carte.
obstacle-no-lone-own-bearer = Vous n'avez pas de { OR($pieces) } hors paire { $zone }.
obstacle-no-lone-enemy-bearer = Il n'y a pas de { OR($pieces) } adverse hors paire { $zone }.
obstacle-none-to-revive = Il faut { FORM(OR($pieces), "un") } dans votre cimetière, et une case libre { $zone }.
obstacle-copy-on-field = Vous en contrôlez déjà un exemplaire.
obstacle-own-deck-empty = Votre deck est vide.
obstacle-other-hand-empty = La main adverse est vide.
obstacle-no-other-discard = Votre défausse ne contient aucune autre carte.
obstacle-no-card-in-play = Aucun équipement ni terrain n'est en jeu.
obstacle-none-to-swap = Il vous faut deux pièces autres que roi, pion ou jeton.
obstacle-none-in-range = Aucune de vos pièces ne peut attaquer un pion adverse hors paire ou un jeton adverse. Votre roi ne compte pas.
obstacle-no-stand-in = Il vous faut, dans votre moitié, une pièce autre que roi, pion ou jeton.
obstacle-none-near-pikeman = Aucune pièce adverse n'est à deux cases ou moins d'un de vos piquiers hors paire. Le roi ne compte pas.
obstacle-no-pawn-or-token = Vous n'avez ni pion hors paire ni jeton.
obstacle-none-to-ransom = Il vous faut une tour, un fou, un cavalier ou un piquier hors paire. Votre cimetière doit contenir une pièce différente, autre qu'un pion.
obstacle-too-few-buried = Il faut { $count } pièces dans votre cimetière et une carte dans votre deck.
obstacle-nothing-to-sweep = Aucun terrain n'est en jeu, et aucune pièce autre qu'un roi ne porte d'équipement.
obstacle-no-equip-on-piece = Aucune pièce dans votre moitié ne porte d'équipement. Les rois ne comptent pas.
obstacle-no-own-to-send = Il vous faut une pièce autre que roi, pion ou jeton, et une case libre dans votre zone de départ.
obstacle-no-enemy-to-send = Il faut, dans votre moitié, une pièce adverse autre que roi, pion ou jeton, et une case libre dans sa zone de départ.
obstacle-no-place-for-pawn = Il faut un pion dans votre cimetière, et une case libre à côté de votre roi, hors première et dernière rangées.

deck-fault-unknown-card = Il contient { $card }, qui n'est pas une carte de ce Knook.
deck-fault-over-limit = Il contient { $copies } exemplaires de la carte { $card }, et la limite est de { $limit }.
deck-fault-wrong-size =
    { $size ->
        [one] Il contient { $size } carte, et un deck en a exactement { $needed }.
       *[other] Il contient { $size } cartes, et un deck en a exactement { $needed }.
    }
deck-code-no-code = Je n'y trouve aucun code de deck. Un code commence par `KD1`, et **Partager** dans `/deck` l'affiche.
deck-code-cut-short = Ce code de deck est incomplet, ou contient une faute. Recopiez-le en entier.
deck-code-mistyped = Ce code de deck contient une faute. Recopiez-le en entier.
deck-code-other-version = Ce code de deck ne commence pas par `KD1`. Il contient une faute, ou vient d'un Knook plus récent. Recopiez-le, ou demandez à la personne qui héberge ce bot de le mettre à jour.
deck-code-newer-card = Ce deck contient une carte d'un Knook plus récent. Demandez à la personne qui héberge ce bot de le mettre à jour.
