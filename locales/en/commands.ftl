### What Discord shows beside each command, option and choice. Each has at most 100 characters.

command-admin = Manage Knook in this server
command-admin-bar = Bar someone from Knook in this server, see who is barred, or lift a bar
command-admin-bar-player = Whom to bar. Leave it out to see the list, and to lift a bar
command-admin-channel = List a channel in which games may start. With none listed, all are allowed
command-admin-channel-allowed = False takes it off the list
command-admin-channel-channel = A text channel, a forum or a media channel
command-admin-defaults = See or set the default variant and clock
command-admin-defaults-clock = The default time for each move
command-admin-defaults-variant = The default game
command-admin-end = End this thread's game with no result
command-admin-links = See or set whether boards link to the touch board, a page in the browser
command-admin-links-allowed = False also closes the links that are already posted
command-admin-news = See or set where results and a weekly digest are posted
command-admin-news-digest = The channel for each week's games, rating movers and upsets
command-admin-news-results = The channel for each game's result
command-admin-panel = Post the buttons of /help here, for everyone. You can then pin them
command-admin-puzzle = See or set the daily puzzle
command-admin-puzzle-channel = Turns it on in this channel
command-admin-puzzle-hour = When to post it, in UTC (default: this hour)
command-admin-puzzle-variant = Which game (default: this server's)
command-admin-rule = Void a game, set its result, reopen one lost on time, or add time
command-admin-rule-game = A link to the game's thread, if it is not this one
command-admin-rule-player = Choose from this person's games, if it is not this thread's
command-admin-rule-reason = Why. It is posted in the game's thread

command-board = See the board privately
command-board-side = The side at the bottom

command-card = Play or discard a card
command-card-card = Which card
command-card-target = Its target. Leave empty to choose on the board

command-challenge = Start a game with someone, with anyone, or with Knook itself
command-challenge-casual = Leave ratings unchanged
command-challenge-clock = The time for each move
command-challenge-color = Your colour (random by default)
command-challenge-fatigue = With dice: a piece loses 1 DEF each time it holds
command-challenge-fen = Start a casual game from this position
command-challenge-level = Play the computer, at this level ({ $level } by default)
command-challenge-max-rating = For a challenge to anyone: the highest rating that may accept
command-challenge-min-rating = For a challenge to anyone: the lowest rating that may accept
command-challenge-opponent = Leave empty to challenge anyone. Choose Knook to play the computer
command-challenge-variant = Which game

command-deck = Choose, build or share your deck of cards, privately
command-deck-code = The code of a deck that was shared with you

command-draw = Offer a draw, or agree to one

command-export = Get this game as a PGN record and an animated GIF

command-forget = Delete all that Knook stores about you

command-games = List your games and challenges, games to watch, and finished games
command-games-player = List this player's finished games

command-hand = See and play your cards privately

command-help = Start here: learn a game, play someone or Knook, your games and the rules

command-leaderboard = See this server's best players
command-leaderboard-variant = Which game

command-learn = Learn a game in five minutes, by playing short lessons
command-learn-variant = Which game

command-move = Make your move
command-move-move = Like Nf3, e2 e4 or knight to f3. Leave empty to choose by taps

command-premove = Prepare a reply to your opponent's next move, or list and clear your replies
command-premove-line = Like: if Nf3, then d5

command-profile = See a player's ratings, and your record against them
command-profile-player = You by default
command-profile-variant = Which rating to chart

command-puzzle = Solve a puzzle at your level, in private
command-puzzle-variant = Which game (default: that of your last puzzle)

command-resign = Resign this game, or abort it before both have moved

command-rules = Learn the variants, the dice and the cards
command-rules-topic = What to read about

command-settings = Choose your board theme, reminders and more

command-setup = Set up your army in secret
command-setup-formation = Back rank from file a, like RNMBQKBMNR (M is the pikeman), or squares: Ra1 as White, Ra10 as Black
command-setup-name = Open an army that you saved. With a formation, save that under this name

command-takeback = Ask to take back your last move

command-terms-decks = With cards: the standard deck for both, or for each the one chosen with /deck
command-terms-lives = With dice: each king's lives. With 2, its first lost defence only wounds it

command-tournament = Leagues, Swisses and knockouts that run themselves
command-tournament-create = Open a tournament in this channel. For those who manage the server or can create events
command-tournament-create-casual = Leave ratings unchanged
command-tournament-create-clock = The time for each move
command-tournament-create-double = In a league: everyone meets twice
command-tournament-create-format = How players are paired
command-tournament-create-name = What to call it
command-tournament-create-rounds = In a Swiss: how many rounds. By default, enough for the field
command-tournament-create-start = When it starts by itself: "in 3 days", "tomorrow 8pm" (UTC) or "18:00 CET". Else you press Start
command-tournament-create-variant = Which game
command-tournament-remove = Take a player out of a tournament. For its organiser, or a manager
command-tournament-remove-player = Whom to remove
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
