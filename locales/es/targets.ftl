offer-card = Jugar { $card }
offer-use = Usar { $card } en vez de mover
discard-due =
    { $count ->
        [one] Puedes quedarte con { $limit }. Descarta { $count } carta para empezar tu turno.
       *[other] Puedes quedarte con { $limit }. Descarta { $count } cartas para empezar tu turno.
    }

target-part =
    { $form ->
       *[plain] { FORM($part, "el") } { FORM($pair, "del") }
        [del] { FORM($part, "del") } { FORM($pair, "del") }
    }
target-first-part =
    { $form ->
       *[plain]
            { FORM($part, "ending") ->
                [a] la primera { $part } { FORM($pair, "del") }
               *[o] el primer { $part } { FORM($pair, "del") }
            }
        [del]
            { FORM($part, "ending") ->
                [a] de la primera { $part } { FORM($pair, "del") }
               *[o] del primer { $part } { FORM($pair, "del") }
            }
    }
target-equip =
    { $form ->
      *[plain] { $card } en { $bearer }
        [el] la carta { $card } { FORM($bearer, "del") }
    }
target-field =
    { $form ->
      *[plain] { $card } { FORM($color, "del") }
        [el] la carta { $card } { FORM($color, "del") }
    }
target-buried = { FORM($piece, "un") }

target-label-piece = { $piece } { $square }
target-label-part = { $part } { FORM($pair, "del") } { $square }
target-label-first-part =
    { FORM($part, "ending") ->
        [a] primera { $part } { FORM($pair, "del") } { $square }
       *[o] primer { $part } { FORM($pair, "del") } { $square }
    }
target-label-equip = { $card } en { $bearer }
target-label-own-equip = { $card } en tu { $bearer }
target-label-own-field = Tu carta { $card }

prompt-square = ¿Dónde?
prompt-bearer = ¿En qué pieza?
prompt-victim = ¿Cuál?
prompt-card = ¿Qué carta?
prompt-first-to-swap = ¿Qué pieza intercambias?
prompt-second-to-swap = ¿Con cuál?
prompt-king-swap = ¿Con qué pieza intercambias tu rey?
prompt-sacrifice = ¿Cuál de las tuyas se destruye?
prompt-traveller = ¿Qué pieza retrocede?
prompt-returning-piece = ¿Qué pieza vuelve?
prompt-returning-pawn-square = ¿Adónde vuelve el peón?

zone-pawn-rank = en tu fila de peones
zone-spawning-area = en tu zona de salida
zone-half = en tu mitad
obstacle-no-target = No tiene objetivo.
obstacle-no-free-square = No hay casillas libres { $zone }.
obstacle-king-has-one = Tu rey ya tiene una.
obstacle-all-have-one = Todas tus piezas ya tienen una.
obstacle-no-own-bearer = No tienes { FORM(OR($pieces), "un") } que pueda llevarla.
obstacle-no-enemy-bearer = Tu rival no tiene { FORM(OR($pieces), "un") } que pueda llevarla.
obstacle-no-lone-own-bearer = No tienes { FORM(OR($pieces), "un") } sin pareja { $zone }.
obstacle-no-lone-enemy-bearer = Tu rival no tiene { FORM(OR($pieces), "un") } sin pareja { $zone }.
obstacle-none-to-revive = Necesita { FORM(OR($pieces), "un") } en tu cementerio, y una casilla libre { $zone }.
obstacle-copy-on-field = Ya controlas una copia.
obstacle-own-deck-empty = Tu mazo está vacío.
obstacle-other-hand-empty = La mano de tu rival está vacía.
obstacle-no-other-discard = No hay otra carta en tu pila de descartes.
obstacle-no-card-in-play = No hay cartas de equipo ni de campo en juego.
obstacle-none-to-swap = Necesitas dos piezas que no sean reyes, peones ni fichas.
obstacle-none-in-range = Ninguna pieza tuya puede atacar a un peón sin pareja o a una ficha del rival. Tu rey no cuenta.
obstacle-no-stand-in = Necesitas una pieza en tu mitad que no sea rey, peón ni ficha.
obstacle-none-near-pikeman = No hay piezas enemigas a dos casillas o menos de un piquero tuyo sin pareja. El rey no cuenta.
obstacle-no-pawn-or-token = No tienes peones sin pareja ni fichas.
obstacle-none-to-ransom = Necesita una torre, alfil, caballo o piquero tuyo sin pareja. En tu cementerio debe haber una pieza distinta que no sea un peón.
obstacle-too-few-buried = Necesita { $count } piezas en tu cementerio y una carta en tu mazo.
obstacle-nothing-to-sweep = No hay cartas de campo en juego, y ninguna pieza lleva equipo, sin contar los reyes.
obstacle-no-equip-on-piece = Ninguna pieza en tu mitad lleva equipo. Los reyes no cuentan.
obstacle-no-own-to-send = Necesita una pieza tuya que no sea rey, peón ni ficha, y una casilla libre en tu zona de salida.
obstacle-no-enemy-to-send = Necesita una pieza enemiga en tu mitad que no sea rey, peón ni ficha, y una casilla libre en su zona de salida.
obstacle-no-place-for-pawn = Necesita un peón en tu cementerio, y una casilla libre junto a tu rey que no esté en la primera ni en la última fila.

deck-fault-unknown-card = Tiene { $card }, que no es una carta de este Knook.
deck-fault-over-limit = Tiene { $copies } copias de { $card }, y el límite es { $limit }.
deck-fault-wrong-size =
    { $size ->
        [one] Tiene { $size } carta, y un mazo tiene exactamente { $needed }.
       *[other] Tiene { $size } cartas, y un mazo tiene exactamente { $needed }.
    }
deck-code-no-code = Ahí no encontré un código de mazo. Un código empieza por `KD1`, y lo ves con **Compartir** en `/deck`.
deck-code-cut-short = Ese código de mazo está cortado o tiene un error. Cópialo entero otra vez.
deck-code-mistyped = Ese código de mazo tiene un error. Cópialo entero otra vez.
deck-code-other-version = Ese código de mazo no empieza por `KD1`. Tiene un error o es de un Knook más nuevo. Cópialo otra vez, o pide a quien aloja este bot que lo actualice.
deck-code-newer-card = Ese mazo tiene una carta de un Knook más nuevo. Pide a quien aloja este bot que lo actualice.
