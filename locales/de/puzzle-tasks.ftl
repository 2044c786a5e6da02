task-gain = Gewinne Material
task-mate =
    { $moves ->
        [one] Setze in { $moves } Zug matt
       *[other] Setze in { $moves } Zügen matt
    }
task-attack = Greife { FORM($piece, "acc") } mit der besten Chance an
task-short-gain = Materialgewinn
task-short-mate = Matt in { $moves }
task-short-attack = { $square } angreifen

motif-combine = das Verbinden
motif-split = das Trennen
motif-pair = ein Paar
motif-sacrifice = ein Opfer
motif-quiet = einen stillen Zug
motif-promotion = eine Umwandlung
