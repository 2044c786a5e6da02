command-seek = Buscar partidas: Knook te encuentra rivales
command-seek-variant = Qué juego
command-seek-games = Cuántas partidas a la vez (por defecto, 1)
seek-any-variant = Cualquier juego
seek-open = Buscar partidas
seek-intro = **Buscar partidas.** Cuando tengas pocas, te busco rival y te aviso.
seek-intro-live = **Una partida ahora.** A este ritmo busco durante { $time }, así que no te alejes.
seek-chosen = Elegiste { OR($variants) }, { $clock }. Las partidas son puntuadas.
seek-no-variant = Toca al menos un juego.
seek-clock-menu = A qué ritmo
seek-games-menu = Cuántas a la vez
seek-at-once =
    { $games ->
        [one] { $games } partida a la vez
       *[other] { $games } partidas a la vez
    }
seek-start = Empezar
seek-save = Guardar
seek-change = Cambiar
seek-stop = Dejar de buscar
seek-resume = Ya volví
seek-knook = Mientras, jugar con Knook
seek-follow = Buscar { $variant }, { $clock }
seek-found = **Tienes una partida nueva** de { $variant } con { $opponent }. Te aviso en el hilo de la partida.
seek-own = **Buscas** { OR($variants) }, { $clock }.
seek-own-live = **Buscas una partida** de { OR($variants) }, { $clock }. Dejo de buscar { $when }.
seek-looking = Partidas con personas: { $running } de { $games }. Te aviso cuando encuentre rival.
seek-enough =
    { $games ->
        [1] Partidas con personas: { $running }. Busco otra cuando no te quede ninguna.
       *[other] Partidas con personas: { $running }. Busco otra cuando tengas menos de { $games }.
    }
seek-held =
    { $held ->
        [paused] La búsqueda está en pausa, porque se te acabó el tiempo en una partida.
        [vacation] No te busco partidas hasta que terminen tus vacaciones.
       *[no-channel] Ya no pueden empezar partidas donde lo pediste. Usa `/seek` en un canal de partidas y guarda la búsqueda de nuevo.
    }
seek-waiting = **Esperando ahora**
seek-waiter = { $person }: { OR($variants) }, { $clock }
seek-more-waiting = Más personas esperando: { $count }
seek-nobody = Ahora no hay nadie esperando para jugar contigo.
seek-busy = Otras personas que buscarán al terminar sus partidas: { $count }
seek-choosy = Alguien encaja, pero antes espero un poco por si aparece un rival nuevo o de puntuación más cercana.
seek-alone = Nadie más busca esto. Toca lo que buscan otros para jugar antes.
seek-not-seeking = Ahora no estás buscando partidas aquí.
seek-stopped = Dejé de buscarte partidas. Las que ya empezaron siguen.
seek-games-bounds = Elige de 1 a { $most } partidas a la vez.
seek-full = Ya hay { $most } personas buscando partida aquí, que es el límite. Desafía a alguna con `/challenge`.
seek-post-paired = Emparejamiento de `/seek`.
seek-post-paused = Pausé la búsqueda de partidas para { $name }. **Buscar partidas** la reanuda.
