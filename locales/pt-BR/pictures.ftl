picture-winner = Venceu
picture-draw = Empate
picture-no-result = Sem resultado
picture-ready = Pronto
picture-in-check = Em xeque
picture-setting-up = Montando
picture-to-choose = Escolhe
picture-to-move = Na vez
picture-wounded = Ferido
picture-lost = Perdas

picture-attack = ATK
picture-defence = DEF
picture-saved = { $card } salvou
picture-top-faces = no máximo
picture-ties =
    { $count ->
        [1] após { $count } empate
       *[other] após { $count } empates
    }
picture-rerolls =
    { $count ->
        [1] após { $count } rerrolagem
       *[other] após { $count } rerrolagens
    }
picture-roll-off = Sorteio
picture-chooses = { $color } escolhem
picture-gained = Recebeu
picture-held = Mão
picture-chosen = A jogar

picture-verdict-right = Certo!
picture-verdict-wrong = Não é isso. Tente de novo.
picture-verdict-solved = Resolvido!
picture-verdict-saved = Pré-lance salvo
