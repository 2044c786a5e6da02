choice-move = { $san } ({ $move })
choice-card = { $card } ({ $targets })
choice-pass = Passen
choice-then = { $first }, dann { $next }
winning-chance = { PERCENT($chance) }

reason-cost = Die Gewinnchance von { $mover } fällt von { $before } auf { $after }.
reason-no-cost = Die Gewinnchance von { $mover } bleibt bei { $after }.
reason-better = Besser war { $choices }.
reason-answer = { $other } kann mit { $reply } antworten.
reason-answer-wins = { $other } kann mit { $reply } antworten und gewinnt.
reason-answer-mates-in = { $other } kann mit { $reply } antworten und in höchstens { $moves } Zügen Matt erzwingen.
reason-answer-wins-in = { $other } kann mit { $reply } antworten und in höchstens { $moves } Zügen den Sieg erzwingen.
reason-wins-at-once = Das gewinnt sofort.
reason-mates-in = Das erzwingt Matt in höchstens { $moves } Zügen.
reason-wins-in = Das erzwingt den Sieg in höchstens { $moves } Zügen.
reason-draws = Damit endet die Partie remis.
reason-draws-stalemate = Damit endet die Partie remis: Die andere Seite steht nicht im Schach und hat keinen Zug. Das ist Patt.
reason-draws-repetition = Damit endet die Partie remis: Dieselbe Stellung entsteht zum dritten Mal.
reason-draws-dead-material = Damit endet die Partie remis: Zum Mattsetzen bleiben zu wenige Figuren.
reason-worse-placed = Danach steht { $mover } schlechter. Die beste Antwort von { $other } ist { $reply }.
reason-leaves-open = Danach ist { $piece } angreifbar durch { FORM($attackers, "acc") }.
reason-leaves-open-if = Wenn { $end }, ist { $piece } angreifbar durch { FORM($attackers, "acc") }.
reason-risks-attacker = Wenn der Verteidiger standhält ({ $chance }), zerstört { $card } { FORM($piece, "acc") }.
reason-attack-wins = Dieser Angriff gelingt zu { $chance }.
reason-attack-wounds = Dieser Angriff verwundet den König zu { $chance }.
reason-attack-wins-after-cards = So gespielt, gelingt dieser Angriff zu { $chance }.
reason-attack-wounds-after-cards = So gespielt, verwundet dieser Angriff den König zu { $chance }.
reason-poor-odds = Der Angriff gelingt nur zu { $chance }.
reason-poor-odds-wounds = Der Angriff verwundet den König nur zu { $chance }.
reason-wastes-card = Die Karte { $card } bewirkt dort weniger, als sie könnte.

reason-trade = { $trade }.
reason-answer-trade = { $other } kann mit { $reply } antworten: { $trade }.
reason-trade-at-once = Die Folge: { $trade }.
reason-trade-after = Nach { $line }: { $trade }.
trade-wins = { $mover } gewinnt { $pieces }
trade-loses = { $mover } verliert { $pieces }
trade-for = { $trade } für { $pieces }
trade-promotes = { $color } wandelt in { FORM($piece, "a-acc") } um
trade-at-a-cost = { $trade }, was aber { $pieces } kostet

luck-no-attack = { $color } hat nie angegriffen.
luck-attacks =
    { $color } gewann { $won } von { $made } { $made ->
        [one] Angriff
       *[other] Angriffen
    }, zu erwarten waren { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
luck-even = Insgesamt war das Würfelglück etwa gleich verteilt.
luck-favoured = In den wichtigen Kämpfen hatte { $color } mehr Würfelglück.
luck-deciding-roll = Der wichtigste Wurf fiel in Zug { $number }: { $color } griff mit { FORM($attacker, "dat") } { FORM($defender, "acc") } an, bei { $chance } ({ $verdict }). Die Gewinnchance von { $color } ging von { $before } auf { $after }.
