command-admin = Knook auf diesem Server verwalten
command-admin-bar = Jemanden hier für Knook sperren, Sperren ansehen oder aufheben
command-admin-bar-player = Wer gesperrt wird. Leer lassen, um die Liste zu sehen oder eine Sperre aufzuheben
command-admin-channel = Partien in einem Kanal erlauben. Ist keiner eingetragen, sind alle erlaubt
command-admin-channel-allowed = False nimmt ihn von der Liste
command-admin-channel-channel = Ein Textkanal, ein Forum oder ein Medienkanal
command-admin-defaults = Standardvariante und Bedenkzeit ansehen oder festlegen
command-admin-defaults-language = Die Sprache der Beiträge, die alle lesen
command-admin-defaults-clock = Standard für die Zeit pro Zug oder das Zeitkonto
command-admin-defaults-variant = Das Standardspiel
command-admin-end = Die Partie dieses Threads ohne Ergebnis beenden
command-admin-links = Links zum Touch-Brett (einer Webseite) ein- oder ausschalten
command-admin-links-allowed = False sperrt auch die schon geposteten Links
command-admin-news = Ansehen oder festlegen, wo Ergebnisse und der Wochenrückblick erscheinen
command-admin-news-digest = Der Kanal für den Rückblick auf die Partien der Woche
command-admin-news-results = Der Kanal für das Ergebnis jeder Partie
command-admin-panel = Die Buttons von /help hier für alle posten. Du kannst sie anheften
command-admin-puzzle = Das Tagesrätsel ansehen oder einrichten
command-admin-puzzle-channel = Schaltet es in diesem Kanal ein
command-admin-puzzle-hour = Wann es erscheint, in UTC (Standard: diese Stunde)
command-admin-puzzle-variant = Welches Spiel (Standard: das dieses Servers)
command-admin-rule = Eine Partie annullieren, ihr Ergebnis festlegen, sie wieder öffnen oder Zeit geben
command-admin-rule-game = Ein Link zum Thread der Partie, wenn es nicht dieser ist
command-admin-rule-player = Aus den Partien dieser Person wählen, wenn es nicht die dieses Threads ist
command-admin-rule-reason = Der Grund. Er erscheint im Thread der Partie
command-admin-stats = Spieler, Partien und Züge dieses Servers pro Woche ansehen

command-board = Das Brett privat ansehen
command-board-side = Die Seite, die unten steht

command-card = Eine Karte spielen oder abwerfen
command-card-card = Welche Karte
command-card-target = Ihr Ziel. Leer lassen, um auf dem Brett zu wählen

command-challenge = Eine Partie starten: gegen eine bestimmte Person, irgendwen oder Knook selbst
command-challenge-casual = Wertungen nicht ändern
command-challenge-clock = Die Zeit pro Zug oder ein Zeitkonto für die Partie
command-challenge-color = Deine Farbe (Standard: zufällig)
command-challenge-fatigue = Mit Würfeln: Eine Figur verliert bei jedem Standhalten 1 DEF
command-challenge-fen = Eine ungewertete Partie aus dieser Stellung starten
command-challenge-level = Auf dieser Stufe gegen den Computer spielen (Standard: { $level })
command-challenge-max-rating = Die höchste Wertung, die eine offene Herausforderung annehmen darf
command-challenge-min-rating = Die niedrigste Wertung, die eine offene Herausforderung annehmen darf
command-challenge-opponent = Leer lassen, um alle herauszufordern. Wähle Knook, um gegen den Computer zu spielen
command-challenge-variant = Welches Spiel

command-deck = Dein Kartendeck privat wählen, bauen oder teilen
command-deck-code = Der Code eines Decks, das mit dir geteilt wurde

command-draw = Remis anbieten oder annehmen

command-export = Diese Partie als PGN und als animiertes GIF holen

command-forget = Alles löschen, was Knook über dich speichert

command-games = Deine Partien, deine Herausforderungen und Partien zum Zuschauen
command-games-player = Die beendeten Partien dieser Person zeigen

command-hand = Deine Karten privat ansehen und spielen

command-help = Starte hier: ein Spiel lernen, gegen andere oder Knook spielen, deine Partien, die Regeln

