### Settings, blocks, ratings and /forget. A button's label has at most 80 characters, and a menu's entry 100.

settings-theme-classic = Classic
settings-theme-colorblind = Safe for colour blindness
settings-theme-green = Tournament green
settings-theme-night = Night
settings-side-own = My own side at the bottom
settings-side-white = Always White at the bottom
settings-side-black = Always Black at the bottom
settings-switch-reminders = Reminders
settings-switch-confirm = Confirm moves
settings-switch-warn = King warning
settings-switch-describe = Describe in text
settings-intro = Your settings, in every server. A board in a thread uses the settings of the player to move.
settings-explained = **Reminders** ping you once before your time ends. **Confirm moves** asks before each move, and each card that you type. **King warning** asks before you leave your king in danger, in games with dice. **Describe in text** lists the position with each board, for screen readers.
settings-themes = Board theme
settings-sides = Orientation
settings-blocks = Blocked people
settings-theme = Theme: { $theme }
settings-switch =
    { $isOn ->
        [true] { $name }: on
       *[false] { $name }: off
    }
forget-done = Your data is deleted.
forget-backups = Daily backups keep a copy for 7 more days. Other backups keep it until the person who runs Knook deletes them.
forget-question =
    Delete all that Knook stores about you, in every server? It cannot be undone.
    - Your running games are resigned, and your ratings, progress, decks and settings are deleted.
    - You leave your tournaments. You cannot come back to one that has started.
    - Your opponents keep their games, without your name.
    - If someone has blocked you, or a server has barred you, that stays, with your Discord id alone. Your own blocks are deleted.
    - Messages already in Discord stay there.
forget-yes = Delete my data
forget-no = Keep it
settings-unknown = I do not know that setting. Open `/settings` again.
block-number = Number { $place } in the list
block-list = **People you have blocked**
block-nobody = You have blocked nobody.
block-menu-remove = Unblock someone
block-menu-add = Block someone
block-settings = Settings
block-explained = A blocked person cannot challenge you or accept your challenges, in any server. I do not tell them. Running games go on, and a tournament can still pair you. This list is in `/settings`.
bar-list = **Barred from Knook in this server**
bar-nobody = Nobody is barred. `/admin bar` with a `player` bars them.
bar-lift = Lift a bar
bar-explained = A barred person can only finish their running games and use `/forget`. `/admin rule` can end those games. They stay in their tournaments until you use `/tournament remove`.
block-not-person = That is not a person. Choose someone else.
block-removed = You have unblocked { $person }.
block-added = You have blocked { $person }.
bar-lifted = { $person } can use Knook here again.
bar-bot = A bot cannot be barred. Choose a person.
bar-added = { $person } is now barred, and their waiting challenges are cancelled.
bar-refusal = A manager has barred you from Knook in this server. You can still finish your games here, and use `/forget`.
block-yourself = You cannot block yourself.
bar-yourself = You cannot bar yourself.
block-full = You have blocked { $most } people, which is the limit. Unblock someone in `/settings` first.
bar-full = { $most } people are barred here, which is the limit. Lift a bar with `/admin bar` first.
rating-none = unrated
rating-games =
    { $count ->
        [one] { $count } rated game
       *[other] { $count } rated games
    }
rating-record = { $wins } won, { $draws } drawn, { $losses } lost
rating-small-print =
    { $unsettled ->
        [true] A ? marks a rating that is not yet settled. Games against Knook are not counted.
       *[false] Games against Knook are not counted.
    }
rating-leaderboard = **{ $variant }** in this server
rating-no-games = No rated game has been finished yet.
rating-other-variant = Another variant
# $unrated counts the games that were not rated.
rating-profile-line =
    { $unrated ->
        [0] { $variant }: { $rating } · { $record }
       *[other] { $variant }: { $rating } · { $record }, with { $unrated } unrated
    }
rating-profile = { $person } in this server
rating-profile-empty = { $person } has finished no game against another person here.
rating-profile-unplayed = { $variant }: no games yet
# $levels is a list of the next phrase.
rating-levels-beaten = Best win against Knook: { $levels }.
rating-level-in = level { $level } in { $variant }
rating-against =
    { $several ->
        [true] You against them: { $record }, in all variants.
       *[false] You against them: { $record }.
    }
rating-chart-alt = { $variant } rating, from { $first } to { $last }.
rating-chart-span =
    { $count ->
        [1] The last rated game
       *[other] The last { $count } rated games
    }
rating-of-knook = I have no rating, and games against me are not counted. To list them, use `/games` with me as its `player`.

## Choosing a language.

language-button = Language
language-automatic = As set in Discord
# A language's name in itself.
language-named = { $name }
language-explained = Which language do you read? Your games are posted in it too, if your opponent reads the same.
