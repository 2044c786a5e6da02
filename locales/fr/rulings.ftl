ruling-effect-counts = Ce résultat compte dans { $title }, et les appariements déjà faits restent.
ruling-effect-unscored = Personne ne marque de point pour cette partie dans { $title }.
ruling-effect-decides = Cela décide qui se qualifie dans { $title }.
ruling-effect-replayed = La partie est alors rejouée dans { $title }.
ruling-effect-forfeited = On ne rejoue pas dans { $title } : la personne qui s'est retirée perd le match.
ruling-effect-stands = { $title } : le tableau ne change pas, car la partie suivante est déjà appariée.
ruling-effect-waits = { $title } attend le nouveau résultat.
ruling-reinstates = La personne retirée pour ses absences est réintégrée.
ruling-after-end = Le tournoi est terminé. Si la première place change, je l'annonce.
ruling-is-void = la partie est invalidée
ruling-is-reopen = la partie est rouverte
ruling-is-time =
    { $count ->
        [0] le délai est prolongé de { $time }
       *[other] le délai est prolongé de { $time } pour { $names }
    }
ruling-is-win = la victoire revient à { $name }
ruling-is-draw = la partie est nulle
ruling-reason = Motif : { $reason }
ruling-a-manager = un responsable
ruling-ratings = Classements : { $changes }.
ruling-holds = { CAPITAL(FORM($color, "le")) } ont en main { $cards }.
ruling-hands-shown = L'export a montré les mains, elles sont donc révélées aux deux camps.
ruling-new-seed = -# Les jets et la pioche viennent d'une nouvelle graine. Son SHA-256 : `{ $hash }`
ruling-post =
    { $isOwn ->
        [true] ⚖️ **Décision** prise par { $manager }, sur sa propre partie : { $decision }.
       *[false] ⚖️ **Décision** prise par { $manager } : { $decision }.
    }
ruling-reason-refused = -# Le motif est omis, car l'AutoMod de ce serveur a refusé le message.
ruling-decks-shown = La fin de partie a montré les deux decks, donc **Decks** les liste toujours pour tous.
ruling-button-void = Invalider
ruling-button-reopen = Rouvrir
ruling-state-drawn = nulle
ruling-state-void = sans résultat
ruling-state-running = en cours
ruling-game = { $variant }, { $white } contre { $black }
ruling-a-win = une victoire pour { $name }
ruling-a-draw = une nulle
ruling-state-won = victoire { FORM($color, "du") }
ruling-case = { $white } contre { $black } ({ $mark })
ruling-case-details = { $variant } · { $state } · coup { $move } · début : { $day }
ruling-none-of = { $player } n'a aucune partie dans un salon que vous pouvez voir.
ruling-none = Ce serveur n'a aucune partie dans un salon que vous pouvez voir.
ruling-which-of = Sur quelle partie de { $player } porte la décision ?
ruling-button-time = Ajouter { $time }
ruling-button-win = Victoire { FORM($color, "du") } ({ $name })
ruling-waits = Elle attend { $names }.
ruling-earlier =
    { $isOwn ->
        [true] -# Décidé par { $manager }, sur sa propre partie : { $decision }.
       *[false] -# Décidé par { $manager } : { $decision }.
    }
ruling-count = -# Décisions prises : { $count } sur les { $most } permises par partie.
ruling-menu-time = Ajouter du temps pour { $names }
ruling-record-changed = Dans le bilan des joueurs, { $next } remplace { $old }.
ruling-record-removed = { CAPITAL($old) } est retirée du bilan des joueurs.
ruling-record-added = { CAPITAL($next) } est ajoutée au bilan des joueurs.
ruling-set-up-again = Les deux camps replacent leur armée.
ruling-hands = Les deux mains sont montrées aux deux camps.
ruling-reseeded = Sa graine a été révélée, donc les jets et la pioche viennent d'une nouvelle.
ruling-stops = Le jeu s'arrête au coup { $move }, et ne pourra pas reprendre.
ruling-goes-on = Le jeu reprend au coup { $move }, avec un temps complet pour { $names } dès que le fil l'affiche.
ruling-which = Sur quelle partie porte la décision ? Voici les dernières. L'option `player` liste toutes celles d'une personne.
ruling-menu-running = Une partie en cours
ruling-menu-finished = Une partie terminée
ruling-button-newer = Plus récentes
ruling-button-older = Plus anciennes
ruling-button-draw = Nulle
ruling-seat-empty = -# Elle ne peut pas être rouverte, car un des joueurs a quitté Knook.
ruling-choose = Quelle est votre décision ? Rien ne change sans votre confirmation.
ruling-no-ratings = Aucun classement ne change.
ruling-told = Son fil indiquera que vous avez pris cette décision, et pourquoi.
ruling-told-later = Son fil est inaccessible. Une fois réparé, il indiquera que vous avez pris cette décision, et pourquoi.
ruling-own-game = C'est votre propre partie, et le message le précise.
ruling-button-confirm = Confirmer
ruling-button-back = Retour
ruling-button-leave = Ne rien changer
ruling-question = **Décider que { $decision } ?**
ruling-made = Vous avez décidé que { $decision }.
ruling-end-question = Terminer cette partie sans résultat ? Le jeu ne pourra pas reprendre.
ruling-button-end = Terminer la partie
ruling-already-over = Cette partie est déjà terminée. `/admin rule` peut changer son résultat.
ruling-unseen = Cette partie est dans un salon que vous ne pouvez pas voir. Demandez à un responsable qui le peut.
ruling-not-a-link = Ce n'est pas un lien vers le fil d'une partie. Retirez `game` pour choisir dans une liste.
ruling-expired = Cette décision a expiré. Recommencez avec `/admin rule`.
ruling-moved-on = Cette partie, ses classements ou son tournoi ont changé depuis la question, donc cet appui n'a rien fait. `/admin rule` montre où elle en est.
ruling-too-many = Cette partie a déjà eu { $most } décisions, c'est la limite. Elle reste telle quelle.
ruling-needs-reason = Une décision demande un motif, qui est communiqué aux joueurs.
ruling-long-reason = Ce motif fait { $length } caractères. Réduisez-le à { $most } au plus.