command-leaderboard = Die Besten dieses Servers ansehen
command-leaderboard-variant = Welches Spiel

command-learn = Ein Spiel in fünf Minuten lernen, mit kurzen Lektionen
command-learn-variant = Welches Spiel

command-move = Deinen Zug machen
command-move-move = Etwa Nf3, e2 e4 oder Springer nach f3. Leer lassen, um per Button zu wählen

command-premove = Eine Antwort auf den nächsten Zug deines Gegners vorbereiten
command-premove-line = Etwa: wenn Nf3, dann d5

command-profile = Die Wertungen einer Person und deine Bilanz gegen sie ansehen
command-profile-player = Standard: du
command-profile-variant = Welche Wertung das Diagramm zeigt

command-puzzle = Privat ein Rätsel auf deinem Niveau lösen
command-puzzle-variant = Welches Spiel (Standard: wie bei deinem letzten Rätsel)

command-resign = Diese Partie aufgeben, oder abbrechen, bevor beide gezogen haben

command-rules = Die Varianten, Würfel und Karten kennenlernen
command-rules-topic = Worüber du lesen willst

command-settings = Brettdesign, Erinnerungen und mehr einstellen

command-setup = Deine Armee geheim aufstellen
command-setup-formation = Deine Grundreihe, etwa `RNMBQKBMNR`, oder Felder, etwa Ra1. M ist der Pikenier
command-setup-name = Eine gespeicherte Armee zum Öffnen, oder ein Name zum Speichern dieser Aufstellung

command-takeback = Um die Rücknahme deines letzten Zugs bitten

command-terms-decks = Mit Karten: das Standarddeck oder dein eigenes aus /deck
command-terms-lives = Mit Würfeln: wie viele verlorene Verteidigungen einen König zerstören

command-tournament = In einer Liga, im Schweizer System oder im K.-o.-System spielen
command-tournament-create = Hier ein Turnier eröffnen. Du brauchst „Server verwalten“ oder „Events erstellen“
command-tournament-create-casual = Wertungen nicht ändern
command-tournament-create-clock = Die Zeit pro Zug oder ein Zeitkonto für die Partie
command-tournament-create-double = In einer Liga: Alle treffen zweimal aufeinander
command-tournament-create-format = Wer gegen wen spielt: der Turniermodus
command-tournament-create-name = Wie es heißen soll
command-tournament-create-repeat = Nach jeder Saison die nächste eröffnen
command-tournament-create-rounds = Im Schweizer System: wie viele Runden. Lass es leer, dann wähle ich
command-tournament-create-start = Etwa „in 3 Tagen“ oder „18:00 CET“ (Standard: UTC). Leer lassen, um selbst Start zu drücken
command-tournament-create-variant = Welches Spiel
command-tournament-remove = Jemanden aus einem Turnier nehmen. Für die Turnierleitung oder Admins
command-tournament-remove-player = Wer entfernt wird
command-tournament-show = Die Tabelle eines Turniers und deine Partien ansehen, oder es verwalten

command-vacation = Deine Uhren ab einem Tag Bedenkzeit anhalten, bis zu { $days } Tage im Jahr
command-vacation-days = Wie lange ab jetzt. 0 beendet den Urlaub

option-number = { $value }
option-titled = { CAPITAL($name) }
option-variant = { $variant }: { $tagline }
option-side-white = Weiß
option-side-black = Schwarz
option-side-random = zufällig
option-decks-standard = Standard
option-decks-own = eigene
option-format-league = Liga: alle gegen alle, bis zu 16 Personen
option-format-swiss = Schweizer System: einige Runden gegen ähnliche Punktzahlen, bis zu 128 Personen
option-format-knockout = K.-o.-System: Wer verliert, ist raus. Bis zu 128 Personen
option-level-1 = 1: Einstieg
option-level-2 = 2: leicht
option-level-3 = 3: solide
option-level-4 = 4: stark
option-level-5 = 5: am stärksten
option-topic-pieces = Wie die Figuren ziehen
option-topic-dice = Würfelkämpfe
option-topic-actions = Aktionskarten
option-topic-equips = Ausrüstungskarten
option-topic-fields = Feldkarten
