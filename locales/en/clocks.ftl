# $when is like "in 3 days".
deadline = Time runs out { $when }.
deadline-brief = ⏳ { $when }
deadline-each = Time runs out { $each }.
deadline-of = { $when } for { $name }
# What is left in a time bank. Keep each to one short word.
bank-days = { $days }d{ $hours }h
bank-hours = { $hours }h{ $minutes }m

vacation-not-away = Your clocks are running. `/vacation` with a number of days stops them, in games with a clock of a day or more.
vacation-until = Your clocks are stopped until { $until }, in games with a clock of a day or more.
vacation-unstopped =
    { $count ->
        [one] You have { $count } game with a shorter clock, which **keeps running**. `/games` shows your deadlines.
       *[other] You have { $count } games with a shorter clock, which **keeps running**. `/games` shows your deadlines.
    }
vacation-how-to-end = Moving, starting a game or `/vacation days:0` ends the vacation, and gives back the rest.
vacation-days-left =
    { $count ->
        [one] You have { $count } day left this year.
       *[other] You have { $count } days left this year.
    }
vacation-ask-move = You are on vacation, so that was **not played yet**. End your vacation and play it?
vacation-ask-start = You are on vacation, so **nothing has started yet**. End your vacation and go on?
vacation-ask-note = All your clocks then run again, and you keep the days that you have not used.
vacation-end = End my vacation
vacation-stay = Stay on vacation
vacation-ended = Your vacation has ended.
vacation-question-closed = That question is no longer open, so this tap did nothing. `/games` shows how your games stand.
vacation-away = You are on vacation, and playing ends it.
vacation-too-long =
    You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } of vacation left this year. Choose from 0 to { $left }.
