course-chess-move-title = Einen Zug machen
course-chess-move-rule = Das ist normales Schach: Tippe auf den Button einer Figur, und das Brett zeigt, **wohin sie ziehen kann**.
course-chess-move-task = Schlage die Dame.
course-chess-move-short-rule = Tippe auf eine Figur, dann aufs Ziel
course-chess-move-short-task = Schlage die Dame
course-chess-move-moral = In einer Partie öffnet **Ziehen** diese Buttons. Du kannst auch `/move Nxc6` eingeben.

course-chess-threat-title = Drohungen sehen
course-chess-threat-rule = Eine gedeckte Figur ist nicht sicher vor einem Angreifer, der **weniger wert** ist.
course-chess-threat-task = Mache einen Zug, der nichts verliert.
course-chess-threat-short-rule = Deckung hilft nicht gegen billige Figuren
course-chess-threat-short-task = Ziehe, ohne etwas zu verlieren
course-chess-threat-moral = Der Bauer hätte deinen Springer geschlagen. In einer Partie zeigt **Gefahr** solche Drohungen.

course-chess-mate-title = Schachmatt
course-chess-mate-rule = Du gewinnst durch **Schachmatt**: einen Angriff auf den König, den kein Zug abwehren kann.
course-chess-mate-task = Setze in einem Zug matt.
course-chess-mate-short-rule = Schachmatt gewinnt die Partie
course-chess-mate-short-task = Setze matt
course-chess-mate-moral = Die eigenen Bauern versperren dem König den Weg.

course-chessplus-combine-title = Verbinden
course-chessplus-combine-rule = In Chessplus darfst du auf eine eigene Figur ziehen, und die beiden werden ein **Paar**.
course-chessplus-combine-task = Ziehe deinen Turm auf deinen Springer.
course-chessplus-combine-short-rule = Zwei Figuren können ein Feld teilen
course-chessplus-combine-short-task = Ziehe den Turm auf den Springer
course-chessplus-combine-moral = Zwei beliebige Figuren können sich verbinden, nur der König nie.

course-chessplus-whole-title = Ganz ziehen
course-chessplus-whole-rule = Ein Paar zieht **als Ganzes** wie einer seiner Teile, dein Knook also wie ein Turm oder wie ein Springer.
course-chessplus-whole-task = Schlage den Läufer mit dem ganzen Knook.
course-chessplus-whole-short-rule = Ein Paar zieht wie jeder seiner Teile
course-chessplus-whole-short-task = Schlage den Läufer als Paar
course-chessplus-whole-moral = Der Turm ist mit dem Springer mitgesprungen.

course-chessplus-split-title = Trennen
course-chessplus-split-rule = Ein Teil kann sich mit seinem eigenen Zug vom Paar **trennen**. Der andere bleibt stehen.
course-chessplus-split-task = Trenne deinen Bight (Läufer und Springer) und schlage die Dame.
course-chessplus-split-short-rule = Ein Teil darf allein weiterziehen
course-chessplus-split-short-task = Paar trennen, Dame schlagen
course-chessplus-split-moral = Der Läufer ist geblieben und schützt deinen König weiter vor dem Turm.

course-chessplus-take-pair-title = Ein Paar schlagen
course-chessplus-take-pair-rule = Wird ein Paar geschlagen, verlassen **beide Teile** das Brett.
course-chessplus-take-pair-task = Schlage zwei Figuren mit einem Zug.
course-chessplus-take-pair-short-rule = Ein Paar wird ganz geschlagen
course-chessplus-take-pair-short-task = Schlage zwei Figuren auf einmal
course-chessplus-take-pair-moral = Turm und Springer sind beide weg. Das kann auch deinen Paaren passieren.

course-chessplus-promote-title = Ein Paar umwandeln
course-chessplus-promote-rule = Trägt ein Paar einen Bauern auf die letzte Reihe, egal wie es dorthin zieht, wird es zu einer **Dame**.
course-chessplus-promote-task = Hole dir mit deinem Roawn (Turm und Bauer) in einem Zug eine Dame.
course-chessplus-promote-short-rule = Trage den Bauern auf die letzte Reihe
course-chessplus-promote-short-task = Hole dir eine Dame
course-chessplus-promote-moral = Der Turm hat den Bauern den ganzen Weg getragen, und die Dame ersetzt beide.

