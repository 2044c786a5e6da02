deck-ready-standard = Estándar
deck-ready-standard-plan = Un poco de todo. Se usa en las partidas sin mazos propios.
deck-ready-onslaught = Embestida
deck-ready-onslaught-plan = Refuerza tus piezas, rompe la línea de peones y ataca pronto.
deck-ready-bulwark = Baluarte
deck-ready-bulwark-plan = Defiende con picas y escudos, y aprovecha cada ataque que falle.
deck-ready-gravedigger = Sepulturero
deck-ready-gravedigger-plan = Cambia piezas sin miedo y luego recupera las tuyas del cementerio.
deck-cannot-save = El mazo no se guardó. { $fault }
deck-cannot-choose = Ese mazo no se puede elegir. { $fault } Pulsa **Editar** para arreglarlo.
deck-cannot-play = Tu mazo elegido no se puede usar. { $fault } Arréglalo o elige otro con `/deck`.
deck-is-deleted = Ese mazo fue eliminado. `/deck` muestra tus mazos.
deck-not-own = Solo puedes cambiar un mazo que hayas guardado.
deck-name-length =
    { $act ->
        [rename] El mazo no se renombró. Su nombre debe tener de 1 a { $most } caracteres.
       *[save] El mazo no se guardó. Su nombre debe tener de 1 a { $most } caracteres.
    }
deck-name-taken =
    { $act ->
        [rename] El mazo no se renombró. Otro mazo tiene ese nombre. Prueba uno nuevo.
       *[save] El mazo no se guardó. Otro mazo tiene ese nombre. Prueba uno nuevo.
    }
deck-save-changed = El mazo no se guardó. El anterior cambió desde que abriste esto. **Guardar como nuevo** conserva tu trabajo.
deck-save-deleted = El mazo no se guardó. El anterior fue eliminado desde que abriste esto. **Guardar como nuevo** conserva tu trabajo.
deck-delete-changed = El mazo no se eliminó. Cambió desde que abriste esto. `/deck` muestra cómo está ahora.
deck-no-room = El mazo no se guardó. Tienes { $most } mazos, que es el límite.
deck-name-used = El mazo no se guardó. Ya tienes uno con ese nombre.
deck-house-term = **Mazos propios**: cada bando lleva el mazo que eligió con `/deck` o, si no, el estándar. Su lista es secreta hasta el final de la partida.
deck-mine = Mi mazo
deck-both = Mazos
deck-knook-standard = Knook juega con el mazo estándar.
deck-list-secret = Esta lista es secreta hasta el final de la partida.
deck-yours =
    { $occasion ->
        [challenge] Tu mazo es **{ $name }**. Puedes cambiarlo con `/deck` hasta que acepten tu desafío.
        [tournament] Tu mazo es **{ $name }**. Cada partida toma tu mazo elegido al empezar. Elige otro con `/deck`.
       *[game] Tu mazo es **{ $name }**. Esta partida lo conserva, y con `/deck` eliges el de las siguientes.
    }
deck-stand-in = { CAPITAL(FORM($color, "el")) } juegan con el mazo estándar, porque el suyo incumple un límite. `/deck` dice cuál.
deck-list-ready = El mazo **{ $name }**: { $cards }.
deck-list-code = `/deck` lo carga con el código `{ $code }`
deck-name-label = Su nombre, de hasta { $most } caracteres
deck-limits-changed = Los límites cambiaron, así que no se puede usar. { $fault } Pulsa **Editar** para arreglarlo.
deck-load-title = Cargar un mazo
deck-load-label = Pega su código
deck-edit = Editar
deck-rename = Renombrar
deck-delete = Eliminar
deck-read-cards = Leer las cartas
deck-share = Compartir
deck-is-chosen = Tu mazo elegido
deck-build = Crea tu propio mazo
deck-start-empty = Empezar sin cartas
deck-load = Cargar código
deck-choose = Elegir
deck-back = Atrás
deck-delete-yes = Eliminarlo
deck-delete-no = Conservarlo
deck-needs-fixing = Hay que arreglarlo
deck-chosen = Tu mazo elegido es { $name }.
deck-how-to-play = Para jugar con él, usa `/challenge` con `decks:own` y la `variant` { OR($variants) }. O únete a un torneo con mazos propios.
deck-small-print = Toca un mazo para elegirlo. Tu lista es secreta hasta que termina una partida con él. Una partida en curso conserva el mazo con el que empezó.
deck-open-saved = Abrir un mazo guardado ({ $count } de { $most })
deck-start-from = Partir de { $name }
deck-this-is = Este es { $name }.
deck-share-note = Envía este código a alguien para que lo cargue con `/deck`. Muestra todas las cartas del mazo, pero no su nombre. No lo publiqué en ningún sitio.
deck-delete-question = ¿Eliminar { $name }? Las partidas en curso lo conservan.
deck-delete-chosen = Es tu mazo elegido, así que en las partidas nuevas tendrías el estándar.
deck-copies =
    { $extra ->
        [true] extra, tienes { $copies }, límite { $limit }
       *[false] tienes { $copies }, límite { $limit }
    }
