tournament-format-league =
    { $form ->
       *[plain] liga
        [gender] feminine
    }
tournament-format-swiss =
    { $form ->
       *[plain] torneio suíço
        [gender] masculine
    }
tournament-format-knockout =
    { $form ->
       *[plain] mata-mata
        [gender] masculine
    }
tournament-former-player = Ex-participante
tournament-unnamed = { CAPITAL($format) }
tournament-withdraw-league = Abandonar { $title }? Você desiste das partidas em andamento e perde as que faltam. Se jogou menos da metade das suas partidas, nenhuma conta. Você não pode entrar de novo.
tournament-withdraw-swiss = Abandonar { $title }? Você desiste da partida em andamento, se houver, e não joga as próximas rodadas. Seus resultados até agora ficam. Você não pode entrar de novo.
tournament-withdraw-knockout = Abandonar { $title }? Você desiste da partida em andamento, se houver, e o adversário avança. Você não pode entrar de novo.
tournament-joined = Você entrou em { $title }. Aviso você quando sua primeira partida começar. `/rules` explica como jogar.
tournament-joined-late = Você entrou em { $title } a partir da rodada { $round }, sem pontos pelas anteriores. Aviso você quando saírem os confrontos.
tournament-has-blocked = Você bloqueou { $people }, mas vocês ainda podem se enfrentar neste torneio. Só você vê isto.
tournament-left =
    { $isOpen ->
        [true] Você saiu de { $title }.
       *[false] Você abandonou { $title }.
    }
tournament-back = Você está de volta em { $title }, com seus pontos. Aviso você se tiver outra partida.
tournament-remove-question =
    { $count ->
        [1] Remover { $player } de { $titles }? Essa pessoa não poderá entrar de novo.
       *[other] Remover { $player } de qual torneio? Essa pessoa não poderá entrar de novo.
    }
tournament-removed = Você removeu { $player } de { $title }.
tournament-started =
    { $rounds ->
        [1] { $title } começou, com { $players } jogadores e { $rounds } rodada. Eu abro os tópicos e aviso os jogadores. Você não precisa fazer mais nada.
       *[other] { $title } começou, com { $players } jogadores e { $rounds } rodadas. Eu abro os tópicos e aviso os jogadores. Você não precisa fazer mais nada.
    }
tournament-cancel-question =
    { $isOpen ->
        [true] Cancelar { $title }? Não dá para desfazer.
       *[false] Cancelar { $title }? O torneio termina sem vencedor. As partidas em que os dois já jogaram vão até o fim, e as outras são abortadas. Não dá para desfazer.
    }
tournament-cancelled = { $title }: o torneio foi cancelado.
tournament-pgn =
    { $isRunning ->
        [true] As partidas de { $title } até agora, em um só PGN.
       *[false] As partidas de { $title }, em um só PGN.
    }
tournament-button-withdraw = Abandonar
tournament-button-stay = Continuar jogando
tournament-remove-running = Se o torneio já começou, essa pessoa perde as partidas dele por desistência, e eu a aviso no canal do torneio.
tournament-button-remove = Remover
tournament-button-keep-player = Manter
tournament-button-cancel-it = Sim, cancelar
tournament-button-keep = Manter
tournament-entry-open =
    { FORM($format, "gender") ->
       *[masculine] { CAPITAL($format) } aberto, { $day }
        [feminine] { CAPITAL($format) } aberta, { $day }
    }
tournament-entry-running = { CAPITAL($format) } em andamento, { $day }
tournament-entry-finished =
    { FORM($format, "gender") ->
       *[masculine] { CAPITAL($format) } encerrado, { $day }
        [feminine] { CAPITAL($format) } encerrada, { $day }
    }
tournament-entry-cancelled =
    { FORM($format, "gender") ->
       *[masculine] { CAPITAL($format) } cancelado, { $day }
        [feminine] { CAPITAL($format) } cancelada, { $day }
    }
tournament-entry-too-few = { CAPITAL($format) } sem jogadores suficientes, { $day }
tournament-entry-expired =
    { FORM($format, "gender") ->
       *[masculine] { CAPITAL($format) } expirado, { $day }
        [feminine] { CAPITAL($format) } expirada, { $day }
    }
