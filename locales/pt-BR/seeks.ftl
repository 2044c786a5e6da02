command-seek = Quero jogar sempre: o Knook acha meus adversários
command-seek-variant = Qual jogo
command-seek-games = Quantas partidas ao mesmo tempo (padrão: 1)
seek-any-variant = Qualquer jogo
seek-open = Buscar partidas
seek-intro = **Buscar partidas.** Quando você tiver poucas partidas, eu encontro um adversário e aviso você.
seek-intro-live = **Uma partida agora.** Neste ritmo, eu procuro por { $time }, então fique por perto.
seek-chosen = Você escolheu { OR($variants) }, { $clock }. As partidas valem rating.
seek-no-variant = Toque em pelo menos um jogo.
seek-clock-menu = Ritmo
seek-games-menu = Quantas ao mesmo tempo
seek-at-once =
    { $games ->
        [1] { $games } partida por vez
       *[other] { $games } partidas ao mesmo tempo
    }
seek-start = Começar
seek-save = Salvar
seek-change = Alterar
seek-stop = Parar a busca
seek-resume = Voltei
seek-knook = Enquanto isso, jogar com o Knook
seek-follow = Buscar { $variant }, { $clock }
seek-found = **Você tem uma nova partida** de { $variant } com { $opponent }. Eu menciono você no tópico dela.
seek-own = **Você busca** { OR($variants) }, { $clock }.
seek-own-live = **Você busca uma partida** de { OR($variants) }, { $clock }. Paro de procurar { $when }.
seek-looking = Partidas com pessoas: { $running } de { $games }. Aviso você quando achar um adversário.
seek-enough =
    { $games ->
        [1] Partidas com pessoas: { $running }. Busco outra quando você não tiver nenhuma.
       *[other] Partidas com pessoas: { $running }. Busco outra quando você tiver menos de { $games }.
    }
seek-held =
    { $held ->
        [paused] A busca está pausada, porque seu tempo acabou em uma partida.
        [vacation] Não busco partidas para você até suas férias terminarem.
       *[no-channel] Não é mais possível começar partidas onde você pediu. Use `/seek` em um canal de partidas e salve de novo.
    }
seek-waiting = **Esperando agora**
seek-waiter = { $person }: { OR($variants) }, { $clock }
seek-more-waiting = Outras pessoas esperando: { $count }
seek-nobody = Ninguém está esperando por você agora.
seek-busy = Pessoas que vão buscar quando suas partidas terminarem: { $count }
seek-choosy = Há alguém compatível, mas antes espero um pouco por um adversário novo ou de rating mais próximo.
seek-alone = Mais ninguém está buscando isso. Toque no que os outros buscam para jogar logo.
seek-not-seeking = Você não está buscando partidas aqui.
seek-stopped = Parei de buscar partidas para você. As que já começaram continuam.
seek-games-bounds = Escolha de 1 a { $most } partidas ao mesmo tempo.
seek-full = Há { $most } pessoas buscando partidas aqui, que é o limite. `/challenge` encontra uma delas.
seek-post-paired = Confronto formado por `/seek`.
seek-post-paused = Pausei a busca de partidas para { $name }. Para retomar, toque em **Buscar partidas**.
