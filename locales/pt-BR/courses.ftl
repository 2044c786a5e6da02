course-chess-move-title = Faça um lance
course-chess-move-rule = Este é o xadrez comum: toque no botão de uma peça, e o tabuleiro mostra **aonde ela pode ir**.
course-chess-move-task = Capture a dama.
course-chess-move-short-rule = Toque na peça, depois no destino
course-chess-move-short-task = Capture a dama
course-chess-move-moral = Em uma partida, **Mover** abre estes botões. Você também pode digitar `/move Nxc6`.

course-chess-threat-title = Veja a ameaça
course-chess-threat-rule = Uma peça defendida não está a salvo de um atacante que **vale menos**.
course-chess-threat-task = Faça um lance que não perca nada.
course-chess-threat-short-rule = A peça menor ameaça até a defendida
course-chess-threat-short-task = Jogue sem perder nada
course-chess-threat-moral = O peão teria capturado seu cavalo. Em uma partida, **Perigo** mostra essas ameaças.

course-chess-mate-title = Xeque-mate
course-chess-mate-rule = Você vence por **xeque-mate**: um ataque ao rei que nenhum lance consegue defender.
course-chess-mate-task = Dê xeque-mate em um lance.
course-chess-mate-short-rule = O xeque-mate vence a partida
course-chess-mate-short-task = Dê xeque-mate
course-chess-mate-moral = O rei é bloqueado pelos próprios peões.

course-chessplus-combine-title = Combine
course-chessplus-combine-rule = No Chessplus, você pode mover para a casa de uma peça sua, e as duas viram um **par**.
course-chessplus-combine-task = Leve sua torre à casa do seu cavalo.
course-chessplus-combine-short-rule = Duas peças suas cabem na mesma casa
course-chessplus-combine-short-task = Leve a torre até o cavalo
course-chessplus-combine-moral = Duas peças quaisquer podem se combinar, mas nunca o rei.

course-chessplus-whole-title = Mova inteiro
course-chessplus-whole-rule = Um par anda **inteiro** como qualquer uma das partes, então seu Knook anda como torre ou como cavalo.
course-chessplus-whole-task = Capture o bispo com o Knook inteiro.
course-chessplus-whole-short-rule = O par anda inteiro como qualquer parte
course-chessplus-whole-short-task = Capture o bispo com o par inteiro
course-chessplus-whole-moral = A torre foi junto no salto do cavalo.

course-chessplus-split-title = Separe
course-chessplus-split-rule = Uma parte do par pode se **separar** com o próprio movimento, enquanto a outra fica.
course-chessplus-split-task = Separe seu Bight (bispo e cavalo) e capture a dama.
course-chessplus-split-short-rule = Uma parte pode sair com seu movimento
course-chessplus-split-short-task = Separe e capture a dama
course-chessplus-split-moral = O bispo ficou e continua protegendo seu rei da torre.

course-chessplus-take-pair-title = Capture um par
course-chessplus-take-pair-rule = Quando um par é capturado, **as duas partes** saem do tabuleiro.
course-chessplus-take-pair-task = Capture duas peças com um lance.
course-chessplus-take-pair-short-rule = Par capturado perde as duas partes
course-chessplus-take-pair-short-task = Capture duas peças de uma vez
course-chessplus-take-pair-moral = A torre e o cavalo se foram. O mesmo pode acontecer com os seus pares.

course-chessplus-promote-title = Promova um par
course-chessplus-promote-rule = Um par que leva um peão à última fileira, com o movimento de qualquer parte, vira uma só **dama**.
course-chessplus-promote-task = Faça uma dama em um lance com seu Roawn (torre e peão).
course-chessplus-promote-short-rule = Leve um peão até o fim para promover
course-chessplus-promote-short-task = Faça uma dama
course-chessplus-promote-moral = A torre levou o peão até o fim, e a dama fica no lugar dos dois.

course-chessplus-mate-title = Mate com um par
course-chessplus-mate-rule = Um par ataca como **as duas partes ao mesmo tempo**, então pode dar mate sem ajuda.
course-chessplus-mate-task = Dê xeque-mate em um lance.
course-chessplus-mate-short-rule = O par ataca como as duas partes juntas
course-chessplus-mate-short-task = Dê xeque-mate
course-chessplus-mate-moral = A torre dá xeque, e o cavalo controla h7.

course-chessplus-see-split-title = Preveja a separação
course-chessplus-see-split-rule = Um par inimigo pode capturar **só com a parte de menor valor**, então uma peça defendida pode não estar a salvo.
course-chessplus-see-split-task = O Knook das Pretas ameaça se separar. Faça um lance que não perca nada.
course-chessplus-see-split-short-rule = O par pode capturar só com a parte menor
course-chessplus-see-split-short-task = Jogue sem perder nada
course-chessplus-see-split-moral = O cavalo teria se separado e capturado sua torre. Em uma partida, **Perigo** mostra essas ameaças.

course-dice-pikeman-title = O piqueiro
course-dice-pikeman-rule = O **piqueiro** (dois discos empilhados) salta exatamente duas casas em linha reta, por cima de tudo, ou anda uma na diagonal.
course-dice-pikeman-task = Salte por cima do peão e ataque o cavalo.
course-dice-pikeman-short-rule = Piqueiro: 2 em linha ou 1 na diagonal
course-dice-pikeman-short-task = Ataque o cavalo
course-dice-pikeman-moral = Todas as outras peças andam como no xadrez.

