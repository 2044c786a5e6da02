action-game-over = A partida terminou.
action-awaiting-army = Seu exército está montado, e o adversário ainda está montando o dele.
action-set-up-first = Antes, você precisa montar seu exército.
action-armies-placed = Os exércitos já estão montados.
action-awaiting-order = O adversário venceu o sorteio e está escolhendo quem joga primeiro.
action-choose-order-first = Antes, você precisa escolher se joga primeiro ou em segundo.
action-already-begun = A partida já começou.
action-not-your-turn = Não é a sua vez.
action-discard-first =
    { $count ->
        [1] Antes, você precisa descartar { $count } carta da mão.
       *[other] Antes, você precisa descartar { $count } cartas da mão.
    }
action-impossible-opening = Nenhuma partida pode começar dessa posição. { $why }
action-card-not-held = Essa carta não está na sua mão.
action-illegal-target = Esse alvo não é válido para esta carta.
action-no-such-field = Você não controla essa carta de campo.
action-no-discard-due = Você só descarta quando começa um turno com cartas demais.
action-cannot-pass = Só pode passar a vez quem não tem lance legal.

formation-colour-rule = A peça só pode ir para casas da mesma cor. Duas peças do mesmo tipo precisam ficar em cores diferentes.
formation-unread =
    { $hasPikeman ->
        [true] { $text } não é uma formação. Escreva sua fileira do fundo a partir da coluna a, como { $rank } (M é o piqueiro), ou peças e casas, como { $squares }.
       *[false] { $text } não é uma formação. Escreva sua fileira do fundo a partir da coluna a, como { $rank }, ou peças e casas, como { $squares }.
    }
formation-pawn =
    { $hasPikeman ->
        [true] P é o peão, e seus peões já estão no lugar. O piqueiro é M: escreva { $letters }.
       *[false] P é o peão, e seus peões já estão no lugar. Escreva { $letters }.
    }
letter-for-piece = { $letter } para { $piece }
formation-too-many-ranks =
    { $count ->
        [1] Sua área inicial só tem { $count } fileira.
       *[other] Sua área inicial só tem { $count } fileiras.
    }
formation-uneven-rank = Uma fileira tem { $files } casas, e não { $found }. Escreva um ponto para cada casa vazia.
formation-wrong-count =
    { $needed ->
        [1] Um exército tem { $needed } { $piece } ({ $letter }), e este tem { $found }.
       *[other] Um exército tem { $needed } { FORM($piece, "plural") } ({ $letter }), e este tem { $found }.
    }
formation-outside-area =
    { $count ->
        [1] { $square } está fora da sua área inicial, que é a fileira { $ranks }.
       *[other] { $square } está fora da sua área inicial, que ocupa as fileiras { $ranks }.
    }
formation-fixed-piece = { CAPITAL(FORM($piece, "seu")) } precisa ficar em { $square }.
formation-square-taken = { CAPITAL(FORM($piece, "seu")) } já ocupa { $square }.
formation-same-colour = { CAPITAL($pieces) } estão em casas da mesma cor. Mova uma dessas peças.

illegal-not-a-move = { $text } não é um lance. Escreva algo como Nf3 ou cavalo para f3, ou duas casas, como e2 e4.
illegal-no-move-fits = Nenhum lance legal corresponde a { $text }.
illegal-foreign-letter = { $text } não é letra de peça aqui. Escreva { $letters }. O peão não tem letra, como em e4.
illegal-ambiguous = Pode ser { OR($moves) }.
illegal-ambiguous-another = outro
illegal-no-destination = Diga também para onde vai { FORM($piece, "o") }.
illegal-king-destroyed = Um rei foi destruído, então a partida terminou.
illegal-no-such-square = A casa { $square } não existe: o tabuleiro vai de a1 a { $last }.
illegal-no-pairs = As peças não se combinam no { $variant }.
illegal-no-castling = Não há roque no { $variant }.
illegal-no-piece = Você não tem { $piece }.
illegal-no-piece-on-square = Você não tem { $piece } em { $place }.
illegal-no-piece-on-file = Você não tem { $piece } na coluna { $place }.
illegal-no-piece-on-rank = Você não tem { $piece } na fileira { $place }.
illegal-is-a-combine = A peça em { $to } é sua. Para combinar com ela, escreva { $san }.
illegal-is-an-attack = A peça em { $to } não é sua. Para capturá-la, escreva { $san }.
illegal-nothing-to-take = Não há nada em { $to } para capturar.
illegal-nothing-to-join = Não há nada em { $to } para combinar.
illegal-meets-another = A peça em { $square } é { FORM($piece, "um") }.
illegal-no-promotion = { $san } não promove: só um peão que chega à última fileira é promovido.
illegal-pair-promotion = Um par só pode ser promovido a dama.
illegal-wrong-promotion = O peão é promovido a { OR($pieces) }.
illegal-king-attack-closed = Você só pode atacar o rei com um lance que já era possível no início do seu turno.
illegal-stays-in-check = Seu rei está em xeque, e esse lance não resolve.
illegal-en-passant-exposes = Capturar en passant deixaria seu rei em xeque.
illegal-into-check = Seu rei ficaria em xeque em { $to }.
illegal-pinned =
    { FORM($piece, "gender") ->
       *[masculine] { CAPITAL($piece) } está cravado: ele protege seu rei.
        [feminine] { CAPITAL($piece) } está cravada: ela protege seu rei.
    }
