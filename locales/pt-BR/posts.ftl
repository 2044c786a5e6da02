computer-name = Knook nível { $level }
thread-name = { $variant }: { $white } x { $black }
post-start = **{ $variant }**: { $white } joga de Brancas, e { $black }, de Pretas.
post-terms = { $terms }. `/rules` explica o jogo.
post-seed-hash = 🔒 Rolagens lacradas: `{ $hash }`
post-deck-hashes = 🔒 Baralhos lacrados: Brancas `{ $white }`, Pretas `{ $black }`

post-to-setup = { $who }: hora de montar o exército em segredo.
post-to-order = { $who } escolhe quem joga primeiro.
post-to-play = Vez de { $who }.
post-to-check = Vez de { $who }, **em xeque**.
post-to-discard =
    { $count ->
        [1] Vez de { $who }, depois de descartar { $count } carta.
       *[other] Vez de { $who }, depois de descartar { $count } cartas.
    }
post-your-play = Sua vez.
post-your-check = Sua vez, **em xeque**.
post-your-discard =
    { $count ->
        [1] Sua vez, depois de descartar { $count } carta.
       *[other] Sua vez, depois de descartar { $count } cartas.
    }
post-quiet-move = **{ $notation }**: { $move }.
post-quiet-go = { $piece } para { $to }
post-quiet-split =
    { FORM($part, "gender") ->
       *[masculine] { $part } sozinho para { $to }
        [feminine] { $part } sozinha para { $to }
    }
post-mid-turn = Esta posição já inclui as cartas que { $name } usou neste turno. Elas são publicadas com o lance, e o botão Tabuleiro as lista.
post-brief-card = { $name } joga { $cards }.
post-brief-discard = { $name } descarta { $cards }.

post-unrated-too-short = Não valeu rating: cada lado precisa fazer { $moves } lances.
post-unrated-too-often = Não valeu rating: só contam { $games } partidas por semana entre as mesmas pessoas.
post-unrated-too-often-for-newcomers = Não valeu rating: o limite é de { $games } partidas por semana contra um mesmo adversário. Partidas contra quem saiu do Knook entram nessa conta contra qualquer novato.

post-goes-on = { $name }, a partida continua.
post-new-thread = A partida entre { $white } e { $black } continua aqui.
post-restored = O Knook foi restaurado de um backup, então a partida voltou a esta posição.
post-restored-setup = Se você já tinha montado o exército, talvez precise montar de novo: os botões mostram como está.
post-restored-card = Se você já tinha jogado uma carta neste turno, talvez precise jogar de novo: os botões mostram como está.
post-takeback = A partida volta para antes do último lance de { $name }.
post-offer-draw = { $name } propõe empate. { $other }, você aceita?
post-offer-takeback = { $name } pede para voltar o último lance que fez. { $other }, você aceita?
post-offer-takeback-two = { $name } pede para voltar o último lance que fez e a resposta a ele. { $other }, você aceita?
post-declined-draw = { $name } recusa o empate.
post-declined-draw-to = { $asker }, { $name } recusa o empate.
post-declined-takeback = { $name } não aceita voltar o lance.
post-declined-takeback-to = { $asker }, { $name } não aceita voltar o lance.
post-vacation = { $name } está de férias, com o relógio parado. Ele volta a correr { $when }.
post-back = { $name } voltou das férias.
post-back-on-turn = { $name } voltou das férias e está na vez.
post-reminder = { $name }, a partida está esperando por você.
post-time-short = { $name }, seu tempo está acabando.
post-silent = Esta partida está parada há muito tempo. Ela será encerrada { $when } se { $name } não jogar.

stage-round = rodada { $round }
stage-round-of = rodada { $round } de { $rounds }
stage-quarter-final = quartas de final
stage-semi-final = semifinal
stage-final = final
post-origin = 🏆 **{ $name }**, { $stage }.
post-origin-knockout = 🏆 **{ $name }**, { $stage }. Se empatar, há nova partida com as cores trocadas.
post-origin-replay = 🏆 **{ $name }**, { $stage }, desempate. Se empatar de novo, { $seeded } avança como melhor cabeça de chave.

lost-cause = O Knook precisou voltar a um backup mais antigo.
lost-game = A partida deste tópico não existe mais e não conta.
lost-tournament = O torneio que estava aqui não existe mais.
lost-news = O resultado de torneio que estava aqui não vale mais. `/tournament show` tem a classificação.
