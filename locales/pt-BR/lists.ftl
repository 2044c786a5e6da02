games-pgn-cut = Só as primeiras { $games } de { $total } partidas cabem em um arquivo que o Discord aceita.
games-pgn-missing =
    { $count ->
        [1] Ficou de fora { $count } partida excluída ou ilegível.
       *[other] Ficaram de fora { $count } partidas excluídas ou ilegíveis.
    }
games-option-paused = { $color }, { $stage }, pausada
games-option-mine = { $color }, { $stage }, sua vez
games-option-theirs = { $color }, { $stage }
games-against = { $variant } contra { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ esperando o Discord voltar a funcionar
       *[false] ⏸️ relógio parado até o Discord voltar a funcionar
    }
games-vacation = ⏸️ relógio parado por férias, que terminam { $when }
games-due = o prazo acaba { $when }
games-move = lance { $move }
games-invitation = { $variant }, de { $name }
games-challenge = **Desafio**
games-more-challenges =
    { $count ->
        [1] - E mais { $count } desafio
       *[other] - E mais { $count } desafios
    }
games-page = -# Partidas { $first } a { $last } de { $total }.
games-unreadable =
    { $count ->
        [1] -# Não consigo ler { $count } partida sua. Avise quem hospeda este bot.
       *[other] -# Não consigo ler { $count } partidas suas. Avise quem hospeda este bot.
    }
games-button-cancel =
    { $count ->
        [1] Cancelar { $count } desafio aberto
       *[other] Cancelar meus { $count } desafios abertos
    }
games-no-thread = sem tópico
games-needs-fix = ⏸️ pausada, escolha-a abaixo
games-thinking = o Knook está pensando
games-unshown = ⏸️ relógio parado até sair minha próxima mensagem
games-starting = começando
games-over = **Encerrada**
games-your-turn = **Sua vez**
games-their-turn = Vez do adversário
games-none = Você não tem partidas em andamento aqui. Comece uma com `/challenge`.
games-menu-answer = Responder a um desafio
games-menu-fix = Consertar uma partida ou desistir
games-menu-resign = Desistir de uma partida
games-button-next = Próxima página
games-button-new-thread = Novo tópico aqui
games-button-retry = Tentar de novo
games-button-dismiss = Dispensar
games-button-resign = Desistir
games-button-back = Voltar
games-new-thread = A partida vai ganhar um novo tópico aqui, e eu adiciono vocês a ele.
games-retrying = Estou tentando de novo. Se o Discord ainda recusar, `/games` mostrará a partida como pausada.
games-challenges-cancelled = Seus desafios abertos foram cancelados.
games-finished-of = **Partidas encerradas** de { $player }
games-versus = { $white } x { $black }
games-ended-at = { $variant }, terminou no lance { $move }
games-stretch-all = { $total } no total
games-stretch = { $first } a { $last } de { $total }
games-shelf-note = -# { $stretch }, a partir da mais recente. O primeiro nome é o das Brancas.
games-shelf-pgn = { $heading } em PGN, a partir da mais recente: { $stretch }.
games-button-watch = Assistir
games-button-my-finished = Minhas encerradas
games-button-all-finished = Todas as encerradas
games-running = **Partidas em andamento**
games-finished = **Partidas encerradas**
games-no-result = sem resultado
games-paused = pausada
games-shelf-empty = Não há nenhuma nos canais que você pode ver.
games-menu-review = Analisar uma partida
games-button-newer = Mais recentes
games-button-older = Mais antigas
games-button-pgn-all = PGN de todas
games-button-pgn-here = PGN a partir daqui
games-button-mine = Minhas partidas
games-button-pgn-older = PGN das mais antigas

results-sides-were = **{ $variant }**: { $white } jogou de Brancas, e { $black }, de Pretas.
results-sides = **{ $variant }**: { $white } joga de Brancas, e { $black }, de Pretas.
results-play-in = Joguem em { $thread }.
results-withdrawn = Este resultado foi retirado, pois a partida está em um canal que nem todos aqui podem ver.
results-of-variant =
    { $isAll ->
        [true] todas de { $variant }
       *[false] { $count } de { $variant }
    }
results-mover = - { $name } **{ $points }** em { $variant }
results-upset = - { $variant }: { $winner } venceu { $loser }, que tinha { $gap } a mais de rating
results-week = **Partidas de { $first } a { $last }**
results-total =
    { $count ->
        [1] { $count } partida encerrada: { $variants }.
       *[other] { $count } partidas encerradas: { $variants }.
    }
results-computer = O Knook participou de { $count }.
results-someone = alguém
results-opening = O tópico está sendo aberto…
results-reopened = Um administrador reabriu esta partida, então ela ainda não tem resultado.
results-movers = **Maiores variações de rating**
results-upsets = **Zebras**
results-public-only = -# Só contam as partidas em canais que todos aqui podem ver.
results-a-player = Alguém
