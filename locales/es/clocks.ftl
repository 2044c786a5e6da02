deadline = El tiempo se acaba { $when }.
deadline-brief = ⏳ { $when }
deadline-each = El tiempo se acaba { $each }.
deadline-of = { $when } para { $name }
bank-days = { $days }d{ $hours }h
bank-hours = { $hours }h{ $minutes }m

vacation-not-away = Tus relojes están en marcha. `/vacation` con un número de días los detiene, en las partidas con reloj de un día o más.
vacation-until = Tus relojes están detenidos hasta el { $until }, en las partidas con reloj de un día o más.
vacation-unstopped =
    { $count ->
        [one] Tienes { $count } partida con un reloj más corto, que **sigue en marcha**. `/games` muestra tus plazos.
       *[other] Tienes { $count } partidas con un reloj más corto, que **sigue en marcha**. `/games` muestra tus plazos.
    }
vacation-how-to-end = Mover, empezar una partida o `/vacation days:0` termina las vacaciones y te devuelve lo que sobre.
vacation-days-left =
    { $count ->
        [one] Te queda { $count } día de vacaciones este año.
       *[other] Te quedan { $count } días de vacaciones este año.
    }
vacation-ask-move = Estás de vacaciones, así que eso **aún no se jugó**. ¿Terminar las vacaciones y jugarlo?
vacation-ask-start = Estás de vacaciones, así que **aún no empezó nada**. ¿Terminar las vacaciones y seguir?
vacation-ask-note = Todos tus relojes volverán a correr, y conservas los días que no usaste.
vacation-end = Terminar vacaciones
vacation-stay = Seguir de vacaciones
vacation-ended = Tus vacaciones terminaron.
vacation-question-closed = Esa pregunta ya está cerrada, así que este toque no hizo nada. `/games` muestra cómo van tus partidas.
vacation-away = Estás de vacaciones, y se terminan si juegas.
vacation-too-long =
    { $left ->
        [one] Te queda { $left } día de vacaciones este año. Elige de 0 a { $left }.
       *[other] Te quedan { $left } días de vacaciones este año. Elige de 0 a { $left }.
    }
