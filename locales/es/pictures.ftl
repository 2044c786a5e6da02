picture-winner = Victoria
picture-draw = Tablas
picture-no-result = Sin resultado
picture-ready = Todo listo
picture-in-check = En jaque
picture-setting-up = Desplegando
picture-to-choose = Elige
picture-to-move = Juega
picture-wounded = Herido
picture-lost = Bajas

picture-attack = ATK
picture-defence = DEF
picture-saved = Se salva por { $card }
picture-top-faces = tirada máxima
picture-ties =
    { $count ->
        [one] tras { $count } empate
       *[other] tras { $count } empates
    }
picture-rerolls =
    { $count ->
        [one] tras repetir { $count } vez
       *[other] tras repetir { $count } veces
    }
picture-roll-off = Sorteo
picture-chooses = Eligen { FORM($color, "el") }
picture-gained = Recibes
picture-held = Mano
picture-chosen = Por jugar

picture-verdict-right = ¡Correcto!
picture-verdict-wrong = No es eso. Prueba otra vez.
picture-verdict-solved = ¡Resuelto!
picture-verdict-saved = Prejugada guardada