deck-step-excess = quita { $spare } de { $card } (límite { $limit })
deck-step-add =
    { $count ->
        [one] añade { $count } carta
       *[other] añade { $count } cartas
    }
deck-step-remove =
    { $count ->
        [one] quita { $count } carta
       *[other] quita { $count } cartas
    }
deck-status-steps = **{ $count } de { $size } cartas.** Para guardarlo, { $steps }.
deck-status-ready = **{ $count } de { $size } cartas.** Listo para guardar.
deck-menu-add =
    { $what ->
        [action] Añadir una carta de acción
       *[lasting] Añadir una carta de equipo o campo
    }
deck-menu-remove =
    { $what ->
        [action] Quitar una carta de acción
        [lasting] Quitar una carta de equipo o campo
       *[any] Quitar una carta
    }
deck-editing = Editando { $name }.
deck-unsaved = Aún sin guardar. Para seguir otro día, carga { $code }.
deck-building = Creando un mazo nuevo.
deck-new = Mazo nuevo
deck-save = Guardar
deck-save-new = Guardar como nuevo
deck-close = Cerrar
deck-replace = Reemplazar las cartas de un mazo guardado
deck-all-mine = Mis mazos
deck-replace-how =
    { $full ->
        [true] Tu trabajo está a salvo aquí. Elige a qué mazo dar estas cartas. O elimina uno en otro `/deck` y guarda este como nuevo.
       *[false] Tu trabajo está a salvo aquí. Elige a qué mazo dar estas cartas, o prueba otro nombre.
    }
deck-its-code = Su código es { $code }.
deck-loaded-illegal = El mazo de ese código no se puede usar. { $fault }
deck-fix = Arreglarlo en el editor
deck-page-previous = Anterior
deck-page-next = Siguiente
deck-page-action = Acción
deck-page-equip = Equipo
deck-page-field = Campo
deck-done = Listo
deck-page-title = **{ $title }**, página { $page } de { $pages }
deck-page-note =
    { $extras ->
        [true] Todas las cartas son creación de Knook. Las cartas extra no están en el mazo estándar.
       *[false] Todas las cartas son creación de Knook.
    }
deck-at-limit = No caben más copias de **{ $card }**: su límite es { $limit }.
deck-too-full = Quita una carta antes de añadir **{ $card }**.
deck-none-to-remove = No hay copias de **{ $card }** que quitar.
deck-added = Añadiste **{ $card }**: tienes { $copies }, límite { $limit }.
deck-removed = Quitaste **{ $card }**: tienes { $copies }, límite { $limit }.
deck-picture-title = Tu mazo
deck-picture-alt =
    { $count ->
        [0] Un mazo de 0 cartas.
        [one] Un mazo de { $count } carta: { $list }.
       *[other] Un mazo de { $count } cartas: { $list }.
    }
deck-loaded = Cargado desde el código. **Guardar** lo conserva y lo elige.
deck-form-late = Tardé demasiado en abrir el formulario. Pulsa ese botón otra vez.
deck-rename-title = Renombrar este mazo
deck-renamed = Renombrado.
deck-unknown = No conozco ese mazo. `/deck` muestra tus mazos.
deck-deleted = Eliminaste { $name }. Su código, { $code }, lo recupera.
deck-panel-unknown = No puedo leer ese panel. `/deck` abre uno nuevo.
deck-draft-closed = Tu borrador no se guardó. Vuelve a él con **Reabrir borrador**.
deck-reopen = Reabrir borrador
deck-save-title = Guardar este mazo
deck-saved-new = Guardaste { $name }, y ahora es tu mazo elegido.
deck-saved =
    { $chosen ->
        [true] Guardaste { $name }. Tus próximas partidas con mazos propios usan estas cartas.
       *[false] Guardaste { $name }.
    }
deck-old-code = El código de su lista anterior es { $code }.
deck-picture-size = { $count } de { $size }
deck-picture-kind =
    { $kind ->
        [equip] { $count } equipo
        [field] { $count } campo
       *[action] { $count } acción
    }
deck-picture-extra = Extra de Knook
deck-card-kind =
    { $kind ->
        [equip] EQUIPO
        [field] CAMPO
       *[action] ACCIÓN
    }
