review-progress =
    { $count ->
        [one] {"**"}Revisando { $count } posición…**
       *[other] {"**"}Revisando { $count } posiciones…**
    }
review-progress-note = Sigue aunque te vayas. Puedo actualizar este mensaje durante 15 minutos. Después, pulsa **Actualizar**.
review-nothing = Esta partida terminó sin ninguna jugada, así que no hay nada que revisar.
review-expired = Esa revisión caducó o su partida cambió. Pulsa **Revisar** en la partida para hacer otra.
review-not-over = Esta partida está en curso, así que no tiene revisión. Pulsa **Revisar** cuando termine.
review-too-long = Esta partida tiene { $count } jugadas y otras acciones, y reviso hasta { $most }. `/export` da su registro, y `knook review` en tu PC admite cualquier longitud.
review-no-replay = No puedo reproducir esta partida, así que no puedo revisarla. `/board` muestra cómo terminó.
review-button = Revisar
review-button-refresh = Actualizar
review-button-overview = Resumen
review-button-test = Ponme a prueba
review-button-roll = Tirada clave
review-button-another = Probar otra

review-heading = **Revisión** de { $variant }.
review-own-worst = Tu principal momento clave fue **{ $move }**. Tu probabilidad de victoria bajó del { $before } al { $after }.
review-side = { $side }: { $accuracy } de precisión, { $faults }.
review-side-clean = { $side }: { $accuracy } de precisión, no encontré errores.
review-side-no-move = { $side }: ninguna jugada.
review-side-no-move-faults = { $side }: ninguna jugada, y { $faults }.
review-count-blunder =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-count-mistake =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-points = **Momentos clave**
review-no-points = No encontré ninguna jugada que por sí sola cambiara claramente la partida.
review-point-blunder = { $move }, error grave { FORM($color, "del") }
review-point-mistake = { $move }, error { FORM($color, "del") }
review-point-inaccuracy = { $move }, imprecisión { FORM($color, "del") }
review-luck = **Suerte**, que no cuenta en la precisión
review-no-battle = No hubo ninguna batalla.
review-note =
    { $days ->
        [one] Son estimaciones mías, de un análisis corto. La revisión se guarda { $days } día.
       *[other] Son estimaciones mías, de un análisis corto. La revisión se guarda { $days } días.
    }

review-graph-caption = Probabilidad de victoria { FORM($color, "del") }
review-graph-accuracy = precisión
review-graph-no-moves = Sin jugadas
review-graph = Un gráfico de la probabilidad de victoria { FORM($color, "del") }. Empieza en { $first } y termina en { $last }. Su mínimo es { $lowest } y su máximo, { $highest }.
review-graph-point = Momento clave { $letter }: { $point }; después queda en { $chance }.
review-graph-roll = Un dado marca la tirada más importante, en la jugada { $number }.

review-page-blunder = **Momento clave { $letter }**: un error grave en la jugada { $number }
review-page-mistake = **Momento clave { $letter }**: un error en la jugada { $number }
review-page-inaccuracy = **Momento clave { $letter }**: una imprecisión en la jugada { $number }
review-played = { CAPITAL(FORM($color, "el")) } eligieron { $choice }.
review-legend-played = Flecha fina: lo jugado.
review-legend-better = Flecha ancha: lo mejor.
review-legend-targets = Casillas con nombre: objetivos de una carta.

retry-choice = **{ $choice }**
retry-choice-after-cards = Tras tus cartas, **{ $choice }**
retry-passing = Pasar
retry-name = { $color }, otro intento
retry-task = **Momento clave { $letter }**, jugada { $number }. { CAPITAL(FORM($color, "el")) } eligieron { $choice }. Encuentra algo mejor.
retry-done = Momento clave { $letter }, otro intento: { $line }
retry-no-dice = Un ataque se juzga por su probabilidad. No se tiraron dados para esta imagen.
retry-card-best = ✅ { $tried } también es mi elección. Ahora termina el turno.
retry-card-good = ✅ { $tried } no puede hacer mucho daño. Ahora termina el turno.
retry-best = ✅ { $tried } es lo mejor que encontré. La probabilidad de victoria { FORM($color, "del") } es del { $after }.
retry-equal = ✅ { $tried } vale casi lo mismo que mi elección. La probabilidad de victoria { FORM($color, "del") } es del { $after } con ambas.
retry-good = ✅ { $tried } vale casi lo mismo que mi elección. La probabilidad de victoria { FORM($color, "del") } es del { $after }, y del { $before } con la mía.
retry-same = ❌ { $tried } es lo que se jugó en la partida.
retry-blunder = ❌ { $tried } es un error grave.
retry-mistake = ❌ { $tried } es un error.
retry-inaccuracy = ❌ { $tried } es una imprecisión.
retry-beats-game = Aun así es mejor que lo de la partida, { $choice }, que dejaba un { $chance }.

slow-pgn-progress =
    { $total ->
        [one] Escribiendo el PGN: { $done } de { $total } partida…
       *[other] Escribiendo el PGN: { $done } de { $total } partidas…
    }
slow-gif-description = La partida, jugada a jugada.
