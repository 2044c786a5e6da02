### What a server's managers set with /admin. A button's label has at most 80 characters.

server-channels = Games start in: { $channels }.
server-any-channel = Games start in: any channel.
server-defaults = Unless a challenge says otherwise: { $variant }, { $clock }.
server-language = Language of posts: { $language }.
server-allow-all = Allow every channel
server-only-in = Games in this server are played only in { $channels }.
server-not-joined = My commands are in this server, but I am not, so I cannot post games here. Ask someone who manages the server to add me with this link:
server-results-on = **Results** are posted in { $channel }.
server-digest-on = **The weekly digest** is posted in { $channel }, next on { $when }. A week with no games has none.
server-results-off = **Results** are off.
server-digest-off = **The weekly digest** is off.
server-results-stop = Stop results
server-digest-stop = Stop the digest
server-news-note = `/admin news` sets a channel for each. They show a game only if its channel is open to everyone, or to the same roles and people as theirs.
server-no-threads = That kind of channel cannot hold a thread. Choose a text channel, a forum or a media channel.
server-channels-full = At most { $most } channels can be listed. Take one off first.
server-all-allowed = Every channel is allowed now. List the ones that you want, and the rest are closed.
server-last-channel = { $channel } is the only channel on the list. With none listed, games may start in **every** channel. To move them, list the new channel first.
server-leave-it = Leave it
server-command-gone = That command no longer exists. Type `/admin` to see the others.
server-needs-manager = This needs the Manage Server permission.
server-not-postable = I can only post that in a text channel or an announcement channel. Choose one of those.
