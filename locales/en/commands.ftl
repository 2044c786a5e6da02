### What Discord shows beside each command, option and choice. Each has at most 100 characters.

command-admin = Manage Knook in this server
command-admin-bar = Bar someone from Knook here, see who is barred, or lift a bar
command-admin-bar-player = Who to bar. Leave empty to see the list, or to lift a bar
command-admin-channel = Allow games in a channel. If none is listed, all are allowed
command-admin-channel-allowed = False takes it off the list
command-admin-channel-channel = A text channel, a forum or a media channel
command-admin-defaults = See or set the default variant and clock
command-admin-defaults-language = The language of posts that everyone reads
command-admin-defaults-clock = The default time for each move, or time bank
command-admin-defaults-variant = The default game
command-admin-end = End this thread's game with no result
command-admin-links = Turn links to the touch board (a web page) on or off
command-admin-links-allowed = False also closes the links that are already posted
command-admin-news = See or set where results and a weekly digest are posted
command-admin-news-digest = The channel for a summary of each week's games
command-admin-news-results = The channel for each game's result
command-admin-panel = Post the buttons of /help here for everyone. You can pin them
command-admin-puzzle = See or set the daily puzzle
command-admin-puzzle-channel = Turns it on in this channel
command-admin-puzzle-hour = When to post it, in UTC (default: this hour)
command-admin-puzzle-variant = Which game (default: this server's)
command-admin-rule = Void a game, set its result, reopen it or add time
command-admin-rule-game = A link to the game's thread, if it is not this one
command-admin-rule-player = Choose from this person's games, if it is not this thread's
command-admin-rule-reason = Why. It is posted in the game's thread
command-admin-stats = See this server's players, games and moves by week

command-board = See the board privately
command-board-side = The side at the bottom

command-card = Play or discard a card
command-card-card = Which card
command-card-target = Its target. Leave empty to choose on the board

command-challenge = Start a game with someone, with anyone, or with Knook itself
command-challenge-casual = Do not change ratings
command-challenge-clock = The time for each move, or a time bank for the game
command-challenge-color = Your colour (random by default)
command-challenge-fatigue = With dice: a piece loses 1 DEF each time it holds
command-challenge-fen = Start a casual game from this position
command-challenge-level = Play the computer, at this level ({ $level } by default)
command-challenge-max-rating = The highest rating that may accept, if anyone may
command-challenge-min-rating = The lowest rating that may accept, if anyone may
command-challenge-opponent = Leave empty to challenge anyone. Choose Knook to play the computer
command-challenge-variant = Which game

command-deck = Choose, build or share your deck of cards, privately
command-deck-code = The code of a deck that was shared with you

command-draw = Offer a draw, or agree to one

command-export = Get this game as a PGN record and an animated GIF

command-forget = Delete all that Knook stores about you

command-games = List your games, your challenges and games to watch
command-games-player = List this player's finished games

command-hand = See and play your cards privately

command-help = Start here: learn a game, play someone or Knook, your games and the rules

command-leaderboard = See this server's best players
command-leaderboard-variant = Which game

command-learn = Learn a game in five minutes, by playing short lessons
command-learn-variant = Which game

command-move = Make your move
command-move-move = Like Nf3, e2 e4 or knight to f3. Leave empty to choose by taps

command-premove = Prepare a reply to your opponent's next move
command-premove-line = Like: if Nf3, then d5

command-profile = See a player's ratings, and your record against them
command-profile-player = You by default
command-profile-variant = Which rating to chart

command-puzzle = Solve a puzzle at your level, in private
command-puzzle-variant = Which game (default: the same as your last puzzle)

command-resign = Resign this game, or abort it before both have moved

command-rules = Learn the variants, the dice and the cards
command-rules-topic = What to read about

command-settings = Choose your board theme, reminders and more

command-setup = Set up your army in secret
command-setup-formation = Your back rank, like `RNMBQKBMNR`, or squares, like Ra1. M is the pikeman
command-setup-name = A saved army to open, or a name to save this formation with

command-takeback = Ask to take back your last move

command-terms-decks = With cards: the standard deck, or your own from /deck
command-terms-lives = With dice: how many lost defences destroy a king

command-tournament = Play in a league, a Swiss or a knockout
command-tournament-create = Open a tournament here. You need Manage Server or Create Events
command-tournament-create-casual = Do not change ratings
command-tournament-create-clock = The time for each move, or a time bank for the game
command-tournament-create-double = In a league: everyone meets twice
command-tournament-create-format = How players are paired
command-tournament-create-name = What to call it
command-tournament-create-repeat = Open the next season as each one ends
command-tournament-create-rounds = In a Swiss: how many rounds. Leave empty and I choose
command-tournament-create-start = Like "in 3 days" or "18:00 CET" (UTC by default). Leave empty to press Start
command-tournament-create-variant = Which game
command-tournament-remove = Take a player out of a tournament. For its organiser, or a manager
command-tournament-remove-player = Who to remove
command-tournament-show = See a tournament's standings and your games, or manage it

command-vacation = Stop your clocks of a day or more, for up to { $days } days a year
command-vacation-days = How long from now. 0 ends a vacation

## Choices.

option-number = { $value }
option-titled = { CAPITAL($name) }
option-variant = { $variant }: { $tagline }
option-side-white = white
option-side-black = black
option-side-random = random
option-decks-standard = standard
option-decks-own = own
option-format-league = League: everyone plays everyone, up to 16 players
option-format-swiss = Swiss: a few rounds against similar scores, up to 128
option-format-knockout = Knockout: lose and you are out, up to 128
option-level-1 = 1: beginner
option-level-2 = 2: easy
option-level-3 = 3: steady
option-level-4 = 4: strong
option-level-5 = 5: strongest
option-topic-pieces = How pieces move
option-topic-dice = Dice battles
option-topic-actions = Action cards
option-topic-equips = Equip cards
option-topic-fields = Field cards
