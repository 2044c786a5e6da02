### Decks. A button's label has at most 80 characters, a menu's entry 100, and a form's title or label 45.

# The decks that everybody has, each with its plan.
deck-ready-standard = Standard
deck-ready-standard-plan = A little of everything. Games without own decks use it.
deck-ready-onslaught = Onslaught
deck-ready-onslaught-plan = Make your pieces stronger, break the pawn line and attack early.
deck-ready-bulwark = Bulwark
deck-ready-bulwark-plan = Defend with pikes and shields, and gain from every attack that fails.
deck-ready-gravedigger = Gravedigger
deck-ready-gravedigger-plan = Trade pieces freely, then bring yours back from the graveyard.
# $fault is a sentence that says which limit the deck breaks.
deck-cannot-save = That deck was not saved. { $fault }
deck-cannot-choose = That deck cannot be chosen. { $fault } Press **Edit** to fix it.
deck-cannot-play = Your chosen deck cannot be played. { $fault } Fix it or choose another with `/deck`.
deck-is-deleted = That deck has been deleted. `/deck` shows your decks.
deck-not-own = You can only change a deck that you have saved.
deck-name-length =
    { $act ->
        [rename] That deck was not renamed. Its name needs 1 to { $most } characters.
       *[save] That deck was not saved. Its name needs 1 to { $most } characters.
    }
deck-name-taken =
    { $act ->
        [rename] That deck was not renamed. Another deck has that name. Try a new one.
       *[save] That deck was not saved. Another deck has that name. Try a new one.
    }
deck-save-changed = That deck was not saved. The old one has been changed since you opened this. **Save as new** keeps your work.
deck-save-deleted = That deck was not saved. The old one has been deleted since you opened this. **Save as new** keeps your work.
deck-delete-changed = That deck was not deleted. It has been changed since you opened this. `/deck` shows it as it is now.
deck-no-room = That deck was not saved. You have { $most } decks, which is the limit.
deck-name-used = That deck was not saved. You have one with that name.
deck-house-term = **Own decks**: each player brings the deck that they chose with `/deck`, or else the standard one. Its list is secret until the game ends.
deck-mine = My deck
deck-both = Decks
deck-knook-standard = Knook plays the standard deck.
deck-list-secret = This list is secret until the game ends.
deck-yours =
    { $occasion ->
        [challenge] Your deck is **{ $name }**. You can change it with `/deck` until your challenge is accepted.
        [tournament] Your deck is **{ $name }**. Each game takes your chosen deck as it begins. `/deck` changes your choice.
       *[game] Your deck is **{ $name }**. This game keeps it, and `/deck` chooses for later ones.
    }
deck-stand-in = { $color } plays the standard deck, as theirs breaks a limit. `/deck` says which.
deck-list-ready = The **{ $name }** deck: { $cards }.
deck-list-code = `/deck` loads it from the code `{ $code }`
deck-name-label = Its name, of up to { $most } characters
deck-limits-changed = The limits have changed, so it cannot be played. { $fault } Press **Edit** to fix it.
deck-load-title = Load a deck
deck-load-label = Paste its code
deck-edit = Edit
deck-rename = Rename
deck-delete = Delete
deck-read-cards = Read the cards
deck-share = Share
deck-is-chosen = Your chosen deck
deck-build = Build your own deck
deck-start-empty = Start with no cards
deck-load = Load a code
deck-choose = Choose
deck-back = Back
deck-delete-yes = Delete it
deck-delete-no = Keep it
deck-needs-fixing = Needs fixing
deck-chosen = Your chosen deck is { $name }.
deck-how-to-play = To play with it, use `/challenge` with `decks:own` and the `variant` { OR($variants) }. Or join a tournament with own decks.
deck-small-print = Tap a deck to choose it. Your list is secret until a game with it ends. A running game keeps the deck that it began with.
deck-open-saved = Open a saved deck ({ $count } of { $most })
deck-start-from = Start from { $name }
deck-this-is = This is { $name }.
deck-share-note = Send this code to a friend, who loads it with `/deck`. It shows every card of the deck, but not its name. I have posted it nowhere.
deck-delete-question = Delete { $name }? Running games keep it.
deck-delete-chosen = It is your chosen deck, so new games would give you the standard one.
# In brackets after a card's name.
deck-copies =
    { $extra ->
        [true] extra, you have { $copies }, limit { $limit }
       *[false] you have { $copies }, limit { $limit }
    }
