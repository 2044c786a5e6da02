help-intro =
    {"**"}Knook** spielt Schach und ähnliche Spiele, über Stunden oder Tage.
    Jede Partie hat einen Thread, mit einem Bild für jeden Zug. Alles geht per Button.
help-decks = Für die Spiele mit Karten wählst oder baust du mit `/deck` dein eigenes Deck.
help-play-someone = Gegen andere
help-play-knook = Gegen Knook
help-play-vote = Als Team
help-vote-intro = Alle hier können zusammen spielen und über jeden Zug abstimmen. `/vote start` hat mehr Optionen.
help-learn = Lernen
help-games = Meine Partien
help-rules = Regeln
help-puzzle = Rätsel
help-review = Analyse
help-back = Zurück
help-someone-else = Jemand anderen wählen
help-choose-knook = Wähle ein Spiel. Es beginnt sofort, hier in einem Thread.
help-levels = Wie stark ich spiele
help-choose-person = Oder wähle erst, gegen wen
help-choose-for = Wähle ein Spiel, und ich poste hier eine Herausforderung für { $person }.
help-choose-open = Wähle ein Spiel, und ich poste hier eine Herausforderung, die alle annehmen können.
help-rated = Gewertet, { $clock }. `/challenge` hat mehr Optionen.
help-not-rated = Ungewertet, { $clock }.
help-level = Stufe { $level }
help-other-bot = Gegen einen anderen Bot kannst du nicht spielen. Wähle jemand anderen oder Knook selbst.
help-unknown-game = Dieses Spiel kenne ich nicht. `/help` zeigt meine Spiele.
rules-pair-parts = { $pair } ist { $parts }
rules-pikeman = Ein Pikenier zieht { $way }.
rules-combining-title = Verbinden und trennen
rules-combining = Beides ist je ein voller Zug. Ein Paar kann auch als Ganzes ziehen, wie einer seiner Teile.
rules-combining-alt = Ein Turm zieht auf einen Springer und bildet einen Knook. Dann springt der Springer weg, und der Turm bleibt.
rules-pairs-title = Die Paare
rules-pairs = Ein Paar erscheint als seine zwei Teile auf goldenem Sockel. Seinen Namen musst du nie eingeben.
rules-pikeman-title = Der Pikenier
rules-pair-limit = Auf ein Feld passen höchstens zwei Figuren. Bauern verbinden sich geradeaus. Ein Teil, der sich trennt, darf schlagen oder sich neu verbinden.
rules-pair-destroyed = Ein zerstörtes Paar verliert beide Teile. Trägt ein Paar einen Bauern auf die letzte Reihe, wird es zur Dame.
rules-pair-typing = Es zieht, was du nennst: `B&e2` verbindet, `RNf3` zieht einen ganzen Knook, und `Nf3` trennt seinen Springer ab.
rules-dice = Der Angreifer wirft seine ATK-Würfel, der Verteidiger seine DEF-Würfel. Kartenboni zählen zur Summe.
rules-dice-highest = Zeigt jeder Verteidigungswürfel seine höchste Zahl, **hält** der Verteidiger **stand**, egal bei welcher Summe.
rules-dice-higher = Mit der höheren Summe hält er auch stand. Nichts bewegt sich, und der Zug ist verbraucht.
rules-dice-equal = Bei Gleichstand wird neu gewürfelt. Sonst wird der Verteidiger **zerstört**, und der Angreifer zieht eine Karte, außer für eine Hilfsfigur.
rules-extra-cards = Diese sind nicht im Standarddeck. Mit `/deck` kommen sie in dein eigenes.
rules-choose = Wähle ein Thema.
rules-more = Mehr Regeln
rules-pairs-alt = Die Paare. { $pairs }.
rules-setup = Du stellst deine { FORM($pieces, "plural") } geheim auf, gleiche Figuren auf verschiedene Feldfarben.
rules-roll-off =
    { $cards ->
        [true] Beide werfen einen d6. Wer gewinnt, wählt, wer anfängt. Dann ziehen beide zwei Karten.
       *[false] Beide werfen einen d6. Wer gewinnt, wählt, wer anfängt.
    }
rules-promotion = Ein Bauer wird in { OR($pieces) } umgewandelt. Es gibt keine Rochade.
rules-how-to-move = Drücke unter dem Brett **Ziehen** und tippe dann auf eine Figur und ihr Ziel.
rules-cards-there = Dort sind auch deine Karten.
rules-danger-and-typing = **Gefahr** markiert deine Figuren, die geschlagen werden können. Du kannst auch `/move Nf3` oder `/move g1 f3` eingeben.
rules-piece =
    { $token ->
        [true] **{ CAPITAL($piece) }** (Hilfsfigur aus einer Karte): { $way }.
       *[false] **{ CAPITAL($piece) }**: { $way }.
    }
rules-leapers = { CAPITAL(FORM($pieces, "plural")) } springen über andere Figuren. Alle anderen stoppt die erste Figur im Weg.
rules-lives =
    { $inPlay ->
        [true] In dieser Partie hat jeder König **zwei Leben**: Seine erste verlorene Verteidigung **verwundet** ihn nur. Nichts bewegt sich, und es gibt keine Karte.
       *[false] Mit der Option `lives:2` hat jeder König zwei Leben: Seine erste verlorene Verteidigung **verwundet** ihn nur. Nichts bewegt sich, und es gibt keine Karte.
    }
rules-dice-table = ATK (Angriff) und DEF (Verteidigung)
rules-dice-of = **{ CAPITAL($piece) }**: { $attack } und { $defence }
rules-dice-note = Die Würfel von König und Dame stammen aus den Originalregeln, die übrigen von Knook. Mit der Option Ermüdung kostet jedes Standhalten eine Figur 1 DEF.
rules-kind-action = Eine Aktion wirkt einmal und wird dann abgeworfen.
rules-kind-equip = Eine Ausrüstung bleibt auf einer Figur und wird abgeworfen, wenn diese das Brett verlässt.
rules-kind-field = Eine Feldkarte wirkt, solange sie offen neben dem Brett liegt.
rules-extra-page =
    { $pages ->
        [1] Extrakarten
       *[other] Extrakarten { $page }
    }
rules-page = Seite { $page }
rules-cards-title =
    { $pages ->
        [1] { $title }
       *[other] { $title }, Seite { $page } von { $pages }
    }
rules-extra-title =
    { $kind ->
        [equip] Extra-Ausrüstungskarten
        [field] Extra-Feldkarten
       *[action] Extra-Aktionskarten
    }
rules-playing-cards = Spiele beliebig viele Karten, bevor du ziehst. Hast du zu Zugbeginn mehr als { $most }, wirfst du erst ab.
rules-piece-not-king = Auf einer Karte meint „Figur“ nie einen König.
rules-card-limits = Was eine Karte für dich setzt oder bewegt, kann in diesem Zug nicht ziehen. Keine Karte öffnet noch im selben Zug einen Angriff auf den König.
rules-cards-source = Diese Karten stammen von Knook. Für Chess 2 sind die Kartenarten beschrieben, aber wir fanden keine Kartenliste.
rules-cards-alt =
    { $kind ->
        [equip] Die Ausrüstungskarten, wie im Text.
        [field] Die Feldkarten, wie im Text.
       *[action] Die Aktionskarten, wie im Text.
    }
