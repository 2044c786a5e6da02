terms-rated = puntuada
terms-casual = amistosa
terms-own-decks = mazos propios
terms-two-lives = dos vidas
terms-fatigue = con fatiga
challenge-to-range = { $challenger } desafía a cualquiera con puntuación de { $range } a una partida de **{ $variant }**: { $tagline }.
challenge-to-anyone = { $challenger } desafía a cualquiera a una partida de **{ $variant }**: { $tagline }.
challenge-to-person = { $challenger } desafía a { $opponent } a una partida de **{ $variant }**: { $tagline }.
challenge-from-position =
    { $cards ->
        [true] Empieza en una posición dada, con turno { FORM($color, "del") } y sin manos iniciales: `{ $fen }`
       *[false] Empieza en una posición dada, con turno { FORM($color, "del") }: `{ $fen }`
    }
challenge-small-print = { $terms }. { $colors } Caduca { $when }.
challenge-colors-random = Colores al azar.
challenge-colors-chosen = Quien desafía lleva { FORM($color, "el") }.
challenge-position-alt = La posición inicial.
challenge-block = Bloquear
challenge-accept = Aceptar
challenge-decline = Rechazar
challenge-cancel = Cancelar
challenge-back = Atrás
challenge-post-anyway = Publicar el mío
challenge-played-in = Se jugaría en { $channel }.
challenge-match = El tuyo aún no se publicó. Ya hay un desafío parecido esperando en { $channel }:
challenge-withdrawn =
    { $how ->
        [declined] El desafío de { $challenger } ({ $variant }) fue rechazado.
       *[cancelled] El desafío de { $challenger } ({ $variant }) fue cancelado.
    }
challenge-closed =
    { $fate ->
        [expired] Este desafío de { $variant } caducó.
        [declined] Este desafío de { $variant } fue rechazado.
       *[cancelled] Este desafío de { $variant } fue cancelado.
    }
challenge-declined = { $challenger }, { $opponent } rechazó tu desafío.
challenge-gone = Este desafío caducó o fue retirado. Crea otro con `/challenge`.
challenge-my-games = Mis partidas
challenge-no-bots = Otros bots no pueden jugar. Desafía a una persona o a Knook.
challenge-level-with-person = El nivel es solo para jugar contra la máquina. Quita el nivel o el rival.
challenge-position-rated = Una partida desde una posición dada siempre es amistosa. Quita `casual` o `fen`.
start-name-late = Tardé demasiado en pedirte el nombre. Pulsa ese botón otra vez.
start-army-deleted = Eliminado de tus ejércitos guardados. **Guardar** lo recupera.
challenge-taken = Este desafío ya fue aceptado.
challenge-not-challenger = Solo quien lo creó puede cancelar este desafío.
challenge-is-own = Este desafío es tuyo. Debe responderlo otra persona.
challenge-for-another = Este desafío es para otra persona. Crea el tuyo con `/challenge`.
challenge-out-of-range = Este desafío pide una puntuación de { $range } en { $variant }, y la tuya cuenta como { $rating }. Crea el tuyo con `/challenge`.
challenge-channel-closed = Ya no pueden empezar partidas en { $channel }. Usa `/challenge` en { OR($channels) }.
challenge-lacks-permission = Esa partida sería en { $channel }, donde a ti o a mí nos falta un permiso. Habla con un administrador del servidor.
challenge-open-to-all = Este desafío está abierto a cualquiera, así que no hace falta rechazarlo.
rematch-still-running = Esta partida sigue en curso.
rematch-offered = Ya ofreciste la revancha.
rematch-begun = La revancha ya empezó. El enlace está en `/games`.
rematch-opponent-left = Tu rival dejó Knook. Busca otro con `/challenge`.
challenge-cannot-accept = No puedes aceptar este desafío. Crea el tuyo con `/challenge`.
challenge-yourself = No puedes desafiarte. Elige a otra persona o a Knook.
challenge-range-with-opponent = El rango de puntuación es solo para desafíos abiertos. Quita el rango o el rival.
challenge-too-many = Tienes { $most } desafíos abiertos, que es el límite. Cancela alguno en `/games`.
challenge-not-now = Ahora no puedes desafiar a esa persona. Inténtalo más tarde o desafía a otra.
challenge-position-over = No se puede empezar desde esa posición. { $cause } Indica una que no haya terminado.
challenge-position-ending =
    { $ending ->
        [checkmate] Es jaque mate.
        [stalemate] Es rey ahogado.
        [dead-material] Ningún bando tiene material para dar mate.
        [no-progress] Su contador de medias jugadas llegó al límite de jugadas sin progreso.
        [won] Ya está ganada.
       *[drawn] Ya son tablas.
    }
challenge-rating-bounds = La puntuación va de 0 a { $most }.
challenge-range-reversed = Ninguna puntuación es como mínimo { $min } y como máximo { $max }. Intercambia los valores.
challenge-range-below = { $max } o menos
challenge-range-above = { $min } o más
challenge-range-between = { $min } a { $max }
challenge-you-blocked = Bloqueaste a esa persona. Puedes desbloquearla en `/settings`.
challenge-you-full = Tienes { $most } partidas en curso aquí, que es el límite. Antes debe terminar una.
challenge-challenger-full = Quien desafía tiene { $most } partidas en curso aquí, que es el límite. Antes debe terminar una.
challenge-game-begun = Esa partida ya empezó.
challenge-game-over = En esa posición la partida ya habría terminado.
challenge-just-cancelled = Tu último desafío a esa persona acaba de cancelarse. Espera un minuto e inténtalo de nuevo.
challenge-tapped-twice = Tocaste dos veces, y solo cuenta la primera. `/games` muestra tus partidas.
terms-fatigue-needs-dice = La fatiga es solo para las variantes con dados.
terms-decks-need-cards = Los mazos propios son solo para las variantes con cartas, y { $variant } no tiene. Pon `variant` en { OR($others) }, o quita `decks`.
terms-lives-need-dice = Las dos vidas son solo para las variantes con dados, y { $variant } no tiene. Pon `variant` en { OR($others) }, o quita `lives`.
