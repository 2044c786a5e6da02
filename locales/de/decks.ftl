deck-ready-standard = Standard
deck-ready-standard-plan = Von allem etwas. Gilt in Partien ohne eigene Decks.
deck-ready-onslaught = Ansturm
deck-ready-onslaught-plan = Stärke deine Figuren, durchbrich die Bauernreihe und greife früh an.
deck-ready-bulwark = Bollwerk
deck-ready-bulwark-plan = Verteidige mit Piken und Schilden und nutze jeden gescheiterten Angriff.
deck-ready-gravedigger = Totengräber
deck-ready-gravedigger-plan = Tausche viele Figuren ab und hole deine aus dem Friedhof zurück.
deck-cannot-save = Das Deck wurde nicht gespeichert. { $fault }
deck-cannot-choose = Dieses Deck ist nicht wählbar. { $fault } Drücke **Bearbeiten**, um es zu korrigieren.
deck-cannot-play = Dein gewähltes Deck ist nicht spielbar. { $fault } Korrigiere es mit `/deck` oder wähle dort ein anderes.
deck-is-deleted = Dieses Deck wurde gelöscht. `/deck` zeigt deine Decks.
deck-not-own = Du kannst nur ein Deck ändern, das du gespeichert hast.
deck-name-length =
    Das Deck wurde nicht { $act ->
        [rename] umbenannt
       *[save] gespeichert
    }. Sein Name braucht 1 bis { $most } Zeichen.
deck-name-taken =
    Das Deck wurde nicht { $act ->
        [rename] umbenannt
       *[save] gespeichert
    }. Ein anderes heißt schon so. Wähle einen neuen Namen.
deck-save-changed = Das Deck wurde nicht gespeichert. Das alte wurde inzwischen geändert. **Als neu speichern** sichert deine Arbeit.
deck-save-deleted = Das Deck wurde nicht gespeichert. Das alte wurde inzwischen gelöscht. **Als neu speichern** sichert deine Arbeit.
deck-delete-changed = Das Deck wurde nicht gelöscht, denn es wurde inzwischen geändert. `/deck` zeigt, wie es jetzt ist.
deck-no-room = Das Deck wurde nicht gespeichert. Du hast { $most } Decks, mehr geht nicht.
deck-name-used = Das Deck wurde nicht gespeichert. Du hast schon eins mit diesem Namen.
deck-house-term = **Eigene Decks**: Beide spielen das Deck, das sie mit `/deck` gewählt haben, sonst das Standarddeck. Die Liste bleibt bis zum Partieende geheim.
deck-mine = Mein Deck
deck-both = Decks
deck-knook-standard = Knook spielt das Standarddeck.
deck-list-secret = Diese Liste bleibt bis zum Partieende geheim.
deck-yours =
    Dein Deck ist **{ $name }**. { $occasion ->
        [challenge] Du kannst es mit `/deck` wechseln, bis deine Herausforderung angenommen wird.
        [tournament] Jede Partie nimmt das Deck, das bei ihrem Beginn gewählt ist. `/deck` ändert deine Wahl.
       *[game] Diese Partie behält es, und `/deck` wählt für spätere.
    }
deck-stand-in = { $color } spielt das Standarddeck, da das eigene ein Limit verletzt. `/deck` sagt, welches.
deck-list-ready = Das Deck **{ $name }**: { $cards }.
deck-list-code = `/deck` lädt es aus dem Code `{ $code }`
deck-name-label = Name, bis zu { $most } Zeichen
deck-limits-changed = Die Limits haben sich geändert, daher ist es nicht spielbar. { $fault } Drücke **Bearbeiten**, um es zu korrigieren.
deck-load-title = Deck laden
deck-load-label = Füge den Code ein
deck-edit = Bearbeiten
deck-rename = Umbenennen
deck-delete = Löschen
deck-read-cards = Karten lesen
deck-share = Teilen
deck-is-chosen = Dein gewähltes Deck
deck-build = Eigenes Deck bauen
deck-start-empty = Ohne Karten beginnen
deck-load = Code laden
deck-choose = Wählen
deck-back = Zurück
deck-delete-yes = Löschen
deck-delete-no = Behalten
deck-needs-fixing = Korrektur nötig
deck-chosen = Dein gewähltes Deck ist { $name }.
deck-how-to-play = Um damit zu spielen, nutze `/challenge` mit `decks:own` und als `variant` { OR($variants) }. Oder spiele in einem Turnier mit eigenen Decks.
deck-small-print = Tippe auf ein Deck, um es zu wählen. Deine Liste bleibt geheim, bis eine Partie damit endet. Eine laufende Partie behält ihr Deck.
deck-open-saved = Gespeichertes Deck öffnen ({ $count } von { $most })
deck-start-from = Mit { $name } beginnen
deck-this-is = Das ist { $name }.
deck-share-note = Wer diesen Code von dir bekommt, lädt ihn mit `/deck`. Er zeigt jede Karte des Decks, aber nicht den Namen. Ich habe ihn nirgends gepostet.
deck-delete-question = { $name } löschen? Laufende Partien behalten es.
deck-delete-chosen = Es ist dein gewähltes Deck. In neuen Partien hättest du dann das Standarddeck.
deck-copies =
    { $extra ->
        [true] extra, du hast { $copies }, Limit { $limit }
       *[false] du hast { $copies }, Limit { $limit }
    }
