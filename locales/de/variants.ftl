variant-chess = Schach
variant-chess-tagline = das klassische Spiel
variant-chess-intro = Remis gilt automatisch: bei Patt, dreimal derselben Stellung, 50 Zügen ohne Fortschritt oder zu wenig Material zum Mattsetzen.

variant-chessplus = Chessplus
variant-chessplus-tagline = Figuren verbinden und trennen sich
variant-chessplus-intro =
    Ziehe eine Figur auf eine eigene, um sie zu einem Paar zu verbinden. Der König verbindet sich nie.
    Ein Paar zieht wie einer seiner Teile, oder ein Teil trennt sich mit seinem eigenen Zug.
    Ein geschlagenes Paar verliert beide Teile. Trägt ein Paar einen Bauern auf die letzte Reihe, wird es zur Dame.

variant-chess2 = Chess 2
variant-chess2-tagline = 10×10, mit Pikenieren, Würfelkämpfen und Karten
variant-chess2-intro =
    Jeder Angriff ist ein Würfelkampf, und der Verteidiger kann standhalten.
    Pikeniere (die gestapelten Steine) springen zwei Felder gerade oder gehen eins diagonal.
    Spiele beliebig viele Handkarten und mache dann einen Zug. Zerstörst du im Kampf eine Figur, ziehst du eine Karte.

variant-fusion = Fusion
variant-fusion-tagline = Chess 2 mit Verbinden und Trennen
variant-fusion-intro =
    Jeder Angriff ist ein Würfelkampf, und der Verteidiger kann standhalten.
    Ziehe auf eine eigene Figur, um ein Paar zu bilden. Es zieht wie einer seiner Teile, kämpft mit den besseren Würfeln und kann sich trennen.
    Spiele beliebig viele Karten, dann einen Zug. Pikeniere (gestapelte Steine) springen zwei Felder gerade oder gehen eins diagonal.

variant-skirmish = Skirmish
variant-skirmish-tagline = ein kurzes Chess 2 auf 6×8 Feldern
variant-skirmish-intro = { variant-chess2-intro }

win-by-mate = **Ziel**: Setze den gegnerischen König matt.
win-by-destroying = **Ziel**: Zerstöre den gegnerischen König. Es gibt kein Schachgebot, also schütze deinen.
win-by-goal-too = { $usual } Eine Seite gewinnt auch so: { $goal }.
as-in-chess = **Wie im Schach**: { $rules }.
as-in-chess-all-moves = die Züge aller Figuren
as-in-chess-some-moves = die Züge von { $pieces }
as-in-chess-check = Schachgebot
as-in-chess-castling = Rochade
as-in-chess-en-passant = en passant
as-in-chess-en-passant-battle = en passant (ein Kampf wie jeder andere)
as-in-chess-promotion = Umwandlung
as-in-chess-lone-promotion = die Umwandlung einzelner Bauern
as-in-chess-draws = die Remisregeln
as-in-chess-double-step = der Doppelschritt des Bauern

house-own-decks = **Eigene Decks**: Beide haben ihr eigenes, dessen Liste bis zum Partieende geheim bleibt.
house-two-lives = **Zwei Leben**: Die erste verlorene Verteidigung verwundet einen König nur, die zweite zerstört ihn.

variant-with-length = { $tagline } (etwa { $moves } Züge)
