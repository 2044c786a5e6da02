season-name = { $name }, saison { $season }
season-name-division = { $name }, saison { $season }, division { $division }
season-button-again = Relancer
season-opened = { $title } : le tournoi est ouvert dans { $channel }, avec les mêmes joueurs.
season-repeats = À la fin, j'ouvre la saison suivante.
season-repeats-league = À la fin, j'ouvre la saison suivante. Au-delà de { $most } joueurs, il y a plusieurs divisions.
season-waiting = Il commence dès que { $least } joueurs sont inscrits.
season-carried = Inscriptions reconduites : { $names }. Appuyez sur **Quitter** pour ne pas participer.
season-division-top =
    { $movers ->
        [1] Le dernier descend d'une division. `/tournament show` montre les autres.
       *[other] Les { $movers } derniers descendent d'une division. `/tournament show` montre les autres.
    }
season-division-middle =
    { $movers ->
        [1] Le premier monte d'une division, et le dernier descend.
       *[other] Les { $movers } premiers montent d'une division, et les { $movers } derniers descendent.
    }
season-division-bottom =
    { $movers ->
        [1] Le premier monte d'une division.
       *[other] Les { $movers } premiers montent d'une division.
    }
season-going-up = Montée en division { $division } : { $names }.
season-going-down = Descente en division { $division } : { $names }.
season-past-winner =
    { $count ->
        [1] Titre de la saison { $season } : { $names }
       *[other] Titre partagé de la saison { $season } : { $names }
    }
season-titles = 🏆 **Titres : { $count }**
season-cancel-ends = Plus aucune saison ne s'ouvrira d'elle-même.
season-cancel-divisions = Cela annule toutes les divisions encore en cours.
season-may-not-open = Demandez à quelqu'un qui gère ce serveur ou ses événements d'appuyer sur **Relancer**.
season-already-open = Il a déjà été relancé. `/tournament show` montre la dernière saison.
season-not-over = Cette saison est encore en cours. `/tournament show` montre ses classements.

season-digest-running =
    { $count ->
        [one] { $count } partie est en cours. `/games` la montre.
       *[other] { $count } parties sont en cours. `/games` les montre.
    }
season-digest-open =
    { $count ->
        [one] 🏆 { $title } : inscriptions ouvertes, { $count } joueur pour l'instant.
       *[other] 🏆 { $title } : inscriptions ouvertes, { $count } joueurs pour l'instant.
    }
season-digest-playing = 🏆 { $title } est en cours.
season-digest-leading =
    { $count ->
        [1] 🏆 { $title } : { $names } est en tête.
       *[other] 🏆 { $title } : { $names } sont en tête à égalité.
    }
season-digest-won =
    { $count ->
        [1] 🏆 { $title } : { $names } a gagné.
       *[other] 🏆 { $title } : { $names } ont partagé la première place.
    }
season-digest-no-results = Aucune partie terminée.
season-digest-vote = 🗳️ { $variant } : { $white } et { $black } jouent par vote.
