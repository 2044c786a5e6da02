page-title = { $white } x { $black }
page-your-turn = Sua vez
page-opening = Abrindo o tabuleiro…
page-needs-script = O tabuleiro web precisa de JavaScript. Você ainda pode jogar no tópico da partida no Discord.
page-wrong-address = Não há partida neste endereço. No Discord, toque em Tabuleiro web abaixo do tabuleiro de uma partida.
page-broken = Esta página não consegue mostrar a partida. Recarregue-a ou jogue no tópico. A partida está segura.
page-no-connection = Sem conexão com o Knook.
page-trying-again = Tentando de novo…
page-out-of-date = O tabuleiro pode estar desatualizado.

page-rated = Vale rating
page-unrated = Amistosa
page-two-lives = duas vidas
page-watching = assistindo
page-thread = Tópico
page-thread-label = Tópico no Discord
page-line = Não é a partida real
page-line-detail = Testando uma linha
page-line-your-turn = Lá é a sua vez
page-line-gone-on = Lá a partida avançou
page-past = Posição anterior
page-past-detail = Revendo a partida
page-past-your-turn = É sua vez na partida
page-back-to-game = Voltar à partida

page-you = (você)
page-clock-days = { $days } d { $hours } h
page-clock-hours = { $hours } h { $minutes } min

page-clock-runs = Tempo restante: { $time }
page-clock-stopped = Tempo restante: { $time }, com o relógio parado
page-king-wounded = Rei ferido
page-lost-pieces = Perdas: { $pieces }
page-field-card = Carta de campo: { $card }
page-cards-held =
    { $count ->
        [1] { $count } carta na mão
       *[other] { $count } cartas na mão
    }
page-board =
    { $side ->
       *[white] Tabuleiro de { $variant }, visto do lado das Brancas
        [black] Tabuleiro de { $variant }, visto do lado das Pretas
    }
page-piece =
    { $side ->
       *[white]
            { FORM($piece, "gender") ->
               *[masculine] { $piece } branco
                [feminine] { $piece } branca
            }
        [black]
            { FORM($piece, "gender") ->
               *[masculine] { $piece } preto
                [feminine] { $piece } preta
            }
    }
page-square-empty = vazia
page-square-check = em xeque
page-square-danger = pode sofrer ataque
page-square-quiet = destino
page-square-combine = combinar
page-square-capture = capturar
page-square-attack = atacar, { $odds }
page-square-split = { $target }, separando
page-hand = Sua mão
page-prompt = O que fazer
page-story = O que acabou de acontecer
page-story-before = O turno anterior
page-moves = Lances
page-toolbar = Rever a partida
page-help = Ajuda
page-taken-back = Um lance foi desfeito.

page-ok = OK
page-cancel = Cancelar
page-back = Voltar
page-close = Fechar
page-undo = Desfazer
page-sign-out = Sair
page-flip = Girar o tabuleiro
page-first = Primeira posição
page-previous = Lance anterior
page-next = Próximo lance
page-latest = Última posição
page-try = Testar linha
page-try-again = Recomeçar a linha
page-try-stop = Parar o teste
page-next-game = Próxima partida: { $variant } com { $opponent }

page-waiting-setup = Aguardando a montagem de **{ $names }**.
page-waiting-order = Aguardando **{ $names }** escolher quem joga primeiro.
page-waiting-play = Aguardando o lance de **{ $names }**.
page-spectator = Você está assistindo. Se joga nesta partida, use `/board` no tópico dela para entrar.
page-cards-played = { $name } jogou **{ $cards }**.
page-king-danger = **Seu rei pode ser atacado** { FORM($attackers, "pelo") }.
page-pause-outage = O Knook não consegue publicar no Discord agora, então os relógios estão parados.
page-pause-thread = O Knook não consegue publicar no tópico, então os relógios estão parados. `/games`, no Discord, diz como resolver.
page-stolen = Tiraram da sua mão: **{ $cards }**.
page-offer-draw = { $name } propõe **empate**. Os botões para responder estão no tópico.
page-offer-takeback = { $name } pede para **voltar o lance**. Os botões para responder estão no tópico.
page-past-prompt = Percorra a partida, ou teste uma linha a partir daqui.
page-past-missing = Não é possível mostrar essa posição.
page-line-moves = Sua linha: { $moves }
page-line-ending = Nesta linha: { $ending }
page-signed-out = Você saiu. Use `/board` no tópico para entrar de novo.
page-still-signed-in = Sua sessão continua aberta.

page-premoves = Seus pré-lances
page-premoves-private = Seus pré-lances, que só você vê:
page-premoves-clear = Limpar pré-lances
page-premoves-dropped = A partida tomou outro rumo, então seus pré-lances foram apagados.
page-premove-add = Novo pré-lance
page-premove-save = Salvar pré-lance
page-premove-how = Para um pré-lance, jogue o lance que você espera e depois a sua resposta.
page-premove-no-reply = **{ $move }** ainda não tem resposta, então não será salvo.
page-premove-replaces = Salvar remove seu outro pré-lance: { $line }.
page-premove-known = Seus pré-lances já têm estes lances.
page-premove-late = A partida avançou, então esta linha não pode ser salva como pré-lance.