# The steps are listed in deck-status-steps.
deck-step-excess = remove { $spare } { $card } (limit { $limit })
deck-step-add =
    { $count ->
        [one] add { $count } card
       *[other] add { $count } cards
    }
deck-step-remove =
    { $count ->
        [one] remove { $count } card
       *[other] remove { $count } cards
    }
deck-status-steps = **{ $count } of { $size } cards.** To save it, { $steps }.
deck-status-ready = **{ $count } of { $size } cards.** Ready to save.
deck-menu-add =
    { $what ->
        [action] Add an action card
       *[lasting] Add an equip or field card
    }
deck-menu-remove =
    { $what ->
        [action] Remove an action card
        [lasting] Remove an equip or field card
       *[any] Remove a card
    }
deck-editing = Editing { $name }.
deck-unsaved = Not saved yet. To continue another day, load { $code }.
deck-building = Building a new deck.
deck-new = New deck
deck-save = Save
deck-save-new = Save as new
deck-close = Close
deck-replace = Replace the cards of a saved deck
deck-all-mine = My decks
deck-replace-how =
    { $full ->
        [true] Your work is safe here. Choose a deck to give these cards to. Or delete one in a new `/deck`, then save this as new.
       *[false] Your work is safe here. Choose a deck to give these cards to, or try another name.
    }
deck-its-code = Its code is { $code }.
deck-loaded-illegal = That code's deck cannot be played. { $fault }
deck-fix = Fix it in the builder
deck-page-previous = Previous
deck-page-next = Next
deck-page-action = Actions
deck-page-equip = Equips
deck-page-field = Fields
deck-done = Done
# $title is like "Action cards".
deck-page-title = **{ $title }**, page { $page } of { $pages }
deck-page-note =
    { $extras ->
        [true] Every card is Knook's own. An extra one is not in the standard deck.
       *[false] Every card is Knook's own.
    }
deck-at-limit = No more **{ $card }**: its limit is { $limit }.
deck-too-full = Remove a card before you add **{ $card }**.
deck-none-to-remove = There is no **{ $card }** to remove.
deck-added = Added **{ $card }**: you have { $copies }, limit { $limit }.
deck-removed = Removed **{ $card }**: you have { $copies }, limit { $limit }.
# In the picture, for a name that cannot be drawn.
deck-picture-title = Your deck
deck-picture-alt =
    { $count ->
        [0] A deck of 0 cards.
        [one] A deck of { $count } card: { $list }.
       *[other] A deck of { $count } cards: { $list }.
    }
deck-loaded = Loaded from the code. **Save** keeps it and chooses it.
deck-form-late = I was too slow to open the form. Press that button again.
deck-rename-title = Rename this deck
deck-renamed = Renamed.
deck-unknown = I do not know that deck. `/deck` shows your decks.
deck-deleted = Deleted { $name }. Its code, { $code }, brings it back.
deck-panel-unknown = I cannot read that panel. `/deck` opens a new one.
deck-draft-closed = Your draft was not saved. **Reopen draft** goes back to it.
deck-reopen = Reopen draft
deck-save-title = Save this deck
deck-saved-new = Saved { $name }, and chose it.
deck-saved =
    { $chosen ->
        [true] Saved { $name }. Your next games with own decks use these cards.
       *[false] Saved { $name }.
    }
deck-old-code = The code of its old list is { $code }.
deck-picture-size = { $count } of { $size }
# These three and the next share one line of the picture. Keep them very short.
deck-picture-kind =
    { $kind ->
        [equip] { $count } equip
        [field] { $count } field
       *[action] { $count } action
    }
deck-picture-extra = Knook's extra card
# In the corner of a card's picture.
deck-card-kind =
    { $kind ->
        [equip] EQUIP
        [field] FIELD
       *[action] ACTION
    }
