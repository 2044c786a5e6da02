event-ready = { $name } a placé son armée.
event-armies = Les deux armées sont dévoilées.
event-roll-off = 🎲 Tirage au dé : { $rolls }. { $name } l'emporte.
event-roll-off-roll = Blancs **{ $white }**, Noirs **{ $black }**
event-roll-off-again = on relance : Blancs **{ $white }**, Noirs **{ $black }**
event-goes-first = { $name } choisit de jouer en premier.
event-goes-second = { $name } choisit de jouer en second.
event-move = **{ $notation }** · { $name } : { $move }.
event-card = { $name } joue **{ $card }** : { $result }.
event-effect = **{ $card }** ({ $name }) : { $result }.
event-effect-brief = **{ $card }** : { $result }.
event-draw =
    { $count ->
        [one] { $name } pioche { $count } carte.
       *[other] { $name } pioche { $count } cartes.
    }
event-discard = { $name } défausse **{ $card }**.
event-lapse = La carte **{ $card }** ({ $name }) prend fin et est défaussée.
event-pass = { $name } n'a aucun coup légal, et passe.

change-placed = { FORM($piece, "un") } apparaît en { $square }
change-revived = { FORM($piece, "un") } revient en { $square }
change-destroyed = { FORM($thing, "le") } est { FORM($thing, "gender") ->
        [f] détruite
       *[m] détruit
    }
change-several-destroyed = { FORM($things, "le") } sont détruites
change-loses = { FORM($color, "le") } perdent { $pieces }
change-sides = { $piece } change de camp
change-joined = { FORM($role, "un") } revient et rejoint { $piece }
change-sent = { $piece } va en { $square }
change-swapped = { $pieces } échangent leurs cases
change-equipped = { $bearer } porte cette carte : { $text }
change-equip-taken = la carte { $card }, que portait { $bearer }, est prise en main
change-stole = une carte est prise dans la main { FORM($color, "du") }
change-recovered = la carte { $card } revient en main
change-printed = « { $text } »

ending-checkmate = **{ $winner } gagne** par échec et mat.
ending-king-destroyed = **{ $winner } gagne** en détruisant le roi.
ending-goal = **{ $winner } gagne** : { $goal }.
ending-resignation = **{ $winner } gagne** : { $loser } a abandonné.
ending-timeout = **{ $winner } gagne** au temps.
ending-timeout-no-winner = **Nulle** : le temps est écoulé, mais l'autre camp ne pouvait pas mater.
ending-forfeit = **{ $winner } gagne** par forfait : { $loser } a abandonné avant de jouer.
ending-no-show = **{ $winner } gagne** par forfait : { $loser } n'a pas joué à temps.
ending-no-show-no-winner = **Double forfait** : aucune armée n'a été placée à temps.
ending-stalemate = **Nulle** par pat.
ending-repetition = **Nulle** par répétition : la même position s'est produite trois fois.
ending-no-progress = **Nulle** : { $moves } coups de chaque côté sans progrès.
ending-dead-material = **Nulle** : aucun camp n'a plus de quoi mater.
ending-turn-limit = **Nulle** : la partie a atteint { $turns } tours.
ending-agreement = **Nulle** par accord mutuel.
ending-aborted = **Partie annulée** avant que les deux camps aient joué. Elle n'est pas classée.
ending-abandoned = **Partie close** après une longue inactivité, sans résultat.
ending-ruled = **{ $winner } gagne** sur décision d'un responsable.
ending-ruled-no-winner = **Nulle** sur décision d'un responsable.
ending-voided = **Partie invalidée** sur décision d'un responsable, sans résultat.
ending-closed = **Partie close** par un responsable du serveur, sans résultat.
