card-barricade = Barrikade
card-barricade-text = Setze eine Mauer auf ein freies Feld deiner Hälfte.

card-battle-cry = Schlachtruf
card-battle-cry-text = Scheitert in diesem Zug dein Angriff auf eine Figur, würfle den Kampf noch einmal. Nur der letzte Wurf zählt.
card-battle-cry-card = scheitert in diesem Zug ein Angriff auf eine Figur, wird noch einmal gewürfelt

card-berserker = Berserker
card-berserker-text = Deine Figur erhält −2 DEF und, außer gegen einen König, +{ $power } ATK.
card-berserker-worn = { $bearer } erhält −2 DEF und, außer gegen einen König, +{ $power } ATK

card-clean-sweep = Kahlschlag
card-clean-sweep-text = Zerstöre jede Feldkarte und Ausrüstung, auch deine. Könige behalten ihre Ausrüstung.

card-conscript = Rekrut
card-conscript-text = Setze eine Miliz auf ein freies Feld deiner Bauernreihe.

card-decoy = Lockvogel
card-decoy-text = Vertausche deinen König mit einer deiner Figuren in deiner Hälfte, außer Bauern und Hilfsfiguren.

card-last-stand = Letztes Gefecht
card-last-stand-text = Dein König erhält +{ $power } DEF, bis dein nächster Zug beginnt.
card-last-stand-worn = { $bearer } erhält +{ $power } DEF bis zum nächsten Zug seiner Seite

card-longbow = Langbogen
card-longbow-text = Dein Turm, dein Läufer oder deine Dame bleibt nach einem gewonnenen Angriff stehen.
card-longbow-worn = { $bearer } bleibt nach einem gewonnenen Angriff stehen

card-lucky-charm = Talisman
card-lucky-charm-text = Würde deine Figur erstmals eine Verteidigung verlieren, hält sie stand, und diese Karte wird abgeworfen.
card-lucky-charm-worn = { $bearer } übersteht die erste verlorene Verteidigung

card-no-quarter = Gnadenlos
card-no-quarter-text = Alle Figuren erhalten −{ $power } DEF, auch deine. Könige nicht.
card-no-quarter-card = alle Figuren beider Seiten außer den Königen erhalten −{ $power } DEF

card-open-grave = Offenes Grab
card-open-grave-text = Statt zu ziehen, darfst du einen Bauern aus deinem Friedhof auf ein freies Feld deiner Bauernreihe setzen.
card-open-grave-card = diese Seite darf nun, statt zu ziehen, einen verlorenen Bauern zurückholen

card-phalanx = Phalanx
card-phalanx-text = Deine Figuren erhalten +1 DEF je eigenem Bauern oder Pikenier direkt daneben auf Reihe oder Linie, höchstens +{ $power }.
card-phalanx-card = Bauern und Pikeniere dieser Seite geben eigenen Figuren neben sich +1 DEF, höchstens +{ $power }

card-pickpocket = Taschendieb
card-pickpocket-text = Nimm eine zufällige Karte aus der Hand deines Gegners.

card-plunder = Plünderung
card-plunder-text = Nimm eine Ausrüstung von einer beliebigen Figur in deiner Hälfte auf die Hand. Dein Gegner zieht eine Karte.

card-powder-keg = Pulverfass
card-powder-keg-text = Zerstöre einen eigenen Bauern oder eine eigene Hilfsfigur und alle Nachbarn auf Reihe und Linie außer Königen, auch deine. Dein Gegner zieht { $power } Karten.

card-puppet-strings = Marionette
card-puppet-strings-text = Übernimm einen Springer, Läufer oder Pikenier des Gegners in deiner Hälfte. Er gehört dir, solange er diese Karte trägt.
card-puppet-strings-worn = { $bearer } wechselt die Seite

card-ransom = Lösegeld
card-ransom-text = Tausche deinen Turm, Läufer, Springer oder Pikenier gegen eine Figur anderer Art aus deinem Friedhof, außer Bauern. Dein Gegner zieht eine Karte.

