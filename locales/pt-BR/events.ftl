event-ready = { $name } montou o exército.
event-armies = Os dois exércitos foram revelados.
event-roll-off = 🎲 Sorteio: { $rolls }. Quem vence é { $name }.
event-roll-off-roll = Brancas **{ $white }**, Pretas **{ $black }**
event-roll-off-again = de novo: Brancas **{ $white }**, Pretas **{ $black }**
event-goes-first = { $name } escolhe jogar primeiro.
event-goes-second = { $name } escolhe jogar em segundo.
event-move = **{ $notation }** · { $name }: { $move }.
event-card = { $name } joga **{ $card }**: { $result }.
event-effect = **{ $card }**, de { $name }: { $result }.
event-effect-brief = **{ $card }**: { $result }.
event-draw =
    { $count ->
        [1] { $name } compra { $count } carta.
       *[other] { $name } compra { $count } cartas.
    }
event-discard = { $name } descarta **{ $card }**.
event-lapse = A carta **{ $card }**, de { $name }, perde o efeito e é descartada.
event-pass = { $name } não tem lance legal e passa a vez.

change-placed = { FORM($piece, "um") } aparece em { $square }
change-revived = { FORM($piece, "um") } volta para { $square }
change-destroyed =
    { FORM($thing, "gender") ->
        [masculine] { $thing } é destruído
        [feminine] { $thing } é destruída
       *[card] a carta { $thing } é destruída
    }
change-several-destroyed = as cartas { $things } são destruídas
change-loses = { FORM($color, "o") } perdem { $pieces }
change-sides = { $piece } muda de lado
change-joined = { FORM($role, "um") } volta e se junta { FORM($piece, "ao") }
change-sent = { $piece } vai para { $square }
change-swapped = { $pieces } trocam de casa
change-equipped = { $bearer } fica com a carta: { $text }
change-equip-taken = a carta { $card } sai { FORM($bearer, "do") } e vai para a mão
change-stole = uma carta é tirada da mão { FORM($color, "do") }
change-recovered = a carta { $card } volta para a mão
change-printed = “{ $text }”

ending-checkmate = **Vitória de { $winner }** por xeque-mate.
ending-king-destroyed = **Vitória de { $winner }** ao destruir o rei.
ending-goal = **Vitória de { $winner }**: { $goal }.
ending-resignation = **Vitória de { $winner }**: { $loser } desistiu.
ending-timeout = **Vitória de { $winner }** por tempo.
ending-timeout-no-winner = **Empate**: o tempo acabou, mas o outro lado nunca poderia dar mate.
ending-forfeit = **Vitória de { $winner }** por W.O.: { $loser } desistiu antes de jogar.
ending-no-show = **Vitória de { $winner }** por W.O.: { $loser } não fez nenhum lance a tempo.
ending-no-show-no-winner = **W.O. duplo**: ninguém montou o exército a tempo.
ending-stalemate = **Empate** por afogamento.
ending-repetition = **Empate** por repetição: a mesma posição ocorreu três vezes.
ending-no-progress = **Empate**: { $moves } lances de cada lado sem progresso.
ending-dead-material = **Empate**: nenhum lado tem material para dar mate.
ending-turn-limit = **Empate**: a partida chegou a { $turns } turnos.
ending-agreement = **Empate** por acordo.
ending-aborted = **Partida abortada** antes de os dois jogarem. Não vale rating.
ending-abandoned = **Partida encerrada** após muito tempo parada, sem resultado.
ending-ruled = **Vitória de { $winner }** por decisão de um administrador.
ending-ruled-no-winner = **Empate** por decisão de um administrador.
ending-voided = **Partida anulada** por decisão de um administrador, sem resultado.
ending-closed = **Partida encerrada** por um administrador do servidor, sem resultado.
