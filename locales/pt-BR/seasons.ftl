season-name = { $name }, temporada { $season }
season-name-division = { $name }, temporada { $season }, divisão { $division }
season-button-again = Nova edição
season-opened = { $title } tem inscrições abertas em { $channel }, com os mesmos jogadores.
season-repeats = Quando terminar, eu abro a próxima temporada.
season-repeats-league = Quando terminar, eu abro a próxima temporada. Com mais de { $most } jogadores, há divisões.
season-waiting = Começa assim que houver { $least } jogadores.
season-carried = Quem continua da última edição: { $names }. Toque em **Sair** para ficar de fora.
season-division-top =
    { $movers ->
        [1] Quem ficar em último cai uma divisão. `/tournament show` mostra as outras.
       *[other] Os { $movers } últimos caem uma divisão. `/tournament show` mostra as outras.
    }
season-division-middle =
    { $movers ->
        [1] Quem vencer sobe uma divisão, e quem ficar em último cai.
       *[other] Os { $movers } melhores sobem uma divisão, e os { $movers } últimos caem.
    }
season-division-bottom =
    { $movers ->
        [1] Quem vencer sobe uma divisão.
       *[other] Os { $movers } melhores sobem uma divisão.
    }
season-going-up = Quem sobe para a divisão { $division }: { $names }.
season-going-down = Quem cai para a divisão { $division }: { $names }.
season-past-winner =
    { $count ->
        [1] Venceu a temporada { $season }: { $names }
       *[other] Venceram a temporada { $season }: { $names }
    }
season-titles = 🏆 **Títulos: { $count }**
season-cancel-ends = Nenhuma nova temporada será aberta automaticamente.
season-cancel-divisions = Isso cancela todas as divisões ainda em andamento.
season-may-not-open = Peça a quem administra este servidor ou seus eventos que toque em **Nova edição**.
season-already-open = Já há uma nova edição. `/tournament show` mostra a temporada mais recente.
season-not-over = Esta temporada ainda está em andamento. `/tournament show` mostra as tabelas.

season-digest-running =
    { $count ->
        [1] Há { $count } partida em andamento. Veja em `/games`.
       *[other] Há { $count } partidas em andamento. Veja em `/games`.
    }
season-digest-open =
    { $count ->
        [1] 🏆 { $title } tem inscrições abertas, com { $count } participante até agora.
       *[other] 🏆 { $title } tem inscrições abertas, com { $count } participantes até agora.
    }
season-digest-playing = 🏆 { $title } está em andamento.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title }: { $names } lidera.
       *[other] 🏆 { $title }: { $names } dividem a liderança.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title }: { $names } venceu.
       *[other] 🏆 { $title }: { $names } dividiram o primeiro lugar.
    }
season-digest-no-results = Nenhuma partida terminou.
season-digest-vote = 🗳️ { $variant }: { $white } e { $black } estão jogando por votação.
