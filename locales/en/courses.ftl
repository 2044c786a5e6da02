### The lessons. Each has a title (also on a button), a rule, a task, and a moral that follows a right answer.
### The two short ones are in the picture: keep each to about 40 letters.

course-chess-move-title = Make a move
course-chess-move-rule = This is ordinary chess: tap the button of a piece, and the board shows **where it can go**.
course-chess-move-task = Take the queen.
course-chess-move-short-rule = Tap a piece, then its target
course-chess-move-short-task = Take the queen
course-chess-move-moral = In a game, **Move** opens these buttons. You can also type `/move Nxc6`.

course-chess-threat-title = See a threat
course-chess-threat-rule = A guarded piece is not safe from an attacker that is **worth less**.
course-chess-threat-task = Make a move that loses nothing.
course-chess-threat-short-rule = A cheap piece can take a guarded one
course-chess-threat-short-task = Move, and lose nothing
course-chess-threat-moral = The pawn would have taken your knight. In a game, **Danger** shows such threats.

course-chess-mate-title = Checkmate
course-chess-mate-rule = You win by **checkmate**: an attack on the king that no move can end.
course-chess-mate-task = Give checkmate in one move.
course-chess-mate-short-rule = Checkmate wins the game
course-chess-mate-short-task = Give checkmate
course-chess-mate-moral = Its own pawns block the king.

course-chessplus-combine-title = Combine
course-chessplus-combine-rule = In Chessplus you may move onto your own piece, and the two become a **pair**.
course-chessplus-combine-task = Move your rook onto your knight.
course-chessplus-combine-short-rule = Two of your pieces can share a square
course-chessplus-combine-short-task = Move the rook onto the knight
course-chessplus-combine-moral = Any two pieces can combine, but never the king.

course-chessplus-whole-title = Move whole
course-chessplus-whole-rule = A pair moves **whole** as either of its parts, so your Knook moves as a rook or as a knight.
course-chessplus-whole-task = Take the bishop with the whole Knook.
course-chessplus-whole-short-rule = A pair moves whole as either part
course-chessplus-whole-short-task = Take the bishop, whole
course-chessplus-whole-moral = The rook went with the knight's jump.

course-chessplus-split-title = Split
course-chessplus-split-rule = One part of a pair may **split** off by its own move, while the other stays.
course-chessplus-split-task = Split your Bight (bishop and knight), and take the queen.
course-chessplus-split-short-rule = One part may split off by its own move
course-chessplus-split-short-task = Split, and take the queen
course-chessplus-split-moral = The bishop stayed, and still shields your king from the rook.

course-chessplus-take-pair-title = Take a pair
course-chessplus-take-pair-rule = When a pair is taken, **both parts** leave the board.
course-chessplus-take-pair-task = Take two pieces with one move.
course-chessplus-take-pair-short-rule = A taken pair loses both parts
course-chessplus-take-pair-short-task = Take two pieces at once
course-chessplus-take-pair-moral = The rook and the knight are both gone. The same can happen to your pairs.

course-chessplus-promote-title = Promote a pair
course-chessplus-promote-rule = A pair that carries a pawn to the last rank, by either part's move, becomes one **queen**.
course-chessplus-promote-task = Make a queen in one move with your Roawn (rook and pawn).
course-chessplus-promote-short-rule = Carry a pawn to the last rank to promote
course-chessplus-promote-short-task = Make a queen
course-chessplus-promote-moral = The rook carried the pawn all the way, and the queen takes the place of both.

course-chessplus-mate-title = Mate with a pair
course-chessplus-mate-rule = A pair attacks as **both parts at once**, so it can mate with no help.
course-chessplus-mate-task = Give checkmate in one move.
course-chessplus-mate-short-rule = A pair attacks as both parts at once
course-chessplus-mate-short-task = Give checkmate
course-chessplus-mate-moral = The rook gives check, and the knight guards h7.

course-chessplus-see-split-title = See a split coming
course-chessplus-see-split-rule = An enemy pair can take with its **cheap part alone**, so a guarded piece may not be safe.
course-chessplus-see-split-task = Black's Knook threatens to split. Make a move that loses nothing.
course-chessplus-see-split-short-rule = A pair can take with its cheap part alone
course-chessplus-see-split-short-task = Move, and lose nothing
course-chessplus-see-split-moral = The knight would have split off and taken your rook. In a game, **Danger** shows such threats.

course-dice-pikeman-title = The pikeman
course-dice-pikeman-rule = The **pikeman** (two stacked counters) leaps exactly two squares straight, over anything, or steps one diagonally.
course-dice-pikeman-task = Leap the pawn, and attack the knight.
course-dice-pikeman-short-rule = Pikeman: 2 straight, or 1 diagonally
course-dice-pikeman-short-task = Attack the knight
course-dice-pikeman-moral = All the other pieces move as in chess.

