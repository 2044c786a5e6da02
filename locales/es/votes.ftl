command-vote = Juega en equipo, eligiendo cada turno por votación
command-vote-start = Empieza una partida de todo el servidor contra Knook
command-vote-start-clock = Cuánto dura cada votación (por defecto, 1 día)
command-vote-start-color = El color de quienes votan (por defecto, al azar)
command-vote-start-level = El nivel de Knook (por defecto, { $level })
command-vote-start-role = Solo vota quien tenga este rol
command-vote-start-against = Un segundo rol, que juega en lugar de Knook
command-vote-show = Mira los votos de esta partida, o la lista de partidas por votación

vote-button-votes = Votos
vote-button-back = Votar: { $turn } ({ $votes })
vote-button-try = Probar
vote-button-ping = Avisarme cada turno
vote-button-unping = Quitar avisos
vote-button-refresh = Actualizar
vote-button-start-over = Retirar cartas
vote-button-resign = Votar rendición
vote-button-again = Jugar de nuevo
vote-button-retry = Reintentar n.º { $number }
vote-button-rethread = Nuevo hilo para n.º { $number }

vote-plan-resign = Rendirse
vote-plan-discard = descartar { $card }
vote-plan-army = Ejército { $number }

vote-counted = Tu voto quedó registrado. Puedes cambiarlo hasta que se cierre la votación.
vote-counted-last = Tu voto quedó registrado.
vote-own = Tu voto: **{ $turn }**.
vote-line =
    { $votes ->
        [one] **{ $turn }**: { $votes } voto
       *[other] **{ $turn }**: { $votes } votos
    }
vote-more =
    { $count ->
        [one] Y { $count } propuesta más.
       *[other] Y { $count } propuestas más.
    }
vote-none = Aún no ha votado nadie.
vote-closes = La votación se cierra { $when }.
vote-closing = La votación se está cerrando.
vote-next-decides = El próximo voto decide este turno.
vote-proposal-gone = Ya nadie vota por eso, así que tu voto no cambió.
vote-draft = Tu propuesta hasta ahora: **{ $turn }**. Será un voto cuando termines el turno.
vote-resign-question = ¿Votas por la rendición? Hace falta más de la mitad de quienes votan ahora o suelen votar.
vote-trying = Este es tu tablero privado. Nada de aquí es un voto.
vote-trying-battle = Aquí el ataque gana. Deshazlo para probar qué pasa si el defensor resiste.

vote-how-anyone = 🗳️ Cualquiera puede votar. Juega un turno para proponerlo, o apoya uno en **Votos**.
vote-how-role = 🗳️ Quien tiene el rol de un bando vota en ese bando. Juega un turno para proponerlo, o apoya uno en **Votos**.
vote-how-played = Se juega el turno más votado. Si hay empate, el que se propuso primero.
vote-tally =
    { $voters ->
        [one] La elección { FORM($color, "del") } tuvo { $votes } de { $voters } voto.
       *[other] La elección { FORM($color, "del") } tuvo { $votes } de { $voters } votos.
    }
vote-tally-tied = Ganó el desempate por haberse propuesto primero.
vote-tally-others = Otras propuestas: { $others }.
vote-tally-other = { $turn } ({ $votes })
vote-overtime = { $name } no ha elegido qué jugar, así que decide el próximo voto. Si no hay ninguno, la partida termina { $when }.
vote-helpers = Quienes más ayudaron { FORM($color, "al") }: { $people }.
vote-helper =
    { $points ->
        [one] { $person } ({ $points } punto)
       *[other] { $person } ({ $points } puntos)
    }
vote-restored = Quizá se perdieron votos recientes. **Votos** muestra si el tuyo aún cuenta.
vote-paused = No puedo publicar en el hilo de la partida. Con `/vote show` puedes reintentarlo o darle un hilo nuevo.

vote-list-empty = No hay partidas por votación en curso. Empieza una con `/vote start`.
vote-list-entry = { $number }) { $variant }: { $white } vs { $black }

vote-no-role = No tienes el rol de ningún bando de esta partida, así que solo puedes observar.
vote-both-roles = Tienes los roles de ambos bandos, así que solo puedes observar. Para votar, pide a un moderador que te quite uno.
vote-other-side = Viste esta partida desde el otro bando, así que no puedes votar en este.
vote-full = Esta votación no admite más personas, así que solo puedes observar.
vote-may-not-write = Para votar necesitas aquí el permiso **Enviar mensajes en hilos**. Habla con un administrador del servidor.
vote-cannot-try = Esa propuesta ya no está en la votación. **Votos** muestra las que sí.
vote-not-here = Esta no es una partida por votación. Empieza una con `/vote start`.
vote-only-votes = En una partida por votación no se ofrecen tablas, no se deshacen jugadas ni hay prejugadas.
vote-closed = Esa votación ya se cerró, así que esto no contó. **Votos** muestra la actual.
vote-not-your-turn = Tu bando no tiene nada que votar ahora.
vote-too-many-cards = En la propuesta no caben más cartas. Termínala con una jugada.
vote-pings-full = Ya aviso a { $most } personas de tu bando, que son todas las que caben en un mensaje. Puedes seguir el hilo.
vote-too-many = Este servidor ya tiene { $most } partidas por votación. `/vote show` las muestra.
vote-again-begun = La siguiente partida ya empezó. Encuéntrala con `/vote show`.
vote-needs-two-roles = Elige dos roles distintos, con `role` y `against`. Ninguno puede ser @everyone.
vote-level-with-role = `level` es para jugar contra Knook. Quita `level` o `against`.
