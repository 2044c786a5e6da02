card-barricade = Barricade
card-barricade-text = Placez un mur sur une case libre de votre moitié.

card-battle-cry = Cri de guerre
card-battle-cry-text = Si votre attaque sur une pièce échoue ce tour-ci, relancez-la une fois. Seul le dernier jet compte.
card-battle-cry-card = ce tour-ci, une attaque ratée sur une pièce est relancée une fois

card-berserker = Berserker
card-berserker-text = Votre pièce a −2 DÉF, et +{ $power } ATQ sauf contre un roi.
card-berserker-worn = { $bearer } a −2 DÉF, et +{ $power } ATQ sauf contre un roi

card-clean-sweep = Table rase
card-clean-sweep-text = Détruisez chaque équipement et terrain, même les vôtres. Un roi garde tout équipement qu'il porte.

card-conscript = Conscrit
card-conscript-text = Placez un milicien sur une case libre de votre rangée de pions.

card-decoy = Leurre
card-decoy-text = Permutez votre roi et une de vos pièces dans votre moitié, sauf pion ou jeton.

card-last-stand = Ultime défense
card-last-stand-text = Votre roi a +{ $power } DÉF jusqu'au début de votre prochain tour.
card-last-stand-worn = { $bearer } a +{ $power } DÉF jusqu'au prochain tour de son camp

card-longbow = Arc long
card-longbow-text = Votre dame, tour ou fou reste sur sa case quand son attaque réussit.
card-longbow-worn = { $bearer } reste sur sa case quand son attaque réussit

card-lucky-charm = Talisman
card-lucky-charm-text = À la première défense qu'elle devrait perdre, votre pièce résiste et cette carte est défaussée.
card-lucky-charm-worn = { $bearer } survivra à sa première défense perdue

card-no-quarter = Pas de quartier
card-no-quarter-text = Toutes les pièces ont −{ $power } DÉF, même les vôtres. Pas les rois.
card-no-quarter-card = toutes les pièces des deux camps, sauf les rois, ont −{ $power } DÉF

card-open-grave = Tombe ouverte
card-open-grave-text = Au lieu de jouer un coup, vous pouvez ramener un pion de votre cimetière sur une case libre de votre rangée de pions.
card-open-grave-card = son camp peut désormais ramener un pion perdu au lieu de jouer un coup

card-phalanx = Phalange
card-phalanx-text = Vos pièces ont +1 DÉF par pion ou piquier allié voisin sur la rangée ou la colonne, +{ $power } au plus.
card-phalanx-card = les pions et piquiers de son camp donnent +1 DÉF aux alliés voisins, +{ $power } au plus

card-pickpocket = Pickpocket
card-pickpocket-text = Prenez une carte au hasard dans la main adverse.

card-plunder = Pillage
card-plunder-text = Prenez en main un équipement porté par une pièce dans votre moitié. L'adversaire pioche une carte.

card-powder-keg = Baril de poudre
card-powder-keg-text = Détruisez un de vos pions ou jetons et toute pièce voisine en rangée ou colonne, même alliée, sauf un roi. L'adversaire pioche { $power } cartes.

card-puppet-strings = Marionnette
card-puppet-strings-text = Vous contrôlez un cavalier, fou ou piquier adverse dans votre moitié, tant qu'il porte cette carte.
card-puppet-strings-worn = { $bearer } change de camp

card-ransom = Rançon
card-ransom-text = Échangez votre fou, tour, cavalier ou piquier contre une pièce différente de votre cimetière, sauf un pion. L'adversaire pioche une carte.

card-recall = Rappel
card-recall-text = Renvoyez une de vos pièces, sauf pion ou jeton, sur une case libre de votre zone de départ.

card-redeploy = Relève
card-redeploy-text = Permutez deux de vos pièces, sauf pions et jetons.

card-resurrection = Résurrection
card-resurrection-text = Ramenez une tour, un fou, un cavalier ou un piquier de votre cimetière sur une case libre de votre zone de départ, sous votre contrôle.

card-rout = Déroute
card-rout-text = Renvoyez une pièce adverse de votre moitié, sauf pion ou jeton, sur une case libre de sa zone de départ. D'une paire, un seul élément.

card-salvage = Récupération
card-salvage-text = Reprenez en main une autre carte de votre défausse.

card-scouting-report = Éclaireurs
card-scouting-report-text = Piochez { $power } cartes.
card-scouting-report-card = les éclaireurs rapportent des cartes

card-set-pikes = Haie de piques
card-set-pikes-text = Jusqu'à votre prochain tour, vos piquiers et vos pièces à deux cases ou moins de l'un d'eux ont +{ $power } DÉF. Pas votre roi.
card-set-pikes-card = jusqu'au prochain tour de son camp, ses piquiers et ses pièces à deux cases ou moins de l'un d'eux, sauf le roi, ont +{ $power } DÉF

card-shackles = Entraves
card-shackles-text = Une pièce adverse ne peut pas attaquer.
card-shackles-worn = { $bearer } ne peut pas attaquer

card-skewer = Estocade
card-skewer-text = Détruisez un de vos piquiers et une pièce adverse à deux cases ou moins de lui.

card-spoils-of-war = Butin de guerre
card-spoils-of-war-text = Piochez une carte chaque fois qu'une de vos pièces ou votre roi résiste.
card-spoils-of-war-card = son camp pioche désormais une carte chaque fois qu'une de ses pièces résiste
card-spoils-of-war-effect = avoir résisté rapporte une carte

card-squire = Écuyer
card-squire-text = Ramenez un pion de votre cimetière à côté de votre roi, hors rangées du fond. À Fusion, il peut plutôt rejoindre une pièce alliée dans votre moitié.

card-sunder = Sabotage
card-sunder-text = Détruisez un équipement ou un terrain.

card-thorn-mail = Cotte d'épines
card-thorn-mail-text = Quand votre pièce résiste, cette carte détruit la pièce attaquante, puis est défaussée.
card-thorn-mail-worn = { $bearer } détruira l'attaquant en cas de défense réussie

card-tower-shield = Pavois
card-tower-shield-text = Votre pièce ou votre roi a +{ $power } DÉF.
card-tower-shield-worn = { $bearer } a +{ $power } DÉF

card-volley = Salve
card-volley-text = Détruisez un pion ou jeton adverse qu'une de vos pièces pourrait attaquer.

card-wake = Veillée
card-wake-text = Piochez une carte par groupe de quatre pièces dans votre cimetière, { $power } au plus.
card-wake-card = les pièces tombées rapportent des cartes

card-war-drums = Tambours
card-war-drums-text = Vos pions et miliciens peuvent aussi attaquer la case juste devant eux.
card-war-drums-card = les pions et miliciens de son camp peuvent aussi attaquer droit devant

card-warhorse = Destrier
card-warhorse-text = Votre fou, tour ou piquier peut aussi se déplacer comme un cavalier.
card-warhorse-worn = { $bearer } peut aussi se déplacer comme un cavalier

card-whetstone = Affûtage
card-whetstone-text = Votre pièce ou votre roi a +{ $power } ATQ.
card-whetstone-worn = { $bearer } a +{ $power } ATQ
