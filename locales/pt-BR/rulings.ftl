ruling-effect-counts = Este resultado conta em { $title }, e os confrontos já definidos continuam.
ruling-effect-unscored = Ninguém pontua por ela em { $title }.
ruling-effect-decides = Isso decide quem avança em { $title }.
ruling-effect-replayed = Os dois jogam de novo em { $title }.
ruling-effect-forfeited = Não há nova partida em { $title }: quem abandonou perde o confronto.
ruling-effect-stands = A chave de { $title } fica como está, pois o próximo confronto já foi definido.
ruling-effect-waits = { $title } aguarda o novo resultado.
ruling-reinstates = Quem foi retirado por faltar às partidas está de volta.
ruling-after-end = O torneio já terminou. Se o vencedor mudar, eu anuncio.
ruling-is-void = a partida está anulada
ruling-is-reopen = a partida está reaberta
ruling-is-time =
    { $count ->
        [0] o prazo aumenta em { $time }
       *[other] o prazo aumenta em { $time } para { $names }
    }
ruling-is-win = a vitória é de { $name }
ruling-is-draw = a partida está empatada
ruling-reason = Motivo: { $reason }
ruling-a-manager = um administrador
ruling-ratings = Ratings: { $changes }.
ruling-holds = { CAPITAL(FORM($color, "o")) } têm { $cards }.
ruling-hands-shown = A exportação mostrou as mãos, então os dois lados são informados.
ruling-new-seed = -# As rolagens e compras vêm de uma nova semente. O SHA-256 dela: `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Decisão** de { $manager }, na própria partida: { $decision }.
       *[false] ⚖️ **Decisão** de { $manager }: { $decision }.
    }
ruling-reason-refused = -# O motivo ficou de fora, pois o AutoMod deste servidor recusou a mensagem.
ruling-decks-shown = O fim da partida mostrou os dois baralhos, então **Baralhos** continua a listá-los para todos.
ruling-button-void = Anular
ruling-button-reopen = Reabrir
ruling-state-drawn = empatada
ruling-state-void = sem resultado
ruling-state-running = em andamento
ruling-game = { $variant }, { $white } contra { $black }
ruling-a-win = uma vitória de { $name }
ruling-a-draw = um empate
ruling-state-won = vitória { FORM($color, "do") }
ruling-case = { $white } x { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · lance { $move } · início: { $day }
ruling-none-of = { $player } não tem partida em um canal que você possa ver.
ruling-none = Este servidor não tem partida em um canal que você possa ver.
ruling-which-of = A decisão é sobre qual partida de { $player }?
ruling-button-time = Dar mais { $time }
ruling-button-win = { $color } vencem ({ $name })
ruling-waits = A partida aguarda { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Decisão de { $manager }, na própria partida: { $decision }.
       *[false] -# Decisão de { $manager }: { $decision }.
    }
ruling-count = -# Decisões até agora: { $count } das { $most } que uma partida pode ter.
ruling-menu-time = Dar mais tempo para { $names }
ruling-record-changed = No histórico dos jogadores, entra { $next } e sai { $old }.
ruling-record-removed = { CAPITAL($old) } sai do histórico dos jogadores.
ruling-record-added = { CAPITAL($next) } entra no histórico dos jogadores.
ruling-set-up-again = Os dois lados montam o exército de novo.
ruling-hands = As duas mãos são mostradas aos dois lados.
ruling-reseeded = A semente já foi mostrada, então as rolagens e compras vêm de uma nova.
ruling-stops = O jogo para no lance { $move } e não pode continuar depois.
ruling-goes-on = O jogo continua do lance { $move }, com tempo cheio para { $names } assim que aparecer no tópico.
ruling-which = A decisão é sobre qual partida? Estas são as mais recentes. A opção `player` lista todas as de uma pessoa.
ruling-menu-running = Uma partida em andamento
ruling-menu-finished = Uma partida encerrada
ruling-button-newer = Mais recentes
ruling-button-older = Mais antigas
ruling-button-draw = Empate
ruling-seat-empty = -# Não dá para reabri-la, pois um dos jogadores saiu do Knook.
ruling-choose = Qual é a sua decisão? Eu pergunto antes de mudar qualquer coisa.
ruling-no-ratings = Nenhum rating muda.
ruling-told = O tópico é avisado de que você decidiu isso, e por quê.
ruling-told-later = O tópico está inacessível. Quando isso for resolvido, ele será avisado de que você decidiu isso, e por quê.
ruling-own-game = A partida é sua, e a mensagem diz isso.
ruling-button-confirm = Confirmar
ruling-button-back = Voltar
ruling-button-leave = Deixar como está
ruling-question = **Decidir que { $decision }?**
ruling-made = Você decidiu que { $decision }.
ruling-end-question = Encerrar esta partida sem resultado? O jogo não pode continuar depois.
ruling-button-end = Encerrar a partida
ruling-already-over = Essa partida já terminou. `/admin rule` pode mudar o resultado.
ruling-unseen = Essa partida está em um canal que você não pode ver. Peça a um administrador que possa.
ruling-not-a-link = Isso não é um link para o tópico de uma partida. Deixe `game` de fora para escolher em uma lista.
ruling-expired = Esta decisão expirou. Comece de novo com `/admin rule`.
ruling-moved-on = A partida, os ratings ou o torneio mudaram desde a pergunta, então este toque não alterou nada. `/admin rule` mostra como está.
ruling-too-many = Esta partida já teve { $most } decisões, que é o limite. Ela fica como está.
ruling-needs-reason = Uma decisão precisa de um motivo, que é informado aos jogadores.
ruling-long-reason = Esse motivo tem { $length } caracteres. Reduza para no máximo { $most }.
