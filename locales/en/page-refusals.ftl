### Why the touch board's server does not do something.

web-new-link = Type `/board` in the game's thread for a new link.
web-signed-out = This browser is not signed in. { web-new-link }
web-link-spent = That personal link has been used or has expired. { web-new-link }
web-private = This game is in a private channel. Sign in to see it. { web-new-link }
web-left-server = You are no longer in this game's server.
web-hidden = You cannot see this game's channel, or Knook cannot. In Discord, `/games` lists your games.
web-unchecked = Knook cannot reach Discord to check who may use this board.
web-try-later = Try again soon, or use the game's thread.
web-busy-requests = Too many requests have come at once. { web-try-later }
web-busy-boards = Too many boards are open just now. { web-try-later }
web-busy-own-boards = You have too many boards open. { web-try-later }
web-busy-connection = That connection is in use. { web-try-later }
web-stale = The game had already gone on, so nothing more was played or saved.
web-not-understood = Knook did not understand that, and did nothing. Reload the page.
web-too-large = A request may have at most { $bytes } bytes.
web-other-page = That did not come from Knook's own page at { $origin }, so it did nothing.
web-storage = Knook's storage is not answering, or is full. Your games are safe.
web-unreadable = Knook cannot read this game. Please tell whoever hosts it.
web-fault = Something went wrong in Knook. Please tell whoever hosts it.
# $why is a sentence from another file.
web-refused = { $why }
