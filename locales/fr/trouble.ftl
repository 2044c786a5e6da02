game-against-rules = Les règles ne le permettent pas.

trouble-lacking-there =
    { $count ->
        [one] Il me faut la permission { $permissions } dans { $channel }. Demandez à un responsable du serveur de me la donner.
       *[other] Il me faut les permissions { $permissions } dans { $channel }. Demandez à un responsable du serveur de me les donner.
    }
trouble-lacking =
    { $count ->
        [one] Il me faut la permission { $permissions } ici. Demandez à un responsable du serveur de me la donner.
       *[other] Il me faut les permissions { $permissions } ici. Demandez à un responsable du serveur de me les donner.
    }

pause-then-command = Utilisez ensuite n'importe quelle commande ici.
pause-running-here = ⏸️ Cette partie est en pause. Sa pendule est arrêtée, et tous les coups sont enregistrés.
pause-over-here = ⏸️ Cette partie est terminée, mais son résultat n'est pas encore publié.
pause-running-elsewhere = ⏸️ Votre partie { FORM($variant, "du") } est en pause. Sa pendule est arrêtée, et tous les coups sont enregistrés.
pause-over-elsewhere = ⏸️ Votre partie { FORM($variant, "du") } est terminée, mais son résultat n'est pas encore publié.
pause-deleted = Son fil ou son salon a été supprimé. Dans n'importe quel salon, donnez un nouveau fil à la partie depuis `/games`.
pause-locked = Son fil est verrouillé. Demandez à un modérateur de le déverrouiller, ou donnez un nouveau fil à la partie depuis `/games`.
pause-permission = Je n'ai pas le droit d'y écrire. Demandez qu'on me rende mes permissions ({ $permissions }), et appuyez sur Réessayer dans `/games`. Ou donnez un nouveau fil à la partie depuis `/games`.
pause-thread-limit = Ce serveur a atteint la limite de fils actifs de Discord. Demandez à un modérateur d'en fermer, puis appuyez sur Réessayer dans `/games`.
pause-automod = L'AutoMod de ce serveur bloque mes messages. Demandez à un modérateur d'exempter mon rôle, puis appuyez sur Réessayer dans `/games`.
pause-removed = J'ai été retiré de ce serveur. Appuyez sur Réessayer dans `/games`.
pause-outage = Mes messages ne passent pas pour l'instant. Je continue d'essayer, et vous n'avez rien à faire.
pause-unavailable = Discord signale une panne de ce serveur. La partie reprendra d'elle-même ensuite.
pause-refused = Discord y refuse mes messages, sans dire pourquoi. Je continue d'essayer. Si cela dure, donnez un nouveau fil à la partie depuis `/games`.

trouble-unreadable = Je ne peux pas lire mon enregistrement `{ $key }`. Il est gardé tel quel, et les autres parties ne sont pas touchées. Merci de prévenir la personne qui héberge ce bot.
trouble-already-done = C'est déjà fait.
trouble-unknown = Un problème est survenu de mon côté. Vérifiez où en est la partie avec `/board`, et prévenez la personne qui héberge ce bot.
trouble-not-saved = Mon stockage est en panne ou plein, donc cela n'a **pas été enregistré**. Vos parties ne risquent rien, et le temps perdu est rendu. Réessayez dans quelques minutes.
trouble-maybe-saved = Mon stockage ne répond plus, donc **je ne sais pas** si cela a été enregistré. Vérifiez avec `/board` dans une minute, et réessayez si cela n'y est pas.

place-private-thread = Ce fil est privé, mais tout le salon doit voir une partie. Faites-le dans le salon lui-même, ou dans un salon privé.
place-no-threads = Une partie a besoin d'un fil, et ce type de salon ne peut pas en contenir. Utilisez un salon textuel ou un forum.
place-you-may-not = Une partie se joue dans un fil, et il vous faut ici la permission **Envoyer des messages dans les fils**. Demandez à un responsable du serveur, ou changez de salon.
place-they-may-not = Une partie se joue dans un fil, et { $name } ne peut pas voir les fils de ce salon ou y écrire. Demandez à un responsable du serveur, ou changez de salon.
place-direct-message = Les parties se jouent sur un serveur, pas en messages privés.

trouble-unknown-control = Je ne connais pas cette commande ou ce bouton. `/board` montre où en est la partie.

reply-done = C'est fait.
reply-no-storage = Mon stockage est en panne ou plein, donc je ne peux pas faire cela maintenant. Réessayez dans quelques minutes.
reply-no-picture = L'image n'a pas pu être créée pour l'instant.
reply-no-files = Discord ne me laisse pas envoyer d'images ni de fichiers sur ce serveur pour l'instant.
reply-menu-part = { $menu } ({ $first } à { $last })
reply-too-many = Trop de demandes attendent déjà. Redemandez quand certaines auront eu leur réponse.

game-gone = Cette partie n'existe plus. `/games` liste les vôtres.
game-spectator = Vous ne jouez pas dans cette partie. Lancez la vôtre avec `/challenge`.
game-not-here = Utilisez ceci dans le fil d'une partie. `/games` mène aux vôtres, et `/challenge` en lance une.
game-stale = Cela visait une position antérieure. Appuyez sur Jouer pour voir l'actuelle.
game-over = Cette partie est terminée.
game-too-late = Le délai était déjà passé, donc la partie finit au temps, sauf si je constate que son fil était inaccessible.
game-abort-tournament = Une partie de tournoi ne peut pas être annulée. Utilisez `/resign` pour l'abandonner.
game-abort-too-late = Les deux camps ont joué, il est donc trop tard pour annuler. Utilisez plutôt `/resign` ou `/draw`.
game-out-of-sight = Cette partie s'est jouée dans un salon que vous ne pouvez pas voir. `/games` liste celles que vous pouvez voir.
game-has-thread = Cette partie a un fil qui fonctionne, ou va en recevoir un. `/games` en donne le lien.
game-no-past = Je ne peux pas rejouer les positions antérieures de cette partie. `/board` montre l'actuelle.

watch-no-game = Il n'y a pas de partie à cette adresse. Elle a peut-être été supprimée, ou le lien est incomplet. Dans Discord, `/games` liste les vôtres.
watch-removed = Knook a été retiré du serveur de cette partie, qui est donc en pause.
watch-off = Ce serveur a désactivé l'échiquier tactile. La partie continue dans son fil.
watch-no-position = Cette position n'existe pas dans la partie. Un coup a peut-être été repris.

permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-create-public-threads = Créer des fils publics
permission-attach-files = Joindre des fichiers
permission-read-message-history = Voir les anciens messages
