course-chess-move-title = Haz una jugada
course-chess-move-rule = Esto es ajedrez normal: toca el botón de una pieza y el tablero muestra **adónde puede ir**.
course-chess-move-task = Captura la dama.
course-chess-move-short-rule = Toca una pieza y luego su destino
course-chess-move-short-task = Captura la dama
course-chess-move-moral = En una partida, **Mover** abre estos botones. También puedes escribir `/move Nxc6`.

course-chess-threat-title = Detecta la amenaza
course-chess-threat-rule = Una pieza defendida no está a salvo de un atacante que **vale menos**.
course-chess-threat-task = Haz una jugada que no pierda nada.
course-chess-threat-short-rule = Ojo con el atacante que vale menos
course-chess-threat-short-task = Mueve sin perder nada
course-chess-threat-moral = El peón habría capturado tu caballo. En una partida, **Peligro** muestra estas amenazas.

course-chess-mate-title = Jaque mate
course-chess-mate-rule = Ganas con **jaque mate**: un ataque al rey que ninguna jugada puede parar.
course-chess-mate-task = Da jaque mate en una jugada.
course-chess-mate-short-rule = El jaque mate gana la partida
course-chess-mate-short-task = Da jaque mate
course-chess-mate-moral = Sus propios peones encierran al rey.

course-chessplus-combine-title = Combinar
course-chessplus-combine-rule = En Chessplus puedes mover sobre una pieza tuya, y las dos forman una **pareja**.
course-chessplus-combine-task = Mueve tu torre sobre tu caballo.
course-chessplus-combine-short-rule = Dos piezas tuyas caben en una casilla
course-chessplus-combine-short-task = Mueve la torre sobre el caballo
course-chessplus-combine-moral = Dos piezas cualesquiera pueden combinarse, pero el rey nunca.

course-chessplus-whole-title = Mover entero
course-chessplus-whole-rule = Una pareja se mueve **entera** como cualquiera de sus partes: tu Knook se mueve como torre o como caballo.
course-chessplus-whole-task = Captura el alfil con el Knook entero.
course-chessplus-whole-short-rule = Va entera como cualquiera de sus partes
course-chessplus-whole-short-task = Captura el alfil sin separar
course-chessplus-whole-moral = La torre viajó con el salto del caballo.

course-chessplus-split-title = Separar
course-chessplus-split-rule = Una parte de la pareja puede **separarse** con su propio movimiento, y la otra se queda.
course-chessplus-split-task = Separa tu Bight (alfil y caballo) y captura la dama.
course-chessplus-split-short-rule = Una parte se separa con su movimiento
course-chessplus-split-short-task = Separa y captura la dama
course-chessplus-split-moral = El alfil se quedó y sigue protegiendo a tu rey de la torre.

course-chessplus-take-pair-title = Captura una pareja
course-chessplus-take-pair-rule = Al capturar una pareja, **las dos partes** salen del tablero.
course-chessplus-take-pair-task = Captura dos piezas con una jugada.
course-chessplus-take-pair-short-rule = Pareja capturada: caen las dos partes
course-chessplus-take-pair-short-task = Captura dos piezas a la vez
course-chessplus-take-pair-moral = Cayeron la torre y el caballo. Lo mismo puede pasarles a tus parejas.

course-chessplus-promote-title = Corona una pareja
course-chessplus-promote-rule = Una pareja que lleva un peón a la última fila, con el movimiento de cualquier parte, se convierte en una sola **dama**.
course-chessplus-promote-task = Consigue una dama en una jugada con tu Roawn (torre y peón).
course-chessplus-promote-short-rule = Lleva un peón a la última fila y corona
course-chessplus-promote-short-task = Consigue una dama
course-chessplus-promote-moral = La torre llevó al peón hasta el final, y la dama reemplaza a los dos.

course-chessplus-mate-title = Mate con una pareja
course-chessplus-mate-rule = Una pareja ataca como **sus dos partes a la vez**, así que puede dar mate sin ayuda.
course-chessplus-mate-task = Da jaque mate en una jugada.
course-chessplus-mate-short-rule = Una pareja ataca como sus dos partes
course-chessplus-mate-short-task = Da jaque mate
course-chessplus-mate-moral = La torre da jaque y el caballo cubre h7.

course-chessplus-see-split-title = Prevé la separación
course-chessplus-see-split-rule = Una pareja enemiga puede capturar **solo con su parte de menor valor**, así que una pieza defendida puede no estar a salvo.
course-chessplus-see-split-task = El Knook negro amenaza con separarse. Haz una jugada que no pierda nada.
course-chessplus-see-split-short-rule = La parte menor puede capturar sola
course-chessplus-see-split-short-task = Mueve sin perder nada
course-chessplus-see-split-moral = El caballo se habría separado para capturar tu torre. En una partida, **Peligro** muestra estas amenazas.

course-dice-pikeman-title = El piquero
course-dice-pikeman-rule = El **piquero** (dos discos apilados) salta justo dos casillas en línea recta, sobre lo que sea, o da un paso en diagonal.
course-dice-pikeman-task = Salta el peón y ataca al caballo.
course-dice-pikeman-short-rule = Piquero: 2 en línea recta o 1 en diagonal
course-dice-pikeman-short-task = Ataca al caballo
course-dice-pikeman-moral = Las demás piezas se mueven como en el ajedrez.

