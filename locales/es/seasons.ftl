season-name = { $name }, temporada { $season }
season-name-division = { $name }, temporada { $season }, división { $division }
season-button-again = Repetir torneo
season-opened = Se abrió { $title } en { $channel }, con los mismos jugadores.
season-repeats = Cuando termine, abro la siguiente temporada.
season-repeats-league = Cuando termine, abro la siguiente temporada. Si hay más de { $most } jugadores, se reparten en divisiones.
season-waiting = Empieza en cuanto se unan { $least } jugadores.
season-carried = Siguen de la vez anterior: { $names }. Pulsa **Salir** para no participar.
season-division-top =
    { $movers ->
        [1] El último puesto baja de división. Las otras divisiones están en `/tournament show`.
       *[other] Los últimos { $movers } puestos bajan de división. Las otras divisiones están en `/tournament show`.
    }
season-division-middle =
    { $movers ->
        [1] El primer puesto sube de división, y el último baja.
       *[other] Los { $movers } mejores suben de división, y los últimos { $movers } bajan.
    }
season-division-bottom =
    { $movers ->
        [1] El primer puesto sube de división.
       *[other] Los { $movers } mejores suben de división.
    }
season-going-up = Ascenso a la división { $division }: { $names }.
season-going-down = Descenso a la división { $division }: { $names }.
season-past-winner =
    { $count ->
        [1] Ganó la temporada { $season }: { $names }
       *[other] Ganaron la temporada { $season }: { $names }
    }
season-titles = 🏆 **Títulos: { $count }**
season-cancel-ends = No se abrirán más temporadas automáticamente.
season-cancel-divisions = Esto cancela todas las divisiones que siguen en juego.
season-may-not-open = Pide a quien administre este servidor o sus eventos que pulse **Repetir torneo**.
season-already-open = Ya se repitió. La temporada más reciente está en `/tournament show`.
season-not-over = Esta temporada sigue en juego. Su clasificación está en `/tournament show`.

season-digest-running =
    { $count ->
        [one] Hay { $count } partida en curso. `/games` la muestra.
       *[other] Hay { $count } partidas en curso. `/games` las muestra.
    }
season-digest-open =
    { $count ->
        [0] 🏆 { $title } tiene la inscripción abierta, y aún no se ha unido nadie.
        [one] 🏆 { $title } tiene la inscripción abierta, con { $count } jugador por ahora.
       *[other] 🏆 { $title } tiene la inscripción abierta, con { $count } jugadores por ahora.
    }
season-digest-playing = 🏆 { $title } está en juego.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title }: { $names } va en cabeza.
       *[other] 🏆 { $title }: { $names } van en cabeza.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title }: ganó { $names }.
       *[other] 🏆 { $title }: { $names } compartieron el primer puesto.
    }
season-digest-no-results = No terminó ninguna partida.
season-digest-vote = 🗳️ { $variant }: { $white } contra { $black }, una partida por votación.
