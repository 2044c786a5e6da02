review-progress =
    { $count ->
        [1] **Analisando { $count } posição…**
       *[other] **Analisando { $count } posições…**
    }
review-progress-note = A análise continua se você sair. Posso atualizar esta mensagem por 15 minutos. Depois disso, toque em **Atualizar**.
review-nothing = Esta partida terminou antes de qualquer lance, então não há o que analisar.
review-expired = Essa análise expirou, ou a partida mudou. Toque em **Análise** na partida para ver uma nova.
review-not-over = Esta partida está em andamento, então não tem análise. Toque em **Análise** quando ela terminar.
review-too-long = Esta partida tem { $count } lances e outras ações, e eu analiso no máximo { $most }. `/export` dá o registro dela, e `knook review`, em um computador, aceita qualquer tamanho.
review-no-replay = Não consigo reproduzir esta partida, então não posso analisá-la. `/board` mostra como ela terminou.
review-button = Análise
review-button-refresh = Atualizar
review-button-overview = Resumo
review-button-test = Tentar antes
review-button-roll = Rolagem decisiva
review-button-another = Tentar outro

review-heading = **Análise** de { $variant }.
review-own-worst = Seu momento mais decisivo foi **{ $move }**. Sua chance de vitória caiu de { $before } para { $after }.
review-side = { $side }: { $accuracy } de precisão, { $faults }.
review-side-clean = { $side }: { $accuracy } de precisão, nenhum erro encontrado.
review-side-no-move = { $side }: nenhum lance.
review-side-no-move-faults = { $side }: nenhum lance, e { $faults }.
review-count-blunder =
    { $count ->
        [1] { $count } erro grave
       *[other] { $count } erros graves
    }
review-count-mistake =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
review-count-inaccuracy =
    { $count ->
        [1] { $count } imprecisão
       *[other] { $count } imprecisões
    }
review-points = **Momentos decisivos**
review-no-points = Não achei um lance que tenha claramente mudado o rumo da partida.
review-point-blunder = { $move }, erro grave { FORM($color, "do") }
review-point-mistake = { $move }, erro { FORM($color, "do") }
review-point-inaccuracy = { $move }, imprecisão { FORM($color, "do") }
review-luck = **Sorte**, que não conta na precisão
review-no-battle = Não houve nenhuma batalha.
review-note =
    { $days ->
        [1] São estimativas minhas, de um cálculo rápido. A análise fica guardada por { $days } dia.
       *[other] São estimativas minhas, de um cálculo rápido. A análise fica guardada por { $days } dias.
    }

review-graph-caption = Chance de vitória { FORM($color, "do") }, por lance
review-graph-accuracy = precisão
review-graph-no-moves = Sem lances
review-graph = Um gráfico da chance de vitória { FORM($color, "do") }. Começa em { $first } e termina em { $last }. A mínima é { $lowest }, e a máxima, { $highest }.
review-graph-point = Momento decisivo { $letter }: { $point }. Depois dele, a chance é { $chance }.
review-graph-roll = Um dado marca a rolagem mais importante, no lance { $number }.

review-page-blunder = **Momento decisivo { $letter }**: um erro grave no lance { $number }
review-page-mistake = **Momento decisivo { $letter }**: um erro no lance { $number }
review-page-inaccuracy = **Momento decisivo { $letter }**: uma imprecisão no lance { $number }
review-played = Jogada { FORM($color, "do") }: { $choice }.
review-legend-played = Seta fina: o que foi jogado.
review-legend-better = Seta larga: o que era melhor.
review-legend-targets = Casas com nome: os alvos de uma carta.

retry-choice = **{ $choice }**
retry-choice-after-cards = Depois das suas cartas, **{ $choice }**
retry-passing = Passar a vez
retry-name = { $color }, em nova tentativa
retry-task = **Momento decisivo { $letter }**, lance { $number }. Jogada { FORM($color, "do") }: { $choice }. Ache algo melhor.
retry-done = Momento decisivo { $letter }, nova tentativa: { $line }
retry-no-dice = Um ataque é julgado pela chance de vencer. Nenhum dado foi rolado para esta imagem.
retry-card-best = ✅ { $tried } também é a minha escolha. Agora termine o turno.
retry-card-good = ✅ { $tried } não chega a prejudicar. Agora termine o turno.
retry-best = ✅ { $tried } é o melhor que encontrei. A chance de vitória { FORM($color, "do") } é { $after }.
retry-equal = ✅ { $tried } vale quase o mesmo que a minha escolha. A chance de vitória { FORM($color, "do") } é { $after } nos dois casos.
retry-good = ✅ { $tried } vale quase o mesmo que a minha escolha. A chance de vitória { FORM($color, "do") } é { $after }, e { $before } com a minha.
retry-same = ❌ { $tried } é o que foi jogado na partida.
retry-blunder = ❌ { $tried } é um erro grave.
retry-mistake = ❌ { $tried } é um erro.
retry-inaccuracy = ❌ { $tried } é uma imprecisão.
retry-beats-game = Ainda assim, é melhor que a jogada da partida, { $choice }, que deixou { $chance }.

slow-pgn-progress =
    { $total ->
        [1] Gerando o PGN: { $done } de { $total } partida…
       *[other] Gerando o PGN: { $done } de { $total } partidas…
    }
slow-gif-description = A partida, lance a lance.
