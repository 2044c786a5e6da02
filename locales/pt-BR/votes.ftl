command-vote = Jogue em equipe, escolhendo cada jogada por votação
command-vote-start = Comece uma partida do servidor inteiro contra o Knook
command-vote-start-clock = Quanto tempo cada votação fica aberta (padrão: 1 dia)
command-vote-start-color = A cor de quem vota (padrão: aleatória)
command-vote-start-level = O nível de jogo do Knook (padrão: { $level })
command-vote-start-role = Só vota quem tem este cargo
command-vote-start-against = Um segundo cargo, que joga no lugar do Knook
command-vote-show = Veja os votos desta partida, ou liste as partidas por votação

vote-button-votes = Votos
vote-button-back = Votar: { $turn } ({ $votes })
vote-button-try = Testar
vote-button-ping = Avisar a cada turno
vote-button-unping = Parar avisos
vote-button-refresh = Atualizar
vote-button-start-over = Recolher cartas
vote-button-resign = Votar para desistir
vote-button-again = Jogar de novo
vote-button-retry = Tentar de novo: nº { $number }
vote-button-rethread = Novo tópico: nº { $number }

vote-plan-resign = Desistir
vote-plan-discard = descartar { $card }
vote-plan-army = Exército { $number }

vote-counted = Seu voto foi contado. Você pode mudá-lo até a votação fechar.
vote-counted-last = Seu voto foi contado.
vote-own = Você vota em **{ $turn }**.
vote-line =
    { $votes ->
        [1] **{ $turn }**: { $votes } voto
       *[other] **{ $turn }**: { $votes } votos
    }
vote-more =
    { $count ->
        [1] E mais { $count } proposta.
       *[other] E mais { $count } propostas.
    }
vote-none = Ninguém votou ainda.
vote-closes = A votação fecha { $when }.
vote-closing = A votação está fechando agora.
vote-next-decides = O próximo voto decide este turno.
vote-proposal-gone = Essa proposta ficou sem votos, então seu voto não mudou.
vote-draft = Sua proposta até agora: **{ $turn }**. Ela vira um voto quando você terminar o turno.
vote-resign-question = Votar para desistir? É preciso o apoio de mais da metade dos que votam agora ou costumam votar.
vote-trying = Este é o seu tabuleiro privado. Nada aqui é um voto.
vote-trying-battle = Aqui o ataque vence. Desfaça para testar com o defensor resistindo.

vote-how-anyone = 🗳️ Qualquer pessoa pode votar. Faça uma jogada para propô-la, ou apoie uma em **Votos**.
vote-how-role = 🗳️ Quem tem o cargo de um lado vota por ele. Faça uma jogada para propô-la, ou apoie uma em **Votos**.
vote-how-played = Vale a jogada mais votada. No empate, a que foi proposta primeiro.
vote-tally =
    { $voters ->
        [1] A escolha { FORM($color, "do") } teve { $votes } de { $voters } voto.
       *[other] A escolha { FORM($color, "do") } teve { $votes } de { $voters } votos.
    }
vote-tally-tied = Venceu o desempate por ter sido proposta primeiro.
vote-tally-others = Outras propostas: { $others }.
vote-tally-other = { $turn } ({ $votes })
vote-overtime = { $name } não escolheu uma jogada, então o próximo voto decide. Sem nenhum, a partida termina { $when }.
vote-helpers = Quem mais ajudou { FORM($color, "o") }: { $people }.
vote-helper =
    { $points ->
        [1] { $person } ({ $points } ponto)
       *[other] { $person } ({ $points } pontos)
    }
vote-restored = Votos recentes podem ter se perdido. **Votos** mostra se o seu ainda conta.
vote-paused = Não consigo publicar no tópico dela. Em `/vote show`, dá para tentar de novo ou abrir um novo tópico.

vote-list-empty = Não há partida por votação em andamento. `/vote start` começa uma.
vote-list-entry = { $number }) { $variant }: { $white } x { $black }

vote-no-role = Você não tem o cargo de nenhum lado desta partida, então só pode assistir.
vote-both-roles = Você tem os cargos dos dois lados, então só pode assistir. Para votar, peça a um moderador que tire um deles.
vote-other-side = Você já viu esta partida pelo outro lado, então não pode votar por este.
vote-full = Esta votação já tem o máximo de pessoas, então você só pode assistir.
vote-may-not-write = Para votar, você precisa da permissão **Enviar mensagens em tópicos** aqui. Fale com quem administra este servidor.
vote-cannot-try = Essa proposta não está mais na votação. **Votos** mostra as que estão.
vote-not-here = Esta não é uma partida por votação. `/vote start` começa uma.
vote-only-votes = Em uma partida por votação não há proposta de empate, volta de lance nem pré-lance.
vote-closed = Essa votação fechou, então isso não foi contado. **Votos** mostra a atual.
vote-not-your-turn = Seu lado não tem nada para votar agora.
vote-too-many-cards = Não cabem mais cartas na proposta. Termine-a com um lance.
vote-pings-full = Já menciono { $most } pessoas do seu lado, que é o que cabe em uma mensagem. Em vez disso, siga o tópico.
vote-too-many = Este servidor já tem { $most } partidas por votação. `/vote show` as lista.
vote-again-begun = A próxima partida já começou. Encontre-a em `/vote show`.
vote-needs-two-roles = Escolha dois cargos diferentes, com `role` e `against`. Nenhum pode ser @everyone.
vote-level-with-role = `level` é para partidas contra o Knook. Tire `level` ou `against`.
