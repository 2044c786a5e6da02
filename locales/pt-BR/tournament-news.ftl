tournament-off-cancelled = 🏆 { $title }: o torneio foi cancelado.
tournament-off-too-few = 🏆 { $title } não vai acontecer, pois havia menos de { $least } jogadores na hora do início.
tournament-off-expired = 🏆 { $title } expirou, pois ninguém deu início.
tournament-bye-swiss =
    { $count ->
        [1] { $names } folga: ganha um ponto e não joga nesta rodada.
       *[other] { $names } folgam: ganham um ponto e não jogam nesta rodada.
    }
tournament-bye-knockout =
    { $count ->
        [1] { $names } folga: vai direto para a próxima rodada.
       *[other] { $names } folgam: vão direto para a próxima rodada.
    }
tournament-end-first =
    { $count ->
        [0] 🏆 { $title } terminou: ninguém venceu.
        [1] 🏆 { $title } terminou: { $names } venceu.
       *[other] 🏆 { $title } terminou: { $names } dividem o primeiro lugar.
    }
tournament-end-changed =
    { $count ->
        [0] 🏆 Uma decisão mudou o resultado de { $title }: ninguém venceu.
        [1] 🏆 Uma decisão mudou o resultado de { $title }: { $names } venceu.
       *[other] 🏆 Uma decisão mudou o resultado de { $title }: { $names } dividem o primeiro lugar.
    }
tournament-more = mais { $count }
tournament-round-begun = 🏆 { $title }: começou a rodada { $round }.
tournament-games-begun = 🏆 { $title }: começaram novas partidas.
tournament-dropped = Fora do torneio após { $games } partidas seguidas sem nenhum lance: { $names }.
tournament-removed-news = 🏆 Um administrador removeu { $names } de { $title }.
tournament-moved = Este torneio tem uma mensagem mais nova em { $channel }.
tournament-may-return = Se o adversário não apareceu e você não teve a vez, toque em **Estou aqui** para continuar no torneio.
tournament-button-here = Estou aqui
tournament-page-rows = { $first } a { $last } de { $count }
tournament-page-part = parte { $part } de { $count }
tournament-page-last = os { $count } melhores
tournament-order-league = Pontos (Sonneborn-Berger)
tournament-order-swiss = Pontos (Buchholz, Sonneborn-Berger)
tournament-order-knockout = Até onde cada um chegou
tournament-reached-withdrawn =
    { $left ->
        [0] deixou o torneio na final
        [1] deixou o torneio na semifinal
        [2] deixou o torneio nas quartas de final
       *[other] deixou o torneio na rodada { $round }
    }
tournament-reached-out =
    { $left ->
        [0] perdeu na final
        [1] perdeu na semifinal
        [2] perdeu nas quartas de final
       *[other] perdeu na rodada { $round }
    }
tournament-reached-alive =
    { $left ->
        [0] na final
        [1] na semifinal
        [2] nas quartas de final
       *[other] na rodada { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), saiu
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    { $count ->
        [1] Você ainda tem { $count } partida por começar.
       *[other] Você ainda tem { $count } partidas por começar.
    }
tournament-own-place =
    { $isShared ->
        [true] **Você**: { $place }º lugar de { $count }, em empate
       *[false] **Você**: { $place }º lugar de { $count }
    }
tournament-against = Contra { $name }: { $thread }
tournament-against-no-thread = Contra { $name }: ainda sem tópico. Veja `/games`.
tournament-not-counted = saiu, as partidas não contam
tournament-winner = **venceu**
tournament-await-opponent = Aviso você quando seu próximo adversário for definido.
tournament-await-round = Aviso você quando saírem os confrontos da próxima rodada.

tournament-chart-alt-crosstable = A tabela cruzada do torneio. A mensagem lista os mesmos jogadores e a situação de cada um.
tournament-chart-alt-bracket = A chave do torneio. A mensagem lista os mesmos jogadores e a situação de cada um.
tournament-chart-seed = Cabeça de chave { $number }
tournament-chart-round = R{ $number }
tournament-chart-signs = • em jogo   + − W.O.   × anulada
tournament-chart-bye = folga
tournament-chart-swiss = Resultado sobre o nº do rival
tournament-chart-points = Pts
