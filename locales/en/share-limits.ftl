### Why something cannot be shared now. $wait and $time are lengths of time.

share-limit-same = You have just shared that here. You can again in { $wait }.
share-limit-reached = You can share { $most } things in { $time }. Try again in { $wait }.
share-limit-running = A line can be shared only once the game is over.
share-limit-waiting = What you shared last is still on its way to its thread. Try again in a moment.
