game-against-rules = As regras não permitem isso.

trouble-lacking-there =
    { $count ->
        [1] Preciso da permissão { $permissions } em { $channel }. Peça a quem administra este servidor que a conceda.
       *[other] Preciso das permissões { $permissions } em { $channel }. Peça a quem administra este servidor que as conceda.
    }
trouble-lacking =
    { $count ->
        [1] Preciso da permissão { $permissions } aqui. Peça a quem administra este servidor que a conceda.
       *[other] Preciso das permissões { $permissions } aqui. Peça a quem administra este servidor que as conceda.
    }

pause-then-command = Depois, use qualquer comando aqui.
pause-running-here = ⏸️ Esta partida está pausada. O relógio está parado, e todos os lances estão salvos.
pause-over-here = ⏸️ Esta partida terminou, mas o resultado ainda não foi publicado.
pause-running-elsewhere = ⏸️ Sua partida de { $variant } está pausada. O relógio está parado, e todos os lances estão salvos.
pause-over-elsewhere = ⏸️ Sua partida de { $variant } terminou, mas o resultado ainda não foi publicado.
pause-deleted = O tópico ou o canal dela foi excluído. Em qualquer canal, dê a ela um novo tópico em `/games`.
pause-locked = O tópico dela está trancado. Peça a um moderador que o destranque, ou dê à partida um novo tópico em `/games`.
pause-permission = Não posso publicar lá. Peça que devolvam minhas permissões ({ $permissions }) e toque em Tentar de novo, em `/games`. Ou dê à partida um novo tópico em `/games`.
pause-thread-limit = Este servidor atingiu o limite de tópicos ativos do Discord. Peça a um moderador que feche alguns e toque em Tentar de novo, em `/games`.
pause-automod = O AutoMod deste servidor bloqueia minhas mensagens. Peça a um moderador que isente meu cargo e toque em Tentar de novo, em `/games`.
pause-removed = Fui removido deste servidor. Toque em Tentar de novo, em `/games`.
pause-outage = Minhas mensagens não estão chegando agora. Continuo tentando, e você não precisa fazer nada.
pause-unavailable = O Discord informa que este servidor está fora do ar. A partida continua sozinha quando ele voltar.
pause-refused = O Discord recusa minhas mensagens lá e não diz por quê. Continuo tentando. Se demorar, dê à partida um novo tópico em `/games`.

trouble-unreadable = Não consigo ler meu registro `{ $key }`. Ele foi mantido como está, e as outras partidas não são afetadas. Avise quem hospeda este bot.
trouble-already-done = Isso já foi feito.
trouble-unknown = Algo deu errado do meu lado. Veja em `/board` como está a partida e avise quem hospeda este bot.
trouble-not-saved = Meu armazenamento está fora do ar ou cheio, então isso **não foi salvo**. Suas partidas estão seguras, e o tempo perdido é devolvido. Tente de novo em alguns minutos.
trouble-maybe-saved = Meu armazenamento parou de responder, então **não sei** se isso foi salvo. Confira com `/board` em um minuto e tente de novo se não estiver lá.

place-private-thread = Este tópico é privado, mas o canal inteiro precisa ver a partida. Faça isso no próprio canal ou em um canal privado.
place-no-threads = Uma partida precisa de um tópico, e este tipo de canal não aceita tópicos. Use um canal de texto ou um fórum.
place-you-may-not = A partida é jogada em um tópico, e você precisa da permissão **Enviar mensagens em tópicos** aqui. Fale com quem administra este servidor, ou use outro canal.
place-they-may-not = A partida é jogada em um tópico, e { $name } não pode ver ou escrever nos tópicos deste canal. Fale com quem administra este servidor, ou use outro canal.
place-direct-message = As partidas são jogadas em um servidor, e não em mensagens diretas.

trouble-unknown-control = Não conheço esse comando ou botão. `/board` mostra a partida como está.

reply-done = Feito.
reply-no-storage = Meu armazenamento está fora do ar ou cheio, então não posso fazer isso agora. Tente de novo em alguns minutos.
reply-no-picture = Não foi possível gerar a imagem agora.
reply-no-files = O Discord não está me deixando enviar imagens nem arquivos neste servidor.
reply-menu-part = { $menu } ({ $first } a { $last })
reply-too-many = Já há pedidos demais na fila. Peça de novo quando alguns forem respondidos.

game-gone = Essa partida não existe mais. `/games` lista as suas.
game-spectator = Você não participa desta partida. Comece a sua com `/challenge`.
game-not-here = Use isto no tópico de uma partida. `/games` tem os links das suas, e `/challenge` começa uma.
game-stale = Isso era para uma posição anterior. Toque em Mover para ver a atual.
game-over = Esta partida terminou.
game-too-late = O prazo já tinha acabado, então a partida termina por tempo, a menos que eu descubra que o tópico estava inacessível.
game-abort-tournament = Uma partida de torneio não pode ser abortada. Use `/resign` para desistir.
game-abort-too-late = Os dois lados já jogaram, então é tarde para abortar. Use `/resign` ou `/draw`.
game-out-of-sight = Essa partida foi jogada em um canal que você não pode ver. `/games` lista as que você pode.
game-has-thread = Esta partida tem um tópico funcionando, ou está ganhando um. O link está em `/games`.
game-no-past = Não consigo reproduzir as posições anteriores desta partida. `/board` mostra a atual.

watch-no-game = Não há partida neste endereço. Ela pode ter sido excluída, ou o link pode estar incompleto. No Discord, `/games` lista as suas.
watch-removed = O Knook foi removido do servidor desta partida, então ela está pausada.
watch-off = Este servidor desativou o tabuleiro web. A partida continua no tópico.
watch-no-position = A partida não tem essa posição. Um lance pode ter sido desfeito.

permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-create-public-threads = Criar tópicos públicos
permission-attach-files = Anexar arquivos
permission-read-message-history = Ver histórico de mensagens