page-how-to-play = Como jogar { $variant }
page-help-dots = **Marcas**: um ponto é um lance.
page-help-attacks = Cantos marcam um ataque, com a chance de vencer.
page-help-captures = Cantos marcam uma peça que você pode capturar.
page-help-pairs = Um círculo com um sinal de mais combina duas peças.
page-help-look = Toque em qualquer peça para ver aonde ela pode ir.
page-help-cards = **Cartas**: toque em uma para ler. Para arrastar com o dedo, segure-a antes.
page-help-keys = **Teclas**: no tabuleiro, as setas movem, Enter escolhe e Esc cancela. Fora dele, ← e → percorrem a partida.
page-help-thread = Para empatar, voltar um lance ou desistir, use o tópico. Lá, `/settings` escolhe um tema ou pede confirmação a cada lance.
page-piles = Baralhos e descartes
page-pile-deck =
    { $count ->
        [1] **{ CAPITAL(FORM($color, "o")) }** têm { $count } carta para comprar.
       *[other] **{ CAPITAL(FORM($color, "o")) }** têm { $count } cartas para comprar.
    }
page-pile-discards = Descarte: { $cards }.
page-pile-no-discards = Descarte: vazio.
page-pile-lists = Para ver seu baralho, digite `/board` no tópico e toque em **Baralhos**. Depois da partida, aparecem os dois.
page-position = A posição em palavras

page-army = **Monte seu exército.** Arraste as peças atrás dos seus peões, ou deixe como estão.
page-army-fixed = O rei, a dama e os peões são fixos.
page-army-secret = Seu exército fica em segredo até os dois lados estarem prontos.
page-army-behind = Seu exército fica atrás dos seus peões.
page-army-use = Usar este exército
page-army-standard = Padrão
page-army-random = Aleatório
page-army-last = Igual ao último
page-army-elsewhere = Seu exército foi montado de outro lugar. O desta página não foi enviado.
page-order = **Você venceu o sorteio.** Quem joga primeiro?
page-order-first = Jogar primeiro
page-order-second = Jogar em segundo

page-turn = **Sua vez.**
page-turn-check = **Sua vez, em xeque.** Escolha uma peça para sair do xeque.
page-tried-turn = **Teste um lance { FORM($color, "do") }.**
page-tried-turn-check = **Teste um lance { FORM($color, "do") }, em xeque.** Escolha uma peça para sair do xeque.
page-turn-piece = Toque em uma peça ou arraste-a.
page-turn-piece-or-card = Toque em uma peça ou arraste-a, ou jogue antes uma carta.
page-turn-no-move = Não há lance legal.
page-pass = Passar
page-where-to = **{ $label }**: para onde?
page-combine-hint = Toque em uma peça com círculo para **combinar**, ou de novo { FORM($piece, "no") } para escolher outra.
page-stuck = **{ $label }** não tem lance legal. Escolha outra peça.
page-stuck-in-check = **{ $label }** não pode defender o xeque. Escolha outra peça.
page-which-way = **{ $label }** para **{ $to }**: de que jeito?
page-what-goes = **{ $label }** para **{ $to }**: o que vai?
page-whole = Inteiro
page-combining = **Combinando**: { $move }.
page-not-combined = As peças não foram combinadas.
page-wounds = **{ $square }**: { $chance } para ferir o rei, que tem duas vidas.
page-wound = ferir
page-reach = **{ $label } { FORM($color, "do") }** poderia ir às casas marcadas.
page-no-reach = **{ $label } { FORM($color, "do") }** não tem lance agora.
page-piece-way = { CAPITAL(FORM($piece, "o")) } { $way }.
page-tried-battle = **{ $move }**: não se rolam dados em uma linha de teste. Como termina a batalha?
page-tried-win = O ataque vence ({ $chance })
page-tried-wound = O rei é ferido ({ $chance })
page-tried-hold = O defensor resiste

page-way-split = separar { FORM($part, "o") }
page-way-whole = mover inteiro
page-way-en-passant = capturar en passant
page-way-no-capture = sem capturar
page-way-promote = virar { $piece }

page-card-use = Usar { $card }
page-card-discard = Descartar { $card }
page-card-tap = Toque em uma casa marcada.
page-card-which = **{ $card }** em **{ $square }**: qual?
page-card-unplayable = Você não pode jogá-la agora.

page-sent-sending =
    { $kind ->
        [play] Enviando **{ $name }**…
       *[other] Enviando…
    }
page-sent-done =
    { $kind ->
       *[play] Você jogou **{ $name }**.
        [use] Você usou **{ $name }**.
        [discard] Você descartou **{ $name }**.
        [setup] **Seu exército** foi montado.
        [first] Você escolheu jogar **primeiro**.
        [second] Você escolheu jogar **em segundo**.
        [pass] Você passou a vez.
        [premove] **Seu pré-lance** foi salvo.
        [clear] **Seus pré-lances** foram apagados.
    }
page-sent-refused =
    { $kind ->
        [play] Não foi possível jogar **{ $name }**.
        [use] A carta **{ $name }** não foi usada.
        [discard] A carta **{ $name }** não foi descartada.
        [setup] **Seu exército** não foi montado.
        [pass] Você não passou a vez.
        [premove] **Seu pré-lance** não foi salvo.
        [clear] **Seus pré-lances** não foram apagados.
       *[other] Sua escolha não foi salva.
    }
page-sent-doubt =
    { $kind ->
        [play] Ainda sem resposta, então a jogada **{ $name }** pode não ter sido feita.
       *[other] Ainda sem resposta, então o que você enviou pode não ter chegado.
    }
page-sent-unknown =
    { $kind ->
        [play] O tópico mostra se a jogada **{ $name }** foi feita.
       *[other] O que você enviou pode não ter chegado. Confira no tópico.
    }
page-keeps-trying = Esta página continua tentando, e só vai valer uma vez.
page-updating = Atualizando o tabuleiro…
page-vacation = Você está de férias. Encerrar as férias e continuar?
page-vacation-note = Todos os seus relógios voltam a correr, e você fica com os dias que não usou.
page-vacation-end = Encerrar férias
page-vacation-stay = Seguir de férias
