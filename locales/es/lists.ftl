games-pgn-cut = Solo caben { $games } de las { $total } partidas, las primeras, en un archivo que Discord acepte.
games-pgn-missing =
    { $count ->
        [one] Falta { $count } partida, eliminada o ilegible.
       *[other] Faltan { $count } partidas, eliminadas o ilegibles.
    }
games-option-paused = { $color }, { $stage }, en pausa
games-option-mine = { $color }, { $stage }, tu turno
games-option-theirs = { $color }, { $stage }
games-against = { $variant } contra { $name }
games-outage =
    { $isOver ->
        [true] ⏸️ en espera hasta que Discord vuelva a funcionar
       *[false] ⏸️ reloj detenido hasta que Discord vuelva a funcionar
    }
games-vacation = ⏸️ reloj detenido por vacaciones, que terminan { $when }
games-due = vence { $when }
games-move = jugada { $move }
games-invitation = { $variant } de { $name }
games-challenge = **Desafío**
games-more-challenges =
    { $count ->
        [one] - Y { $count } desafío más
       *[other] - Y { $count } desafíos más
    }
games-page = -# Partidas { $first } a { $last } de { $total }.
games-unreadable =
    { $count ->
        [one] -# No se puede leer { $count } partida tuya. Avisa a quien aloja este bot.
       *[other] -# No se pueden leer { $count } partidas tuyas. Avisa a quien aloja este bot.
    }
games-button-cancel =
    { $count ->
        [one] Cancelar { $count } desafío abierto
       *[other] Cancelar mis { $count } desafíos abiertos
    }
games-no-thread = sin hilo
games-needs-fix = ⏸️ en pausa, elígela abajo
games-thinking = Knook está pensando
games-unshown = ⏸️ reloj detenido hasta que publique mi próximo mensaje
games-starting = empezando
games-over = **Terminada**
games-your-turn = **Tu turno**
games-their-turn = Turno del rival
games-none = No tienes partidas en curso aquí. Empieza una con `/challenge`.
games-menu-answer = Responder a un desafío
games-menu-fix = Arreglar una partida o rendirse
games-menu-resign = Rendirse en una partida
games-button-next = Página siguiente
games-button-new-thread = Nuevo hilo aquí
games-button-retry = Reintentar
games-button-dismiss = Ocultar
games-button-resign = Rendirse
games-button-back = Atrás
games-new-thread = La partida tendrá un hilo nuevo aquí, y te añadiré a él junto con tu rival.
games-retrying = Lo intento de nuevo. Si Discord sigue rechazándolo, `/games` mostrará la partida en pausa.
games-challenges-cancelled = Tus desafíos abiertos se cancelaron.
games-finished-of = **Partidas terminadas** de { $player }
games-versus = { $white } vs { $black }
games-ended-at = { $variant }, terminó en la jugada { $move }
games-stretch-all = { $total } en total
games-stretch = { $first } a { $last } de { $total }
games-shelf-note = -# { $stretch }, primero las más recientes. El primer nombre lleva las blancas.
games-shelf-pgn = { $heading } en PGN, primero las más recientes: { $stretch }.
games-button-watch = Observar
games-button-my-finished = Mis terminadas
games-button-all-finished = Todas las terminadas
games-running = **Partidas en curso**
games-finished = **Partidas terminadas**
games-no-result = sin resultado
games-paused = en pausa
games-shelf-empty = No hay ninguna en los canales que puedes ver.
games-menu-review = Revisar una partida
games-button-newer = Más recientes
games-button-older = Más antiguas
games-button-pgn-all = PGN de todas
games-button-pgn-here = PGN desde aquí
games-button-mine = Mis partidas
games-button-pgn-older = PGN de anteriores

results-sides-were = **{ $variant }**: { $white } jugó con blancas y { $black } con negras.
results-sides = **{ $variant }**: { $white } juega con blancas y { $black } con negras.
results-play-in = Se juega en { $thread }.
results-withdrawn = Este resultado se retiró, porque su partida está en un canal que no todos aquí pueden ver.
results-of-variant =
    { $isAll ->
        [true] solo de { $variant }
       *[false] { $count } de { $variant }
    }
results-mover = - { $name } **{ $points }** en { $variant }
results-upset = - { $variant }: { $winner } venció a { $loser }, que tenía { $gap } puntos más
results-week = **Partidas del { $first } al { $last }**
results-total =
    { $count ->
        [one] { $count } partida terminada: { $variants }.
       *[other] { $count } partidas terminadas: { $variants }.
    }
results-computer = Knook jugó en { $count }.
results-someone = alguien
results-opening = El hilo se está abriendo…
results-reopened = Un administrador reabrió esta partida, así que aún no tiene resultado.
results-movers = **Cambios de puntuación**
results-upsets = **Sorpresas**
results-public-only = -# Se cuentan las partidas de los canales que todos aquí pueden ver.
results-a-player = Alguien
