puzzle-title = **Problema de { $variant }**: { $task }.
puzzle-name = { $color }: { $task }
puzzle-card-on = { $card } en { $piece }
puzzle-field-card = { $card } { FORM($color, "del") }
puzzle-in-play = En juego: { $cards }.
puzzle-play-cards = Juega las cartas que ayuden y luego ataca.
puzzle-reply = ✅ **{ $san }** es correcta. La respuesta es **{ $reply }**: { $move }.
puzzle-not-mate = ❌ **{ $san }** no es jaque mate. Prueba otra vez.
puzzle-slow-mate = ❌ **{ $san }** no fuerza el mate a tiempo. Prueba otra vez.
puzzle-no-gain = ❌ **{ $san }** no es la jugada ganadora. Prueba otra vez.
puzzle-poor-odds = ❌ **{ $san }** gana el { $chance } de las veces, y hay algo mejor. Prueba otra vez desde el inicio.
puzzle-other-move = ❌ **{ $san }** termina tu turno sin atacar { $square }. Prueba otra vez desde el inicio.
puzzle-no-attack = ❌ Eso termina tu turno sin atacar { $square }. Prueba otra vez desde el inicio.
puzzle-hint = 💡 Fíjate en { $piece }.
puzzle-hint-cards =
    { $count ->
        [one] 💡 Juega { $count } carta y ataca con { $piece }.
       *[other] 💡 Juega { $count } cartas y ataca con { $piece }.
    }
puzzle-answer = **La solución**:
puzzle-answer-attack = **La solución**, que gana el { $chance } de las veces:
puzzle-step = **{ $san }** ({ $color }): { $move }.
puzzle-solved = ✅ **¡Resuelto!** { $line }
puzzle-solved-attack = ✅ **¡Resuelto!** { $line } gana el { $chance } de las veces, lo máximo posible. El tablero muestra el ataque ganado.
puzzle-difficulty = Dificultad aproximada de { $difficulty }, según nuestro cálculo.
puzzle-motifs = Usa { $motifs }.
puzzle-button-next = Otro problema
puzzle-button-replay = Ver paso a paso
puzzle-gone = Ya no tengo ese problema. `/puzzle` te da otro.
puzzle-changed = Ese problema no encaja con las reglas de esta versión. `/puzzle` te da otro.
puzzle-none = No tengo problemas de { $variant }. Elige otra variante.

puzzle-rating = Tu puntuación en problemas es { $rating }, y tu racha, { $streak }.
puzzle-rating-best = Tu puntuación en problemas es { $rating }, y tu racha, { $streak } (récord: { $best }).
puzzle-all-tried = Ya intentaste los { $count } problemas de { $variant }, así que este se repite y no puntúa.
puzzle-tried-before = Este ya lo intentaste, así que no puntúa.
puzzle-hinted = Con pista cuenta la mitad.
puzzle-first-try = Solo puntúa tu primer intento.
puzzle-not-counted = Viste la solución, así que no cuentas entre quienes lo resolvieron.
puzzle-resumed = Tenías este sin terminar.
puzzle-help-costs = Con una pista cuenta la mitad, y con la solución, como fallo.

daily-heading = **Problema diario, { $date }**
daily-task = { $variant }, juegan { FORM($color, "el") }: { $task }.
daily-unsolved = Nadie lo ha resuelto aún.
daily-solvers =
    { $count ->
        [one] Resuelto por { $count } persona.
       *[other] Resuelto por { $count } personas.
    }
daily-button-solve = Resolver en privado
daily-button-off = Desactivarlo
daily-off = El problema diario está desactivado. `/admin puzzle` con un `channel` lo activa.
daily-plan = Cada día a las { $hour }:00 UTC se publica un problema de { $variant } en { $channel }.
daily-next = El próximo: { $next }.
daily-on-its-way = El de hoy está en camino. El próximo: { $next }.
daily-needs-channel = El problema diario está desactivado. Indica un `channel` para activarlo.
daily-unknown-variant = No conozco esa variante. Elige una de la lista.
daily-bad-hour = La hora va de 0 a 23.