course-dice-odds-title = Veja as chances
course-dice-odds-rule = Todo ataque é uma **batalha** de dados, e o botão mostra sua chance exata de vencê-la.
course-dice-odds-task = Toque no seu cavalo e faça o ataque com a melhor chance.
course-dice-odds-short-rule = Cada ataque mostra a chance de vencer
course-dice-odds-short-task = Ataque com a melhor chance
course-dice-odds-moral = Cada peça tem seus dados de ataque e de defesa. Ao vencer uma batalha, você também compra uma carta.

course-dice-hold-title = Resistir
course-dice-hold-rule = O defensor **resiste** se tirar mais, ou se todos os seus dados derem o valor máximo.
course-dice-hold-task = Ataque o piqueiro e veja-o resistir.
course-dice-hold-short-rule = O defensor que tira mais resiste
course-dice-hold-short-task = Ataque o piqueiro
course-dice-hold-moral = Nada se moveu e nada foi perdido, mas seu turno acabou.

course-dice-action-title = Cartas de ação
course-dice-action-rule = Antes do lance, você pode jogar as cartas que quiser, e uma carta de **ação** funciona uma vez.
course-dice-action-task = Toque na sua carta, Saraivada, e destrua um peão.
course-dice-action-short-rule = A carta de ação funciona uma vez
course-dice-action-short-task = Jogue Saraivada em um peão
course-dice-action-moral = Não foi preciso rolar dados, e em uma partida você ainda teria seu lance.

course-dice-equip-title = Equipamentos
course-dice-equip-rule = Uma carta de **equipamento** fica em uma peça, e Pedra de Amolar aumenta as rolagens de ataque dela.
course-dice-equip-task = Jogue Pedra de Amolar no seu cavalo e depois ataque a dama.
course-dice-equip-short-rule = O equipamento fica em uma peça
course-dice-equip-short-task = Equipe o cavalo e ataque
course-dice-equip-moral = A carta melhorou sua chance. O selo mostra que o cavalo continua com ela.

course-dice-field-title = Cartas de campo
course-dice-field-rule = Uma carta de **campo** fica aberta do seu lado e funciona em todos os turnos.
course-dice-field-task = Jogue Tambores e depois ataque o cavalo logo à frente do seu peão.
course-dice-field-short-rule = A carta de campo vale em todo turno
course-dice-field-short-task = Jogue a carta e ataque
course-dice-field-moral = Todos os seus peões podem atacar para a frente enquanto a carta ficar em jogo.

course-dice-guard-title = Proteja o rei
course-dice-guard-rule = **Não há xeque**: quem destruir o rei inimigo em uma batalha vence a partida.
course-dice-guard-task = Faça um lance que com certeza deixe seu rei seguro.
course-dice-guard-short-rule = Sem xeque: perdeu o rei, perdeu o jogo
course-dice-guard-short-task = Garanta a segurança do rei
course-dice-guard-moral = Afaste o rei ou bloqueie. Se você atacar o atacante, pode falhar.

course-chess2-set-up-title = Monte o exército
course-chess2-set-up-rule = A partida começa com uma **montagem** secreta, em que você põe oito peças nas suas duas primeiras fileiras.
course-chess2-set-up-task = Ponha a torre de a1 em f2 e use esse exército.
course-chess2-set-up-short-rule = Você monta seu exército em segredo
course-chess2-set-up-short-task = Ponha a torre de a1 em f2
course-chess2-set-up-moral = Os dois exércitos são revelados juntos. Depois, quem vence no dado escolhe quem joga primeiro.

course-fusion-pikeman-pair-title = Piqueiros se combinam
course-fusion-pikeman-pair-rule = Fusion é o Chess 2 com os pares do Chessplus, e **os piqueiros se combinam** também.
course-fusion-pikeman-pair-task = Forme um par.
course-fusion-pikeman-pair-short-rule = Piqueiros também se combinam
course-fusion-pikeman-pair-short-task = Forme um par
course-fusion-pikeman-pair-moral = Combinar não exige dados.

course-fusion-pair-dice-title = Os dados do par
course-fusion-pair-dice-rule = Um par inteiro luta com os **dados da melhor parte**, e a parte que se separa só tem os dela.
course-fusion-pair-dice-task = Ataque a torre com a melhor chance.
course-fusion-pair-dice-short-rule = O par inteiro rola os melhores dados
course-fusion-pair-dice-short-task = Ataque com a melhor chance
course-fusion-pair-dice-moral = Ele andou como peão e rolou os dados do cavalo. Um par também se defende com os melhores dados.

course-fusion-part-equip-title = Equipe uma parte
course-fusion-part-equip-rule = Um equipamento pertence a **uma parte** do par e sai com ela.
course-fusion-part-equip-task = Jogue Pedra de Amolar no cavalo e depois separe-o para atacar a dama.
course-fusion-part-equip-short-rule = O equipamento sai junto com a parte
course-fusion-part-equip-short-task = Equipe o cavalo, separe, ataque
course-fusion-part-equip-moral = O cavalo levou a carta junto. Um par inteiro usa os equipamentos das duas partes.

course-fusion-shield-title = Separe e proteja
course-fusion-shield-rule = **Não há xeque**, então nada impede um par que protege seu rei de sair inteiro.
course-fusion-shield-task = Ataque a dama e mantenha seu rei seguro, seja qual for o fim da batalha.
course-fusion-shield-short-rule = A parte que fica protege o rei
course-fusion-shield-short-task = Ataque e mantenha o rei seguro
course-fusion-shield-moral = O peão continua protegendo seu rei. Se a dama resistir, o cavalo fica no par.
