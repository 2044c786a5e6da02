### Each card's name and printed text. $power is the card's number, which a game may tune.
###
### A card may also have shorter words for a post, which start small and have no full stop:
### -worn for the piece that it goes on, -card when it changes nothing to be seen, and -effect when it acts later.
### A card that a later version of the rules changes has a second text, like card-volley-text-2.

card-barricade = Barricade
card-barricade-text = Place a wall on a free square in your half.

card-battle-cry = Battle Cry
card-battle-cry-text = If your attack on a piece fails this turn, roll that battle once more. Only the last roll counts.
card-battle-cry-card = a failed attack on a piece this turn is rolled once more

card-berserker = Berserker
card-berserker-text = Your piece gets −2 DEF, and +{ $power } ATK except against a king.
card-berserker-worn = { $bearer } gets −2 DEF, and +{ $power } ATK except against a king

card-clean-sweep = Clean Sweep
card-clean-sweep-text = Destroy every field card and equip, yours too. Kings keep their equips.

card-conscript = Conscript
card-conscript-text = Place a militia on a free square of your pawn rank.

card-decoy = Decoy
card-decoy-text = Swap your king with one of your pieces in your half, not a pawn or token.

card-last-stand = Last Stand
card-last-stand-text = Your king gets +{ $power } DEF until your next turn begins.
card-last-stand-worn = { $bearer } gets +{ $power } DEF until its owner's next turn

card-longbow = Longbow
card-longbow-text = Your rook, bishop or queen stays on its square when it wins an attack.
card-longbow-worn = { $bearer } stays on its square when it wins an attack

card-lucky-charm = Lucky Charm
card-lucky-charm-text = The first time your piece would lose a defence, it holds and this card is discarded.
card-lucky-charm-worn = { $bearer } will survive its first lost defence

card-no-quarter = No Quarter
card-no-quarter-text = Every piece gets −{ $power } DEF, yours too. Kings do not.
card-no-quarter-card = every piece on both sides, kings aside, gets −{ $power } DEF

card-open-grave = Open Grave
card-open-grave-text = Instead of moving, you may return a pawn from your graveyard to a free square of your pawn rank.
card-open-grave-card = its owner may now return a lost pawn instead of moving

card-phalanx = Phalanx
card-phalanx-text = Your pieces get +1 DEF for each friendly pawn or pikeman beside them on a rank or file, +{ $power } at most.
card-phalanx-card = its owner's pawns and pikemen give +1 DEF to friends beside them, +{ $power } at most

card-pickpocket = Pickpocket
card-pickpocket-text = Take a random card from your opponent's hand.

card-plunder = Plunder
card-plunder-text = Take an equip off any piece in your half into your hand. Your opponent draws a card.

card-powder-keg = Powder Keg
card-powder-keg-text = Destroy your pawn or token and every piece but a king beside it on a rank or file, yours too. Your opponent draws { $power } cards.

card-puppet-strings = Puppet Strings
card-puppet-strings-text = You control an enemy knight, bishop or pikeman that stands in your half, for as long as it carries this card.
card-puppet-strings-worn = { $bearer } changes sides

card-ransom = Ransom
card-ransom-text = Trade your rook, bishop, knight or pikeman for a different piece in your graveyard, not a pawn. Your opponent draws a card.

card-recall = Recall
card-recall-text = Send your piece, not a pawn or token, to a free square of your spawning area.

card-redeploy = Redeploy
card-redeploy-text = Swap two of your pieces, neither a pawn nor a token.

card-resurrection = Resurrection
card-resurrection-text = Return a rook, bishop, knight or pikeman from your graveyard to a free square of your spawning area, under your control.

card-rout = Rout
card-rout-text = Send an enemy piece in your half, not a pawn or token, to a free square of its spawning area. Of a pair, send one part.

card-salvage = Salvage
card-salvage-text = Return another card from your discard pile to your hand.

card-scouting-report = Scouting Report
card-scouting-report-text = Draw { $power } cards.
card-scouting-report-card = the scouts bring more cards

card-set-pikes = Set Pikes
card-set-pikes-text = Until your next turn, your pikemen and your pieces within two squares of one get +{ $power } DEF. Your king does not.
card-set-pikes-card = until its owner's next turn, their pikemen and their pieces within two squares of one, the king aside, get +{ $power } DEF

card-shackles = Shackles
card-shackles-text = An enemy piece cannot attack.
card-shackles-worn = { $bearer } cannot attack

card-skewer = Skewer
card-skewer-text = Destroy your pikeman and an enemy piece within two squares of it.

card-spoils-of-war = Spoils of War
card-spoils-of-war-text = Draw a card whenever your piece or king holds.
card-spoils-of-war-card = its owner now draws a card whenever their own piece holds
card-spoils-of-war-effect = the hold earns a card

card-squire = Squire
card-squire-text = Return a pawn from your graveyard next to your king, not to a back rank. In Fusion it may instead join your piece in your half.

card-sunder = Sunder
card-sunder-text = Destroy an equip or field card.

card-thorn-mail = Thorn Mail
card-thorn-mail-text = When your piece holds, the attacking piece is destroyed by this card, which is then discarded.
card-thorn-mail-worn = { $bearer } will destroy an attacker that it holds off

card-tower-shield = Tower Shield
card-tower-shield-text = Your piece or king gets +{ $power } DEF.
card-tower-shield-worn = { $bearer } gets +{ $power } DEF

card-volley = Volley
card-volley-text = Destroy an enemy pawn or token that one of your pieces could attack.

card-wake = Wake
card-wake-text = Draw a card for every four pieces in your graveyard, { $power } at most.
card-wake-card = the fallen are worth new cards

card-war-drums = War Drums
card-war-drums-text = Your pawns and militia may also attack one square straight ahead.
card-war-drums-card = its owner's pawns and militia may also attack straight ahead

card-warhorse = Warhorse
card-warhorse-text = Your rook, bishop or pikeman may also move as a knight.
card-warhorse-worn = { $bearer } may also move as a knight

card-whetstone = Whetstone
card-whetstone-text = Your piece or king gets +{ $power } ATK.
card-whetstone-worn = { $bearer } gets +{ $power } ATK
