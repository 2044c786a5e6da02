deck-ready-standard = Standard
deck-ready-standard-plan = Un peu de tout. C'est celui des parties sans decks perso.
deck-ready-onslaught = Assaut
deck-ready-onslaught-plan = Renforcez vos pièces, percez la ligne de pions et attaquez tôt.
deck-ready-bulwark = Rempart
deck-ready-bulwark-plan = Défendez avec piques et boucliers, et profitez de chaque attaque ratée.
deck-ready-gravedigger = Fossoyeur
deck-ready-gravedigger-plan = Échangez sans compter, puis ramenez vos pièces du cimetière.
deck-cannot-save = Ce deck n'a pas été enregistré. { $fault }
deck-cannot-choose = Ce deck ne peut pas être choisi. { $fault } Appuyez sur **Modifier** pour le corriger.
deck-cannot-play = Votre deck choisi n'est pas jouable. { $fault } Corrigez-le ou choisissez-en un autre avec `/deck`.
deck-is-deleted = Ce deck a été supprimé. `/deck` montre vos decks.
deck-not-own = Vous ne pouvez modifier qu'un deck que vous avez enregistré.
deck-name-length =
    { $act ->
        [rename] Ce deck n'a pas été renommé. Son nom doit avoir de 1 à { $most } caractères.
       *[save] Ce deck n'a pas été enregistré. Son nom doit avoir de 1 à { $most } caractères.
    }
deck-name-taken =
    { $act ->
        [rename] Ce deck n'a pas été renommé. Un autre porte ce nom. Essayez-en un nouveau.
       *[save] Ce deck n'a pas été enregistré. Un autre porte ce nom. Essayez-en un nouveau.
    }
deck-save-changed = Ce deck n'a pas été enregistré. L'ancien a été modifié entre-temps. **Enregistrer sous** garde votre travail.
deck-save-deleted = Ce deck n'a pas été enregistré. L'ancien a été supprimé entre-temps. **Enregistrer sous** garde votre travail.
deck-delete-changed = Ce deck n'a pas été supprimé. Il a été modifié entre-temps. `/deck` le montre tel qu'il est.
deck-no-room = Ce deck n'a pas été enregistré. Vous avez { $most } decks, c'est la limite.
deck-name-used = Ce deck n'a pas été enregistré. Vous en avez déjà un de ce nom.
deck-house-term = **Decks perso** : chaque camp joue le deck choisi avec `/deck`, ou sinon le deck standard. Sa liste est secrète jusqu'à la fin de la partie.
deck-mine = Mon deck
deck-both = Decks
deck-knook-standard = Knook joue le deck standard.
deck-list-secret = Cette liste est secrète jusqu'à la fin de la partie.
deck-yours =
    { $occasion ->
        [challenge] Votre deck est **{ $name }**. Vous pouvez en changer avec `/deck` tant que votre défi n'est pas accepté.
        [tournament] Votre deck est **{ $name }**. Chaque partie prend le deck choisi quand elle commence. `/deck` change votre choix.
       *[game] Votre deck est **{ $name }**. Cette partie le garde, et `/deck` choisit celui des suivantes.
    }
deck-stand-in = { CAPITAL(FORM($color, "le")) } jouent le deck standard, car le leur dépasse une limite. `/deck` dit laquelle.
deck-list-ready = Le deck **{ $name }** : { $cards }.
deck-list-code = `/deck` le charge avec le code `{ $code }`
deck-name-label = Son nom, { $most } caractères au plus
deck-limits-changed = Les limites ont changé, et il n'est plus jouable. { $fault } Appuyez sur **Modifier** pour le corriger.
deck-load-title = Charger un deck
deck-load-label = Collez son code
deck-edit = Modifier
deck-rename = Renommer
deck-delete = Supprimer
deck-read-cards = Lire les cartes
deck-share = Partager
deck-is-chosen = Votre deck choisi
deck-build = Créer votre deck
deck-start-empty = Partir de zéro
deck-load = Charger un code
deck-choose = Choisir
deck-back = Retour
deck-delete-yes = Le supprimer
deck-delete-no = Le garder
deck-needs-fixing = À corriger
deck-chosen = Votre deck choisi est { $name }.
deck-how-to-play = Pour le jouer, utilisez `/challenge` avec `decks:own` et, comme `variant`, { OR($variants) }. Ou rejoignez un tournoi à decks perso.
deck-small-print = Touchez un deck pour le choisir. Votre liste est secrète jusqu'à la fin d'une partie jouée avec ce deck. Une partie en cours garde son deck de départ.
deck-open-saved = Ouvrir un deck enregistré ({ $count } sur { $most })
deck-start-from = Partir du deck { $name }
deck-this-is = Voici { $name }.
deck-share-note = Envoyez ce code à qui vous voulez : il se charge avec `/deck`. Il révèle toutes les cartes du deck, mais pas son nom. Je ne l'ai publié nulle part.
deck-delete-question = Supprimer { $name } ? Les parties en cours le gardent.
deck-delete-chosen = C'est votre deck choisi, donc vos nouvelles parties utiliseraient le deck standard.
deck-copies =
    { $extra ->
        [true] extra, vous en avez { $copies }, limite { $limit }
       *[false] vous en avez { $copies }, limite { $limit }
    }
