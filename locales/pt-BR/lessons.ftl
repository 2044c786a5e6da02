lessons-intro = **Aprenda jogando.** Cada lição tem uma posição e uma tarefa. Basta saber como andam as peças de xadrez.
lessons-course = **{ $variant }**: { $tagline } ({ $time })
lessons-course-begun = **{ $variant }**: { $tagline } (você fez { $done } de { $count })
lessons-list =
    { $count ->
        [1] **{ $variant }**: você fez { $done } de { $count } lição. Toque nela, ou tente uma partida contra meu nível mais fácil.
       *[other] **{ $variant }**: você fez { $done } de { $count } lições. Toque em qualquer uma, ou tente uma partida contra meu nível mais fácil.
    }
lessons-more = `/rules` tem o resto, e `/puzzle` tem tarefas mais difíceis.
lessons-bases = **{ $variant }** junta { $bases }, e suas lições só ensinam o que muda. Aprenda { $unknown } primeiro.
lessons-no-home = Você ainda não pode jogar aqui. Uma partida precisa de um canal em que você e eu possamos usar tópicos. Fale com quem administra este servidor.
lessons-other-home = Não dá para começar partidas aqui, então a sua ganha um tópico em { $channel }.
lessons-none = Não tenho lições desse jogo. `/rules` o explica.
lessons-unknown = Não conheço essa lição. `/learn` lista minhas lições.

lessons-button = Lições
lessons-button-play = Jogar { $variant } no nível 1
lessons-button-others = Outros jogos
lessons-button-learn = Aprender { $variant }
lessons-button-straight = Ir direto para { $variant }
lessons-button-skip = Pular
lessons-button-repeat = Repetir

lesson-heading = { $variant }, lição { $number } de { $count }: { $title }
lesson-you = Você
lesson-right = **✓ Certo.**
lesson-wrong = **✗ Ainda não.**
lesson-your-move = Seu lance: { $move }.
lesson-fixed-dice = { CAPITAL($verdict) }, pois os dados da lição são fixos.
lesson-last = **Essa foi a última lição.** Agora tente uma partida contra meu nível mais fácil.
lesson-hint-move = Dica: { $move }.
lesson-hint-army = Dica: toque no botão { FORM($piece, "do") }, depois em **{ $square }** e em **Usar este exército**.
lesson-hint-card = Dica: toque em **{ $card }** abaixo do tabuleiro.
lesson-hint-equip = Dica: toque em **{ $card }** abaixo do tabuleiro e depois { FORM($piece, "no") }.

miss-other-piece = Esse exército é válido, mas tem { FORM($found, "um") }, e não { FORM($wanted, "um") }, em { $square }.
miss-empty-square = Esse exército é válido, mas não tem nada em { $square }.
miss-card-unplayed = O lance encerra seu turno, então jogue { $card } antes.
miss-other-bearer = A carta { $card } agora está { FORM($found, "no") }, e não { FORM($wanted, "no") }.
miss-no-pair = Para formar um par, uma peça precisa ir à casa de outra peça sua.
miss-one-piece = Isso é uma peça só, e um par são duas.
miss-take-piece = Isso não captura { FORM($piece, "o") }.
miss-take-pair = Isso não captura o par.
miss-attack-piece = Isso não ataca { FORM($piece, "o") }.
miss-attack-pair = Isso não ataca o par.
miss-stayed = Só { FORM($piece, "o") } foi, e { FORM($stayer, "o") } ficou para trás.
miss-needs-whole = Aqui é preciso usar { FORM($piece, "o") } inteiro.
miss-needs-alone = Aqui é preciso usar só { FORM($piece, "o") }.
miss-not-promoted = Nenhum peão chegou à última fileira.
miss-no-check = Isso não é xeque, então não pode ser mate.
miss-not-mate = Isso não é mate, pois as Pretas têm uma saída: { $move }.
miss-no-attack = Isso não é um ataque. Os ataques são os botões vermelhos.
miss-worse-odds = Isso vence { $chance } das vezes, e outro ataque, { $best }.
miss-king-open = Isso deixa seu rei exposto a ataque.
miss-king-open-if-held = O defensor resiste { $chance } das vezes, e aí seu rei fica exposto a ataque.
miss-king-open-if-won = Quando esse ataque vence, seu rei fica exposto.
miss-reply-mates = Aí as Pretas respondem: { $move }.
miss-reply-gains = Aí as Pretas respondem: { $move }. Você perde mais do que elas.

diagram-pairs =
    { $count ->
        [1] { $count } par
       *[other] Os { $count } pares
    }
diagram-combine = Combinar: vá à casa de uma peça sua
diagram-combine-caption = A torre se junta ao cavalo: é um Knook.
diagram-split = Separar: uma parte sai com seu movimento
diagram-split-caption = O cavalo salta para fora, e a torre fica.
diagram-pikeman = O piqueiro
diagram-pikeman-caption = Salta duas casas em linha reta, por cima de tudo, ou anda uma na diagonal.
