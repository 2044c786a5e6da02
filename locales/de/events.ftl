event-ready = { $name } hat aufgestellt.
event-armies = Beide Armeen sind jetzt zu sehen.
event-roll-off = 🎲 Startwurf: { $rolls }. { $name } gewinnt ihn.
event-roll-off-roll = Weiß **{ $white }**, Schwarz **{ $black }**
event-roll-off-again = nochmal: Weiß **{ $white }**, Schwarz **{ $black }**
event-goes-first = { $name } will anfangen.
event-goes-second = { $name } lässt die andere Seite anfangen.
event-move = **{ $notation }** · { $name }: { $move }.
event-card = { $name } spielt **{ $card }**: { CAPITAL($result) }.
event-effect = **{ $card }** von { $name }: { CAPITAL($result) }.
event-effect-brief = **{ $card }**: { CAPITAL($result) }.
event-draw =
    { $count ->
        [one] { $name } zieht { $count } Karte.
       *[other] { $name } zieht { $count } Karten.
    }
event-discard = { $name } wirft **{ $card }** ab.
event-lapse = Die Karte **{ $card }** von { $name } endet und wird abgeworfen.
event-pass = { $name } hat keinen erlaubten Zug und passt.

change-placed = { FORM($piece, "a") } erscheint auf { $square }
change-revived = { FORM($piece, "a") } kehrt auf { $square } zurück
change-destroyed = { $thing } wird zerstört
change-several-destroyed = { $things } werden zerstört
change-loses = { $color } verliert { FORM($pieces, "acc") }
change-sides = { $piece } wechselt die Seite
change-joined = { FORM($role, "a") } kehrt zurück und verbindet sich mit { FORM($piece, "dat") }
change-sent = { $piece } geht nach { $square }
change-swapped = { $pieces } tauschen die Plätze
change-equipped = { $bearer } trägt die Karte: { $text }
change-equip-taken = { $bearer } verliert { $card }, und die Karte kommt auf die Hand
change-stole = { $color } verliert eine Handkarte an die andere Seite
change-recovered = die Karte { $card } kommt zurück auf die Hand
change-printed = „{ $text }“

ending-checkmate = **{ $winner } gewinnt** durch Schachmatt.
ending-king-destroyed = **{ $winner } gewinnt** durch Zerstören des Königs.
ending-goal = **{ $winner } gewinnt**: { $goal }.
ending-resignation = **{ $winner } gewinnt**: { $loser } hat aufgegeben.
ending-timeout = **{ $winner } gewinnt** auf Zeit.
ending-timeout-no-winner = **Remis**: Die Zeit ist abgelaufen, aber die andere Seite könnte nie mattsetzen.
ending-forfeit = **{ $winner } gewinnt** kampflos: { $loser } hat vor dem ersten Zug aufgegeben.
ending-no-show = **{ $winner } gewinnt** kampflos: { $loser } hat nicht rechtzeitig gezogen.
ending-no-show-no-winner = **Beide verlieren kampflos**: Niemand hat rechtzeitig aufgestellt.
ending-stalemate = **Remis** durch Patt.
ending-repetition = **Remis** durch Wiederholung: Dieselbe Stellung kam dreimal vor.
ending-no-progress = **Remis**: je { $moves } Züge ohne Fortschritt.
ending-dead-material = **Remis**: Keine Seite hat genug Material zum Mattsetzen.
ending-turn-limit = **Remis**: Die Partie hat { $turns } Halbzüge erreicht.
ending-agreement = **Remis** durch Einigung.
ending-aborted = **Partie abgebrochen**, bevor beide gezogen haben. Sie wird nicht gewertet.
ending-abandoned = **Partie geschlossen** nach langer Stille, ohne Ergebnis.
ending-ruled = **{ $winner } gewinnt** durch Admin-Entscheidung.
ending-ruled-no-winner = **Remis** durch Admin-Entscheidung.
ending-voided = **Partie annulliert** durch Admin-Entscheidung, ohne Ergebnis.
ending-closed = **Partie geschlossen** von einem Admin des Servers, ohne Ergebnis.