illegal-castle-instead = Para rocar, escreva { $san }.
illegal-castle-check = Você não pode rocar estando em xeque.
illegal-castle-right = Você não pode fazer { $wing }: o rei ou essa torre já se moveu.
illegal-castle-blocked = Você não pode fazer { $wing } com uma peça entre o rei e a torre.
illegal-castle-attacked = Você não pode fazer { $wing } se o rei passar ou parar em uma casa atacada.
illegal-castle-either = { $kingside } { $queenside }
wing-kingside = o roque pequeno
wing-queenside = o roque grande
illegal-already-there = Essa peça já está em { $to }.
illegal-never-moves = { CAPITAL(FORM($piece, "um")) } nunca se move.
illegal-out-of-reach = { CAPITAL($piece) } não alcança { $to }. { $how }
illegal-all-out-of-reach =
    { FORM($piece, "gender") ->
       *[masculine] Nenhum dos seus { FORM($piece, "plural") } em { $squares } alcança { $to }. { $how }
        [feminine] Nenhuma das suas { FORM($piece, "plural") } em { $squares } alcança { $to }. { $how }
    }
reach-moves = { CAPITAL(FORM($piece, "um")) } só { $way }.
reach-splits = Ao se separar, { FORM($piece, "um") } só { $way }.
reach-pair = { CAPITAL(FORM($piece, "um")) } anda como { OR($parts) }.
reach-moves-by-itself = { CAPITAL(FORM($piece, "um")) } { $way }.
reach-splits-by-itself = Ao se separar, { FORM($piece, "um") } { $way }.
reach-gift-of-one = { $how } Uma carta também permite a esta peça { $gifts }.
reach-gift-of-some = { $how } Uma carta também permite à peça que a tem { $gifts }.
gift-leapsAsKnight = saltar como um cavalo
gift-attacksAhead = atacar para a frente
illegal-blocked =
    { FORM($piece, "gender") ->
       *[masculine] { CAPITAL($piece) } está bloqueado { FORM($blocker, "pelo") }.
        [feminine] { CAPITAL($piece) } está bloqueada { FORM($blocker, "pelo") }.
    }
illegal-blocked-ahead =
    { FORM($piece, "gender") ->
       *[masculine] { CAPITAL($piece) } está bloqueado { FORM($blocker, "pelo") }.
        [feminine] { CAPITAL($piece) } está bloqueada { FORM($blocker, "pelo") }.
    } { CAPITAL(FORM($role, "um")) } captura na diagonal, e não para a frente.
illegal-only-attacks-there = { CAPITAL($piece) } não pode ir para { $to }. { CAPITAL(FORM($role, "um")) } só anda na diagonal para capturar uma peça inimiga.
illegal-own-piece = { CAPITAL(FORM($piece, "seu")) } está em { $square }.
illegal-king-never-combines = O rei nunca se combina.
illegal-token-never-combines = Fichas nunca se combinam.
illegal-holds-a-pair = Já há um par em { $to }.
illegal-whole-pair-joins = Cabem no máximo duas peças em uma casa, então um par inteiro não pode se combinar em { $to }.
illegal-card-stops-moving = Uma carta impede { $piece } de se mover até seu próximo turno.
illegal-card-stops-attacking = Uma carta impede { $piece } de atacar.
illegal-card-stops-combining = Uma carta impede { $piece } de se combinar.

fen-too-long = O texto tem mais de { $limit } caracteres.
fen-fields = Um FEN tem seis campos: tabuleiro, vez, roque, en passant, meios-lances e número do lance.
fen-ranks =
    { $count ->
        [1] O tabuleiro tem { $count } fileira, e o de { $variant } tem { $wanted }.
       *[other] O tabuleiro tem { $count } fileiras, e o de { $variant } tem { $wanted }.
    }
fen-files =
    { $count ->
        [1] A fileira { $rank } tem { $count } casa, e não { $wanted }.
       *[other] A fileira { $rank } tem { $count } casas, e não { $wanted }.
    }
fen-piece = { $text } não é uma peça do { $variant }.
fen-no-pairs = { $text } é um par, e as peças não se combinam no { $variant }.
fen-pair-size = { $text } não é um par: um par tem duas partes.
fen-pair-colors = { $text } mistura as duas cores.
fen-pair-parts = { $text } não é um par: reis e fichas nunca se combinam.
fen-field-turn = A vez está como { $text }, e não `w` ou `b`.
fen-field-castling = Os direitos de roque estão como { $text }, e não `-` ou letras de `KQkq`.
fen-field-en-passant = O campo en passant está como { $text }, e não `-` ou uma casa.
fen-field-counter = O contador { $text } não é um número inteiro menor que um milhão.
fen-king-count =
    { $count ->
        [0] { CAPITAL(FORM($color, "o")) } não têm rei.
       *[other] { CAPITAL(FORM($color, "o")) } têm { $count } reis.
    }
fen-no-kings = Nenhum lado tem rei.
fen-too-many = { CAPITAL(FORM($color, "o")) } têm { $count } { FORM($piece, "plural") }.
fen-pawn-on-far-rank = O peão em { $square } está na última fileira e não foi promovido.
fen-pawn-on-back-rank = O peão em { $square } está na própria fileira do fundo.
fen-check-off-turn = { CAPITAL(FORM($color, "o")) } estão em xeque, mas a vez é do outro lado.
fen-nobody-passed = Nenhum peão pode ter acabado de passar pela casa de en passant { $square }.