course-dice-odds-title = Lee la probabilidad
course-dice-odds-rule = Cada ataque es una **batalla** de dados, y su botón muestra tu probabilidad exacta de ganarla.
course-dice-odds-task = Toca tu caballo y haz el ataque con mayor probabilidad.
course-dice-odds-short-rule = Cada ataque muestra su probabilidad
course-dice-odds-short-task = Ataca con la mayor probabilidad
course-dice-odds-moral = Cada pieza tiene sus dados para atacar y para defender. Al ganar una batalla, también robas una carta.

course-dice-hold-title = Resistir
course-dice-hold-rule = El defensor **resiste** si saca más, o si todos sus dados muestran su cara más alta.
course-dice-hold-task = Ataca al piquero y mira cómo resiste.
course-dice-hold-short-rule = El defensor que saca más resiste
course-dice-hold-short-task = Ataca al piquero
course-dice-hold-moral = Nada se movió y nada se perdió, pero tu turno terminó.

course-dice-action-title = Cartas de acción
course-dice-action-rule = Antes de mover puedes jugar las cartas que quieras, y una carta de **acción** funciona una vez.
course-dice-action-task = Toca tu carta, Andanada, y destruye un peón.
course-dice-action-short-rule = Una carta de acción funciona una vez
course-dice-action-short-task = Juega Andanada sobre un peón
course-dice-action-moral = No hicieron falta dados, y en una partida aún tendrías tu jugada.

course-dice-equip-title = Cartas de equipo
course-dice-equip-rule = Una carta de **equipo** se queda en una pieza, y Piedra de afilar suma a sus tiradas de ataque.
course-dice-equip-task = Juega Piedra de afilar en tu caballo y luego ataca a la dama.
course-dice-equip-short-rule = Una carta de equipo se queda en su pieza
course-dice-equip-short-task = Equipa al caballo y ataca
course-dice-equip-moral = La carta mejoró tu probabilidad. La insignia indica que el caballo la conserva.

course-dice-field-title = Cartas de campo
course-dice-field-rule = Una carta de **campo** queda boca arriba en tu lado y funciona en cada turno.
course-dice-field-task = Juega Tambores y luego ataca al caballo que tu peón tiene enfrente.
course-dice-field-short-rule = Una carta de campo actúa cada turno
course-dice-field-short-task = Juega la carta y ataca
course-dice-field-moral = Todos tus peones pueden atacar de frente mientras siga la carta.

course-dice-guard-title = Protege al rey
course-dice-guard-rule = **No hay jaque**: gana quien destruye al rey enemigo en una batalla.
course-dice-guard-task = Haz una jugada que ponga a tu rey a salvo sin ningún riesgo.
course-dice-guard-short-rule = Sin jaque: si cae tu rey, pierdes
course-dice-guard-short-task = Pon a tu rey a salvo sin riesgo
course-dice-guard-moral = Aparta el rey o bloquea. Si atacas al atacante, puedes fallar.

course-chess2-set-up-title = Despliegue
course-chess2-set-up-rule = La partida empieza con un **despliegue** secreto, en el que colocas ocho piezas en tus dos primeras filas.
course-chess2-set-up-task = Pon la torre de a1 en f2 y usa ese ejército.
course-chess2-set-up-short-rule = Colocas tu ejército en secreto
course-chess2-set-up-short-task = Pon la torre de a1 en f2
course-chess2-set-up-moral = Los dos ejércitos se muestran a la vez. Luego, quien gana una tirada elige quién mueve primero.

course-fusion-pikeman-pair-title = Combina piqueros
course-fusion-pikeman-pair-rule = Fusion es Chess 2 con las parejas de Chessplus, y **los piqueros también se combinan**.
course-fusion-pikeman-pair-task = Forma una pareja.
course-fusion-pikeman-pair-short-rule = Los piqueros también se combinan
course-fusion-pikeman-pair-short-task = Forma una pareja
course-fusion-pikeman-pair-moral = Para combinar no hacen falta dados.

course-fusion-pair-dice-title = Dados de una pareja
course-fusion-pair-dice-rule = Una pareja entera lucha con **los dados de su mejor parte**, y la parte que se separa solo tiene los suyos.
course-fusion-pair-dice-task = Ataca a la torre con la mayor probabilidad.
course-fusion-pair-dice-short-rule = Una pareja entera tira sus mejores dados
course-fusion-pair-dice-short-task = Ataca con la mayor probabilidad
course-fusion-pair-dice-moral = Se movió como peón y tiró los dados del caballo. Una pareja también defiende con sus mejores dados.

course-fusion-part-equip-title = Equipa una parte
course-fusion-part-equip-rule = Una carta de equipo pertenece a **una parte** de la pareja y se va con ella.
course-fusion-part-equip-task = Juega Piedra de afilar en el caballo y luego sepáralo para atacar a la dama.
course-fusion-part-equip-short-rule = La carta de equipo se va con su parte
course-fusion-part-equip-short-task = Equipa al caballo, separa y ataca
course-fusion-part-equip-moral = El caballo se llevó su carta. Una pareja entera usa las cartas de las dos partes.

course-fusion-shield-title = Separa y protege
course-fusion-shield-rule = **No hay jaque**, así que nada impide que la pareja que protege a tu rey se vaya entera.
course-fusion-shield-task = Ataca a la dama y mantén a tu rey a salvo, acabe como acabe la batalla.
course-fusion-shield-short-rule = La parte que se queda protege al rey
course-fusion-shield-short-task = Ataca y mantén al rey a salvo
course-fusion-shield-moral = El peón sigue protegiendo a tu rey. Si la dama resiste, el caballo se queda en la pareja.
