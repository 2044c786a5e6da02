move-go = { $piece } vai para { $to }
move-take = { $piece } captura { $victim }
move-attack = { $piece } ataca { $victim }
move-join = { $piece } se junta { FORM($friend, "ao") }, formando { FORM($pair, "um") }
move-join-promote = { $piece } se junta { FORM($friend, "ao") }, e os dois viram { FORM($promotion, "um") }
move-split-go = { $part } se separa { FORM($piece, "do") } e vai para { $to }
move-split-take = { $part } se separa { FORM($piece, "do") } e captura { $victim }
move-split-attack = { $part } se separa { FORM($piece, "do") } e ataca { $victim }
move-split-join = { $part } se separa { FORM($piece, "do") } e se junta { FORM($friend, "ao") }, formando { FORM($pair, "um") }
move-split-join-promote = { $part } se separa { FORM($piece, "do") } e se junta { FORM($friend, "ao") }, e os dois viram { FORM($promotion, "um") }
move-castle-kingside = rei faz o roque pequeno
move-castle-queenside = rei faz o roque grande
move-mover =
    { $form ->
       *[plain] { $piece } em { $square }
        [do] { FORM($piece, "do") } em { $square }
    }

move-en-passant = { $move } en passant
move-from-afar = { $move } de longe
move-promote = { $move }, virando { FORM($promotion, "um") }
move-promote-if-won = { $move }, para virar { FORM($promotion, "um") }
move-check = { $move }, xeque
move-checkmate = { $move }, xeque-mate
move-with-odds = { $move }, { $odds }

move-other-part =
    { $form ->
       *[plain]
            { FORM($part, "gender") ->
               *[masculine] outro { $part }
                [feminine] outra { $part }
            }
        [o]
            { FORM($part, "gender") ->
               *[masculine] o outro { $part }
                [feminine] a outra { $part }
            }
    }

premove-first = se { $theirs }, então **{ $yours }**
premove-later = e depois se { $theirs }, então **{ $yours }**
premove-win = { $san } (vence)
premove-hold = { $san } (defendido)
premove-save-anyway = Salvar mesmo assim

list-held = { $san } (defendido)
list-wounded = { $san } (feriu)
list-pass = passar
list-discard = descarte

piece-king-way = anda uma casa por vez
piece-queen-way = anda por fileira, coluna ou diagonal
piece-rook-way = anda por fileira ou coluna
piece-bishop-way = anda na diagonal
piece-knight-way = anda em L, duas casas em uma direção e uma para o lado
piece-pikeman-way = anda duas casas por fileira ou coluna, ou uma na diagonal
piece-pawn-way = anda uma casa para a frente, ou duas se sair da fileira dos peões, e captura uma casa à frente na diagonal
piece-militia-way = anda uma casa para a frente e ataca uma casa à frente na diagonal
piece-wall-still = O muro não sai do lugar.
piece-wall-way = não se move
