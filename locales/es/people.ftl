settings-theme-classic = Clásico
settings-theme-colorblind = Apto para daltonismo
settings-theme-green = Verde de torneo
settings-theme-night = Noche
settings-side-own = Mi bando abajo
settings-side-white = Siempre las blancas abajo
settings-side-black = Siempre las negras abajo
settings-switch-reminders = Recordatorios
settings-switch-confirm = Confirmar jugadas
settings-switch-warn = Alerta de rey
settings-switch-describe = Describir en texto
settings-intro = Tus ajustes, en todos los servidores. El tablero de un hilo usa los ajustes de quien tiene el turno.
settings-explained = **Recordatorios** te avisa una vez antes de que se acabe tu tiempo. **Confirmar jugadas** pregunta antes de cada jugada y de cada carta que escribes. **Alerta de rey** pregunta antes de que dejes a tu rey en peligro, en los juegos con dados. **Describir en texto** detalla la posición con cada tablero, para lectores de pantalla.
settings-themes = Tema del tablero
settings-sides = Orientación
settings-blocks = Personas bloqueadas
settings-theme = Tema: { $theme }
settings-switch =
    { $isOn ->
        [true] { $name }: sí
       *[false] { $name }: no
    }
forget-done = Tus datos se eliminaron.
forget-backups = Las copias de seguridad diarias los conservan 7 días más. Las otras, hasta que las elimine quien aloja Knook.
forget-question =
    ¿Eliminar todo lo que Knook guarda sobre ti, en todos los servidores? No se puede deshacer.
    - Te rindes en tus partidas en curso, y se eliminan tus puntuaciones, progreso, mazos y ajustes.
    - Sales de tus torneos. No puedes volver a uno que ya empezó.
    - Tus rivales conservan sus partidas, sin tu nombre.
    - Si alguien te bloqueó o un servidor te vetó, eso se mantiene, solo con tu ID de Discord. Tus propios bloqueos se eliminan.
    - Los mensajes que ya están en Discord se quedan ahí.
forget-yes = Eliminar mis datos
forget-no = Conservarlos
settings-unknown = No conozco ese ajuste. Abre `/settings` otra vez.
block-number = Número { $place } de la lista
block-list = **Personas que bloqueaste**
block-nobody = No has bloqueado a nadie.
block-menu-remove = Desbloquear a alguien
block-menu-add = Bloquear a alguien
block-settings = Ajustes
block-explained = Una persona bloqueada no puede desafiarte ni aceptar tus desafíos, en ningún servidor. No se lo digo. Las partidas en curso siguen, y un torneo aún puede emparejarte con ella. Esta lista está en `/settings`.
bar-list = **Personas vetadas en Knook en este servidor**
bar-nobody = No hay vetos. `/admin bar` con un `player` veta a esa persona.
bar-lift = Quitar un veto
bar-explained = Una persona vetada solo puede terminar sus partidas en curso y usar `/forget`. `/admin rule` puede terminar esas partidas. La persona sigue en sus torneos hasta que uses `/tournament remove`.
block-not-person = Eso no es una persona. Elige a una.
block-removed = Desbloqueaste a { $person }.
block-added = Bloqueaste a { $person }.
bar-lifted = { $person } ya puede volver a usar Knook aquí.
bar-bot = No se puede vetar a un bot. Elige a una persona.
bar-added = Vetaste a { $person }, y sus desafíos pendientes se cancelaron.
bar-refusal = Un administrador te vetó en Knook en este servidor. Aún puedes terminar tus partidas aquí y usar `/forget`.
block-yourself = No puedes bloquearte.
bar-yourself = No puedes vetarte.
block-full = Has bloqueado a { $most } personas, que es el límite. Desbloquea antes a alguien en `/settings`.
bar-full = Aquí hay { $most } personas vetadas, que es el límite. Quita antes un veto con `/admin bar`.
rating-none = sin puntuación
rating-games =
    { $count ->
        [one] { $count } partida puntuada
       *[other] { $count } partidas puntuadas
    }
rating-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
rating-small-print =
    { $unsettled ->
        [true] El signo ? marca una puntuación aún provisional. Las partidas contra Knook no cuentan.
       *[false] Las partidas contra Knook no cuentan.
    }
rating-leaderboard = **{ $variant }** en este servidor
rating-no-games = Aún no ha terminado ninguna partida puntuada.
rating-other-variant = Otra variante
rating-profile-line =
    { $unrated ->
        [0] { $variant }: { $rating } · { $record }
       *[other] { $variant }: { $rating } · { $record }, con { $unrated } sin puntuar
    }
rating-profile = { $person } en este servidor
rating-profile-empty = { $person } no ha terminado aquí ninguna partida contra otra persona.
rating-profile-unplayed = { $variant }: aún sin partidas
rating-levels-beaten = Mejor victoria contra Knook: { $levels }.
rating-level-in = nivel { $level } en { $variant }
rating-against =
    { $several ->
        [true] Tú contra esta persona: { $record }, en todas las variantes.
       *[false] Tú contra esta persona: { $record }.
    }
rating-chart-alt = Puntuación en { $variant }, de { $first } a { $last }.
rating-chart-span =
    { $count ->
        [1] La última partida puntuada
       *[other] Las últimas { $count } partidas puntuadas
    }
rating-of-knook = No tengo puntuación, y las partidas contra mí no cuentan. Para verlas, usa `/games` conmigo como `player`.

language-button = Idioma
language-automatic = El de Discord
language-named = { $name }
language-explained = ¿En qué idioma lees? Tus partidas también se publican en él, si tu rival lee el mismo.
