card-barricade = Barricada
card-barricade-text = Pon un muro en una casilla libre de tu mitad.

card-battle-cry = Grito de guerra
card-battle-cry-text = Si tu ataque a una pieza falla este turno, repite esa batalla una vez. Solo cuenta la última tirada.
card-battle-cry-card = si un ataque a una pieza falla este turno, se tira una vez más

card-berserker = Berserker
card-berserker-text = Tu pieza recibe −2 DEF, y +{ $power } ATK salvo contra un rey.
card-berserker-worn = { $bearer } recibe −2 DEF, y +{ $power } ATK salvo contra un rey

card-clean-sweep = Tabla rasa
card-clean-sweep-text = Destruye todas las cartas de campo y de equipo, también las tuyas. Los reyes conservan su equipo.

card-conscript = Recluta
card-conscript-text = Pon una milicia en una casilla libre de tu fila de peones.

card-decoy = Señuelo
card-decoy-text = Intercambia tu rey con una pieza tuya en tu mitad, que no sea peón ni ficha.

card-last-stand = Última defensa
card-last-stand-text = Tu rey recibe +{ $power } DEF hasta que empiece tu próximo turno.
card-last-stand-worn = { $bearer } recibe +{ $power } DEF hasta el próximo turno de su bando

card-longbow = Arco largo
card-longbow-text = Tu torre, alfil o dama se queda en su casilla cuando gana un ataque.
card-longbow-worn = { $bearer } se queda en su casilla cuando gana un ataque

card-lucky-charm = Amuleto
card-lucky-charm-text = La primera vez que tu pieza vaya a perder una defensa, resiste y esta carta se descarta.
card-lucky-charm-worn = { $bearer } sobrevivirá a su primera defensa perdida

card-no-quarter = Sin cuartel
card-no-quarter-text = Todas las piezas reciben −{ $power } DEF, también las tuyas. Los reyes no.
card-no-quarter-card = todas las piezas de ambos bandos, salvo los reyes, reciben −{ $power } DEF

card-open-grave = Tumba abierta
card-open-grave-text = En vez de mover, puedes devolver un peón de tu cementerio a una casilla libre de tu fila de peones.
card-open-grave-card = su bando ya puede recuperar un peón perdido en vez de mover

card-phalanx = Falange
card-phalanx-text = Tus piezas reciben +1 DEF por cada peón o piquero aliado a su lado en fila o columna, hasta +{ $power }.
card-phalanx-card = los peones y piqueros de su bando dan +1 DEF a los aliados a su lado, hasta +{ $power }

card-pickpocket = Carterista
card-pickpocket-text = Toma una carta al azar de la mano de tu rival.

card-plunder = Saqueo
card-plunder-text = Lleva a tu mano una carta de equipo de cualquier pieza en tu mitad. Tu rival roba una carta.

card-powder-keg = Polvorín
card-powder-keg-text = Destruye un peón o ficha tuyos y toda pieza a su lado en fila o columna, incluso tuya, salvo reyes. Tu rival roba { $power } cartas.

card-puppet-strings = Marioneta
card-puppet-strings-text = Controlas un caballo, alfil o piquero enemigo que esté en tu mitad, mientras lleve esta carta.
card-puppet-strings-worn = { $bearer } cambia de bando

card-ransom = Rescate
card-ransom-text = Cambia tu torre, alfil, caballo o piquero por una pieza distinta de tu cementerio, salvo un peón. Tu rival roba una carta.

card-recall = Repliegue
card-recall-text = Envía una pieza tuya, que no sea peón ni ficha, a una casilla libre de tu zona de salida.

card-redeploy = Relevo
card-redeploy-text = Intercambia dos piezas tuyas que no sean peones ni fichas.

card-resurrection = Resurrección
card-resurrection-text = Devuelve una torre, alfil, caballo o piquero de tu cementerio a una casilla libre de tu zona de salida, bajo tu control.

card-rout = Desbandada
card-rout-text = Envía una pieza enemiga que esté en tu mitad, salvo peón o ficha, a una casilla libre de su zona de salida. Si es una pareja, solo una parte.

card-salvage = Reciclaje
card-salvage-text = Devuelve a tu mano otra carta de tu pila de descartes.

card-scouting-report = Exploración
card-scouting-report-text = Roba { $power } cartas.
card-scouting-report-card = los exploradores traen más cartas

card-set-pikes = Picas firmes
card-set-pikes-text = Hasta tu próximo turno, tus piqueros y tus piezas a dos casillas o menos de uno reciben +{ $power } DEF. Tu rey no.
card-set-pikes-card = hasta el próximo turno de su bando, sus piqueros y sus piezas a dos casillas o menos de uno, salvo el rey, reciben +{ $power } DEF

card-shackles = Grilletes
card-shackles-text = Una pieza enemiga no puede atacar.
card-shackles-worn = { $bearer } no puede atacar

card-skewer = Estocada
card-skewer-text = Destruye un piquero tuyo y una pieza enemiga a dos casillas o menos de él.

card-spoils-of-war = Botín de guerra
card-spoils-of-war-text = Roba una carta cada vez que una pieza tuya o tu rey resista.
card-spoils-of-war-card = su bando ahora roba una carta cada vez que una pieza suya resiste
card-spoils-of-war-effect = resistir le da una carta

card-squire = Escudero
card-squire-text = Devuelve un peón de tu cementerio junto a tu rey, salvo en la primera o última fila. En Fusion puedes optar por unirlo a una pieza tuya en tu mitad.

card-sunder = Ruptura
card-sunder-text = Destruye una carta de equipo o de campo.

card-thorn-mail = Cota de espinas
card-thorn-mail-text = Cuando tu pieza resiste, esta carta destruye a la pieza atacante y luego se descarta.
card-thorn-mail-worn = { $bearer } destruirá a la pieza atacante cuando resista

card-tower-shield = Gran escudo
card-tower-shield-text = Tu pieza o tu rey recibe +{ $power } DEF.
card-tower-shield-worn = { $bearer } recibe +{ $power } DEF

card-volley = Andanada
card-volley-text = Destruye un peón o ficha enemigos que una de tus piezas pueda atacar.

card-wake = Velatorio
card-wake-text = Roba una carta por cada cuatro piezas de tu cementerio, { $power } como máximo.
card-wake-card = los caídos dan cartas nuevas

card-war-drums = Tambores
card-war-drums-text = Tus peones y milicias también pueden atacar una casilla de frente.
card-war-drums-card = los peones y milicias de su bando también pueden atacar de frente

card-warhorse = Corcel
card-warhorse-text = Tu torre, alfil o piquero también puede moverse como un caballo.
card-warhorse-worn = { $bearer } también puede moverse como un caballo

card-whetstone = Piedra de afilar
card-whetstone-text = Tu pieza o tu rey recibe +{ $power } ATK.
card-whetstone-worn = { $bearer } recibe +{ $power } ATK