course-chessplus-mate-title = Matt mit einem Paar
course-chessplus-mate-rule = Ein Paar greift mit **beiden Teilen zugleich** an und kann so ohne Hilfe mattsetzen.
course-chessplus-mate-task = Setze in einem Zug matt.
course-chessplus-mate-short-rule = Ein Paar greift mit beiden Teilen an
course-chessplus-mate-short-task = Setze matt
course-chessplus-mate-moral = Der Turm gibt Schach, und der Springer deckt h7.

course-chessplus-see-split-title = Trennung voraussehen
course-chessplus-see-split-rule = Ein gegnerisches Paar kann mit seinem **billigen Teil allein** schlagen. Auch eine gedeckte Figur ist also nicht immer sicher.
course-chessplus-see-split-task = Der schwarze Knook droht, sich zu trennen. Mache einen Zug, der nichts verliert.
course-chessplus-see-split-short-rule = Der billige Teil kann allein schlagen
course-chessplus-see-split-short-task = Ziehe, ohne etwas zu verlieren
course-chessplus-see-split-moral = Der Springer hätte sich getrennt und deinen Turm geschlagen. In einer Partie zeigt **Gefahr** solche Drohungen.

course-dice-pikeman-title = Der Pikenier
course-dice-pikeman-rule = Der **Pikenier** (zwei gestapelte Steine) springt genau zwei Felder gerade, über alles hinweg, oder geht ein Feld diagonal.
course-dice-pikeman-task = Springe über den Bauern und greife den Springer an.
course-dice-pikeman-short-rule = Pikenier: 2 gerade oder 1 diagonal
course-dice-pikeman-short-task = Greife den Springer an
course-dice-pikeman-moral = Alle anderen Figuren ziehen wie im Schach.

course-dice-odds-title = Chancen lesen
course-dice-odds-rule = Jeder Angriff ist ein **Kampf** mit Würfeln, und sein Button zeigt deine genaue Siegchance.
course-dice-odds-task = Tippe auf deinen Springer und wähle den Angriff mit der besten Chance.
course-dice-odds-short-rule = Jeder Angriff zeigt seine Siegchance
course-dice-odds-short-task = Greife mit der besten Chance an
course-dice-odds-moral = Jede Figur hat eigene Würfel für Angriff und Verteidigung. Gewinnst du einen Kampf, ziehst du außerdem eine Karte.

course-dice-hold-title = Standhalten
course-dice-hold-rule = Ein Verteidiger **hält stand**, wenn er mehr würfelt oder alle seine Würfel ihre höchste Zahl zeigen.
course-dice-hold-task = Greife den Pikenier an und sieh, wie er standhält.
course-dice-hold-short-rule = Höhere Verteidigung hält stand
course-dice-hold-short-task = Greife den Pikenier an
course-dice-hold-moral = Nichts hat sich bewegt und nichts ging verloren, aber dein Zug ist vorbei.

course-dice-action-title = Aktionskarten
course-dice-action-rule = Bevor du ziehst, darfst du beliebig viele Karten spielen. Eine **Aktionskarte** wirkt einmal.
course-dice-action-task = Tippe auf deine Karte Salve und zerstöre einen Bauern.
course-dice-action-short-rule = Eine Aktionskarte wirkt einmal
course-dice-action-short-task = Spiele Salve auf einen Bauern
course-dice-action-moral = Das ging ohne Würfel, und in einer Partie dürftest du jetzt noch ziehen.

course-dice-equip-title = Ausrüstungskarten
course-dice-equip-rule = Eine **Ausrüstung** bleibt auf einer Figur, und Wetzstein erhöht ihre Angriffswürfe.
course-dice-equip-task = Spiele Wetzstein auf deinen Springer und greife dann die Dame an.
course-dice-equip-short-rule = Ausrüstung bleibt auf einer Figur
course-dice-equip-short-task = Springer ausrüsten, dann angreifen
course-dice-equip-moral = Die Karte hat deine Chance verbessert. Das Abzeichen zeigt, dass der Springer sie behält.