deck-step-excess = retirez { $spare } × { $card } (limite { $limit })
deck-step-add =
    { $count ->
        [one] ajoutez { $count } carte
       *[other] ajoutez { $count } cartes
    }
deck-step-remove =
    { $count ->
        [one] retirez { $count } carte
       *[other] retirez { $count } cartes
    }
deck-status-steps =
    { $count ->
        [one] **{ $count } carte sur { $size }.** Pour l'enregistrer, { $steps }.
       *[other] **{ $count } cartes sur { $size }.** Pour l'enregistrer, { $steps }.
    }
deck-status-ready =
    { $count ->
        [one] **{ $count } carte sur { $size }.** Prêt à enregistrer.
       *[other] **{ $count } cartes sur { $size }.** Prêt à enregistrer.
    }
deck-menu-add =
    { $what ->
        [action] Ajouter une action
       *[lasting] Ajouter un équipement ou un terrain
    }
deck-menu-remove =
    { $what ->
        [action] Retirer une action
        [lasting] Retirer un équipement ou un terrain
       *[any] Retirer une carte
    }
deck-editing = Modification du deck { $name }.
deck-unsaved = Pas encore enregistré. Pour continuer un autre jour, chargez { $code }.
deck-building = Création d'un nouveau deck.
deck-new = Nouveau deck
deck-save = Enregistrer
deck-save-new = Enregistrer sous
deck-close = Fermer
deck-replace = Remplacer les cartes d'un deck enregistré
deck-all-mine = Mes decks
deck-replace-how =
    { $full ->
        [true] Votre travail est conservé ici. Choisissez le deck qui recevra ces cartes. Ou supprimez-en un dans un nouveau `/deck`, puis enregistrez celui-ci sous un nouveau nom.
       *[false] Votre travail est conservé ici. Choisissez le deck qui recevra ces cartes, ou essayez un autre nom.
    }
deck-its-code = Son code est { $code }.
deck-loaded-illegal = Le deck de ce code n'est pas jouable. { $fault }
deck-fix = Le corriger dans l'éditeur
deck-page-previous = Précédent
deck-page-next = Suivant
deck-page-action = Actions
deck-page-equip = Équipements
deck-page-field = Terrains
deck-done = Terminé
deck-page-title = **{ $title }**, page { $page } sur { $pages }
deck-page-note =
    { $extras ->
        [true] Toutes les cartes sont propres à Knook. Une carte extra n'est pas dans le deck standard.
       *[false] Toutes les cartes sont propres à Knook.
    }
deck-at-limit = Pas d'autre carte **{ $card }** : sa limite est de { $limit }.
deck-too-full = Retirez une carte avant d'ajouter **{ $card }**.
deck-none-to-remove = Il n'y a aucune carte **{ $card }** à retirer.
deck-added = Carte **{ $card }** ajoutée : vous en avez { $copies }, limite { $limit }.
deck-removed = Carte **{ $card }** retirée : vous en avez { $copies }, limite { $limit }.
deck-picture-title = Votre deck
deck-picture-alt =
    { $count ->
        [0] Un deck de 0 carte.
        [one] Un deck de { $count } carte : { $list }.
       *[other] Un deck de { $count } cartes : { $list }.
    }
deck-loaded = Chargé à partir du code. **Enregistrer** le garde et le choisit.
deck-form-late = J'ai trop tardé à ouvrir le formulaire. Appuyez de nouveau sur ce bouton.
deck-rename-title = Renommer ce deck
deck-renamed = Nom modifié.
deck-unknown = Je ne connais pas ce deck. `/deck` montre vos decks.
deck-deleted = Deck { $name } supprimé. Son code, { $code }, permet de le retrouver.
deck-panel-unknown = Je ne peux pas lire ce panneau. `/deck` en ouvre un nouveau.
deck-draft-closed = Votre brouillon n'a pas été enregistré. **Rouvrir le brouillon** y revient.
deck-reopen = Rouvrir le brouillon
deck-save-title = Enregistrer ce deck
deck-saved-new = Deck { $name } enregistré et choisi.
deck-saved =
    { $chosen ->
        [true] Deck { $name } enregistré. Vos prochaines parties à decks perso utiliseront ces cartes.
       *[false] Deck { $name } enregistré.
    }
deck-old-code = Le code de son ancienne liste est { $code }.
deck-picture-size = { $count } sur { $size }
deck-picture-kind =
    { $kind ->
        [equip] { $count } équip.
        [field] { $count } terr.
       *[action] { $count } act.
    }
deck-picture-extra = Carte extra de Knook
deck-card-kind =
    { $kind ->
        [equip] ÉQUIPEMENT
        [field] TERRAIN
       *[action] ACTION
    }
