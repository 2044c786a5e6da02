terms-rated = valendo rating
terms-casual = amistosa
terms-own-decks = baralhos próprios
terms-two-lives = duas vidas
terms-fatigue = com fadiga
challenge-to-range = { $challenger } desafia qualquer pessoa com rating { $range } para jogar **{ $variant }**: { $tagline }.
challenge-to-anyone = { $challenger } desafia qualquer pessoa para jogar **{ $variant }**: { $tagline }.
challenge-to-person = { $challenger } desafia { $opponent } para jogar **{ $variant }**: { $tagline }.
challenge-from-position =
    { $cards ->
        [true] Começa de uma posição definida, na vez { FORM($color, "do") } e sem mãos iniciais: `{ $fen }`
       *[false] Começa de uma posição definida, na vez { FORM($color, "do") }: `{ $fen }`
    }
challenge-small-print = { $terms }. { $colors } Expira { $when }.
challenge-colors-random = Cores sorteadas.
challenge-colors-chosen = Quem desafia joga com { FORM($color, "o") }.
challenge-position-alt = A posição inicial.
challenge-block = Bloquear
challenge-accept = Aceitar
challenge-decline = Recusar
challenge-cancel = Cancelar
challenge-back = Voltar
challenge-post-anyway = Publicar o meu mesmo assim
challenge-played-in = A partida seria em { $channel }.
challenge-match = O seu ainda não foi publicado. Já há um desafio parecido esperando em { $channel }:
challenge-withdrawn =
    { $how ->
        [declined] O desafio de { $challenger } para jogar { $variant } foi recusado.
       *[cancelled] O desafio de { $challenger } para jogar { $variant } foi cancelado.
    }
challenge-closed =
    { $fate ->
        [expired] Este desafio de { $variant } expirou.
        [declined] Este desafio de { $variant } foi recusado.
       *[cancelled] Este desafio de { $variant } foi cancelado.
    }
challenge-declined = { $challenger }, { $opponent } recusou seu desafio.
challenge-gone = Este desafio expirou ou foi retirado. `/challenge` cria um novo.
challenge-my-games = Minhas partidas
challenge-no-bots = Outros bots não podem jogar. Desafie uma pessoa ou o próprio Knook.
challenge-level-with-person = O nível só serve para jogar contra o computador. Tire o nível ou o adversário.
challenge-position-rated = Uma partida a partir de uma posição definida é sempre amistosa. Tire `casual` ou `fen`.
start-name-late = Demorei demais para pedir o nome. Toque naquele botão de novo.
start-army-deleted = Excluído dos seus exércitos salvos. **Salvar** o traz de volta.
challenge-taken = Este desafio já foi aceito.
challenge-not-challenger = Só quem desafiou pode cancelar.
challenge-is-own = Este desafio é seu. Outra pessoa precisa responder.
challenge-for-another = Este desafio é para outra pessoa. Crie o seu com `/challenge`.
challenge-out-of-range = Este desafio de { $variant } é para rating { $range }, e o seu conta como { $rating }. Crie o seu com `/challenge`.
challenge-channel-closed = Não é mais possível começar partidas em { $channel }. Use `/challenge` em { OR($channels) }.
challenge-lacks-permission = Essa partida seria em { $channel }, onde falta uma permissão a você ou a mim. Fale com quem administra este servidor.
challenge-open-to-all = Este desafio é aberto a todos, então não precisa recusar.
rematch-still-running = Esta partida ainda está em andamento.
rematch-offered = Você já propôs uma revanche.
rematch-begun = A revanche já começou. O link está em `/games`.
rematch-opponent-left = Seu adversário saiu do Knook. Encontre outro com `/challenge`.
challenge-cannot-accept = Você não pode aceitar este desafio. Crie o seu com `/challenge`.
challenge-yourself = Você não pode se desafiar. Escolha outra pessoa ou o próprio Knook.
challenge-range-with-opponent = A faixa de rating só serve para desafios abertos. Tire a faixa ou o adversário.
challenge-too-many = Você tem { $most } desafios abertos, que é o limite. Cancele alguns em `/games`.
challenge-not-now = Você não pode desafiar essa pessoa agora. Tente mais tarde ou desafie outra.
challenge-position-over = Nenhuma partida pode começar dessa posição. { $cause } Informe uma que não tenha terminado.
challenge-position-ending =
    { $ending ->
        [checkmate] É xeque-mate.
        [stalemate] É afogamento.
        [dead-material] Nenhum lado tem material para dar mate.
        [no-progress] O contador de meios-lances chegou ao limite de lances sem progresso.
        [won] Ela já está ganha.
       *[drawn] Ela já está empatada.
    }
challenge-rating-bounds = O rating vai de 0 a { $most }.
challenge-range-reversed = Nenhum rating é no mínimo { $min } e no máximo { $max }. Inverta os dois.
challenge-range-below = até { $max }
challenge-range-above = de { $min } ou mais
challenge-range-between = de { $min } a { $max }
challenge-you-blocked = Você bloqueou essa pessoa. Para desbloquear, use `/settings`.
challenge-you-full = Você tem { $most } partidas em andamento aqui, que é o limite. Uma precisa terminar antes.
challenge-challenger-full = Quem desafiou tem { $most } partidas em andamento aqui, que é o limite. Uma precisa terminar antes.
challenge-game-begun = Essa partida já começou.
challenge-game-over = Nessa posição, a partida já teria terminado.
challenge-just-cancelled = Seu último desafio a essa pessoa acabou de ser cancelado. Espere um minuto e tente de novo.
challenge-tapped-twice = Você tocou duas vezes, e só o primeiro toque vale. `/games` lista suas partidas.
terms-fatigue-needs-dice = A fadiga só existe nas variantes com dados.
terms-decks-need-cards = Baralhos próprios só existem nas variantes com cartas, e { $variant } não tem cartas. Mude `variant` para { OR($others) }, ou tire `decks`.
terms-lives-need-dice = Duas vidas só existem nas variantes com dados, e { $variant } não tem dados. Mude `variant` para { OR($others) }, ou tire `lives`.
