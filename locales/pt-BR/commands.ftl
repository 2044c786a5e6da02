command-admin = Gerencie o Knook neste servidor
command-admin-bar = Barre alguém do Knook aqui, veja quem foi barrado ou libere alguém
command-admin-bar-player = Quem barrar. Deixe vazio para ver a lista ou liberar alguém
command-admin-channel = Permita partidas em um canal. Se a lista estiver vazia, todos são permitidos
command-admin-channel-allowed = False tira o canal da lista
command-admin-channel-channel = Um canal de texto, de fórum ou de mídia
command-admin-defaults = Veja ou defina a variante e o relógio padrão
command-admin-defaults-language = O idioma das mensagens que todos leem
command-admin-defaults-clock = O tempo por lance ou o banco de tempo padrão
command-admin-defaults-variant = O jogo padrão
command-admin-end = Encerre a partida deste tópico sem resultado
command-admin-links = Ative ou desative os links para o tabuleiro web (uma página no navegador)
command-admin-links-allowed = False também fecha os links já publicados
command-admin-news = Veja ou defina onde saem os resultados e o resumo semanal
command-admin-news-digest = O canal para o resumo das partidas de cada semana
command-admin-news-results = O canal para o resultado de cada partida
command-admin-panel = Publique aqui os botões de /help para todos. Você pode fixá-los
command-admin-puzzle = Veja ou configure o problema do dia
command-admin-puzzle-channel = Ativa o problema do dia neste canal
command-admin-puzzle-hour = Quando publicar, em UTC (padrão: a hora atual)
command-admin-puzzle-variant = Qual jogo (padrão: o deste servidor)
command-admin-rule = Anule uma partida, defina o resultado, reabra-a ou dê mais tempo
command-admin-rule-game = Um link para o tópico da partida, se não for este
command-admin-rule-player = Escolha entre as partidas desta pessoa, se não for a deste tópico
command-admin-rule-reason = O motivo. Ele é publicado no tópico da partida
command-admin-stats = Veja os jogadores, as partidas e os lances deste servidor por semana

command-board = Veja o tabuleiro em particular
command-board-side = O lado que fica embaixo

command-card = Jogue ou descarte uma carta
command-card-card = Qual carta
command-card-target = O alvo. Deixe vazio para escolher no tabuleiro

command-challenge = Comece uma partida com alguém, com qualquer pessoa ou com o próprio Knook
command-challenge-casual = Não alterar os ratings
command-challenge-clock = O tempo por lance, ou um banco de tempo para a partida
command-challenge-color = Sua cor (padrão: aleatória)
command-challenge-fatigue = Com dados: a peça perde 1 DEF cada vez que resiste
command-challenge-fen = Comece uma partida amistosa a partir desta posição
command-challenge-level = Jogue contra o computador neste nível (padrão: { $level })
command-challenge-max-rating = O maior rating que pode aceitar, em um desafio aberto
command-challenge-min-rating = O menor rating que pode aceitar, em um desafio aberto
command-challenge-opponent = Deixe vazio para desafiar qualquer pessoa. Escolha Knook para enfrentar o computador
command-challenge-variant = Qual jogo

command-deck = Escolha, monte ou compartilhe seu baralho, em particular
command-deck-code = O código de um baralho compartilhado com você

command-draw = Proponha ou aceite um empate

command-export = Baixe esta partida em PGN e como GIF animado

command-forget = Exclua tudo o que o Knook guarda sobre você

command-games = Liste suas partidas, seus desafios e partidas para assistir
command-games-player = Liste as partidas encerradas desta pessoa

command-hand = Veja e jogue suas cartas em particular

command-help = Comece aqui: aprenda um jogo, enfrente alguém ou o Knook, veja suas partidas e as regras

command-leaderboard = Veja os melhores jogadores deste servidor
command-leaderboard-variant = Qual jogo

command-learn = Aprenda um jogo em cinco minutos, jogando lições curtas
command-learn-variant = Qual jogo

command-move = Faça seu lance
command-move-move = Como Nf3, e2 e4 ou cavalo para f3. Deixe vazio para escolher por toques

command-premove = Prepare uma resposta ao próximo lance do adversário
command-premove-line = Por exemplo: se Nf3, então d5

command-profile = Veja os ratings de alguém e seu histórico contra essa pessoa
command-profile-player = Padrão: você
command-profile-variant = Qual rating mostrar no gráfico

command-puzzle = Resolva um problema do seu nível, em particular
command-puzzle-variant = Qual jogo (padrão: o do seu último problema)

command-resign = Desista desta partida, ou aborte-a antes de os dois jogarem

command-rules = Conheça as variantes, os dados e as cartas
command-rules-topic = Sobre o que ler

command-settings = Escolha o tema do tabuleiro, lembretes e mais

command-setup = Monte seu exército em segredo
command-setup-formation = Sua fileira do fundo, como `RNMBQKBMNR`, ou casas, como Ra1. M é o piqueiro
command-setup-name = Um exército salvo para abrir, ou um nome para salvar esta formação

command-takeback = Peça para voltar seu último lance

command-terms-decks = Com cartas: o baralho padrão, ou o seu, de /deck
command-terms-lives = Com dados: quantas defesas perdidas destroem um rei

command-tournament = Jogue uma liga, um torneio suíço ou um mata-mata
command-tournament-create = Abra um torneio aqui. Exige Gerenciar servidor ou Criar eventos
command-tournament-create-casual = Não alterar os ratings
command-tournament-create-clock = O tempo por lance, ou um banco de tempo para a partida
command-tournament-create-double = Em uma liga: todos se enfrentam duas vezes
command-tournament-create-format = Como os confrontos são definidos
command-tournament-create-name = O nome do torneio
command-tournament-create-repeat = Abrir a próxima temporada ao fim de cada uma
command-tournament-create-rounds = Em um torneio suíço: quantas rodadas. Deixe vazio e eu escolho
command-tournament-create-start = Como "em 3 dias" ou "18:00 BRT" (padrão: UTC). Deixe vazio para usar o botão Começar
command-tournament-create-variant = Qual jogo
command-tournament-remove = Tire alguém de um torneio. Para quem o organiza ou administradores
command-tournament-remove-player = Quem remover
command-tournament-show = Veja a classificação de um torneio e suas partidas, ou gerencie-o

command-vacation = Pare seus relógios de um dia ou mais, por até { $days } dias por ano
command-vacation-days = Quantos dias a partir de agora. 0 encerra as férias

option-number = { $value }
option-titled = { CAPITAL($name) }
option-variant = { $variant }: { $tagline }
option-side-white = brancas
option-side-black = pretas
option-side-random = aleatória
option-decks-standard = padrão
option-decks-own = próprios
option-format-league = Liga: todos contra todos, até 16 jogadores
option-format-swiss = Suíço: algumas rodadas contra quem tem pontuação parecida, até 128
option-format-knockout = Mata-mata: perdeu, saiu, até 128
option-level-1 = 1: iniciante
option-level-2 = 2: fácil
option-level-3 = 3: médio
option-level-4 = 4: forte
option-level-5 = 5: o mais forte
option-topic-pieces = Como as peças andam
option-topic-dice = Batalhas de dados
option-topic-actions = Cartas de ação
option-topic-equips = Cartas de equipamento
option-topic-fields = Cartas de campo
