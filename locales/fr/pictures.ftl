picture-winner = Victoire
picture-draw = Nulle
picture-no-result = Sans résultat
picture-ready = Armée prête
picture-in-check = En échec
picture-setting-up = Placement
picture-to-choose = Choisit
picture-to-move = Au trait
picture-wounded = Blessé
picture-lost = Pertes

picture-attack = ATQ
picture-defence = DÉF
picture-saved = Grâce à { $card }
picture-top-faces = dés au max
picture-ties =
    { $count ->
        [one] après { $count } égalité
       *[other] après { $count } égalités
    }
picture-rerolls =
    { $count ->
        [one] après { $count } relance
       *[other] après { $count } relances
    }
picture-roll-off = Tirage au dé
picture-chooses = Choix { FORM($color, "au") }
picture-gained = Reçu
picture-held = Main
picture-chosen = À jouer

picture-verdict-right = Bravo !
picture-verdict-wrong = Ce n'est pas ça. Réessayez.
picture-verdict-solved = Résolu !
picture-verdict-saved = Précoup enregistré
