tournament-format-league =
    { $form ->
       *[plain] liga
        [el] la liga
    }
tournament-format-swiss =
    { $form ->
       *[plain] suizo
        [el] el suizo
    }
tournament-format-knockout =
    { $form ->
       *[plain] eliminatoria
        [el] la eliminatoria
    }
tournament-former-player = Exparticipante
tournament-unnamed = { CAPITAL(FORM($format, "el")) }
tournament-withdraw-league = ¿Retirarte del torneo { $title }? Te rindes en tus partidas en curso y pierdes las que faltan. Si jugaste menos de la mitad de tus partidas, no cuenta ninguna. No podrás volver a unirte.
tournament-withdraw-swiss = ¿Retirarte del torneo { $title }? Te rindes si tienes una partida en curso, y no se te empareja más. Tus resultados se mantienen. No podrás volver a unirte.
tournament-withdraw-knockout = ¿Retirarte del torneo { $title }? Te rindes si tienes una partida en curso, y pasa tu rival. No podrás volver a unirte.
tournament-joined = Te uniste al torneo { $title }. Te aviso cuando empiece tu primera partida. `/rules` explica cómo jugar.
tournament-joined-late = Te uniste al torneo { $title } desde la ronda { $round }, sin puntos por las anteriores. Te aviso cuando se empareje.
tournament-has-blocked = Bloqueaste a { $people }, pero este torneo no tiene en cuenta los bloqueos al emparejar. Solo tú ves esto.
tournament-left =
    { $isOpen ->
        [true] Saliste del torneo { $title }.
       *[false] Te retiraste del torneo { $title }.
    }
tournament-back = Vuelves al torneo { $title }, con tus puntos. Te aviso si te toca otra partida.
tournament-remove-question =
    { $count ->
        [1] ¿Sacar a { $player } del torneo { $titles }? No podrá volver a unirse.
       *[other] ¿De qué torneo sacar a { $player }? No podrá volver a unirse.
    }
tournament-removed = Sacaste a { $player } del torneo { $title }.
tournament-started =
    { $rounds ->
        [one] { $title } empezó, con { $players } jugadores y { $rounds } ronda. Yo abro los hilos y aviso a los jugadores. No tienes que hacer nada más.
       *[other] { $title } empezó, con { $players } jugadores y { $rounds } rondas. Yo abro los hilos y aviso a los jugadores. No tienes que hacer nada más.
    }
tournament-cancel-question =
    { $isOpen ->
        [true] ¿Cancelar { $title }? No se puede deshacer.
       *[false] ¿Cancelar { $title }? Termina sin que gane nadie. Las partidas en las que ambos movieron se juegan hasta el final, y las demás se anulan. No se puede deshacer.
    }
tournament-cancelled = Se canceló { $title }.
tournament-pgn =
    { $isRunning ->
        [true] Las partidas del torneo { $title } hasta ahora, en un solo PGN.
       *[false] Las partidas del torneo { $title }, en un solo PGN.
    }
tournament-button-withdraw = Retirarme
tournament-button-stay = Seguir jugando
tournament-remove-running = Si el torneo ya empezó, esa persona pierde sus partidas por abandono, y se lo digo en el canal.
tournament-button-remove = Sacar
tournament-button-keep-player = No sacar
tournament-button-cancel-it = Cancelarlo
tournament-button-keep = Mantenerlo
tournament-entry-open = { CAPITAL($format) }, inscripción abierta, { $day }
tournament-entry-running = { CAPITAL($format) }, en curso, { $day }
tournament-entry-finished = { CAPITAL($format) }, terminó, { $day }
tournament-entry-cancelled = { CAPITAL($format) }, se canceló, { $day }
tournament-entry-too-few = { CAPITAL($format) }, no se jugó, { $day }
tournament-entry-expired = { CAPITAL($format) }, caducó, { $day }
tournament-stuck =
    { $count ->
        [one] ⏸️ No puedo publicar en { $count } partida. **Publicar aquí** le da un hilo nuevo en este canal.
       *[other] ⏸️ No puedo publicar en { $count } partidas. **Publicar aquí** da a cada una un hilo nuevo en este canal.
    }
tournament-button-pgn = PGN
tournament-more-pages = -# En Clasificación ves tu puesto y el de los demás.
tournament-button-join = Unirme
tournament-button-leave = Salir
tournament-button-start = Empezar
tournament-button-cancel = Cancelar
tournament-button-previous = Anterior
tournament-button-next = Siguiente
tournament-button-move = Publicar aquí
tournament-button-cancel-tournament = Cancelar torneo
tournament-menu = Otro torneo
tournament-about-league =
    { $double ->
        [true] Todos contra todos a doble vuelta
       *[false] Todos contra todos a una vuelta
    }, { $games ->
        [1] con una partida a la vez.
       *[other] con hasta { $games } partidas a la vez.
    }
tournament-one-evening = **Preséntate al inicio y quédate.** Cada partida empieza en cuanto es posible.
tournament-about-swiss =
    { $rounds ->
        [0] Unas pocas rondas de una partida, contra rivales con puntos parecidos. No se elimina a nadie.
        [1] Una ronda de una partida, contra rivales con puntos parecidos. No se elimina a nadie.
       *[other] Hasta { $rounds } rondas de una partida, contra rivales con puntos parecidos. No se elimina a nadie.
    }
