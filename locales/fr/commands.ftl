command-admin = Gérer Knook sur ce serveur
command-admin-bar = Exclure quelqu'un de Knook ici, voir les exclusions, ou en lever une
command-admin-bar-player = Qui exclure. Laissez vide pour voir la liste, ou lever une exclusion
command-admin-channel = Autoriser les parties dans un salon. Si la liste est vide, tous sont autorisés
command-admin-channel-allowed = False le retire de la liste
command-admin-channel-channel = Un salon textuel, un forum ou un salon média
command-admin-defaults = Voir ou régler la variante et la cadence par défaut
command-admin-defaults-language = La langue des messages que tout le monde lit
command-admin-defaults-clock = Le temps par coup ou la réserve de temps par défaut
command-admin-defaults-variant = Le jeu par défaut
command-admin-end = Terminer la partie de ce fil sans résultat
command-admin-links = Activer ou désactiver les liens vers l'échiquier tactile (une page web)
command-admin-links-allowed = False ferme aussi les liens déjà publiés
command-admin-news = Voir ou régler où sont publiés les résultats et le résumé de la semaine
command-admin-news-digest = Le salon du résumé des parties de chaque semaine
command-admin-news-results = Le salon du résultat de chaque partie
command-admin-panel = Publier ici les boutons de /help pour tous. Vous pouvez les épingler
command-admin-puzzle = Voir ou régler le problème du jour
command-admin-puzzle-channel = L'active dans ce salon
command-admin-puzzle-hour = L'heure de publication, en UTC (par défaut : l'heure actuelle)
command-admin-puzzle-variant = Quel jeu (par défaut : celui du serveur)
command-admin-rule = Invalider une partie, fixer son résultat, la rouvrir ou ajouter du temps
command-admin-rule-game = Un lien vers le fil de la partie, si ce n'est pas celui-ci
command-admin-rule-player = Choisir parmi les parties de cette personne, si ce n'est pas celle de ce fil
command-admin-rule-reason = Le motif. Il est publié dans le fil de la partie
command-admin-stats = Voir les joueurs, parties et coups de ce serveur, par semaine

command-board = Voir l'échiquier en privé
command-board-side = Le camp affiché en bas

command-card = Jouer ou défausser une carte
command-card-card = Quelle carte
command-card-target = Sa cible. Laissez vide pour choisir sur l'échiquier

command-challenge = Lancer une partie contre quelqu'un, n'importe qui, ou Knook lui-même
command-challenge-casual = Ne pas modifier les classements
command-challenge-clock = Le temps par coup, ou une réserve de temps pour la partie
command-challenge-color = Votre couleur (au hasard par défaut)
command-challenge-fatigue = Avec dés : une pièce perd 1 DÉF chaque fois qu'elle résiste
command-challenge-fen = Lancer une partie amicale à partir de cette position
command-challenge-level = Jouer contre l'ordinateur, à ce niveau ({ $level } par défaut)
command-challenge-max-rating = Le classement maximal pour accepter, si le défi est ouvert
command-challenge-min-rating = Le classement minimal pour accepter, si le défi est ouvert
command-challenge-opponent = Laissez vide pour un défi ouvert. Choisissez Knook pour jouer contre l'ordinateur
command-challenge-variant = Quel jeu

command-deck = Choisir, créer ou partager votre deck de cartes, en privé
command-deck-code = Le code d'un deck qu'on a partagé avec vous

command-draw = Proposer la nulle, ou l'accepter

command-export = Obtenir cette partie en PGN et en GIF animé

command-forget = Supprimer tout ce que Knook conserve sur vous

command-games = Lister vos parties, vos défis et les parties à regarder
command-games-player = Lister les parties terminées de cette personne

command-hand = Voir et jouer vos cartes en privé

command-help = Commencez ici : apprendre, jouer contre quelqu'un ou Knook, vos parties et les règles

command-leaderboard = Voir les meilleurs joueurs de ce serveur
command-leaderboard-variant = Quel jeu

command-learn = Apprendre un jeu en cinq minutes, en jouant de courtes leçons
command-learn-variant = Quel jeu

command-move = Jouer votre coup
command-move-move = Comme Nf3, e2 e4 ou cavalier en f3. Laissez vide pour choisir avec les boutons

command-premove = Préparer une réponse au prochain coup adverse
command-premove-line = Par exemple : si Nf3, alors d5

command-profile = Voir les classements d'une personne, et votre bilan contre elle
command-profile-player = Vous par défaut
command-profile-variant = Quel classement tracer

command-puzzle = Résoudre un problème à votre niveau, en privé
command-puzzle-variant = Quel jeu (par défaut : celui de votre dernier problème)

command-resign = Abandonner cette partie, ou l'annuler avant que les deux camps aient joué

command-rules = Découvrir les variantes, les dés et les cartes
command-rules-topic = Le sujet à lire

command-settings = Choisir le thème de l'échiquier, les rappels et plus encore

command-setup = Placer votre armée en secret
command-setup-formation = Votre rangée du fond, comme `RNMBQKBMNR`, ou des cases, comme Ra1. M est le piquier
command-setup-name = Une armée enregistrée à ouvrir, ou un nom pour enregistrer cette formation

command-takeback = Demander à reprendre votre dernier coup

command-terms-decks = Avec cartes : le deck standard, ou le vôtre choisi avec /deck
command-terms-lives = Avec dés : combien de défenses perdues détruisent un roi

command-tournament = Jouer un championnat, un tournoi suisse ou un tournoi à élimination
command-tournament-create = Ouvrir un tournoi ici. Il faut Gérer le serveur ou Créer des événements
command-tournament-create-casual = Ne pas modifier les classements
command-tournament-create-clock = Le temps par coup, ou une réserve de temps pour la partie
command-tournament-create-double = En championnat : tout le monde se rencontre deux fois
command-tournament-create-format = Comment les joueurs sont appariés
command-tournament-create-name = Son nom
command-tournament-create-repeat = Ouvrir la saison suivante à la fin de chacune
command-tournament-create-rounds = En tournoi suisse : le nombre de rondes. Laissez vide et je choisis
command-tournament-create-start = Comme « dans 3 jours » ou « 18:00 CET » (UTC par défaut). Vide : vous appuierez sur Lancer
command-tournament-create-variant = Quel jeu
command-tournament-remove = Retirer quelqu'un d'un tournoi. Pour qui l'organise, ou un responsable
command-tournament-remove-player = Qui retirer
command-tournament-show = Voir le classement d'un tournoi et vos parties, ou le gérer

command-vacation = Arrêter vos pendules d'un jour ou plus, jusqu'à { $days } jours par an
command-vacation-days = La durée à partir de maintenant. 0 met fin aux vacances

option-number = { $value }
option-titled = { CAPITAL($name) }
option-variant = { $variant } : { $tagline }
option-side-white = Blancs
option-side-black = Noirs
option-side-random = au hasard
option-decks-standard = standard
option-decks-own = perso
option-format-league = Championnat : tout le monde se rencontre, jusqu'à 16 joueurs
option-format-swiss = Suisse : quelques rondes entre scores proches, jusqu'à 128
option-format-knockout = Élimination : qui perd sort du tournoi, jusqu'à 128
option-level-1 = 1 : débutant
option-level-2 = 2 : facile
option-level-3 = 3 : moyen
option-level-4 = 4 : fort
option-level-5 = 5 : le plus fort
option-topic-pieces = Déplacement des pièces
option-topic-dice = Combats aux dés
option-topic-actions = Cartes action
option-topic-equips = Cartes équipement
option-topic-fields = Cartes terrain
