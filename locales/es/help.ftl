help-intro =
    {"**"}Knook** juega al ajedrez y a juegos parecidos, a lo largo de horas o días.
    Cada partida tiene un hilo, con una imagen por jugada. Puedes jugarla toda con botones.
help-decks = En los juegos con cartas, elige o crea tu propio mazo con `/deck`.
help-play-someone = Jugar con alguien
help-play-knook = Jugar con Knook
help-play-vote = Jugar en equipo
help-vote-intro = Aquí todos pueden jugar juntos y votar cada turno. `/vote start` tiene más opciones.
help-learn = Aprender
help-games = Mis partidas
help-rules = Reglas
help-puzzle = Problema
help-review = Revisar
help-back = Atrás
help-someone-else = Elegir a otra persona
help-choose-knook = Elige un juego y empieza al instante, en un hilo de aquí.
help-levels = Mi nivel de juego
help-choose-person = O elige antes con quién jugar
help-choose-for = Elige un juego y publico aquí un desafío para { $person }.
help-choose-open = Elige un juego y publico aquí un desafío que cualquiera puede aceptar.
help-rated = Puntuada, { $clock }. `/challenge` tiene más opciones.
help-not-rated = No puntuada, { $clock }.
help-level = Nivel { $level }
help-other-bot = No puedes jugar con otro bot. Elige a otra persona o a Knook.
help-unknown-game = No conozco ese juego. `/help` muestra mis juegos.
rules-pair-parts = { $pair } es { $parts }
rules-pikeman = Un piquero se mueve { $way }.
rules-combining-title = Combinar y separar
rules-combining = Combinar es una jugada completa, y separar también. Una pareja también puede moverse entera, como cualquiera de sus partes.
rules-combining-alt = Una torre se mueve sobre un caballo y forma un Knook. Luego el caballo salta y la torre se queda.
rules-pairs-title = Las parejas
rules-pairs = Una pareja se dibuja con sus dos partes sobre una base dorada. Nunca hace falta escribir su nombre.
rules-pikeman-title = El piquero
rules-pair-limit = En una casilla caben dos piezas como máximo. Los peones se combinan avanzando de frente. La parte que se separa puede capturar o combinarse de nuevo.
rules-pair-destroyed = Una pareja destruida pierde las dos partes. Si lleva un peón a la última fila, se convierte en dama.
rules-pair-typing = Se mueve lo que escribes: `B&e2` combina, `RNf3` mueve un Knook entero y `Nf3` separa su caballo.
rules-dice = El atacante tira sus dados de ATK y el defensor los de DEF. Las bonificaciones de las cartas se suman a los totales.
rules-dice-highest = Si todos los dados de defensa sacan su cara más alta, el defensor **resiste**, sin importar los totales.
rules-dice-higher = También resiste si su total es mayor. Nada se mueve y se gasta el turno.
rules-dice-equal = Si empatan, se tira de nuevo. Si no, el defensor es **destruido**, y el atacante roba una carta salvo que venza a una ficha.
rules-extra-cards = Estas no están en el mazo estándar. Ponlas en tu propio mazo con `/deck`.
rules-choose = Elige un tema.
rules-more = Más reglas
rules-pairs-alt = Las parejas. { $pairs }.
rules-setup = Colocas tus { FORM($pieces, "plural") } en secreto, con las piezas iguales en colores distintos.
rules-roll-off =
    { $cards ->
        [true] Cada bando tira un d6, y quien gana elige jugar primero o después. Luego cada bando roba dos cartas.
       *[false] Cada bando tira un d6, y quien gana elige jugar primero o después.
    }
rules-promotion = Un peón corona como { OR($pieces) }. No hay enroque.
rules-how-to-move = Para mover, pulsa **Mover** bajo el tablero y toca una pieza y su destino.
rules-cards-there = Ahí también están tus cartas.
rules-danger-and-typing = **Peligro** marca tus piezas que pueden ser capturadas. También puedes escribir `/move Nf3` o `/move g1 f3`.
rules-piece =
    { $token ->
        [true] **{ CAPITAL($piece) }** (una ficha, creada por una carta): { $way }.
       *[false] **{ CAPITAL($piece) }**: { $way }.
    }
rules-leapers = { CAPITAL(FORM($pieces, "plural")) } saltan sobre otras piezas. Las demás se detienen en la primera pieza de su camino.
rules-lives =
    { $inPlay ->
        [true] En esta partida cada rey tiene **dos vidas**: su primera defensa perdida solo lo **hiere**. Nada se mueve y no se roba carta.
       *[false] Con la opción `lives:2`, cada rey tiene dos vidas: su primera defensa perdida solo lo **hiere**. Nada se mueve y no se roba carta.
    }
rules-dice-table = ATK (ataque) y DEF (defensa)
rules-dice-of = **{ CAPITAL($piece) }**: { $attack } y { $defence }
rules-dice-note = Los dados del rey y la dama vienen de las reglas publicadas. Los demás son de Knook. Con la opción de fatiga, una pieza pierde 1 DEF cada vez que resiste.
rules-kind-action = Una acción se usa una vez y se descarta.
rules-kind-equip = Una carta de equipo se queda en una pieza, y se descarta si esa pieza sale del tablero.
rules-kind-field = Una carta de campo funciona mientras esté boca arriba junto al tablero.
rules-extra-page =
    { $pages ->
        [1] Cartas extra
       *[other] Cartas extra { $page }
    }
rules-page = Página { $page }
rules-cards-title =
    { $pages ->
        [1] { $title }
       *[other] { $title }, página { $page } de { $pages }
    }
rules-extra-title =
    { $kind ->
        [equip] Cartas de equipo extra
        [field] Cartas de campo extra
       *[action] Cartas de acción extra
    }
rules-playing-cards = Juega las cartas que quieras antes de mover. Si empiezas un turno con más de { $most }, primero descartas.
rules-piece-not-king = En una carta, "pieza" nunca incluye al rey.
rules-card-limits = Lo que una carta coloca o mueve para ti no puede moverse ese turno. Ninguna carta abre un ataque al rey en el turno en que se juega.
rules-cards-source = Estas cartas son de Knook. Quien creó Chess 2 describió los tipos de carta, pero no hallamos una lista.
rules-cards-alt =
    { $kind ->
        [equip] Las cartas de equipo, como en el texto.
        [field] Las cartas de campo, como en el texto.
       *[action] Las cartas de acción, como en el texto.
    }
