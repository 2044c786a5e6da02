position-setup = Noch aufstellen: { $colors }.
position-order = { $colors } wählt.
position-play = { $colors } am Zug.
position-check = { $colors } am Zug, im Schach.
position-over = Die Partie ist vorbei.
position-army = { $color }: { $pieces }.
position-plain-pawns =
    { $count ->
        [one] { $count } einfacher Bauer
       *[other] { $count } einfache Bauern
    }
position-field = Auslage von { $color }: { $cards }.
position-hands = Handkarten: Weiß { $white }, Schwarz { $black }.
position-wounded = verwundet
position-fatigue = Ermüdung { $amount }
lives-none-wounded = Beide Könige haben zwei Leben: Die erste verlorene Verteidigung verwundet nur.
lives-one-wounded = Der König von { $color } ist verwundet (gebrochenes Herz): Seine nächste verlorene Verteidigung beendet die Partie. Der andere hat zwei Leben.
lives-both-wounded = Beide Könige sind verwundet (gebrochenes Herz): Wer als Nächster eine Verteidigung verliert, wird zerstört.