deck-step-excess = { $spare }× { $card } entfernen (Limit { $limit })
deck-step-add =
    { $count ->
        [one] { $count } Karte hinzufügen
       *[other] { $count } Karten hinzufügen
    }
deck-step-remove =
    { $count ->
        [one] { $count } Karte entfernen
       *[other] { $count } Karten entfernen
    }
deck-status-steps = **{ $count } von { $size } Karten.** Zum Speichern musst du { $steps }.
deck-status-ready = **{ $count } von { $size } Karten.** Bereit zum Speichern.
deck-menu-add =
    { $what ->
        [action] Aktionskarte hinzufügen
       *[lasting] Ausrüstung oder Feldkarte hinzufügen
    }
deck-menu-remove =
    { $what ->
        [action] Aktionskarte entfernen
        [lasting] Ausrüstung oder Feldkarte entfernen
       *[any] Karte entfernen
    }
deck-editing = Du bearbeitest { $name }.
deck-unsaved = Noch nicht gespeichert. Um ein andermal weiterzumachen, lade { $code }.
deck-building = Du baust ein neues Deck.
deck-new = Neues Deck
deck-save = Speichern
deck-save-new = Als neu speichern
deck-close = Schließen
deck-replace = Karten eines gespeicherten Decks ersetzen
deck-all-mine = Meine Decks
deck-replace-how =
    { $full ->
        [true] Deine Arbeit ist hier sicher. Wähle ein Deck, das diese Karten bekommt. Oder lösche eins in einem neuen `/deck` und speichere dieses dann als neu.
       *[false] Deine Arbeit ist hier sicher. Wähle ein Deck, das diese Karten bekommt, oder nimm einen anderen Namen.
    }
deck-its-code = Sein Code ist { $code }.
deck-loaded-illegal = Das Deck aus diesem Code ist nicht spielbar. { $fault }
deck-fix = Im Editor korrigieren
deck-page-previous = Vorige
deck-page-next = Nächste
deck-page-action = Aktionen
deck-page-equip = Ausrüstung
deck-page-field = Feldkarten
deck-done = Fertig
deck-page-title = **{ $title }**, Seite { $page } von { $pages }
deck-page-note =
    { $extras ->
        [true] Alle Karten stammen von Knook. Extrakarten sind nicht im Standarddeck.
       *[false] Alle Karten stammen von Knook.
    }
deck-at-limit = **{ $card }** geht nicht öfter: Das Limit ist { $limit }.
deck-too-full = Entferne eine Karte, bevor du **{ $card }** hinzufügst.
deck-none-to-remove = Die Karte **{ $card }** ist nicht im Deck.
deck-added = **{ $card }** hinzugefügt: Du hast { $copies }, Limit { $limit }.
deck-removed = **{ $card }** entfernt: Du hast { $copies }, Limit { $limit }.
deck-picture-title = Dein Deck
deck-picture-alt =
    { $count ->
        [0] Ein Deck mit 0 Karten.
        [one] Ein Deck mit { $count } Karte: { $list }.
       *[other] Ein Deck mit { $count } Karten: { $list }.
    }
deck-loaded = Aus dem Code geladen. **Speichern** behält und wählt es.
deck-form-late = Ich habe das Formular zu spät geöffnet. Drücke den Button noch einmal.
deck-rename-title = Deck umbenennen
deck-renamed = Umbenannt.
deck-unknown = Dieses Deck kenne ich nicht. `/deck` zeigt deine Decks.
deck-deleted = { $name } ist gelöscht. Sein Code, { $code }, holt es zurück.
deck-panel-unknown = Diese Ansicht kann ich nicht lesen. `/deck` öffnet eine neue.
deck-draft-closed = Dein Entwurf wurde nicht gespeichert. **Entwurf öffnen** führt zu ihm zurück.
deck-reopen = Entwurf öffnen
deck-save-title = Deck speichern
deck-saved-new = { $name } ist gespeichert und gewählt.
deck-saved =
    { $chosen ->
        [true] { $name } ist gespeichert. Deine nächsten Partien mit eigenen Decks nutzen diese Karten.
       *[false] { $name } ist gespeichert.
    }
deck-old-code = Der Code der alten Liste ist { $code }.
deck-picture-size = { $count } von { $size }
deck-picture-kind =
    { $kind ->
        [equip] { $count } Ausr.
        [field] { $count } Feld
       *[action] { $count } Aktion
    }
deck-picture-extra = Knooks Extrakarte
deck-card-kind =
    { $kind ->
        [equip] AUSRÜSTUNG
        [field] FELDKARTE
       *[action] AKTION
    }