course-dice-field-title = Feldkarten
course-dice-field-rule = Eine **Feldkarte** bleibt offen auf deiner Seite liegen und wirkt in jedem Zug.
course-dice-field-task = Spiele Trommler und greife dann den Springer direkt vor deinem Bauern an.
course-dice-field-short-rule = Eine Feldkarte wirkt in jedem Zug
course-dice-field-short-task = Karte spielen, dann angreifen
course-dice-field-moral = Alle deine Bauern können geradeaus angreifen, solange die Karte liegt.

course-dice-guard-title = Den König schützen
course-dice-guard-rule = Es gibt **kein Schachgebot**: Wer den gegnerischen König im Kampf zerstört, gewinnt die Partie.
course-dice-guard-task = Mache einen Zug, nach dem dein König garantiert sicher ist.
course-dice-guard-short-rule = Kein Schachgebot: König weg, Partie weg
course-dice-guard-short-task = Bring deinen König in Sicherheit
course-dice-guard-moral = Ziehe den König weg oder stelle etwas dazwischen. Ein Angriff auf den Angreifer kann scheitern.

course-chess2-set-up-title = Aufstellen
course-chess2-set-up-rule = Eine Partie beginnt mit der geheimen **Aufstellung**: Du verteilst acht Figuren auf deine ersten beiden Reihen.
course-chess2-set-up-task = Setze den Turm von a1 nach f2 und bestätige die Aufstellung.
course-chess2-set-up-short-rule = Du stellst deine Armee geheim auf
course-chess2-set-up-short-task = Setze den Turm von a1 nach f2
course-chess2-set-up-moral = Beide Armeen werden zugleich gezeigt. Wer dann höher würfelt, wählt, wer anfängt.

course-fusion-pikeman-pair-title = Pikeniere verbinden
course-fusion-pikeman-pair-rule = Fusion ist Chess 2 mit den Paaren aus Chessplus, und auch **Pikeniere verbinden sich**.
course-fusion-pikeman-pair-task = Bilde ein Paar.
course-fusion-pikeman-pair-short-rule = Auch Pikeniere verbinden sich
course-fusion-pikeman-pair-short-task = Bilde ein Paar
course-fusion-pikeman-pair-moral = Verbinden geht ohne Würfel.

course-fusion-pair-dice-title = Die Würfel eines Paars
course-fusion-pair-dice-rule = Ein ganzes Paar kämpft mit den **Würfeln des besseren Teils**. Ein Teil, der sich trennt, hat nur seine eigenen.
course-fusion-pair-dice-task = Greife den Turm mit der besten Chance an.
course-fusion-pair-dice-short-rule = Ein ganzes Paar hat die besseren Würfel
course-fusion-pair-dice-short-task = Greife mit der besten Chance an
course-fusion-pair-dice-moral = Es zog wie ein Bauer und würfelte wie der Springer. Auch beim Verteidigen kämpft ein Paar mit den besseren Würfeln.

course-fusion-part-equip-title = Einen Teil ausrüsten
course-fusion-part-equip-rule = Eine Ausrüstung gehört **einem Teil** des Paars und geht mit ihm mit.
course-fusion-part-equip-task = Spiele Wetzstein auf den Springer, trenne ihn dann vom Paar und greife die Dame an.
course-fusion-part-equip-short-rule = Ausrüstung geht mit ihrem Teil mit
course-fusion-part-equip-short-task = Springer ausrüsten, trennen, angreifen
course-fusion-part-equip-moral = Der Springer hat seine Karte mitgenommen. Ein ganzes Paar nutzt die Ausrüstung beider Teile.

course-fusion-shield-title = Trennen und schützen
course-fusion-shield-rule = Es gibt **kein Schachgebot**. Nichts hindert also ein Paar, das deinen König schützt, ganz wegzuziehen.
course-fusion-shield-task = Greife die Dame so an, dass dein König sicher bleibt, egal wie der Kampf endet.
course-fusion-shield-short-rule = Der Teil, der bleibt, schützt den König
course-fusion-shield-short-task = Greife an und schütze den König
course-fusion-shield-moral = Der Bauer schützt deinen König weiter. Hält die Dame stand, bleibt der Springer im Paar.
