card-barricade = Barricada
card-barricade-text = Coloque um muro em uma casa livre da sua metade.

card-battle-cry = Grito de Guerra
card-battle-cry-text = Se seu ataque a uma peça falhar neste turno, role a batalha mais uma vez. Só vale a última rolagem.
card-battle-cry-card = neste turno, um ataque a uma peça que falhar é rolado mais uma vez

card-berserker = Berserker
card-berserker-text = Sua peça recebe −2 DEF e, exceto contra um rei, +{ $power } ATK.
card-berserker-worn = { $bearer } recebe −2 DEF e, exceto contra um rei, +{ $power } ATK

card-clean-sweep = Varredura
card-clean-sweep-text = Destrua todas as cartas de campo e de equipamento, inclusive as suas. Os reis ficam com as deles.

card-conscript = Recruta
card-conscript-text = Coloque uma milícia em uma casa livre da sua fileira dos peões.

card-decoy = Isca
card-decoy-text = Troque seu rei de lugar com uma peça sua na sua metade, exceto peão ou ficha.

card-last-stand = Último Reduto
card-last-stand-text = Seu rei recebe +{ $power } DEF até o início do seu próximo turno.
card-last-stand-worn = { $bearer } recebe +{ $power } DEF até o próximo turno de quem jogou a carta

card-longbow = Arco Longo
card-longbow-text = Sua torre, bispo ou dama fica na própria casa ao vencer um ataque.
card-longbow-worn = { $bearer } fica na própria casa ao vencer um ataque

card-lucky-charm = Amuleto
card-lucky-charm-text = Na primeira vez que sua peça for perder uma defesa, ela resiste e esta carta é descartada.
card-lucky-charm-worn = { $bearer } sobreviverá à primeira defesa que perder

card-no-quarter = Sem Piedade
card-no-quarter-text = Todas as peças recebem −{ $power } DEF, inclusive as suas. Os reis, não.
card-no-quarter-card = todas as peças dos dois lados, menos os reis, recebem −{ $power } DEF

card-open-grave = Cova Aberta
card-open-grave-text = Em vez de mover, você pode pôr um peão do seu cemitério em uma casa livre da sua fileira dos peões.
card-open-grave-card = quem a jogou agora pode trazer de volta um peão perdido em vez de mover

card-phalanx = Falange
card-phalanx-text = Suas peças recebem +1 DEF por peão ou piqueiro aliado vizinho na fileira ou coluna, até +{ $power }.
card-phalanx-card = os peões e piqueiros de quem a jogou dão +1 DEF aos aliados vizinhos, até +{ $power }

card-pickpocket = Mão Leve
card-pickpocket-text = Pegue uma carta aleatória da mão do adversário.

card-plunder = Pilhagem
card-plunder-text = Leve para sua mão um equipamento de qualquer peça na sua metade. O adversário compra uma carta.

card-powder-keg = Barril de Pólvora
card-powder-keg-text = Destrua seu peão ou ficha e as peças vizinhas na fileira ou coluna, inclusive as suas, exceto reis. O adversário compra { $power } cartas.

card-puppet-strings = Marionete
card-puppet-strings-text = Você controla um cavalo, bispo ou piqueiro inimigo que esteja na sua metade, enquanto ele tiver esta carta.
card-puppet-strings-worn = { $bearer } muda de lado

card-ransom = Resgate
card-ransom-text = Troque sua torre, bispo, cavalo ou piqueiro por uma peça diferente do seu cemitério, exceto peão. O adversário compra uma carta.

card-recall = Retirada
card-recall-text = Mande uma peça sua, exceto peão ou ficha, para uma casa livre da sua área inicial.

card-redeploy = Manobra
card-redeploy-text = Troque de lugar duas peças suas, exceto peões e fichas.

card-resurrection = Ressurreição
card-resurrection-text = Devolva uma torre, bispo, cavalo ou piqueiro do seu cemitério a uma casa livre da sua área inicial, sob seu controle.

card-rout = Debandada
card-rout-text = Mande uma peça inimiga na sua metade, exceto peão ou ficha, a uma casa livre da área inicial dela. De um par, mande uma parte.

card-salvage = Recuperação
card-salvage-text = Devolva outra carta do seu descarte à sua mão.

card-scouting-report = Batedores
card-scouting-report-text = Compre { $power } cartas.
card-scouting-report-card = os batedores trazem mais cartas

card-set-pikes = Piques em Riste
card-set-pikes-text = Até seu próximo turno, seus piqueiros e suas peças a até duas casas de um deles recebem +{ $power } DEF. Seu rei, não.
card-set-pikes-card = até o próximo turno de quem a jogou, os piqueiros desse lado e as peças aliadas a até duas casas de um deles, menos o rei, recebem +{ $power } DEF

card-shackles = Grilhões
card-shackles-text = Uma peça inimiga não pode atacar.
card-shackles-worn = { $bearer } não pode atacar

card-skewer = Estocada
card-skewer-text = Destrua seu piqueiro e uma peça inimiga a até duas casas dele.

card-spoils-of-war = Espólios
card-spoils-of-war-text = Compre uma carta sempre que uma peça sua ou seu rei resistir.
card-spoils-of-war-card = quem a jogou agora compra uma carta sempre que uma peça sua resiste
card-spoils-of-war-effect = resistir rende uma carta

card-squire = Escudeiro
card-squire-text = Ponha um peão do seu cemitério junto ao seu rei, fora das fileiras do fundo. Ou, no Fusion, junte-o a uma peça sua na sua metade.

card-sunder = Ruptura
card-sunder-text = Destrua uma carta de equipamento ou de campo.

card-thorn-mail = Cota de Espinhos
card-thorn-mail-text = Quando sua peça resiste, a peça atacante é destruída por esta carta, que então é descartada.
card-thorn-mail-worn = { $bearer } destruirá o atacante quando resistir

card-tower-shield = Escudo Pesado
card-tower-shield-text = Sua peça ou seu rei recebe +{ $power } DEF.
card-tower-shield-worn = { $bearer } recebe +{ $power } DEF

card-volley = Saraivada
card-volley-text = Destrua um peão ou ficha do adversário que uma peça sua poderia atacar.

card-wake = Velório
card-wake-text = Compre uma carta a cada quatro peças no seu cemitério, no máximo { $power }.
card-wake-card = as peças perdidas rendem novas cartas

card-war-drums = Tambores
card-war-drums-text = Seus peões e milícias também podem atacar a casa logo à frente.
card-war-drums-card = os peões e milícias de quem a jogou também podem atacar para a frente

card-warhorse = Corcel
card-warhorse-text = Sua torre, bispo ou piqueiro também pode andar como um cavalo.
card-warhorse-worn = { $bearer } também pode andar como um cavalo

card-whetstone = Pedra de Amolar
card-whetstone-text = Sua peça ou seu rei recebe +{ $power } ATK.
card-whetstone-worn = { $bearer } recebe +{ $power } ATK
