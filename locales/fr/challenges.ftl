terms-rated = partie classée
terms-casual = partie amicale
terms-own-decks = decks perso
terms-two-lives = deux vies
terms-fatigue = avec fatigue
challenge-to-range = { $challenger } lance un défi ouvert (classement : { $range }) pour une partie **{ FORM($variant, "du") }** : { $tagline }.
challenge-to-anyone = { $challenger } lance un défi ouvert pour une partie **{ FORM($variant, "du") }** : { $tagline }.
challenge-to-person = { $challenger } défie { $opponent } **{ FORM($variant, "au") }** : { $tagline }.
challenge-from-position =
    { $cards ->
        [true] La partie débute sur une position choisie, trait { FORM($color, "au") }, sans main de départ : `{ $fen }`
       *[false] La partie débute sur une position choisie, trait { FORM($color, "au") } : `{ $fen }`
    }
challenge-small-print = { $terms }. { $colors } Expire { $when }.
challenge-colors-random = Couleurs au hasard.
challenge-colors-chosen = La personne qui lance le défi a { FORM($color, "le") }.
challenge-position-alt = La position de départ.
challenge-block = Bloquer
challenge-accept = Accepter
challenge-decline = Refuser
challenge-cancel = Annuler
challenge-back = Retour
challenge-post-anyway = Publier le mien
challenge-played-in = La partie se jouerait dans { $channel }.
challenge-match = Le vôtre n'est pas encore publié. Un défi semblable attend déjà dans { $channel } :
challenge-withdrawn =
    { $how ->
        [declined] Le défi lancé par { $challenger } ({ $variant }) a été refusé.
       *[cancelled] Le défi lancé par { $challenger } ({ $variant }) a été annulé.
    }
challenge-closed =
    { $fate ->
        [expired] Ce défi ({ $variant }) a expiré.
        [declined] Ce défi ({ $variant }) a été refusé.
       *[cancelled] Ce défi ({ $variant }) a été annulé.
    }
challenge-declined = { $challenger }, { $opponent } a refusé votre défi.
challenge-gone = Ce défi a expiré ou a été retiré. `/challenge` en crée un nouveau.
challenge-my-games = Mes parties
challenge-no-bots = Les autres bots ne peuvent pas jouer. Défiez une personne, ou Knook lui-même.
challenge-level-with-person = Un niveau ne sert que contre l'ordinateur. Retirez le niveau ou l'adversaire.
challenge-position-rated = Une partie sur position choisie est toujours amicale. Retirez `casual` ou `fen`.
start-name-late = J'ai trop tardé à demander son nom. Appuyez de nouveau sur ce bouton.
start-army-deleted = Supprimée de vos armées enregistrées. **Enregistrer** la rétablit.
challenge-taken = Ce défi a déjà été accepté.
challenge-not-challenger = Seule la personne qui a lancé ce défi peut l'annuler.
challenge-is-own = C'est votre propre défi. Quelqu'un d'autre doit y répondre.
challenge-for-another = Ce défi s'adresse à quelqu'un d'autre. Lancez le vôtre avec `/challenge`.
challenge-out-of-range = Ce défi demande un classement de { $range } { FORM($variant, "au") }, et le vôtre compte pour { $rating }. Lancez votre défi avec `/challenge`.
challenge-channel-closed = Les parties ne peuvent plus commencer dans { $channel }. Utilisez `/challenge` dans { OR($channels) }.
challenge-lacks-permission = Cette partie aurait lieu dans { $channel }, où il manque une permission, à vous ou à moi. Demandez à un responsable du serveur.
challenge-open-to-all = Ce défi est ouvert à tous, inutile donc de le refuser.
rematch-still-running = Cette partie est encore en cours.
rematch-offered = Vous avez déjà proposé une revanche.
rematch-begun = La revanche a déjà commencé. `/games` en donne le lien.
rematch-opponent-left = Votre adversaire a quitté Knook. Trouvez quelqu'un d'autre avec `/challenge`.
challenge-cannot-accept = Vous ne pouvez pas accepter ce défi. Lancez le vôtre avec `/challenge`.
challenge-yourself = Vous ne pouvez pas jouer contre vous-même. Choisissez quelqu'un d'autre, ou Knook.
challenge-range-with-opponent = Une plage de classement ne sert que pour un défi ouvert. Retirez la plage ou l'adversaire.
challenge-too-many = Vous avez { $most } défis en attente, c'est la limite. Annulez-en depuis `/games`.
challenge-not-now = Vous ne pouvez pas défier cette personne pour l'instant. Réessayez plus tard, ou défiez quelqu'un d'autre.
challenge-position-over = Aucune partie ne peut débuter sur cette position. { $cause } Donnez-en une où la partie n'est pas finie.
challenge-position-ending =
    { $ending ->
        [checkmate] Il y a échec et mat.
        [stalemate] Il y a pat.
        [dead-material] Aucun camp n'a plus de quoi mater.
        [no-progress] Son compteur de demi-coups a atteint la limite de coups sans progrès.
        [won] Elle est déjà gagnée.
       *[drawn] Elle est déjà nulle.
    }
challenge-rating-bounds = Un classement va de 0 à { $most }.
challenge-range-reversed = Aucun classement ne vaut au moins { $min } et au plus { $max }. Inversez les deux.
challenge-range-below = { $max } ou moins
challenge-range-above = { $min } ou plus
challenge-range-between = { $min } à { $max }
challenge-you-blocked = Vous avez bloqué cette personne. Vous pouvez la débloquer dans `/settings`.
challenge-you-full = Vous avez { $most } parties en cours ici, c'est la limite. Il faut d'abord en finir une.
challenge-challenger-full = La personne qui a lancé ce défi a { $most } parties en cours ici, c'est la limite. Elle doit d'abord en finir une.
challenge-game-begun = Cette partie a déjà commencé.
challenge-game-over = Dans cette position, la partie serait déjà finie.
challenge-just-cancelled = Votre dernier défi à cette personne vient d'être annulé. Attendez une minute, puis réessayez.
challenge-tapped-twice = Vous avez appuyé deux fois, et seul le premier appui compte. `/games` liste vos parties.
terms-fatigue-needs-dice = La fatigue ne sert que dans les variantes à dés.
terms-decks-need-cards = Les decks perso ne servent que dans les variantes à cartes, et il n'y en a pas { FORM($variant, "au") }. Réglez `variant` sur { OR($others) }, ou retirez `decks`.
terms-lives-need-dice = Les deux vies ne servent que dans les variantes à dés, et il n'y en a pas { FORM($variant, "au") }. Réglez `variant` sur { OR($others) }, ou retirez `lives`.
