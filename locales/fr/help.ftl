help-intro =
    {"**"}Knook** propose les échecs et des jeux voisins, à jouer sur des heures ou des jours.
    Chaque partie a son fil, avec une image à chaque coup. Tout peut se jouer avec les boutons.
help-decks = Pour les jeux à cartes, `/deck` permet de choisir ou de créer votre deck.
help-play-someone = Défier quelqu'un
help-play-knook = Défier Knook
help-play-vote = Jouer en équipe
help-vote-intro = Tout le monde ici peut jouer ensemble, en votant à chaque tour. `/vote start` a plus d'options.
help-learn = Apprendre
help-games = Mes parties
help-rules = Règles
help-puzzle = Problème
help-review = Analyse
help-back = Retour
help-someone-else = Choisir quelqu'un d'autre
help-choose-knook = Choisissez un jeu, et la partie commence aussitôt, dans un fil ici.
help-levels = Mon niveau de jeu
help-choose-person = Ou choisissez d'abord votre adversaire
help-choose-for = Choisissez un jeu, et je publie ici un défi pour { $person }.
help-choose-open = Choisissez un jeu, et je publie ici un défi ouvert à tous.
help-rated = Partie classée, { $clock }. `/challenge` a plus d'options.
help-not-rated = Partie non classée, { $clock }.
help-level = Niveau { $level }
help-other-bot = Vous ne pouvez pas jouer contre un autre bot. Choisissez quelqu'un d'autre, ou Knook.
help-unknown-game = Je ne connais pas ce jeu. `/help` liste mes jeux.
rules-pair-parts = { $pair } : { $parts }
rules-pikeman = Le piquier se déplace { $way }.
rules-combining-title = Combiner et séparer
rules-combining = Chacun compte pour un coup. Une paire peut aussi se déplacer en entier, comme l'un ou l'autre de ses éléments.
rules-combining-alt = Une tour va sur un cavalier et forme un Knook. Puis le cavalier saute ailleurs et la tour reste.
rules-pairs-title = Les paires
rules-pairs = Une paire montre ses deux éléments sur un socle doré. Vous n'avez jamais à taper son nom.
rules-pikeman-title = Le piquier
rules-pair-limit = Une case contient deux pièces au plus. Les pions se combinent en avançant tout droit. Un élément qui se sépare peut prendre, ou se recombiner.
rules-pair-destroyed = Une paire détruite perd ses deux éléments. Une paire qui amène un pion sur la dernière rangée devient une dame.
rules-pair-typing = Ce que vous écrivez est ce qui bouge : `B&e2` combine, `RNf3` déplace un Knook entier, et `Nf3` en sépare le cavalier.
rules-dice = L'attaquant lance ses dés d'ATQ, et le défenseur ses dés de DÉF. Les bonus des cartes s'ajoutent aux totaux.
rules-dice-highest = Si tous les dés de défense sont au maximum, le défenseur **résiste**, quels que soient les totaux.
rules-dice-higher = Il résiste aussi avec un total plus élevé. Rien ne bouge, et le tour est fini.
rules-dice-equal = À égalité, on relance. Sinon le défenseur est **détruit**, et l'attaquant pioche une carte, sauf s'il a battu un jeton.
rules-extra-cards = Elles ne sont pas dans le deck standard. `/deck` les ajoute à un deck perso.
rules-choose = Choisissez un sujet.
rules-more = Autres règles
rules-pairs-alt = Les paires. { $pairs }.
rules-setup = Vous placez vos { FORM($pieces, "plural") } en secret, les pièces identiques sur des couleurs différentes.
rules-roll-off =
    { $cards ->
        [true] Chaque camp lance un d6, et le gagnant choisit de jouer en premier ou en second. Puis chacun pioche deux cartes.
       *[false] Chaque camp lance un d6, et le gagnant choisit de jouer en premier ou en second.
    }
rules-promotion = Un pion est promu en { OR($pieces) }. Il n'y a pas de roque.
rules-how-to-move = Appuyez sur **Jouer** sous l'échiquier, puis touchez une pièce et sa destination.
rules-cards-there = Vos cartes y sont aussi.
rules-danger-and-typing = **Danger** marque vos pièces en prise. Vous pouvez aussi taper `/move Nf3` ou `/move g1 f3`.
rules-piece =
    { $token ->
        [true] **{ CAPITAL($piece) }** (un jeton, créé par une carte) : { $way }.
       *[false] **{ CAPITAL($piece) }** : { $way }.
    }
rules-leapers = Les { FORM($pieces, "plural") } sautent par-dessus les pièces. Les autres s'arrêtent à la première pièce sur leur chemin.
rules-lives =
    { $inPlay ->
        [true] Dans cette partie, chaque roi a **deux vies** : sa première défense perdue ne fait que le **blesser**. Rien ne bouge, et on ne pioche pas.
       *[false] Avec l'option `lives:2`, chaque roi a deux vies : sa première défense perdue ne fait que le **blesser**. Rien ne bouge, et on ne pioche pas.
    }
rules-dice-table = ATQ et DÉF
rules-dice-of = **{ CAPITAL($piece) }** : { $attack } et { $defence }
rules-dice-note = Les dés du roi et de la dame viennent des règles publiées. Les autres sont propres à Knook. Avec l'option fatigue, une pièce perd 1 DÉF chaque fois qu'elle résiste.
rules-kind-action = Une action sert une fois, puis est défaussée.
rules-kind-equip = Un équipement reste sur une pièce, et est défaussé si elle quitte l'échiquier.
rules-kind-field = Un terrain agit tant qu'il reste face visible à côté de l'échiquier.
rules-extra-page =
    { $pages ->
        [1] Cartes extra
       *[other] Cartes extra { $page }
    }
rules-page = Page { $page }
rules-cards-title =
    { $pages ->
        [1] { $title }
       *[other] { $title }, page { $page } sur { $pages }
    }
rules-extra-title =
    { $kind ->
        [equip] Cartes équipement extra
        [field] Cartes terrain extra
       *[action] Cartes action extra
    }
rules-playing-cards = Jouez les cartes voulues avant votre coup. Si vous en avez plus de { $most } en début de tour, défaussez d'abord.
rules-piece-not-king = Sur une carte, « pièce » ne désigne jamais un roi.
rules-card-limits = Ce qu'une carte place ou déplace pour vous ne peut pas bouger ce tour-là. Aucune carte n'ouvre d'attaque sur le roi au tour où elle est jouée.
rules-cards-source = Ces cartes sont propres à Knook. Les règles de Chess 2 en décrivent les types, mais nous n'avons trouvé aucune liste.
rules-cards-alt =
    { $kind ->
        [equip] Les cartes équipement, comme dans le texte.
        [field] Les cartes terrain, comme dans le texte.
       *[action] Les cartes action, comme dans le texte.
    }
