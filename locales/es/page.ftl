page-title = { $white } vs { $black }
page-your-turn = Tu turno
page-opening = Abriendo el tablero…
page-needs-script = El tablero táctil necesita JavaScript. Puedes seguir jugando en el hilo de la partida en Discord.
page-wrong-address = No hay ninguna partida en esta dirección. En Discord, pulsa Tablero táctil bajo el tablero de una partida.
page-broken = Esta página no puede mostrar la partida. Recárgala o juega en el hilo. La partida está a salvo.
page-no-connection = Sin conexión con Knook.
page-trying-again = Reintentando…
page-out-of-date = El tablero puede estar desactualizado.

page-rated = Puntuada
page-unrated = Amistosa
page-two-lives = dos vidas
page-watching = observando
page-thread = Hilo
page-thread-label = Hilo en Discord
page-line = No es la partida real
page-line-detail = Estás probando una línea
page-line-your-turn = Allí es tu turno
page-line-gone-on = Allí la partida avanzó
page-past = Una posición anterior
page-past-detail = Estás viendo jugadas pasadas
page-past-your-turn = Es tu turno en la partida
page-back-to-game = Volver a la partida

page-you = (tú)
page-clock-days = { $days } d { $hours } h
page-clock-hours = { $hours } h { $minutes } min

page-clock-runs = Tiempo restante: { $time }
page-clock-stopped = Tiempo restante: { $time }, con el reloj detenido
page-king-wounded = Rey herido
page-lost-pieces = Bajas: { $pieces }
page-field-card = Carta de campo: { $card }
page-cards-held =
    { $count ->
        [one] { $count } carta en la mano
       *[other] { $count } cartas en la mano
    }
page-board =
    { $side ->
        [black] Tablero de { $variant }, desde el lado de las negras
       *[white] Tablero de { $variant }, desde el lado de las blancas
    }
page-piece =
    { $side ->
        [black] { $piece } negr{ FORM($piece, "ending") }
       *[white] { $piece } blanc{ FORM($piece, "ending") }
    }
page-square-empty = vacía
page-square-check = en jaque
page-square-danger = bajo amenaza
page-square-quiet = destino
page-square-combine = combinar
page-square-capture = capturar
page-square-attack = atacar, { $odds }
page-square-split = { $target } al separar
page-hand = Tu mano
page-prompt = Qué hacer
page-story = Lo que acaba de pasar
page-story-before = El turno anterior
page-moves = Jugadas
page-toolbar = Recorrer la partida
page-help = Ayuda
page-taken-back = Se deshizo una jugada.

page-ok = OK
page-cancel = Cancelar
page-back = Atrás
page-close = Cerrar
page-undo = Deshacer
page-sign-out = Cerrar sesión
page-flip = Girar el tablero
page-first = Primera posición
page-previous = Jugada anterior
page-next = Jugada siguiente
page-latest = Última posición
page-try = Probar línea
page-try-again = Reiniciar la línea
page-try-stop = Dejar de probar
page-next-game = Siguiente partida: { $variant } con { $opponent }

page-waiting-setup = Esperando el despliegue de **{ $names }**.
page-waiting-order = Esperando a que **{ $names }** elija quién empieza.
page-waiting-play = Esperando la jugada de **{ $names }**.
page-spectator = Estás observando. Si juegas en esta partida, inicia sesión con `/board` en su hilo.
page-cards-played = { $name } jugó **{ $cards }**.
page-king-danger = **Tu rey puede ser atacado** por { $attackers }.
page-pause-outage = Knook no puede publicar en Discord ahora, así que los relojes están detenidos.
page-pause-thread = Knook no puede publicar en el hilo, así que los relojes están detenidos. `/games` en Discord dice cómo arreglarlo.
page-stolen = Te quitaron de la mano: **{ $cards }**.
page-offer-draw = { $name } ofrece **tablas**. Los botones están en el hilo.
page-offer-takeback = { $name } pide **deshacer una jugada**. Los botones están en el hilo.
page-past-prompt = Recorre la partida, o prueba una línea desde aquí.
page-past-missing = No se puede mostrar esa posición.
page-line-moves = Tu línea: { $moves }
page-line-ending = En esta línea: { $ending }
page-signed-out = Tu sesión está cerrada. Iníciala de nuevo con `/board` en el hilo.
page-still-signed-in = Tu sesión sigue abierta.

page-premoves = Tus prejugadas
page-premoves-private = Tus prejugadas, que solo tú ves:
page-premoves-clear = Borrar prejugadas
page-premoves-dropped = La partida tomó otro camino, así que se borraron tus prejugadas.
page-premove-add = Añadir prejugada
page-premove-save = Guardar prejugada
page-premove-how = Para una prejugada, haz la jugada que esperas y luego tu respuesta.
page-premove-no-reply = **{ $move }** aún no tiene respuesta, así que no se guardará.
page-premove-replaces = Al guardar se quita tu otra prejugada: { $line }.
page-premove-known = Tus prejugadas ya tienen estas jugadas.
page-premove-late = La partida avanzó, así que esta línea no se puede guardar como prejugada.