course-dice-odds-title = Read the odds
course-dice-odds-rule = Every attack is a **battle** of dice, and its button shows your exact chance to win it.
course-dice-odds-task = Tap your knight, and make the attack with the best chance.
course-dice-odds-short-rule = Each attack shows its chance to win
course-dice-odds-short-task = Attack with the best chance
course-dice-odds-moral = Each piece has its own dice to attack and to defend. When you win a battle, you also draw a card.

course-dice-hold-title = A hold
course-dice-hold-rule = A defender **holds** if it rolls more, or if all its dice show their top face.
course-dice-hold-task = Attack the pikeman, and see it hold.
course-dice-hold-short-rule = A defender that rolls more holds
course-dice-hold-short-task = Attack the pikeman
course-dice-hold-moral = Nothing moved and nothing was lost, but your turn is over.

course-dice-action-title = Action cards
course-dice-action-rule = Before your move you may play any of your cards, and an **action** card works once.
course-dice-action-task = Tap your card, Volley, and destroy a pawn.
course-dice-action-short-rule = An action card works once
course-dice-action-short-task = Play Volley on a pawn
course-dice-action-moral = That needed no dice, and in a game you would still have your move.

course-dice-equip-title = Equip cards
course-dice-equip-rule = An **equip** card stays on one piece, and Whetstone adds to its attack rolls.
course-dice-equip-task = Play Whetstone on your knight, then attack the queen.
course-dice-equip-short-rule = An equip card stays on one piece
course-dice-equip-short-task = Equip the knight, then attack
course-dice-equip-moral = The card made your chance better. The badge shows that the knight keeps it.

course-dice-field-title = Field cards
course-dice-field-rule = A **field** card stays face up on your side, and works on every turn.
course-dice-field-task = Play War Drums, then attack the knight straight ahead of your pawn.
course-dice-field-short-rule = A field card works on every turn
course-dice-field-short-task = Play the card, then attack
course-dice-field-moral = All your pawns can attack straight ahead, for as long as the card stays.

course-dice-guard-title = Guard the king
course-dice-guard-rule = There is **no check**: whoever destroys the enemy king in a battle wins the game.
course-dice-guard-task = Make a move that is sure to leave your king safe.
course-dice-guard-short-rule = No check: lose your king, lose the game
course-dice-guard-short-task = Make your king safe for sure
course-dice-guard-moral = Move the king away, or block. If you attack the attacker, you can fail.

course-chess2-set-up-title = Set up
course-chess2-set-up-rule = A game begins with a secret **set-up**, in which you place eight pieces on your first two ranks.
course-chess2-set-up-task = Put the rook from a1 on f2, and use that army.
course-chess2-set-up-short-rule = You place your army in secret
course-chess2-set-up-short-task = Put the a1 rook on f2
course-chess2-set-up-moral = Both armies are shown together. Then the winner of a die roll chooses who moves first.

course-fusion-pikeman-pair-title = Pikemen combine
course-fusion-pikeman-pair-rule = Fusion is Chess 2 with the pairs of Chessplus, and **pikemen combine** too.
course-fusion-pikeman-pair-task = Make a pair.
course-fusion-pikeman-pair-short-rule = Pikemen combine too
course-fusion-pikeman-pair-short-task = Make a pair
course-fusion-pikeman-pair-moral = Combining needs no dice.

course-fusion-pair-dice-title = A pair's dice
course-fusion-pair-dice-rule = A whole pair fights with its **better part's dice**, and a part that splits off has only its own.
course-fusion-pair-dice-task = Attack the rook with the best chance.
course-fusion-pair-dice-short-rule = A whole pair rolls its better part's dice
course-fusion-pair-dice-short-task = Attack with the best chance
course-fusion-pair-dice-moral = It moved as a pawn, and rolled the knight's dice. A pair defends with its better dice too.

course-fusion-part-equip-title = Equip a part
course-fusion-part-equip-rule = An equip belongs to **one part** of a pair, and leaves with it.
course-fusion-part-equip-task = Play Whetstone on the knight, then split it off to attack the queen.
course-fusion-part-equip-short-rule = An equip leaves with its part
course-fusion-part-equip-short-task = Equip the knight, split, attack
course-fusion-part-equip-moral = The knight took its card along. A whole pair uses the equips of both parts.

course-fusion-shield-title = Split and shield
course-fusion-shield-rule = There is **no check**, so nothing stops a pair that shields your king from leaving whole.
course-fusion-shield-task = Attack the queen, and keep your king safe however the battle ends.
course-fusion-shield-short-rule = The part left behind shields the king
course-fusion-shield-short-task = Attack, and keep the king safe
course-fusion-shield-moral = The pawn still shields your king. If the queen holds, the knight stays in the pair.
