settings-theme-classic = Classique
settings-theme-colorblind = Adapté au daltonisme
settings-theme-green = Vert tournoi
settings-theme-night = Nuit
settings-side-own = Mon camp en bas
settings-side-white = Toujours les Blancs en bas
settings-side-black = Toujours les Noirs en bas
settings-switch-reminders = Rappels
settings-switch-confirm = Confirmer les coups
settings-switch-warn = Alerte roi
settings-switch-describe = Décrire en texte
settings-intro = Vos réglages, sur tous les serveurs. Dans un fil, l'échiquier suit les réglages de la personne qui a le trait.
settings-explained = **Rappels** vous mentionne une fois avant la fin de votre temps. **Confirmer les coups** demande votre accord avant chaque coup et chaque carte que vous tapez. **Alerte roi** vous avertit avant que vous laissiez votre roi en danger, dans les parties à dés. **Décrire en texte** donne la position avec chaque échiquier, pour les lecteurs d'écran.
settings-themes = Thème de l'échiquier
settings-sides = Orientation
settings-blocks = Personnes bloquées
settings-theme = Thème : { $theme }
settings-switch =
    { $isOn ->
        [true] { $name } : oui
       *[false] { $name } : non
    }
forget-done = Vos données sont supprimées.
forget-backups = Les sauvegardes quotidiennes en gardent une copie encore 7 jours. Les autres la gardent jusqu'à ce que la personne qui héberge Knook les supprime.
forget-question =
    Supprimer tout ce que Knook conserve sur vous, sur tous les serveurs ? C'est définitif.
    - Vos parties en cours sont abandonnées, et vos classements, progrès, decks et réglages sont supprimés.
    - Vous quittez vos tournois. Vous ne pourrez pas revenir dans un tournoi commencé.
    - Vos adversaires gardent leurs parties, sans votre nom.
    - Un blocage par quelqu'un ou une exclusion par un serveur reste en place, avec votre seul identifiant Discord. Vos propres blocages sont supprimés.
    - Les messages déjà dans Discord y restent.
forget-yes = Supprimer mes données
forget-no = Les garder
settings-unknown = Je ne connais pas ce réglage. Rouvrez `/settings`.
block-number = Numéro { $place } de la liste
block-list = **Personnes que vous avez bloquées**
block-nobody = Vous n'avez bloqué personne.
block-menu-remove = Débloquer quelqu'un
block-menu-add = Bloquer quelqu'un
block-settings = Réglages
block-explained = Une personne bloquée ne peut ni vous défier ni accepter vos défis, sur aucun serveur. Je ne le lui dis pas. Les parties en cours continuent, et un tournoi peut encore vous opposer. Cette liste est dans `/settings`.
bar-list = **Personnes exclues de Knook sur ce serveur**
bar-nobody = Personne n'est exclu. `/admin bar` avec `player` exclut quelqu'un.
bar-lift = Lever une exclusion
bar-explained = Une personne exclue peut seulement finir ses parties en cours et utiliser `/forget`. `/admin rule` peut terminer ces parties. Elle reste dans ses tournois tant que vous n'utilisez pas `/tournament remove`.
block-not-person = Ce n'est pas une personne. Choisissez quelqu'un d'autre.
block-removed = Vous avez débloqué { $person }.
block-added = Vous avez bloqué { $person }.
bar-lifted = { $person } peut de nouveau utiliser Knook ici.
bar-bot = Un bot ne peut pas être exclu. Choisissez une personne.
bar-added = Vous avez exclu { $person }, et ses défis en attente sont annulés.
bar-refusal = Un responsable vous a retiré l'accès à Knook sur ce serveur. Vous pouvez encore finir vos parties ici, et utiliser `/forget`.
block-yourself = Vous ne pouvez pas vous bloquer vous-même.
bar-yourself = Vous ne pouvez pas vous exclure vous-même.
block-full = Vous avez bloqué { $most } personnes, c'est la limite. Débloquez d'abord quelqu'un dans `/settings`.
bar-full = { $most } personnes sont exclues ici, c'est la limite. Levez d'abord une exclusion avec `/admin bar`.
rating-none = sans classement
rating-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }
rating-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
rating-small-print =
    { $unsettled ->
        [true] Un ? signale un classement encore provisoire. Les parties contre Knook ne comptent pas.
       *[false] Les parties contre Knook ne comptent pas.
    }
rating-leaderboard = **{ $variant }** sur ce serveur
rating-no-games = Aucune partie classée n'est encore terminée.
rating-other-variant = Autre variante
rating-profile-line =
    { $unrated ->
        [0] { $variant } : { $rating } · { $record }
        [one] { $variant } : { $rating } · { $record }, dont { $unrated } partie non classée
       *[other] { $variant } : { $rating } · { $record }, dont { $unrated } parties non classées
    }
rating-profile = { $person } sur ce serveur
rating-profile-empty = { $person } n'a terminé aucune partie contre une autre personne ici.
rating-profile-unplayed = { $variant } : pas encore de partie
rating-levels-beaten = Meilleure victoire contre Knook : { $levels }.
rating-level-in = niveau { $level } { FORM($variant, "au") }
rating-against =
    { $several ->
        [true] Vous contre cette personne : { $record }, toutes variantes confondues.
       *[false] Vous contre cette personne : { $record }.
    }
rating-chart-alt = Classement { FORM($variant, "au") }, de { $first } à { $last }.
rating-chart-span =
    { $count ->
        [1] La dernière partie classée
       *[other] Les { $count } dernières parties classées
    }
rating-of-knook = Je n'ai pas de classement, et les parties contre moi ne comptent pas. Pour les lister, utilisez `/games` avec moi comme `player`.

language-button = Langue
language-automatic = Comme dans Discord
language-named = { $name }
language-explained = Quelle langue lisez-vous ? Vos parties sont aussi publiées dans cette langue, si votre adversaire lit la même.
