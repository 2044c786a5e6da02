choose-piece = Choisissez une pièce à déplacer.
choose-piece-or-card = Choisissez une pièce, ou une carte à jouer.
choose-in-check = Vous êtes **en échec**. Choisissez une pièce qui peut parer l'échec.
choose-no-move = Vous n'avez aucun coup légal.
choose-part = **{ $label }** ({ $parts }) : déplacer en entier, ou séparer un élément ?
choose-target = **{ $label }** : vers où ?
choose-target-whole = **{ $label }**, en entier : vers où ?
choose-target-split = **Séparation** { FORM($pair, "du") } : { FORM($stayer, "le") } reste en { $square }. Où va **{ FORM($part, "le") }** ?
choose-which-move = Plusieurs coups correspondent. Lequel voulez-vous ?
panel-own-king = **Votre roi peut être attaqué** par { $attackers }.
panel-other-king = Vous pouvez attaquer le roi adverse avec { $attackers }.
legend-attack = Coins : attaque, avec vos chances.
legend-take = Coins : prise.
legend-combine = Cercle avec un plus : combiner.
legend-split = Étiquette violette : en se séparant.

label-whole = Déplacer en entier
label-split-off = Séparer { FORM($part, "le") }
label-castle = Roque { $to }
label-go = En { $to }
label-combine = Combiner { $to }
label-take = Prendre { $victim } { $to }
label-attack = Attaquer { $victim } { $to }
label-split-go = Séparer vers { $to }
label-split-combine = Séparer, combiner { $to }
label-split-take = Séparer, prendre { $victim } { $to }
label-split-attack = Séparer, attaquer { $victim } { $to }
label-promote = { $label }, devenir { $promotion }
label-discard = Défausser { $card }

suggest-not-legal = Coup illégal. { $why }
suggest-no-move = Vous n'avez aucun coup légal : appuyez sur Jouer pour passer
suggest-no-card = Vous n'avez pas cette carte à jouer maintenant
suggest-no-target = Cible inconnue : laissez ce champ vide
suggest-target-to = { $what } vers { $square }

hint-move = Essayez **{ $san }**, depuis { $from } : { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }** : { $targets }.
hint-discard = Défaussez **{ $card }**.
hint-pass = Passez : vous n'avez aucun coup légal.

hand-cards = Votre main : { $cards }.
hand-empty = Votre main est vide. Détruire une pièce au combat fait piocher une carte.
hand-stolen = Votre adversaire vous a pris { $cards }.
hand-on-field = (sur votre terrain)
hand-choose = Choisissez une carte à jouer, ou jouez un coup.
hand-unusable = La carte { $card } ne peut pas servir maintenant. { $why }
hand-not-now = Vous ne pouvez pas jouer de carte maintenant. { $why }
hand-alt = Vos cartes, nommées dans le texte.
hand-no-cards = Il n'y a pas de cartes { FORM($variant, "au") }.
hand-not-yet = Vous piochez vos premières cartes au début du jeu.
hand-not-held = Cette carte n'est pas dans votre main. `/hand` montre vos cartes.
hand-ambiguous = Cela peut être { OR($cards) }. Précisez le nom.

board-alt = Échiquier, partie { FORM($variant, "du") }.
board-alt-setup = L'échiquier pendant le placement.
status-waiting = C'est à { $who } de jouer.
status-you = **vous**
status-field = **{ $card }** ({ $color }) : { $text }
status-deck =
    { $count ->
        [one] Deck { FORM($color, "du") } : { $count } carte. Défausse : { $discards }.
       *[other] Deck { FORM($color, "du") } : { $count } cartes. Défausse : { $discards }.
    }
status-no-discards = vide
quit-resign = Abandonner cette partie ? Votre adversaire gagne, et c'est définitif.
quit-or-abort = Abandonner donne la victoire à votre adversaire. Comme les deux camps n'ont pas encore joué, vous pouvez plutôt annuler, sans résultat.
next-game-name = { $variant } contre { $opponent }, dans { $thread }
next-game-waits =
    { $more ->
        [0] On vous attend : { $game }.
        [one] On vous attend : { $game } (et { $more } autre partie).
       *[other] On vous attend : { $game } (et { $more } autres parties).
    }
export-whole = La partie, en notation et en animation.
export-seed = Graine des dés : `{ $seed }`. Pour vérifier chaque jet, lancez `knook verify` sur ce fichier : le code affiché doit être celui marqué 🔒 dans le premier message de la partie.
export-so-far = La partie jusqu'ici. La graine et les cartes piochées sont ajoutées à la fin.

done-move = Vous avez joué **{ $san }**.
done-pass = Vous avez passé.
done-card = Vous avez joué **{ $card }**.
done-use = Vous avez utilisé **{ $card }**.
done-discard = Vous avez défaussé **{ $card }**.
done-drew = Vous avez pioché { $cards }.
done-took = Vous avez pris { $cards }.
done-first = Vous jouez en premier.
done-second = Vous jouez en second.
done-resigned = Vous avez abandonné.
done-aborted = La partie est annulée.
done-closed = La partie est close.
done-nothing = Rien n'a changé.
done-agreed = Vous avez accepté.
done-declined = Vous avez refusé.
done-agreed-draw = Vous avez accepté la nulle.
done-offer-draw = Vous avez proposé la nulle. L'offre tient jusqu'à ce que votre adversaire réponde ou joue.
done-offer-takeback = Vous avez demandé à reprendre votre coup. La demande tient jusqu'à la réponse de votre adversaire, ou au prochain coup.

touch-note = **Mon échiquier tactile** ouvre cette partie dans votre navigateur, à votre nom. Le lien sert une fois, pendant { $minutes } minutes. Ne le partagez pas.
touch-sessions =
    { $count ->
        [0] L'échiquier tactile n'est connecté à votre nom dans aucun navigateur.
        [one] L'échiquier tactile est connecté à votre nom dans { $count } navigateur.
       *[other] L'échiquier tactile est connecté à votre nom dans { $count } navigateurs.
    }
touch-sign-out = Se déconnecter partout
touch-off = L'échiquier tactile est désactivé sur ce serveur. Les échiquiers n'ont pas de lien, et les liens déjà publiés n'ouvrent rien.
touch-on = L'échiquier tactile est activé sur ce serveur. Quiconque a le lien d'un échiquier peut regarder la partie, sauf si son salon est privé. `/board` connecte les joueurs.
touch-not-hosted = Ce serveur autorise l'échiquier tactile, mais la personne qui héberge Knook ne l'a pas activé.
