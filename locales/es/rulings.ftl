ruling-effect-counts = Este resultado cuenta en { $title }, y las partidas ya emparejadas se mantienen.
ruling-effect-unscored = Nadie suma puntos por ella en { $title }.
ruling-effect-decides = Esto decide quién pasa en { $title }.
ruling-effect-replayed = Luego vuelven a enfrentarse en { $title }.
ruling-effect-forfeited = En { $title } no se repite: quien se retiró pierde el duelo.
ruling-effect-stands = El cuadro de { $title } queda igual, porque su siguiente partida ya está emparejada.
ruling-effect-waits = { $title } espera el nuevo resultado.
ruling-reinstates = Vuelve quien quedó fuera por faltar a sus partidas.
ruling-after-end = El torneo ya terminó. Si cambia quién lo gana, lo anuncio.
ruling-is-void = la partida queda invalidada
ruling-is-reopen = la partida se reabre
ruling-is-time =
    { $count ->
        [0] hay { $time } más
       *[other] hay { $time } más para { $names }
    }
ruling-is-win = gana { $name }
ruling-is-draw = la partida queda en tablas
ruling-reason = Motivo: { $reason }
ruling-a-manager = un administrador
ruling-ratings = Puntuaciones: { $changes }.
ruling-holds = { CAPITAL(FORM($color, "el")) } tienen { $cards }.
ruling-hands-shown = La exportación mostró las manos, así que se informa a ambos bandos.
ruling-new-seed = -# Las tiradas y las cartas robadas salen de una semilla nueva. Su SHA-256: `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Decisión** de { $manager }, en su propia partida: { $decision }.
       *[false] ⚖️ **Decisión** de { $manager }: { $decision }.
    }
ruling-reason-refused = -# Se omite el motivo, porque el AutoMod de este servidor rechazó el mensaje.
ruling-decks-shown = El final mostró los dos mazos, así que **Mazos** los sigue mostrando a todos.
ruling-button-void = Invalidar
ruling-button-reopen = Reabrir
ruling-state-drawn = tablas
ruling-state-void = sin resultado
ruling-state-running = en curso
ruling-game = { $variant }, { $white } contra { $black }
ruling-a-win = una victoria de { $name }
ruling-a-draw = un empate
ruling-state-won = ganaron { FORM($color, "el") }
ruling-case = { $white } vs { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · jugada { $move } · inicio: { $day }
ruling-none-of = { $player } no tiene partidas en un canal que puedas ver.
ruling-none = Este servidor no tiene partidas en un canal que puedas ver.
ruling-which-of = ¿Sobre qué partida de { $player } es la decisión?
ruling-button-time = Añadir { $time }
ruling-button-win = Ganan { FORM($color, "el") } ({ $name })
ruling-waits = Está esperando a { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Decisión de { $manager }, en su propia partida: { $decision }.
       *[false] -# Decisión de { $manager }: { $decision }.
    }
ruling-count = -# Lleva { $count } de las { $most } decisiones que admite una partida.
ruling-menu-time = Añadir tiempo a { $names }
ruling-record-changed = En el historial de los jugadores, { $next } reemplaza a { $old }.
ruling-record-removed = Se quita { $old } del historial de los jugadores.
ruling-record-added = Se añade { $next } al historial de los jugadores.
ruling-set-up-again = Ambos bandos despliegan de nuevo.
ruling-hands = Las dos manos se muestran a ambos bandos.
ruling-reseeded = Su semilla ya se mostró, así que las tiradas y las cartas robadas salen de una nueva.
ruling-stops = El juego se detiene en la jugada { $move } y no podrá continuar.
ruling-goes-on = El juego sigue desde la jugada { $move }, con el tiempo completo para { $names } en cuanto el hilo lo muestre.
ruling-which = ¿Sobre qué partida es la decisión? Estas son las últimas. La opción `player` muestra todas las de una persona.
ruling-menu-running = Una partida en curso
ruling-menu-finished = Una partida terminada
ruling-button-newer = Más recientes
ruling-button-older = Más antiguas
ruling-button-draw = Tablas
ruling-seat-empty = -# No se puede reabrir, porque uno de sus jugadores dejó Knook.
ruling-choose = ¿Qué decides? Te pregunto antes de cambiar nada.
ruling-no-ratings = No cambia ninguna puntuación.
ruling-told = En su hilo se dirá que lo decidiste tú, y por qué.
ruling-told-later = No puedo acceder a su hilo. Cuando eso se arregle, allí se dirá que lo decidiste tú, y por qué.
ruling-own-game = Es tu propia partida, y el mensaje lo indica.
ruling-button-confirm = Confirmar
ruling-button-back = Atrás
ruling-button-leave = Dejarla así
ruling-question = **¿Decides que { $decision }?**
ruling-made = Decidiste que { $decision }.
ruling-end-question = ¿Terminar esta partida sin resultado? El juego no podrá continuar.
ruling-button-end = Terminar la partida
ruling-already-over = Esa partida ya terminó. `/admin rule` puede cambiar su resultado.
ruling-unseen = Esa partida está en un canal que no puedes ver. Habla con un administrador que sí pueda.
ruling-not-a-link = Eso no es un enlace al hilo de una partida. Omite `game` para elegir de una lista.
ruling-expired = Esta decisión caducó. Empiézala de nuevo con `/admin rule`.
ruling-moved-on = Esta partida, sus puntuaciones o su torneo cambiaron desde que te pregunté, así que este toque no cambió nada. `/admin rule` muestra cómo está.
ruling-too-many = Esta partida ya tuvo { $most } decisiones, que es el límite. Queda como está.
ruling-needs-reason = Una decisión necesita un motivo, que se comunica a los jugadores.
ruling-long-reason = Ese motivo tiene { $length } caracteres. Acórtalo a { $most } como máximo.
