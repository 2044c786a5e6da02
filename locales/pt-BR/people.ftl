settings-theme-classic = Clássico
settings-theme-colorblind = Para daltonismo
settings-theme-green = Verde de torneio
settings-theme-night = Noturno
settings-side-own = Meu lado embaixo
settings-side-white = Sempre as Brancas embaixo
settings-side-black = Sempre as Pretas embaixo
settings-switch-reminders = Lembretes
settings-switch-confirm = Confirmar lances
settings-switch-warn = Alerta do rei
settings-switch-describe = Descrever em texto
settings-intro = Suas configurações, em todos os servidores. O tabuleiro de um tópico usa as de quem está na vez.
settings-explained = **Lembretes** mencionam você uma vez antes de seu tempo acabar. **Confirmar lances** pergunta antes de cada lance e de cada carta que você digitar. **Alerta do rei** pergunta antes de você deixar o rei em perigo, nos jogos com dados. **Descrever em texto** lista a posição com cada tabuleiro, para leitores de tela.
settings-themes = Tema do tabuleiro
settings-sides = Orientação
settings-blocks = Pessoas bloqueadas
settings-theme = Tema: { $theme }
settings-switch =
    { $isOn ->
        [true] { $name }: sim
       *[false] { $name }: não
    }
forget-done = Seus dados foram excluídos.
forget-backups = Os backups diários guardam uma cópia por mais 7 dias. Outros backups a guardam até que quem hospeda o Knook os exclua.
forget-question =
    Excluir tudo o que o Knook guarda sobre você, em todos os servidores? Não dá para desfazer.
    - Você desiste das partidas em andamento, e seus ratings, progresso, baralhos e configurações são excluídos.
    - Você sai dos seus torneios e não pode voltar aos que já começaram.
    - Seus adversários ficam com as partidas, sem o seu nome.
    - Se alguém bloqueou você, ou um servidor barrou você, isso continua, só com seu ID do Discord. Os bloqueios que você fez são excluídos.
    - As mensagens que já estão no Discord continuam lá.
forget-yes = Excluir meus dados
forget-no = Manter
settings-unknown = Não conheço essa configuração. Abra `/settings` de novo.
block-number = Número { $place } da lista
block-list = **Pessoas que você bloqueou**
block-nobody = Você não bloqueou ninguém.
block-menu-remove = Desbloquear alguém
block-menu-add = Bloquear alguém
block-settings = Configurações
block-explained = Uma pessoa bloqueada não pode desafiar você nem aceitar seus desafios, em nenhum servidor. Ela não é avisada. As partidas em andamento continuam, e vocês ainda podem se enfrentar em um torneio. Esta lista fica em `/settings`.
bar-list = **Pessoas barradas do Knook neste servidor**
bar-nobody = Ninguém foi barrado. Para barrar alguém, use `/admin bar` com `player`.
bar-lift = Liberar alguém
bar-explained = Uma pessoa barrada só pode terminar as partidas em andamento e usar `/forget`. `/admin rule` pode encerrar essas partidas. Ela continua nos torneios até você usar `/tournament remove`.
block-not-person = Isso não é uma pessoa. Escolha outra opção.
block-removed = Você desbloqueou { $person }.
block-added = Você bloqueou { $person }.
bar-lifted = { $person } pode usar o Knook aqui de novo.
bar-bot = Um bot não pode ser barrado. Escolha uma pessoa.
bar-added = Você barrou { $person }, e os desafios pendentes dessa pessoa foram cancelados.
bar-refusal = Um administrador barrou você do Knook neste servidor. Você ainda pode terminar suas partidas aqui e usar `/forget`.
block-yourself = Você não pode se bloquear.
bar-yourself = Você não pode se barrar.
block-full = Você bloqueou { $most } pessoas, que é o limite. Desbloqueie alguém em `/settings` antes.
bar-full = Há { $most } pessoas barradas aqui, que é o limite. Libere alguém com `/admin bar` antes.
rating-none = sem rating
rating-games =
    { $count ->
        [1] { $count } partida valendo rating
       *[other] { $count } partidas valendo rating
    }
rating-record =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $draws ->
        [1] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [1] { $losses } derrota
       *[other] { $losses } derrotas
    }
rating-small-print =
    { $unsettled ->
        [true] O ? marca um rating ainda provisório. Partidas contra o Knook não contam.
       *[false] Partidas contra o Knook não contam.
    }
rating-leaderboard = **{ $variant }** neste servidor
rating-no-games = Nenhuma partida valendo rating terminou ainda.
rating-other-variant = Outra variante
rating-profile-line =
    { $unrated ->
        [0] { $variant }: { $rating } · { $record }
       *[other] { $variant }: { $rating } · { $record }, sendo { $unrated } sem valer rating
    }
rating-profile = { $person } neste servidor
rating-profile-empty = { $person } não terminou nenhuma partida contra outra pessoa aqui.
rating-profile-unplayed = { $variant }: ainda sem partidas
rating-levels-beaten = Melhor vitória contra o Knook: { $levels }.
rating-level-in = nível { $level } em { $variant }
rating-against =
    { $several ->
        [true] Você contra essa pessoa: { $record }, em todas as variantes.
       *[false] Você contra essa pessoa: { $record }.
    }
rating-chart-alt = Rating de { $variant }, de { $first } a { $last }.
rating-chart-span =
    { $count ->
        [1] A última partida valendo rating
       *[other] As últimas { $count } partidas valendo rating
    }
rating-of-knook = Eu não tenho rating, e as partidas contra mim não contam. Para listá-las, use `/games` e me escolha em `player`.

language-button = Idioma
language-automatic = O mesmo do Discord
language-named = { $name }
language-explained = Qual é o seu idioma? Suas partidas também são publicadas nele, se o adversário usar o mesmo.
