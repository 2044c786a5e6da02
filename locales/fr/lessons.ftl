lessons-intro = **Apprenez en jouant.** Chaque leçon, c'est une position et un objectif. Il suffit de connaître le déplacement des pièces d'échecs.
lessons-course = **{ $variant }** : { $tagline } ({ $time })
lessons-course-begun = **{ $variant }** : { $tagline } (leçons faites : { $done } sur { $count })
lessons-list =
    { $count ->
        [one] **{ $variant }** : vous en êtes à { $done } sur { $count }. Touchez la leçon, ou essayez une partie contre mon niveau le plus facile.
       *[other] **{ $variant }** : vous en êtes à { $done } sur { $count }. Touchez une leçon, ou essayez une partie contre mon niveau le plus facile.
    }
lessons-more = Le reste est dans `/rules`, et `/puzzle` propose des exercices plus difficiles.
lessons-bases = **{ $variant }** réunit { FORM($bases, "le") }, et ses leçons n'enseignent que ce qui change. Apprenez d'abord { FORM($unknown, "le") }.
lessons-no-home = Vous ne pouvez pas encore jouer ici. Il faut un salon où vous et moi pouvons utiliser les fils. Demandez à un responsable du serveur.
lessons-other-home = Aucune partie ne peut commencer ici, donc la vôtre aura un fil dans { $channel }.
lessons-none = Je n'ai pas de leçon pour ce jeu. `/rules` l'explique.
lessons-unknown = Je ne connais pas cette leçon. `/learn` liste mes leçons.

lessons-button = Leçons
lessons-button-play = Jouer { FORM($variant, "au") }, niveau 1
lessons-button-others = Autres jeux
lessons-button-learn = Apprendre { FORM($variant, "le") }
lessons-button-straight = Passer directement { FORM($variant, "au") }
lessons-button-skip = Passer
lessons-button-repeat = Refaire

lesson-heading = { $variant }, leçon { $number } sur { $count } : { $title }
lesson-you = Vous
lesson-right = **✓ Bravo.**
lesson-wrong = **✗ Pas tout à fait.**
lesson-your-move = Votre coup : { $move }.
lesson-fixed-dice = { CAPITAL($verdict) } (les dés d'une leçon sont fixés d'avance).
lesson-last = **C'était la dernière leçon.** Essayez maintenant une partie contre mon niveau le plus facile.
lesson-hint-move = Indice : { $move }.
lesson-hint-army = Indice : touchez le bouton { FORM($piece, "du") }, puis **{ $square }**, puis **Valider l'armée**.
lesson-hint-card = Indice : touchez **{ $card }** sous l'échiquier.
lesson-hint-equip = Indice : touchez **{ $card }** sous l'échiquier, puis { FORM($piece, "le") }.

miss-other-piece = Cette armée est permise, mais elle a { FORM($found, "un") } en { $square }, et non { FORM($wanted, "un") }.
miss-empty-square = Cette armée est permise, mais elle n'a rien en { $square }.
miss-card-unplayed = Un coup termine votre tour, alors jouez d'abord { $card }.
miss-other-bearer = La carte { $card } est maintenant sur { FORM($found, "le") }, et non sur { FORM($wanted, "le") }.
miss-no-pair = Pour former une paire, une pièce doit arriver sur une des vôtres.
miss-one-piece = Cela fait une pièce, et une paire en compte deux.
miss-take-piece = Cela ne prend pas { FORM($piece, "le") }.
miss-take-pair = Cela ne prend pas la paire.
miss-attack-piece = Cela n'attaque pas { FORM($piece, "le") }.
miss-attack-pair = Cela n'attaque pas la paire.
miss-stayed = { CAPITAL(FORM($piece, "le")) } a bougé sans { FORM($stayer, "le") }, qui reste en arrière.
miss-needs-whole = Il faut ici { FORM($piece, "le") } en entier.
miss-needs-alone = Il faut ici { FORM($piece, "le") } { FORM($piece, "gender") ->
        [f] seule
       *[m] seul
    }.
miss-not-promoted = Aucun pion n'a atteint la dernière rangée.
miss-no-check = Il n'y a pas échec, donc pas de mat.
miss-not-mate = Ce n'est pas mat, car les Noirs ont une parade : { $move }.
miss-no-attack = Ce n'est pas une attaque. Les attaques sont les boutons rouges.
miss-worse-odds = Cela réussit dans { $chance } des cas, et une autre attaque dans { $best }.
miss-king-open = Cela expose votre roi à une attaque.
miss-king-open-if-held = Le défenseur résiste dans { $chance } des cas, et votre roi est alors exposé.
miss-king-open-if-won = Quand cette attaque réussit, elle expose votre roi.
miss-reply-mates = Les Noirs répondent : { $move }.
miss-reply-gains = Les Noirs répondent : { $move }, et vous perdez plus qu'eux.

diagram-pairs =
    { $count ->
        [one] { $count } paire
       *[other] Les { $count } paires
    }
diagram-combine = Combiner : allez sur une de vos pièces
diagram-combine-caption = La tour et le cavalier forment un Knook.
diagram-split = Séparer : un élément part seul
diagram-split-caption = Le cavalier saute ailleurs, la tour reste.
diagram-pikeman = Le piquier
diagram-pikeman-caption = Il bondit de deux cases tout droit, par-dessus tout, ou fait un pas en diagonale.
