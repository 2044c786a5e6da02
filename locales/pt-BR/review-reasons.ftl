choice-move = { $san } ({ $move })
choice-card = { $card } ({ $targets })
choice-pass = passar a vez
choice-then = { $first }, depois { $next }
winning-chance = { PERCENT($chance) }

reason-cost = A chance de vitória { FORM($mover, "do") } cai de { $before } para { $after }.
reason-no-cost = A chance de vitória { FORM($mover, "do") } continua em { $after }.
reason-better = Era melhor { $choices }.
reason-answer = { CAPITAL(FORM($other, "o")) } podem responder { $reply }.
reason-answer-wins = { CAPITAL(FORM($other, "o")) } podem responder { $reply } e vencer.
reason-answer-mates-in =
    { $moves ->
        [1] { CAPITAL(FORM($other, "o")) } podem responder { $reply } e forçar o xeque-mate em { $moves } lance.
       *[other] { CAPITAL(FORM($other, "o")) } podem responder { $reply } e forçar o xeque-mate em até { $moves } lances.
    }
reason-answer-wins-in =
    { $moves ->
        [1] { CAPITAL(FORM($other, "o")) } podem responder { $reply } e forçar a vitória em { $moves } lance.
       *[other] { CAPITAL(FORM($other, "o")) } podem responder { $reply } e forçar a vitória em até { $moves } lances.
    }
reason-wins-at-once = Isso vence na hora.
reason-mates-in =
    { $moves ->
        [1] Isso força o xeque-mate em { $moves } lance.
       *[other] Isso força o xeque-mate em até { $moves } lances.
    }
reason-wins-in =
    { $moves ->
        [1] Isso força a vitória em { $moves } lance.
       *[other] Isso força a vitória em até { $moves } lances.
    }
reason-draws = A partida termina empatada.
reason-draws-stalemate = A partida termina empatada: o outro lado não está em xeque e não tem lance, o que é afogamento.
reason-draws-repetition = A partida termina empatada: a mesma posição ocorre pela terceira vez.
reason-draws-dead-material = A partida termina empatada: não restam peças suficientes para dar xeque-mate.
reason-worse-placed = Isso deixa { FORM($mover, "o") } em posição pior. A melhor resposta { FORM($other, "do") } é { $reply }.
reason-leaves-open = Isso deixa { $piece } na mira { FORM($attackers, "do") }.
reason-leaves-open-if = Se { $end }, { $piece } fica na mira { FORM($attackers, "do") }.
reason-risks-attacker = Se o defensor resistir ({ $chance }), a carta { $card } destrói { $piece }.
reason-attack-wins = Esse ataque vence { $chance } das vezes.
reason-attack-wounds = Esse ataque fere o rei { $chance } das vezes.
reason-attack-wins-after-cards = Jogado assim, esse ataque vence { $chance } das vezes.
reason-attack-wounds-after-cards = Jogado assim, esse ataque fere o rei { $chance } das vezes.
reason-poor-odds = O ataque só vence { $chance } das vezes.
reason-poor-odds-wounds = O ataque só fere o rei { $chance } das vezes.
reason-wastes-card = Ali, a carta { $card } rende menos do que poderia.

reason-trade = { CAPITAL($trade) }.
reason-answer-trade = { CAPITAL(FORM($other, "o")) } podem responder { $reply }, e então { $trade }.
reason-trade-at-once = Com isso, { $trade }.
reason-trade-after = Depois de { $line }, { $trade }.
trade-wins = { FORM($mover, "o") } ganham { $pieces }
trade-loses = { FORM($mover, "o") } perdem { $pieces }
trade-for = { $trade } em troca de { $pieces }
trade-promotes = { FORM($color, "o") } promovem a { $piece }
trade-at-a-cost = { $trade }, ao custo de { $pieces }

luck-no-attack = { CAPITAL(FORM($color, "o")) } não fizeram nenhum ataque.
luck-attacks =
    { $made ->
        [1] { CAPITAL(FORM($color, "o")) } venceram { $won } de { $made } ataque, e o esperado era { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[other] { CAPITAL(FORM($color, "o")) } venceram { $won } de { $made } ataques, e o esperado era { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
luck-even = No geral, os dados foram equilibrados.
luck-favoured = Nas batalhas que importaram, os dados favoreceram { FORM($color, "o") }.
luck-deciding-roll = A rolagem mais importante foi no lance { $number }: { FORM($attacker, "o") } { FORM($color, "do") } atacou { $defender } com { $chance } ({ $verdict }). A chance de vitória { FORM($color, "do") } foi de { $before } para { $after }.
