tournament-off-cancelled = 🏆 { $title } : le tournoi a été annulé.
tournament-off-too-few = 🏆 { $title } n'aura pas lieu : moins de { $least } joueurs étaient inscrits à l'heure du début.
tournament-off-expired = 🏆 { $title } : le tournoi a expiré, car personne ne l'a lancé.
tournament-bye-swiss =
    { $count ->
        [1] { $names } a une exemption : un point, et pas de partie à cette ronde.
       *[other] { $names } ont une exemption : un point, et pas de partie à cette ronde.
    }
tournament-bye-knockout =
    { $count ->
        [1] { $names } a une exemption, et passe directement à la ronde suivante.
       *[other] { $names } ont une exemption, et passent directement à la ronde suivante.
    }
tournament-end-first =
    { $count ->
        [0] 🏆 { $title }, c'est fini : il n'y a pas de vainqueur.
        [1] 🏆 { $title }, c'est fini : { $names } gagne.
       *[other] 🏆 { $title }, c'est fini : { $names } partagent la première place.
    }
tournament-end-changed =
    { $count ->
        [0] 🏆 { $title } : une décision a changé le résultat, et il n'y a pas de vainqueur.
        [1] 🏆 { $title } : une décision a changé le résultat, et { $names } gagne.
       *[other] 🏆 { $title } : une décision a changé le résultat, et { $names } partagent la première place.
    }
tournament-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
tournament-round-begun = 🏆 { $title } : la ronde { $round } a commencé.
tournament-games-begun = 🏆 { $title } : de nouvelles parties ont commencé.
tournament-dropped = Retrait après { $games } parties de suite sans jouer un coup : { $names }.
tournament-removed-news = 🏆 { $title } : un responsable a retiré { $names } du tournoi.
tournament-moved = Ce tournoi a un message plus récent dans { $channel }.
tournament-may-return = Si votre adversaire n'était pas là et que vous n'avez pas eu le trait, appuyez sur **Je suis là** pour rester.
tournament-button-here = Je suis là
tournament-page-rows = { $first } à { $last } sur { $count }
tournament-page-part = section { $part } sur { $count }
tournament-page-last = les { $count } derniers
tournament-order-league = Points (Sonneborn-Berger)
tournament-order-swiss = Points (Buchholz, Sonneborn-Berger)
tournament-order-knockout = Le parcours de chacun
tournament-reached-withdrawn =
    { $left ->
        [0] retrait en finale
        [1] retrait en demi-finale
        [2] retrait en quart de finale
       *[other] retrait à la ronde { $round }
    }
tournament-reached-out =
    { $left ->
        [0] élimination en finale
        [1] élimination en demi-finale
        [2] élimination en quart de finale
       *[other] élimination à la ronde { $round }
    }
tournament-reached-alive =
    { $left ->
        [0] en finale
        [1] en demi-finale
        [2] en quart de finale
       *[other] à la ronde { $round }
    }
tournament-score =
    { $withdrawn ->
        [true] **{ $points }** ({ $tieBreaks }), retrait
       *[false] **{ $points }** ({ $tieBreaks })
    }
tournament-to-begin =
    { $count ->
        [one] Il vous reste { $count } partie à commencer.
       *[other] Il vous reste { $count } parties à commencer.
    }
tournament-own-place =
    { $isShared ->
        [true] **Vous** : place { $place } sur { $count }, ex æquo
       *[false] **Vous** : place { $place } sur { $count }
    }
tournament-against = Contre { $name } : { $thread }
tournament-against-no-thread = Contre { $name } : pas encore de fil. Voir `/games`.
tournament-not-counted = retrait, parties non comptées
tournament-winner = **vainqueur**
tournament-await-opponent = Je vous mentionne dès que votre prochain adversaire est connu.
tournament-await-round = Je vous mentionne quand la prochaine ronde est appariée.

tournament-chart-alt-crosstable = La grille du tournoi. Le message liste les mêmes joueurs, avec leur situation.
tournament-chart-alt-bracket = Le tableau du tournoi. Le message liste les mêmes joueurs, avec leur situation.
tournament-chart-seed = N° { $number }
tournament-chart-round = R{ $number }
tournament-chart-signs = • en cours   + − forfait   × invalidée
tournament-chart-bye = ex.
tournament-chart-swiss = Résultat, puis ligne adverse
tournament-chart-points = Pts
