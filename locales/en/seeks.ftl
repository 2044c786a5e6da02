### /seek. A "seek" is a standing wish for games, for which Knook finds the opponents. A button's label has at most 80 characters.

command-seek = Keep me playing: Knook finds my opponents
command-seek-variant = Which game
command-seek-games = How many games at once (1 by default)
seek-any-variant = Any game
seek-open = Keep me playing
seek-intro = **Keep me playing.** When you have too few games, I find an opponent and ping you.
seek-intro-live = **One game now.** At this pace I look for { $time }, so stay near.
# $variants is a list of games, and $clock is like "3 days a move".
seek-chosen = You have chosen { OR($variants) }, { $clock }. Games are rated.
seek-no-variant = Tap at least one game.
seek-clock-menu = How fast
seek-games-menu = How many at once
seek-at-once =
    { $games ->
        [one] { $games } game at a time
       *[other] { $games } games at once
    }
seek-start = Start
seek-save = Save
seek-change = Change
seek-stop = Stop seeking
seek-resume = I am back
seek-knook = Play Knook meanwhile
# A button that changes the reader's seek to fit someone who waits.
seek-follow = Seek { $variant }, { $clock }
seek-found = **You have a new game** of { $variant } with { $opponent }. I ping you in its thread.
seek-own = **You seek** { OR($variants) }, { $clock }.
seek-own-live = **You seek one game** of { OR($variants) }, { $clock }. I stop looking { $when }.
seek-looking = Games with people: { $running } of { $games }. I ping you when I find an opponent.
seek-enough =
    { $games ->
        [1] Games with people: { $running }. I find another when you have none.
       *[other] Games with people: { $running }. I find another when you have fewer than { $games }.
    }
seek-held =
    { $held ->
        [paused] This is paused, because your time ran out in a game.
        [vacation] I find you no games until your vacation ends.
       *[no-channel] Games can no longer start where you asked. Use `/seek` in a channel for games, and save it again.
    }
seek-waiting = **Waiting now**
seek-waiter = { $person }: { OR($variants) }, { $clock }
seek-more-waiting = More who wait: { $count }
seek-nobody = Nobody is waiting for you now.
seek-busy = Others who seek when their games end: { $count }
seek-choosy = Someone fits, but I first wait a little for a new opponent or a nearer rating.
seek-alone = Nobody else seeks this. Tap what others seek, to play sooner.
seek-not-seeking = You do not seek games here now.
seek-stopped = I have stopped finding you games. Those that have begun go on.
seek-games-bounds = Choose from 1 to { $most } games at once.
seek-full = { $most } people seek games here, which is the limit. `/challenge` finds one of them.
seek-post-paired = Paired by `/seek`.
# "Keep me playing" is the button seek-open.
seek-post-paused = I have paused finding games for { $name }. **Keep me playing** starts it again.
