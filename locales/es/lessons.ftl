lessons-intro = **Aprende jugando.** Cada lección es una posición y una tarea. Solo necesitas saber cómo se mueven las piezas de ajedrez.
lessons-course = **{ $variant }**: { $tagline } ({ $time })
lessons-course-begun = **{ $variant }**: { $tagline } (llevas { $done } de { $count })
lessons-list =
    { $count ->
        [one] {"**"}{ $variant }**: llevas { $done } de { $count } lección. Tócala, o prueba una partida contra mi nivel más fácil.
       *[other] {"**"}{ $variant }**: llevas { $done } de { $count } lecciones. Toca cualquiera, o prueba una partida contra mi nivel más fácil.
    }
lessons-more = En `/rules` está el resto, y `/puzzle` tiene tareas más difíciles.
lessons-bases = **{ $variant }** une { $bases }, y sus lecciones solo enseñan lo que cambia. Aprende antes { $unknown }.
lessons-no-home = Aún no puedes jugar aquí. Una partida necesita un canal donde tú y yo podamos usar hilos. Habla con un administrador del servidor.
lessons-other-home = Aquí no pueden empezar partidas, así que la tuya tendrá un hilo en { $channel }.
lessons-none = No tengo lecciones de ese juego. `/rules` lo explica.
lessons-unknown = No conozco esa lección. `/learn` muestra mis lecciones.

lessons-button = Lecciones
lessons-button-play = Jugar { $variant } en nivel 1
lessons-button-others = Otros juegos
lessons-button-learn = Aprender { $variant }
lessons-button-straight = Ir directo a { $variant }
lessons-button-skip = Saltar
lessons-button-repeat = Repetir

lesson-heading = { $variant }, lección { $number } de { $count }: { $title }
lesson-you = Tú
lesson-right = **✓ Correcto.**
lesson-wrong = **✗ No es eso.**
lesson-your-move = Tu jugada: { $move }.
lesson-fixed-dice = { CAPITAL($verdict) }, con los dados fijos de la lección.
lesson-last = **Esa fue la última lección.** Ahora prueba una partida contra mi nivel más fácil.
lesson-hint-move = Pista: { $move }.
lesson-hint-army = Pista: toca el botón { FORM($piece, "del") }, luego **{ $square }** y luego **Usar este ejército**.
lesson-hint-card = Pista: toca **{ $card }** bajo el tablero.
lesson-hint-equip = Pista: toca **{ $card }** bajo el tablero y luego { FORM($piece, "el") }.

miss-other-piece = Ese ejército es válido, pero en { $square } tiene { FORM($found, "un") }, no { FORM($wanted, "un") }.
miss-empty-square = Ese ejército es válido, pero no tiene nada en { $square }.
miss-card-unplayed = Mover termina tu turno, así que juega antes { $card }.
miss-other-bearer = La carta { $card } está ahora en { FORM($found, "el") }, y no en { FORM($wanted, "el") }.
miss-no-pair = Para formar una pareja, una pieza debe caer sobre otra tuya.
miss-one-piece = Eso es una pieza, y una pareja son dos.
miss-take-piece = Eso no captura { FORM($piece, "el") }.
miss-take-pair = Eso no captura la pareja.
miss-attack-piece = Eso no ataca { FORM($piece, "al") }.
miss-attack-pair = Eso no ataca a la pareja.
miss-stayed = Solo se movió { FORM($piece, "el") }, y { FORM($stayer, "el") } se quedó atrás.
miss-needs-whole = Aquí hace falta { FORM($piece, "el") } enter{ FORM($piece, "ending") }.
miss-needs-alone = Aquí hace falta { FORM($piece, "el") } sol{ FORM($piece, "ending") }.
miss-not-promoted = Ningún peón llegó a la última fila.
miss-no-check = Eso no es jaque, así que no puede ser mate.
miss-not-mate = Eso no es mate, porque las negras tienen salida: { $move }.
miss-no-attack = Eso no es un ataque. Los ataques son los botones rojos.
miss-worse-odds = Eso gana el { $chance } de las veces, y otro ataque el { $best }.
miss-king-open = Eso deja a tu rey expuesto a un ataque.
miss-king-open-if-held = El defensor resiste el { $chance } de las veces, y entonces tu rey queda expuesto a un ataque.
miss-king-open-if-won = Si ese ataque gana, deja a tu rey expuesto.
miss-reply-mates = Las negras responden: { $move }.
miss-reply-gains = Las negras responden: { $move }, y pierdes más que ellas.

diagram-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] Las { $count } parejas
    }
diagram-combine = Combinar: mueve sobre una pieza tuya
diagram-combine-caption = La torre se une al caballo: es un Knook.
diagram-split = Separar: una parte sale con su movimiento
diagram-split-caption = El caballo salta y la torre se queda.
diagram-pikeman = El piquero
diagram-pikeman-caption = Salta dos casillas en línea recta, sobre lo que sea, o da un paso en diagonal.
