command-seek = Jouer en continu : Knook trouve mes adversaires
command-seek-variant = Quel jeu
command-seek-games = Combien de parties à la fois (1 par défaut)
seek-any-variant = N'importe quel jeu
seek-open = Jouer en continu
seek-intro = **Jouer en continu.** Quand il vous manque des parties, je vous trouve un adversaire et je vous mentionne.
seek-intro-live = **Une partie maintenant.** À cette cadence, je cherche pendant { $time }, alors restez dans les parages.
seek-chosen = Votre choix : { OR($variants) }, { $clock }. Les parties sont classées.
seek-no-variant = Touchez au moins un jeu.
seek-clock-menu = Quelle cadence
seek-games-menu = Combien à la fois
seek-at-once =
    { $games ->
        [one] { $games } partie à la fois
       *[other] { $games } parties à la fois
    }
seek-start = Lancer
seek-save = Enregistrer
seek-change = Modifier
seek-stop = Ne plus chercher
seek-resume = Me revoilà
seek-knook = Défier Knook en attendant
seek-follow = Chercher : { $variant }, { $clock }
seek-found = **Vous avez une nouvelle partie** { FORM($variant, "du") } contre { $opponent }. Je vous mentionne dans son fil.
seek-own = **Vous cherchez** des parties { FORM(OR($variants), "du") }, { $clock }.
seek-own-live = **Vous cherchez une partie** { FORM(OR($variants), "du") }, { $clock }. J'arrête de chercher { $when }.
seek-looking = Parties contre des personnes : { $running } sur { $games }. Je vous mentionne quand je trouve un adversaire.
seek-enough =
    { $games ->
        [1] Parties contre des personnes : { $running }. J'en trouve une autre quand vous n'en avez plus.
       *[other] Parties contre des personnes : { $running }. J'en trouve une autre quand vous en avez moins de { $games }.
    }
seek-held =
    { $held ->
        [paused] La recherche est en pause, car votre temps s'est écoulé dans une partie.
        [vacation] Je ne vous cherche pas de partie avant la fin de vos vacances.
       *[no-channel] Les parties ne peuvent plus commencer là où vous l'avez demandé. Utilisez `/seek` dans un salon de jeu, et enregistrez de nouveau.
    }
seek-waiting = **En attente**
seek-waiter = { $person } : { OR($variants) }, { $clock }
seek-more-waiting = Autres personnes en attente : { $count }
seek-nobody = Personne ne vous attend pour l'instant.
seek-busy = Personnes qui chercheront après leurs parties : { $count }
seek-choosy = Quelqu'un convient, mais j'attends un peu un nouvel adversaire ou un classement plus proche.
seek-alone = Personne d'autre ne cherche cela. Touchez ce que cherchent les autres pour jouer plus tôt.
seek-not-seeking = Vous ne cherchez pas de partie ici pour l'instant.
seek-stopped = Je ne vous cherche plus de parties. Celles qui ont commencé continuent.
seek-games-bounds = Choisissez de 1 à { $most } parties à la fois.
seek-full = { $most } personnes cherchent des parties ici, c'est la limite. Défiez l'une d'elles avec `/challenge`.
seek-post-paired = Partie trouvée par `/seek`.
seek-post-paused = J'ai mis en pause la recherche de parties pour { $name }. **Jouer en continu** la relance.
