### Silent turn pings, in /settings. $time, $from, $until and $now are times of day.

silence-button =
    { $mode ->
        [always] Turn pings: silent
        [hours] Turn pings: silent hours
       *[never] Turn pings: with sound
    }
silence-never = With sound
silence-always = Always silent
silence-hours = Silent hours
silence-is-never = Turn pings come **with sound**.
silence-is-always = Turn pings are **always silent**. Reminders still have sound.
silence-is-hours = Turn pings and reminders are **silent from { $from } to { $until }**.
silence-wrong-hours = Wrong times, or your clocks have changed? Tap **Silent hours** again.
silence-explained = A silent ping marks the thread, but sends no notification. A live game always notifies you of its start, and when time is short.
silence-from = From { $time }
silence-until = Until { $time }
silence-clock-question = **What time is it for you now?** Choose the one nearest to { $now }.
silence-before-noon = Before noon (AM)
silence-after-noon = After noon (PM)