card-recall = Rückruf
card-recall-text = Schicke eine deiner Figuren, außer Bauern und Hilfsfiguren, auf ein freies Feld deiner Startzone.

card-redeploy = Platztausch
card-redeploy-text = Vertausche zwei deiner Figuren, außer Bauern und Hilfsfiguren.

card-resurrection = Erweckung
card-resurrection-text = Setze einen Turm, Läufer, Springer oder Pikenier aus deinem Friedhof auf ein freies Feld deiner Startzone. Er gehört dir.

card-rout = Verjagen
card-rout-text = Schicke eine gegnerische Figur in deiner Hälfte, außer Bauern und Hilfsfiguren, auf ein freies Feld ihrer Startzone. Bei einem Paar nur einen Teil.

card-salvage = Bergung
card-salvage-text = Nimm eine andere Karte von deinem Ablagestapel auf die Hand.

card-scouting-report = Spähbericht
card-scouting-report-text = Ziehe { $power } Karten.
card-scouting-report-card = die Späher bringen neue Karten

card-set-pikes = Pikenwall
card-set-pikes-text = Bis zu deinem nächsten Zug erhalten deine Pikeniere und deine Figuren im Umkreis von zwei Feldern um sie +{ $power } DEF. Dein König nicht.
card-set-pikes-card = bis zum nächsten Zug dieser Seite erhalten ihre Pikeniere und ihre Figuren im Umkreis von zwei Feldern um sie +{ $power } DEF, der König nicht

card-shackles = Fesseln
card-shackles-text = Eine gegnerische Figur kann nicht angreifen.
card-shackles-worn = { $bearer } kann nicht angreifen

card-skewer = Aufspießen
card-skewer-text = Zerstöre einen deiner Pikeniere und eine gegnerische Figur, die höchstens zwei Felder von ihm entfernt ist.

card-spoils-of-war = Kriegsbeute
card-spoils-of-war-text = Ziehe jedes Mal eine Karte, wenn eine deiner Figuren oder dein König standhält.
card-spoils-of-war-card = diese Seite zieht nun jedes Mal eine Karte, wenn eine ihrer Figuren standhält
card-spoils-of-war-effect = das Standhalten bringt eine Karte

card-squire = Knappe
card-squire-text = Setze einen Bauern aus deinem Friedhof neben deinen König, nicht auf eine Grundreihe. In Fusion darf er sich stattdessen mit deiner Figur in deiner Hälfte verbinden.

card-sunder = Zerschlagen
card-sunder-text = Zerstöre eine Ausrüstung oder Feldkarte.

card-thorn-mail = Dornenhemd
card-thorn-mail-text = Hält deine Figur stand, zerstört diese Karte die angreifende Figur und wird dann abgeworfen.
card-thorn-mail-worn = { $bearer } zerstört den nächsten abgewehrten Angreifer

card-tower-shield = Großschild
card-tower-shield-text = Deine Figur oder dein König erhält +{ $power } DEF.
card-tower-shield-worn = { $bearer } erhält +{ $power } DEF

card-volley = Salve
card-volley-text = Zerstöre einen Bauern oder eine Hilfsfigur des Gegners. Eine deiner Figuren muss das Ziel angreifen können.

card-wake = Totenwache
card-wake-text = Ziehe eine Karte für je vier Figuren in deinem Friedhof, höchstens { $power }.
card-wake-card = die Gefallenen bringen neue Karten

card-war-drums = Trommler
card-war-drums-text = Deine Bauern und Milizen dürfen auch ein Feld geradeaus angreifen.
card-war-drums-card = Bauern und Milizen dieser Seite dürfen auch geradeaus angreifen

card-warhorse = Streitross
card-warhorse-text = Dein Turm, Läufer oder Pikenier darf auch wie ein Springer ziehen.
card-warhorse-worn = { $bearer } darf auch wie ein Springer ziehen

card-whetstone = Wetzstein
card-whetstone-text = Deine Figur oder dein König erhält +{ $power } ATK.
card-whetstone-worn = { $bearer } erhält +{ $power } ATK