tournament-stuck =
    { $count ->
        [1] ⏸️ Não consigo publicar em { $count } partida. **Publicar aqui** dá a ela um novo tópico neste canal.
       *[other] ⏸️ Não consigo publicar em { $count } partidas. **Publicar aqui** dá a cada uma um novo tópico neste canal.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# O botão Classificação mostra a sua posição e a de todos os outros.
tournament-button-join = Entrar
tournament-button-leave = Sair
tournament-button-start = Começar
tournament-button-cancel = Cancelar
tournament-button-previous = Anterior
tournament-button-next = Próxima
tournament-button-move = Publicar aqui
tournament-button-cancel-tournament = Cancelar torneio
tournament-menu = Outro torneio
tournament-about-league =
    { $double ->
        [true] Todos se enfrentam duas vezes
       *[false] Todos se enfrentam uma vez
    }, { $games ->
        [1] uma partida por vez.
       *[other] até { $games } partidas ao mesmo tempo.
    }
tournament-one-evening = **Esteja aqui no início e fique até o fim.** Cada partida começa assim que possível.
tournament-about-swiss =
    { $rounds ->
        [0] Algumas rodadas de uma partida cada, contra quem tem pontuação parecida. Ninguém é eliminado.
        [1] Uma rodada de uma partida, contra quem tem pontuação parecida. Ninguém é eliminado.
       *[other] Até { $rounds } rodadas de uma partida cada, contra quem tem pontuação parecida. Ninguém é eliminado.
    }
tournament-about-knockout = Perdeu, saiu. Se empatar, há nova partida com as cores trocadas. Depois do segundo empate, avança o melhor cabeça de chave.
tournament-status-cancelled = O torneio foi cancelado.
tournament-status-too-few = O torneio não aconteceu, pois havia menos de { $least } jogadores na hora do início.
tournament-status-expired = O torneio expirou, pois ninguém deu início.
tournament-kind =
    { $double ->
        [true] { CAPITAL($format) } de { $variant }, com ida e volta.
       *[false] { CAPITAL($format) } de { $variant }.
    }
tournament-entrants =
    { $count ->
        [1] **{ $count } participante**, de no máximo { $most }: { $names }.
       *[other] **{ $count } participantes**, de no máximo { $most }: { $names }.
    }
tournament-starts-by = Começa quando { $organiser } tocar em Começar.
tournament-starts-by-manager = Começa quando um administrador tocar em Começar.
tournament-starts-at = Início: { $date }, { $fromNow }.
tournament-threads = Eu abro um tópico para cada partida e menciono os jogadores. Se você não aparecer, perde essa partida.
tournament-players =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
tournament-over =
    { $count ->
        [0] Terminou, sem vencedor.
        [1] Terminou: **{ $names } venceu**.
       *[other] Terminou: **{ $names } dividem o primeiro lugar**.
    }
tournament-ended-early = -# Terminou após a rodada { $round }: não restavam jogadores suficientes para uma rodada sem repetir confronto ou folga.
tournament-decided =
    { $count ->
        [1] { $done } de { $count } partida decidida.
       *[other] { $done } de { $count } partidas decididas.
    }
tournament-stages = { $first } até { $last }
tournament-playing =
    { $count ->
        [1] Agora: { $stage }, com { $count } partida em andamento.
       *[other] Agora: { $stage }, com { $count } partidas em andamento.
    }
tournament-nobody = Ninguém entrou ainda.
tournament-pairing = Os confrontos estão sendo definidos.

tournament-not-organiser = Só quem organiza o torneio, ou administra este servidor ou seus eventos, pode fazer isso.
tournament-double-league = `double` só serve para uma liga.
tournament-rounds-range = Um torneio suíço tem de 1 a { $most } rodadas.
tournament-rounds-swiss = `rounds` só serve para um torneio suíço.
tournament-start-passed = Esse horário de início já passou. Data e hora são lidas em UTC.
tournament-start-far = O início pode ser daqui a no máximo { $time }.
tournament-too-many = Este servidor tem { $most } torneios abertos ou em andamento, que é o limite. Dá para cancelar um em `/tournament show`.
tournament-may-not-create = Criar um torneio exige a permissão Gerenciar servidor, Gerenciar eventos ou Criar eventos.
tournament-not-open =
    { $isLive ->
        [true] Este torneio já começou.
       *[false] Este torneio terminou.
    }
tournament-needs-players = Um torneio precisa de pelo menos { $least } jogadores. Espere mais gente tocar em Entrar.
tournament-is-over = Este torneio terminou.
tournament-player-gone = Essa pessoa não está mais neste torneio.
tournament-already-joined = Você já entrou.
tournament-shut-out = Você está fora deste torneio e não pode entrar de novo.
tournament-closed = Este torneio está em andamento e não aceita mais jogadores.
tournament-full = Este torneio está lotado, com { $most } jogadores.
tournament-not-withdrawn = Esse botão é só para quem foi retirado do torneio.
tournament-not-joined = Você não entrou neste torneio.
tournament-already-out = Você já está fora deste torneio.
tournament-just-started = O torneio acabou de começar. Toque em Sair de novo se quiser abandoná-lo.
tournament-built-on = O mata-mata já definiu o próximo confronto com base neste resultado, então esta partida não pode ser reaberta. O resultado ainda pode ser alterado para os ratings.
tournament-not-kept = Esse torneio não está mais guardado. `/tournament show` lista os que estão.
tournament-player-in-none = Essa pessoa não está em nenhum torneio aberto ou em andamento. `/tournament show` lista quem está.
tournament-none = Não há torneio para mostrar. Quem administra este servidor ou seus eventos pode criar um com `/tournament create`.
tournament-may-not-write = As partidas são jogadas em tópicos de { $channel }, onde você ou eu não podemos escrever. Fale com quem organiza o torneio.
tournament-default-name = { CAPITAL($format) } de { $variant }
tournament-no-format = Escolha um formato: liga, suíço ou mata-mata.
tournament-time-unread = Não entendi esse horário de início.
tournament-time-order = Nessa data, tanto o dia quanto o mês podem vir primeiro.
tournament-time-dash = A última parte desse horário pode ser um fuso ou a hora do fim.
tournament-time-zone = Mais de um fuso horário tem esse nome.
tournament-time-hour = Esse início precisa de uma hora, no formato de 24 horas ou com `am` ou `pm`.
tournament-time-midnight = Meia-noite pode ser o começo ou o fim desse dia.
tournament-time-weekday = Essa data cai em outro dia da semana.
tournament-time-help = { $doubt } Escreva `em 3 dias`, `amanhã às 20h` ou `{ $day } 18:00` para UTC, ou `{ $day } 18:00 +2` para o seu fuso.