tournament-about-knockout = Si pierdes, quedas fuera. Si hay tablas, se repite con los colores cambiados. Tras unas segundas tablas, pasa quien sea mejor cabeza de serie.
tournament-status-cancelled = El torneo se canceló.
tournament-status-too-few = El torneo no se jugó, porque había menos de { $least } jugadores a la hora de empezar.
tournament-status-expired = El torneo caducó, porque nadie lo inició.
tournament-kind =
    { $double ->
        [true] { CAPITAL($format) } de { $variant } a doble vuelta.
       *[false] { CAPITAL($format) } de { $variant }.
    }
tournament-entrants =
    { $count ->
        [one] **{ $count } participante**, de un máximo de { $most }: { $names }.
       *[other] **{ $count } participantes**, de un máximo de { $most }: { $names }.
    }
tournament-starts-by = Empieza cuando { $organiser } pulse Empezar.
tournament-starts-by-manager = Empieza cuando un administrador pulse Empezar.
tournament-starts-at = Empieza el { $date }, { $fromNow }.
tournament-threads = Abro un hilo por partida y aviso a sus jugadores. Si no te presentas, pierdes esa partida.
tournament-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
tournament-over =
    { $count ->
        [0] Terminó sin que ganara nadie.
        [1] Terminó: **gana { $names }**.
       *[other] Terminó: **{ $names } comparten el primer puesto**.
    }
tournament-ended-early = -# Terminó tras la ronda { $round }: quedaban muy pocos jugadores para otra sin repetir rival ni descanso.
tournament-decided =
    { $count ->
        [one] Con resultado: { $done } de { $count } partida.
       *[other] Con resultado: { $done } de { $count } partidas.
    }
tournament-stages = de { $first } a { $last }
tournament-playing =
    { $count ->
        [one] En juego: { $stage }, con { $count } partida en curso.
       *[other] En juego: { $stage }, con { $count } partidas en curso.
    }
tournament-nobody = Aún no se ha unido nadie.
tournament-pairing = Se están emparejando las partidas.

tournament-not-organiser = Solo puede hacer eso quien lo organiza, o quien administra este servidor o sus eventos.
tournament-double-league = `double` es solo para una liga.
tournament-rounds-range = Un suizo tiene de 1 a { $most } rondas.
tournament-rounds-swiss = `rounds` es solo para un suizo.
tournament-start-passed = Esa hora de inicio ya pasó. La fecha y la hora se leen en UTC.
tournament-start-far = El inicio puede ser como mucho dentro de { $time }.
tournament-too-many = Este servidor tiene { $most } torneos abiertos o en curso, que es el límite. Puedes cancelar uno en `/tournament show`.
tournament-may-not-create = Crear un torneo requiere el permiso Gestionar servidor, Gestionar eventos o Crear eventos.
tournament-not-open =
    { $isLive ->
        [true] Este torneo ya empezó.
       *[false] Este torneo ya terminó.
    }
tournament-needs-players = Un torneo necesita al menos { $least } jugadores. Espera a que más personas pulsen Unirme.
tournament-is-over = Este torneo ya terminó.
tournament-player-gone = Esa persona ya no está en este torneo.
tournament-already-joined = Ya te uniste.
tournament-shut-out = Se te dio de baja de este torneo, y no puedes volver a unirte.
tournament-closed = Este torneo está en marcha y no admite más jugadores.
tournament-full = Este torneo está completo, con { $most } jugadores.
tournament-not-withdrawn = Ese botón es solo para quienes fueron dados de baja.
tournament-not-joined = No te has unido a este torneo.
tournament-already-out = Ya estás fuera de este torneo.
tournament-just-started = El torneo acaba de empezar. Pulsa Salir otra vez si quieres retirarte.
tournament-built-on = La eliminatoria ya emparejó su siguiente partida con este resultado, así que esta no se puede reabrir. Aún se puede cambiar su resultado para las puntuaciones.
tournament-not-kept = Ese torneo ya no está guardado. `/tournament show` muestra los que sí.
tournament-player-in-none = Esa persona no está en ningún torneo abierto o en curso. `/tournament show` muestra quiénes están.
tournament-none = No hay torneos que mostrar. Quien administre este servidor o sus eventos puede crear uno con `/tournament create`.
tournament-may-not-write = Sus partidas se juegan en hilos de { $channel }, donde tú o yo no podemos escribir. Habla con quien lo organiza.
tournament-default-name = { CAPITAL($format) } de { $variant }
tournament-no-format = Elige un formato: liga, suizo o eliminatoria.
tournament-time-unread = No entiendo esa hora de inicio.
tournament-time-order = En esa fecha podría ir primero el día o el mes.
tournament-time-dash = La última parte de esa hora de inicio podría ser una zona horaria o una hora de fin.
tournament-time-zone = Hay más de una zona horaria con ese nombre.
tournament-time-hour = Ese inicio necesita una hora, con `am` o `pm` o en formato de 24 horas.
tournament-time-midnight = La medianoche podría ser el principio o el final de ese día.
tournament-time-weekday = Esa fecha cae en otro día de la semana.
tournament-time-help = { $doubt } Escribe `en 3 días`, `mañana a las 20:00` o `{ $day } 18:00` para UTC, o `{ $day } 18:00 +2` para tu zona.
