vacation-question-closed = That question is no longer open, so this tap did nothing. `/games` shows how your games stand.
vacation-away = You are on vacation, and playing ends it.
vacation-too-long =
    You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } of vacation left this year. Choose from 0 to { $left }.
