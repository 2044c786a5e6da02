lessons-intro = **Lerne beim Spielen.** Jede Lektion ist eine Stellung mit einer Aufgabe. Du musst nur wissen, wie Schachfiguren ziehen.
lessons-course = **{ $variant }**: { $tagline } ({ $time })
lessons-course-begun = **{ $variant }**: { $tagline } ({ $done } von { $count } geschafft)
lessons-list =
    { $count ->
        [one] **{ $variant }**: Du hast { $done } von { $count } Lektion geschafft. Tippe darauf oder spiele gegen meine leichteste Stufe.
       *[other] **{ $variant }**: Du hast { $done } von { $count } Lektionen geschafft. Tippe auf eine oder spiele gegen meine leichteste Stufe.
    }
lessons-more = Den Rest findest du in `/rules`, schwerere Aufgaben in `/puzzle`.
lessons-bases = **{ $variant }** vereint { $bases }, und seine Lektionen zeigen nur, was anders ist. Lerne zuerst { $unknown }.
lessons-no-home = Hier kannst du noch nicht spielen. Wir brauchen einen Kanal, in dem wir beide Threads nutzen können. Frag einen Admin.
lessons-other-home = Hier kann keine Partie starten, daher bekommt deine einen Thread in { $channel }.
lessons-none = Für dieses Spiel habe ich keine Lektionen. `/rules` erklärt es.
lessons-unknown = Diese Lektion kenne ich nicht. `/learn` zeigt meine Lektionen.

lessons-button = Lektionen
lessons-button-play = { $variant } auf Stufe 1 spielen
lessons-button-others = Andere Spiele
lessons-button-learn = { $variant } lernen
lessons-button-straight = Direkt zu { $variant }
lessons-button-skip = Auslassen
lessons-button-repeat = Wiederholen

lesson-heading = { $variant }, Lektion { $number } von { $count }: { $title }
lesson-you = Du
lesson-right = **✓ Richtig.**
lesson-wrong = **✗ Nicht ganz.**
lesson-your-move = Dein Zug: { $move }.
lesson-fixed-dice = { CAPITAL($verdict) }. Die Würfel sind in Lektionen vorgegeben.
lesson-last = **Das war die letzte Lektion.** Spiele jetzt gegen meine leichteste Stufe.
lesson-hint-move = Tipp: { $move }.
lesson-hint-army = Tipp: Drücke den Button für { FORM($piece, "acc") }, dann **{ $square }**, dann **So aufstellen**.
lesson-hint-card = Tipp: Drücke **{ $card }** unter dem Brett.
lesson-hint-equip = Tipp: Drücke **{ $card }** unter dem Brett und wähle dann { FORM($piece, "acc") }.

miss-other-piece = Diese Armee ist erlaubt, aber auf { $square } steht { FORM($found, "a") } und k{ FORM($wanted, "a") }.
miss-empty-square = Diese Armee ist erlaubt, aber auf { $square } steht nichts.
miss-card-unplayed = Sobald du ziehst, ist dein Zug vorbei. Spiele also zuerst { $card }.
miss-other-bearer = { $card } liegt jetzt auf { FORM($found, "dat") } und nicht auf { FORM($wanted, "dat") }.
miss-no-pair = Für ein Paar muss eine Figur auf einer deiner eigenen landen.
miss-one-piece = Das ist nur eine Figur. Ein Paar hat zwei.
miss-take-piece = Damit schlägst du { FORM($piece, "acc") } nicht.
miss-take-pair = Damit schlägst du das Paar nicht.
miss-attack-piece = Damit greifst du { FORM($piece, "acc") } nicht an.
miss-attack-pair = Damit greifst du das Paar nicht an.
miss-stayed = Nur { FORM($piece, "nom") } hat gezogen, und { FORM($stayer, "nom") } ist stehen geblieben.
miss-needs-whole = Dafür muss { FORM($piece, "nom") } als Ganzes ziehen.
miss-needs-alone = Dafür muss { FORM($piece, "nom") } allein ziehen.
miss-not-promoted = Kein Bauer hat die letzte Reihe erreicht.
miss-no-check = Das ist kein Schach, also auch kein Matt.
miss-not-mate = Das ist kein Matt, denn Schwarz hat einen Ausweg: { $move }.
miss-no-attack = Das ist kein Angriff. Angriffe sind die roten Buttons.
miss-worse-odds = Dieser Angriff gelingt zu { $chance }, ein anderer zu { $best }.
miss-king-open = Danach ist dein König angreifbar.
miss-king-open-if-held = Der Verteidiger hält zu { $chance } stand, und dann ist dein König angreifbar.
miss-king-open-if-won = Gelingt dieser Angriff, ist dein König danach angreifbar.
miss-reply-mates = Dann antwortet Schwarz: { $move }.
miss-reply-gains = Dann antwortet Schwarz: { $move }. Du verlierst mehr als Schwarz.

diagram-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] Die { $count } Paare
    }
diagram-combine = Verbinden: auf eine eigene Figur ziehen
diagram-combine-caption = Turm und Springer werden zu einem Knook.
diagram-split = Trennen: Ein Teil zieht allein weiter
diagram-split-caption = Der Springer springt weg, der Turm bleibt.
diagram-pikeman = Der Pikenier
diagram-pikeman-caption = Er springt zwei Felder gerade, über alles hinweg, oder geht eins diagonal.
