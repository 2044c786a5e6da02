computer-name = Knook niveau { $level }
thread-name = { $variant } : { $white } contre { $black }
post-start = **{ $variant }** : { $white } a les Blancs, { $black } les Noirs.
post-terms = { $terms }. `/rules` explique le jeu.
post-seed-hash = 🔒 Dés scellés : `{ $hash }`
post-deck-hashes = 🔒 Decks scellés : Blancs `{ $white }`, Noirs `{ $black }`

post-to-setup = { $who } : placez votre armée en secret.
post-to-order = À { $who } de choisir qui commence.
post-to-play = À { $who } de jouer.
post-to-check = À { $who } de jouer, **roi en échec**.
post-to-discard =
    { $count ->
        [one] À { $who } de jouer, après avoir défaussé { $count } carte.
       *[other] À { $who } de jouer, après avoir défaussé { $count } cartes.
    }
post-your-play = À vous de jouer.
post-your-check = À vous de jouer, **roi en échec**.
post-your-discard =
    { $count ->
        [one] À vous de jouer, après avoir défaussé { $count } carte.
       *[other] À vous de jouer, après avoir défaussé { $count } cartes.
    }
post-quiet-move = **{ $notation }** : { $move }.
post-quiet-go = { $piece } en { $to }
post-quiet-split = { $part } { FORM($part, "gender") ->
        [f] seule
       *[m] seul
    } en { $to }
post-mid-turn = Voici la position après les cartes jouées ce tour-ci par { $name }. Elles sont publiées avec le coup ; le bouton Échiquier les liste.
post-brief-card = { $name } joue { $cards }.
post-brief-discard = { $name } défausse { $cards }.

post-unrated-too-short = Non classée : chaque camp doit jouer { $moves } coups.
post-unrated-too-often = Non classée : seules { $games } parties par semaine comptent entre les deux mêmes personnes.
post-unrated-too-often-for-newcomers = Non classée : la limite est de { $games } parties par semaine contre une même personne. Celles contre des personnes qui ont quitté Knook comptent comme jouées contre tout nouveau venu.

post-goes-on = { $name }, la partie continue.
post-new-thread = La partie entre { $white } et { $black } continue ici.
post-restored = Knook a été restauré à partir d'une sauvegarde, donc la partie revient à cette position.
post-restored-setup = Si vous aviez placé votre armée, il faut peut-être le refaire : les boutons montrent où vous en êtes.
post-restored-card = Si vous aviez joué une carte ce tour-ci, il faut peut-être le refaire : les boutons montrent où vous en êtes.
post-takeback = La partie revient avant le dernier coup joué par { $name }.
post-offer-draw = { $name } propose la nulle. { $other }, acceptez-vous ?
post-offer-takeback = { $name } demande à reprendre son dernier coup. { $other }, acceptez-vous ?
post-offer-takeback-two = { $name } demande à reprendre son dernier coup, et la réponse à ce coup. { $other }, acceptez-vous ?
post-declined-draw = { $name } refuse la nulle.
post-declined-draw-to = { $asker }, { $name } refuse la nulle.
post-declined-takeback = { $name } refuse la reprise du coup.
post-declined-takeback-to = { $asker }, { $name } refuse la reprise du coup.
post-vacation = { $name } est en vacances, et sa pendule est arrêtée. Elle repart { $when }.
post-back = { $name } est de retour de vacances.
post-back-on-turn = { $name } est de retour de vacances, et a le trait.
post-reminder = { $name }, la partie vous attend.
post-time-short = { $name }, il vous reste peu de temps.
post-silent = Cette partie est inactive depuis longtemps. Elle sera close { $when }, sauf si { $name } joue.

stage-round = ronde { $round }
stage-round-of = ronde { $round } sur { $rounds }
stage-quarter-final = quart de finale
stage-semi-final = demi-finale
stage-final = finale
post-origin = 🏆 **{ $name }**, { $stage }.
post-origin-knockout = 🏆 **{ $name }**, { $stage }. Une nulle se rejoue en inversant les couleurs.
post-origin-replay = 🏆 **{ $name }**, { $stage }, partie rejouée. En cas de nouvelle nulle, { $seeded } se qualifie comme meilleure tête de série.

lost-cause = Knook a dû revenir à une ancienne sauvegarde.
lost-game = La partie de ce fil n'existe plus, et ne compte pas.
lost-tournament = Le tournoi qui était ici n'existe plus.
lost-news = Le résultat de tournoi qui était ici ne compte plus. `/tournament show` donne le classement.
