game-against-rules = The rules do not allow that.

trouble-lacking-there =
    { $count ->
        [one] I need the { $permissions } permission in { $channel }. Ask someone who manages this server to give it to me.
       *[other] I need the { $permissions } permissions in { $channel }. Ask someone who manages this server to give them to me.
    }
trouble-lacking =
    { $count ->
        [one] I need the { $permissions } permission here. Ask someone who manages this server to give it to me.
       *[other] I need the { $permissions } permissions here. Ask someone who manages this server to give them to me.
    }

pause-then-command = Then use any command here.
pause-running-here = ⏸️ This game is paused. Its clock is stopped, and every move is saved.
pause-over-here = ⏸️ This game is over, but its result is not posted yet.
pause-running-elsewhere = ⏸️ Your game of { $variant } is paused. Its clock is stopped, and every move is saved.
pause-over-elsewhere = ⏸️ Your game of { $variant } is over, but its result is not posted yet.
pause-deleted = Its thread or channel was deleted. In any channel, give the game a new thread from `/games`.
pause-locked = Its thread is locked. Ask a moderator to unlock it, or give the game a new thread from `/games`.
pause-permission = I may not post there. Ask for my permissions back ({ $permissions }), and press Try again in `/games`. Or give the game a new thread from `/games`.
pause-thread-limit = This server has as many active threads as Discord allows. Ask a moderator to close some, then press Try again in `/games`.
pause-automod = This server's AutoMod blocks my posts. Ask a moderator to exempt my role, then press Try again in `/games`.
pause-removed = I was removed from this server. Press Try again in `/games`.
pause-outage = My posts are not getting through just now. I keep trying, and there is nothing for you to do.
pause-unavailable = Discord reports an outage of this server. The game goes on by itself when that is over.
pause-refused = Discord refuses my posts there, and does not say why. I keep trying. If it lasts, give the game a new thread from `/games`.

trouble-unreadable = I cannot read my record `{ $key }`. It has been kept as it is, and other games are not affected. Please tell whoever hosts this bot.
trouble-already-done = That has already been done.
trouble-unknown = Something went wrong on my side. Check `/board` to see where the game stands, and tell whoever hosts this bot.
trouble-not-saved = My storage is down or full, so that was **not saved**. Your games are safe, and lost time is given back. Try again in a few minutes.
trouble-maybe-saved = My storage stopped answering, so it is **not known** whether that was saved. Check with `/board` in a minute, and try again if it is not there.

place-private-thread = This thread is private, but the whole channel must see a game. Do this in the channel itself, or in a private channel.
place-no-threads = A game needs a thread, and this kind of channel cannot hold one. Use a text channel or a forum.
place-you-may-not = A game is played in a thread, and you need the **Send Messages in Threads** permission here. Ask someone who manages this server, or use another channel.
place-they-may-not = A game is played in a thread, and { $name } cannot see or write in this channel's threads. Ask someone who manages this server, or use another channel.
place-direct-message = Games are played in a server, not in direct messages.

trouble-unknown-control = I do not know that command or button. `/board` shows the game as it stands.

reply-done = Done.
reply-no-storage = My storage is down or full, so I cannot make that now. Try again in a few minutes.
reply-no-picture = The picture could not be made just now.
reply-no-files = Discord does not let me send pictures or files in this server now.
# One of several menus, with its first and last choice.
reply-menu-part = { $menu } ({ $first } to { $last })
reply-too-many = Too many requests are waiting already. Ask again once some have been answered.

game-gone = That game no longer exists. `/games` lists yours.
game-spectator = You are not playing in this game. `/challenge` starts one of your own.
game-not-here = Use this in a game's thread. `/games` links to yours, and `/challenge` starts one.
game-stale = That was for an earlier position. Press Move to see the present one.
game-over = This game is over.
game-too-late = The deadline had already passed, so the game ends on time, unless I find that its thread was out of reach.
game-abort-tournament = A tournament game cannot be aborted. Use `/resign` to give it up.
game-abort-too-late = You have both moved, so it is too late to abort. Use `/resign` or `/draw` instead.
game-out-of-sight = That game was played in a channel that you cannot see. `/games` lists those that you can.
game-has-thread = This game has a working thread, or is just getting one. `/games` links to it.
game-no-past = I cannot replay this game's earlier positions. `/board` shows the present one.

watch-no-game = There is no game at this address. It may have been deleted, or the link may be cut short. In Discord, `/games` lists yours.
watch-removed = Knook has been removed from this game's server, so the game is paused.
watch-off = This server has turned the touch board off. The game goes on in its thread.
watch-no-position = The game has no such position. A move may have been taken back.

## As Discord's settings name them.

permission-send-messages-in-threads = Send Messages in Threads
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
