event-ready = { $name } ya desplegó su ejército.
event-armies = Ya se ven los dos ejércitos.
event-roll-off = 🎲 Sorteo: { $rolls }. Lo gana { $name }.
event-roll-off-roll = blancas **{ $white }**, negras **{ $black }**
event-roll-off-again = otra vez: blancas **{ $white }**, negras **{ $black }**
event-goes-first = { $name } elige jugar primero.
event-goes-second = { $name } elige jugar después.
event-move = **{ $notation }** · { $name }: { $move }.
event-card = { $name } juega **{ $card }**: { $result }.
event-effect = **{ $card }** de { $name }: { $result }.
event-effect-brief = **{ $card }**: { $result }.
event-draw =
    { $count ->
        [one] { $name } roba { $count } carta.
       *[other] { $name } roba { $count } cartas.
    }
event-discard = { $name } descarta **{ $card }**.
event-lapse = La carta **{ $card }** de { $name } termina y se descarta.
event-pass = { $name } no tiene jugadas legales y pasa.

change-placed = aparece { FORM($piece, "un") } en { $square }
change-revived = { FORM($piece, "un") } vuelve a { $square }
change-destroyed = se destruye { FORM($thing, "el") }
change-several-destroyed = se destruyen las cartas { $things }
change-loses = { FORM($color, "el") } pierden { $pieces }
change-sides = { $piece } cambia de bando
change-joined = { FORM($role, "un") } vuelve y se une { FORM($piece, "al") }
change-sent = { $piece } va a { $square }
change-swapped = { $pieces } intercambian sus casillas
change-equipped = la lleva { $bearer }: { $text }
change-equip-taken = la carta { $card } pasa { FORM($bearer, "del") } a la mano
change-stole = toma una carta de la mano { FORM($color, "del") }
change-recovered = la carta { $card } vuelve a la mano
change-printed = “{ $text }”

ending-checkmate = **Gana { $winner }** por jaque mate.
ending-king-destroyed = **Gana { $winner }** al destruir al rey.
ending-goal = **Gana { $winner }**: { $goal }.
ending-resignation = **Gana { $winner }**: { $loser } se rindió.
ending-timeout = **Gana { $winner }** por tiempo.
ending-timeout-no-winner = **Tablas**: se acabó el tiempo, pero el otro bando nunca podría dar mate.
ending-forfeit = **Gana { $winner }** sin jugar: { $loser } se rindió antes de mover.
ending-no-show = **Gana { $winner }** por incomparecencia: { $loser } no movió a tiempo.
ending-no-show-no-winner = **Ambos pierden por incomparecencia**: nadie desplegó a tiempo.
ending-stalemate = **Tablas** por ahogado.
ending-repetition = **Tablas** por repetición: la misma posición se dio tres veces.
ending-no-progress = **Tablas**: { $moves } jugadas por bando sin progreso.
ending-dead-material = **Tablas**: ningún bando tiene material para dar mate.
ending-turn-limit = **Tablas**: la partida llegó a { $turns } turnos.
ending-agreement = **Tablas** de mutuo acuerdo.
ending-aborted = **Partida anulada** antes de que ambos movieran. No puntúa.
ending-abandoned = **Partida cerrada** tras una larga inactividad, sin resultado.
ending-ruled = **Gana { $winner }** por decisión de un administrador.
ending-ruled-no-winner = **Tablas** por decisión de un administrador.
ending-voided = **Partida invalidada** por decisión de un administrador, sin resultado.
ending-closed = **Partida cerrada** por un administrador del servidor, sin resultado.
