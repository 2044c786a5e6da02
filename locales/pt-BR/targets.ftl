offer-card = Jogar { $card }
offer-use = Usar { $card } em vez de mover
discard-due =
    { $count ->
        [1] Você pode ficar com { $limit }. Descarte { $count } carta para começar seu turno.
       *[other] Você pode ficar com { $limit }. Descarte { $count } cartas para começar seu turno.
    }

target-part =
    { $form ->
       *[plain] { FORM($part, "o") } { FORM($pair, "do") }
        [do] { FORM($part, "do") } { FORM($pair, "do") }
        [no] { FORM($part, "no") } { FORM($pair, "do") }
    }
target-first-part =
    { $form ->
       *[plain]
            { FORM($part, "gender") ->
               *[masculine] o primeiro { $part } { FORM($pair, "do") }
                [feminine] a primeira { $part } { FORM($pair, "do") }
            }
        [do]
            { FORM($part, "gender") ->
               *[masculine] do primeiro { $part } { FORM($pair, "do") }
                [feminine] da primeira { $part } { FORM($pair, "do") }
            }
        [no]
            { FORM($part, "gender") ->
               *[masculine] no primeiro { $part } { FORM($pair, "do") }
                [feminine] na primeira { $part } { FORM($pair, "do") }
            }
    }
target-equip = { $card } { FORM($bearer, "no") }
target-field = { $card } { FORM($color, "do") }
target-buried = { FORM($piece, "um") }

target-label-piece =
    { $form ->
       *[plain] { $piece } { $square }
        [no] { FORM($piece, "no") } { $square }
        [gender] { FORM($piece, "gender") }
    }
target-label-part =
    { $form ->
       *[plain] { $part } { FORM($pair, "do") } { $square }
        [no] { FORM($part, "no") } { FORM($pair, "do") } { $square }
        [gender] { FORM($part, "gender") }
    }
target-label-first-part =
    { $form ->
       *[plain]
            { FORM($part, "gender") ->
               *[masculine] primeiro { $part } { FORM($pair, "do") } { $square }
                [feminine] primeira { $part } { FORM($pair, "do") } { $square }
            }
        [no]
            { FORM($part, "gender") ->
               *[masculine] no primeiro { $part } { FORM($pair, "do") } { $square }
                [feminine] na primeira { $part } { FORM($pair, "do") } { $square }
            }
        [gender] { FORM($part, "gender") }
    }
target-label-equip = { $card } { FORM($bearer, "no") }
target-label-own-equip =
    { FORM($bearer, "gender") ->
       *[masculine] { $card } no seu { $bearer }
        [feminine] { $card } na sua { $bearer }
    }
target-label-own-field = Sua carta { $card }

prompt-square = Onde?
prompt-bearer = Em qual peça?
prompt-victim = Qual?
prompt-card = Qual carta?
prompt-first-to-swap = Trocar qual peça?
prompt-second-to-swap = Com qual?
prompt-king-swap = Trocar seu rei com qual peça?
prompt-sacrifice = Qual das suas será destruída?
prompt-traveller = Qual peça recua?
prompt-returning-piece = Qual peça volta?
prompt-returning-pawn-square = Para onde o peão volta?

zone-pawn-rank = na sua fileira dos peões
zone-spawning-area = na sua área inicial
zone-half = na sua metade
obstacle-no-target = Ela não tem alvo.
obstacle-no-free-square = Não há casa livre { $zone }.
obstacle-king-has-one = Seu rei já tem uma.
obstacle-all-have-one = Todas as suas peças já têm uma.
obstacle-no-own-bearer = Você não tem { OR($pieces) } para ela.
obstacle-no-enemy-bearer = Não há { OR($pieces) } do adversário para ela.
obstacle-no-lone-own-bearer = Você não tem { OR($pieces) } { $zone } que não esteja em um par.
obstacle-no-lone-enemy-bearer = Não há { OR($pieces) } do adversário { $zone } que não esteja em um par.
obstacle-none-to-revive = Ela exige { FORM(OR($pieces), "um") } no seu cemitério e uma casa livre { $zone }.
obstacle-copy-on-field = Você já controla uma cópia.
obstacle-own-deck-empty = Seu baralho está vazio.
obstacle-other-hand-empty = A mão do adversário está vazia.
obstacle-no-other-discard = Não há outra carta no seu descarte.
obstacle-no-card-in-play = Não há carta de equipamento nem de campo em jogo.
obstacle-none-to-swap = Você precisa de duas peças que não sejam reis, peões nem fichas.
obstacle-none-in-range = Nenhuma peça sua pode atacar uma ficha inimiga ou um peão inimigo sozinho. Seu rei não conta.
obstacle-no-stand-in = Você precisa de uma peça na sua metade que não seja rei, peão nem ficha.
obstacle-none-near-pikeman = Não há peça inimiga a até duas casas de um piqueiro seu que esteja sozinho. O rei não conta.
obstacle-no-pawn-or-token = Você não tem ficha nem peão sozinho.
obstacle-none-to-ransom = Você precisa de uma torre, bispo, cavalo ou piqueiro que não esteja em um par. Seu cemitério precisa ter uma peça diferente, que não seja peão.
obstacle-too-few-buried = Ela exige { $count } peças no seu cemitério e uma carta no seu baralho.
obstacle-nothing-to-sweep = Não há carta de campo em jogo, e nenhuma peça tem equipamento, sem contar os reis.
obstacle-no-equip-on-piece = Nenhuma peça na sua metade tem equipamento. Os reis não contam.
obstacle-no-own-to-send = Ela exige uma peça sua que não seja rei, peão nem ficha, e uma casa livre na sua área inicial.
obstacle-no-enemy-to-send = Ela exige uma peça inimiga na sua metade que não seja rei, peão nem ficha, e uma casa livre na área inicial dessa peça.
obstacle-no-place-for-pawn = Ela exige um peão no seu cemitério e uma casa livre junto ao seu rei, fora da primeira e da última fileira.

deck-fault-unknown-card = Ele tem { $card }, que não é uma carta deste Knook.
deck-fault-over-limit = Ele tem { $copies } cópias de { $card }, e o limite é { $limit }.
deck-fault-wrong-size =
    { $size ->
        [1] Ele tem { $size } carta, e um baralho tem exatamente { $needed }.
       *[other] Ele tem { $size } cartas, e um baralho tem exatamente { $needed }.
    }
deck-code-no-code = Não achei um código de baralho aí. O código começa com `KD1`, e **Compartilhar**, em `/deck`, o mostra.
deck-code-cut-short = Esse código de baralho está incompleto ou tem um erro de digitação. Copie-o inteiro de novo.
deck-code-mistyped = Esse código de baralho tem um erro de digitação. Copie-o inteiro de novo.
deck-code-other-version = Esse código de baralho não começa com `KD1`. Tem um erro de digitação ou é de um Knook mais novo. Copie-o de novo, ou peça a quem hospeda este bot que o atualize.
deck-code-newer-card = Esse baralho tem uma carta de um Knook mais novo. Peça a quem hospeda este bot que o atualize.
