color-white = Weiß
color-black = Schwarz

nameless-white = Weiß
nameless-black = Schwarz
labelled = { $label }: { $text }
clauses = { $first }; { $second }

piece-king =
    { $form ->
       *[plain] König
        [nom] der König
        [acc] den König
        [dat] dem König
        [a] ein König
        [a-acc] einen König
        [a-dat] einem König
        [plural] Könige
        [gender] masculine
    }
piece-queen =
    { $form ->
       *[plain] Dame
        [nom] die Dame
        [acc] die Dame
        [dat] der Dame
        [a] eine Dame
        [a-acc] eine Dame
        [a-dat] einer Dame
        [plural] Damen
        [gender] feminine
    }
piece-rook =
    { $form ->
       *[plain] Turm
        [nom] der Turm
        [acc] den Turm
        [dat] dem Turm
        [a] ein Turm
        [a-acc] einen Turm
        [a-dat] einem Turm
        [plural] Türme
        [gender] masculine
    }
piece-bishop =
    { $form ->
       *[plain] Läufer
        [nom] der Läufer
        [acc] den Läufer
        [dat] dem Läufer
        [a] ein Läufer
        [a-acc] einen Läufer
        [a-dat] einem Läufer
        [plural] Läufer
        [gender] masculine
    }
piece-knight =
    { $form ->
       *[plain] Springer
        [nom] der Springer
        [acc] den Springer
        [dat] dem Springer
        [a] ein Springer
        [a-acc] einen Springer
        [a-dat] einem Springer
        [plural] Springer
        [gender] masculine
    }
piece-pikeman =
    { $form ->
       *[plain] Pikenier
        [nom] der Pikenier
        [acc] den Pikenier
        [dat] dem Pikenier
        [a] ein Pikenier
        [a-acc] einen Pikenier
        [a-dat] einem Pikenier
        [plural] Pikeniere
        [gender] masculine
    }
piece-pawn =
    { $form ->
       *[plain] Bauer
        [nom] der Bauer
        [acc] den Bauern
        [dat] dem Bauern
        [a] ein Bauer
        [a-acc] einen Bauern
        [a-dat] einem Bauern
        [plural] Bauern
        [gender] masculine
    }
piece-militia =
    { $form ->
       *[plain] Miliz
        [nom] die Miliz
        [acc] die Miliz
        [dat] der Miliz
        [a] eine Miliz
        [a-acc] eine Miliz
        [a-dat] einer Miliz
        [plural] Milizen
        [gender] feminine
    }
piece-wall =
    { $form ->
       *[plain] Mauer
        [nom] die Mauer
        [acc] die Mauer
        [dat] der Mauer
        [a] eine Mauer
        [a-acc] eine Mauer
        [a-dat] einer Mauer
        [plural] Mauern
        [gender] feminine
    }
piece-any =
    { $form ->
       *[plain] Figur
        [nom] die Figur
        [acc] die Figur
        [dat] der Figur
        [a] eine Figur
        [a-acc] eine Figur
        [a-dat] einer Figur
        [plural] Figuren
        [gender] feminine
    }

pair-named =
    { $form ->
       *[plain] { $name }
        [nom] der { $name }
        [acc] den { $name }
        [dat] dem { $name }
        [a] ein { $name }
        [a-acc] einen { $name }
        [a-dat] einem { $name }
        [plural] { $name }-Paare
        [gender] masculine
    }
pair-of-parts =
    { $form ->
       *[plain] { $first }-{ $second }-Paar
        [nom] das { $first }-{ $second }-Paar
        [acc] das { $first }-{ $second }-Paar
        [dat] dem { $first }-{ $second }-Paar
        [a] ein { $first }-{ $second }-Paar
        [a-acc] ein { $first }-{ $second }-Paar
        [a-dat] einem { $first }-{ $second }-Paar
        [plural] { $first }-{ $second }-Paare
        [gender] neuter
    }
piece-on-square =
    { $form ->
       *[plain] { FORM($piece, "nom") } auf { $square }
        [acc] { FORM($piece, "acc") } auf { $square }
        [dat] { FORM($piece, "dat") } auf { $square }
    }
card-unknown = { $name }
pieces-counted =
    { $count ->
        [one] { FORM($piece, "a-acc") }
       *[other] { $count } { FORM($piece, "plural") }
    }
chance = { PERCENT($chance) }
chance-exact = { PERCENT($chance, digits: 2) }

time-seconds =
    { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
time-minutes =
    { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
time-hours =
    { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
time-days =
    { $count ->
        [one] { $count } Tag
       *[other]
            { $form ->
               *[plain] { $count } Tage
                [dat] { $count } Tagen
            }
    }
time-a-move = { $time } pro Zug
time-bank = { $time } + { $increment } pro Zug
time-bank-capped = { $time } + { $increment } pro Zug (höchstens { $cap })
time-no-clock = ohne Uhr
