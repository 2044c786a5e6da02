choose-piece = Elige una pieza para mover.
choose-piece-or-card = Elige una pieza, o lee y juega una carta.
choose-in-check = Estás **en jaque**. Elige una pieza que pueda pararlo.
choose-no-move = No tienes jugadas legales.
choose-part = **{ $label }** ({ $parts }): ¿moverlo entero o separar una parte?
choose-target = **{ $label }**: ¿adónde?
choose-target-whole = **{ $label }**, entero: ¿adónde?
choose-target-split = **Separando** { FORM($pair, "el") }: { FORM($stayer, "el") } se queda en { $square }. ¿Adónde va **{ FORM($part, "el") }**?
choose-which-move = Eso puede ser más de una jugada. ¿Cuál quieres?
panel-own-king = **Tu rey puede ser atacado** por { $attackers }.
panel-other-king = Puedes atacar al rey rival con { $attackers }.
legend-attack = Esquinas: atacar, con tu probabilidad.
legend-take = Esquinas: capturar.
legend-combine = Círculo con signo más: combinar.
legend-split = Etiqueta violeta: al separar.

label-whole = Mover entero
label-split-off = Separar { FORM($part, "el") }
label-castle = Enrocar { $to }
label-go = Ir a { $to }
label-combine = Combinar { $to }
label-take = Capturar { $victim } { $to }
label-attack = Atacar { $victim } { $to }
label-split-go = Separar a { $to }
label-split-combine = Separar, combinar { $to }
label-split-take = Separar, capturar { $victim } { $to }
label-split-attack = Separar, atacar { $victim } { $to }
label-promote = { $label }, coronar { $promotion }
label-discard = Descartar { $card }

suggest-not-legal = No es legal. { $why }
suggest-no-move = No tienes jugadas legales: pulsa Mover para pasar
suggest-no-card = No tienes esa carta para jugar ahora
suggest-no-target = No existe ese objetivo: déjalo vacío
suggest-target-to = { $what } a { $square }

hint-move = Prueba **{ $san }**, desde { $from }: { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }**: { $targets }.
hint-discard = Descarta **{ $card }**.
hint-pass = Pasa: no tienes jugadas legales.

hand-cards = Tu mano: { $cards }.
hand-empty = Tu mano está vacía. Al destruir una pieza en batalla robas una carta.
hand-stolen = Tu rival te quitó { $cards }.
hand-on-field = (en tu campo)
hand-choose = Elige una carta para jugar, o mueve.
hand-unusable = Ahora no se puede usar { $card }. { $why }
hand-not-now = Ahora no puedes jugar cartas. { $why }
hand-alt = Tus cartas, nombradas en el texto.
hand-no-cards = En { $variant } no hay cartas.
hand-not-yet = Robas tus primeras cartas cuando empieza el juego.
hand-not-held = Esa carta no está en tu mano. `/hand` muestra las que tienes.
hand-ambiguous = Puede ser { OR($cards) }. Escribe más letras de su nombre.

board-alt = Tablero de { $variant }.
board-alt-setup = El tablero durante el despliegue.
status-waiting = Turno para { $who }.
status-you = **ti**
status-field = **{ $card }** { FORM($color, "del") }: { $text }
status-deck =
    { $count ->
        [one] Mazo { FORM($color, "del") }: { $count } carta. Descartes: { $discards }.
       *[other] Mazo { FORM($color, "del") }: { $count } cartas. Descartes: { $discards }.
    }
status-no-discards = ninguno
quit-resign = ¿Quieres rendirte? Gana tu rival, y no se puede deshacer.
quit-or-abort = Si te rindes, gana tu rival. Como aún no han movido ambos bandos, también puedes anular la partida, sin resultado.
next-game-name = { $variant } contra { $opponent }, en { $thread }
next-game-waits =
    { $more ->
        [0] Te espera: { $game }.
        [one] Te espera: { $game } (y { $more } partida más).
       *[other] Te espera: { $game } (y { $more } partidas más).
    }
export-whole = La partida, como registro y como animación.
export-seed = Semilla de los dados: `{ $seed }`. Para comprobar cada tirada, ejecuta `knook verify` con este registro: el código que muestre debe ser el del 🔒 en el primer mensaje de la partida.
export-so-far = La partida hasta ahora. La semilla y las cartas robadas se añaden cuando termina.

done-move = Jugaste **{ $san }**.
done-pass = Pasaste.
done-card = Jugaste **{ $card }**.
done-use = Usaste **{ $card }**.
done-discard = Descartaste **{ $card }**.
done-drew = Robaste { $cards }.
done-took = Tomaste { $cards }.
done-first = Juegas primero.
done-second = Juegas después.
done-resigned = Te rendiste.
done-aborted = La partida está anulada.
done-closed = La partida está cerrada.
done-nothing = No se cambió nada.
done-agreed = Aceptaste.
done-declined = Lo rechazaste.
done-agreed-draw = Aceptaste las tablas.
done-offer-draw = Ofreciste tablas. La oferta sigue en pie hasta que tu rival responda o siga jugando.
done-offer-takeback = Pediste deshacer tu jugada. La petición sigue en pie hasta que tu rival responda o alguien mueva.

touch-note = **Mi tablero táctil** abre esta partida en tu navegador, con tu sesión. Funciona una vez, durante { $minutes } minutos. No lo compartas.
touch-sessions =
    { $count ->
        [0] No tienes sesión del tablero táctil en ningún navegador.
        [one] Tienes sesión del tablero táctil en { $count } navegador.
       *[other] Tienes sesión del tablero táctil en { $count } navegadores.
    }
touch-sign-out = Cerrar todas las sesiones
touch-off = El tablero táctil está desactivado en este servidor. Los tableros no llevan enlace, y los ya publicados no abren nada.
touch-on = El tablero táctil está activado en este servidor. Quien tenga el enlace de un tablero puede ver esa partida, salvo que su canal sea privado. Los jugadores inician sesión con `/board`.
touch-not-hosted = Este servidor permite el tablero táctil, pero quien aloja Knook no lo ha activado.