page-how-to-play = Cómo se juega: { $variant }
page-help-dots = **Marcas**: un punto es una jugada.
page-help-attacks = Las esquinas son un ataque, con su probabilidad de ganar.
page-help-captures = Las esquinas señalan una pieza que puedes capturar.
page-help-pairs = Un círculo con un signo más combina dos piezas.
page-help-look = Toca cualquier pieza para ver adónde puede ir.
page-help-cards = **Cartas**: toca una para leerla. Para arrastrarla con el dedo, mantenla pulsada antes.
page-help-keys = **Teclas**: en el tablero, las flechas mueven, Enter elige y Escape cancela. Fuera del tablero, ← y → recorren la partida.
page-help-thread = Las tablas, deshacer y rendirse están en el hilo. Usa allí `/settings` para elegir un tema o confirmar cada jugada.
page-piles = Mazos y descartes
page-pile-deck =
    { $count ->
        [one] **{ CAPITAL(FORM($color, "el")) }** tienen { $count } carta por robar.
       *[other] **{ CAPITAL(FORM($color, "el")) }** tienen { $count } cartas por robar.
    }
page-pile-discards = Descartes: { $cards }.
page-pile-no-discards = Descartes: ninguno.
page-pile-lists = Para ver tu mazo, escribe `/board` en el hilo y pulsa **Mazos**. Al terminar la partida, muestra los dos.
page-position = La posición en palabras

page-army = **Despliega tu ejército.** Arrastra las piezas que están detrás de tus peones, o déjalas como están.
page-army-fixed = El rey, la dama y los peones son fijos.
page-army-secret = Tu ejército es secreto hasta que ambos bandos estén listos.
page-army-behind = Tu ejército va detrás de tus peones.
page-army-use = Usar este ejército
page-army-standard = Estándar
page-army-random = Al azar
page-army-last = Como la última vez
page-army-elsewhere = Tu ejército se desplegó desde otro sitio. El de esta página no se envió.
page-order = **Ganaste el sorteo.** ¿Quién mueve primero?
page-order-first = Jugar primero
page-order-second = Jugar después

page-turn = **Te toca.**
page-turn-check = **Te toca, en jaque.** Elige una pieza que pueda pararlo.
page-tried-turn = **Prueba una jugada { FORM($color, "del") }.**
page-tried-turn-check = **Prueba una jugada { FORM($color, "del") }, en jaque.** Elige una pieza que pueda pararlo.
page-turn-piece = Toca o arrastra una pieza.
page-turn-piece-or-card = Toca o arrastra una pieza, o juega antes una carta.
page-turn-no-move = No hay jugadas legales.
page-pass = Pasar
page-where-to = **{ $label }**: ¿adónde?
page-combine-hint = Toca una pieza con círculo para **combinar**, o de nuevo { FORM($piece, "el") } para elegir otra.
page-stuck = **{ $label }** no tiene jugadas legales. Elige otra pieza.
page-stuck-in-check = **{ $label }** no puede parar el jaque. Elige otra pieza.
page-which-way = **{ $label }** a **{ $to }**: ¿de qué forma?
page-what-goes = **{ $label }** a **{ $to }**: ¿qué se mueve?
page-whole = Entero
page-combining = **Combinando**: { $move }.
page-not-combined = Las piezas no se combinaron.
page-wounds = **{ $square }**: { $chance } de herir al rey, que tiene dos vidas.
page-wound = herir
page-reach = **{ $label } { FORM($color, "del") }** podría ir a las casillas marcadas.
page-no-reach = **{ $label } { FORM($color, "del") }** no puede moverse ahora.
page-piece-way = { CAPITAL(FORM($piece, "un")) } se mueve { $way }.
page-tried-battle = **{ $move }**: en una línea de prueba no se tiran dados. ¿Cómo acaba la batalla?
page-tried-win = El ataque gana ({ $chance })
page-tried-wound = El rey queda herido ({ $chance })
page-tried-hold = El defensor resiste

page-way-split = separar { FORM($part, "el") }
page-way-whole = mover entero
page-way-en-passant = capturar al paso
page-way-no-capture = sin capturar
page-way-promote = coronar { $piece }

page-card-use = Usar { $card }
page-card-discard = Descartar { $card }
page-card-tap = Toca una casilla marcada.
page-card-which = **{ $card }** en **{ $square }**: ¿cuál?
page-card-unplayable = Ahora no puedes jugarla.

page-sent-sending =
    { $kind ->
        [play] Enviando **{ $name }**…
       *[other] Enviando…
    }
page-sent-done =
    { $kind ->
        [use] Usaste **{ $name }**.
        [discard] Descartaste **{ $name }**.
        [setup] **Tu ejército** está desplegado.
        [first] Elegiste jugar **primero**.
        [second] Elegiste jugar **después**.
        [pass] Pasaste.
        [premove] **Tu prejugada** se guardó.
        [clear] **Tus prejugadas** se borraron.
       *[play] Jugaste **{ $name }**.
    }
page-sent-refused =
    { $kind ->
        [play] No se jugó **{ $name }**.
        [use] No se usó **{ $name }**.
        [discard] No se descartó **{ $name }**.
        [setup] **Tu ejército** no se desplegó.
        [pass] No pasaste.
        [premove] **Tu prejugada** no se guardó.
        [clear] **Tus prejugadas** no se borraron.
       *[other] Tu elección no se guardó.
    }
page-sent-doubt =
    { $kind ->
        [play] Aún no hay respuesta, así que quizá no se jugó **{ $name }**.
       *[other] Aún no hay respuesta, así que quizá no llegó lo que enviaste.
    }
page-sent-unknown =
    { $kind ->
        [play] El hilo muestra si se jugó **{ $name }**.
       *[other] Quizá no llegó lo que enviaste. Compruébalo en el hilo.
    }
page-keeps-trying = Esta página sigue intentándolo, y solo contará una vez.
page-updating = Actualizando el tablero…
page-vacation = Estás de vacaciones. ¿Terminarlas y seguir?
page-vacation-note = Todos tus relojes volverán a correr, y conservas los días que no usaste.
page-vacation-end = Terminar vacaciones
page-vacation-stay = Seguir de vacaciones
