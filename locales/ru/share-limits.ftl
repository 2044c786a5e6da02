share-limit-same = Вы только что поделились этим здесь. Снова можно через { FORM($wait, "acc") }.
share-limit-reached =
    { $most ->
        [one] Делиться можно { $most } раз за { FORM($time, "acc") }. Повторите через { FORM($wait, "acc") }.
        [few] Делиться можно { $most } раза за { FORM($time, "acc") }. Повторите через { FORM($wait, "acc") }.
       *[many] Делиться можно { $most } раз за { FORM($time, "acc") }. Повторите через { FORM($wait, "acc") }.
    }
share-limit-running = Линией можно поделиться только после окончания партии.
share-limit-waiting = То, чем вы поделились в прошлый раз, ещё не дошло до ветки. Повторите чуть позже.
