deadline = Le temps expire { $when }.
deadline-brief = ⏳ { $when }
deadline-each = Le temps expire { $each }.
deadline-of = { $when } pour { $name }
bank-days = { $days }j{ $hours }h
bank-hours = { $hours }h{ $minutes }m

vacation-not-away = Vos pendules tournent. `/vacation` avec un nombre de jours les arrête, dans les parties à cadence d'un jour ou plus.
vacation-until = Vos pendules sont arrêtées dans les parties à cadence d'un jour ou plus. Reprise : { $until }.
vacation-unstopped =
    { $count ->
        [one] Vous avez { $count } partie à cadence plus courte, où la pendule **continue de tourner**. `/games` montre vos échéances.
       *[other] Vous avez { $count } parties à cadence plus courte, où la pendule **continue de tourner**. `/games` montre vos échéances.
    }
vacation-how-to-end = Jouer un coup, commencer une partie ou `/vacation days:0` met fin aux vacances, et vous rend les jours restants.
vacation-days-left =
    { $count ->
        [one] Il vous reste { $count } jour de vacances cette année.
       *[other] Il vous reste { $count } jours de vacances cette année.
    }
vacation-ask-move = Vous êtes en vacances, donc ce n'est **pas encore joué**. Finir vos vacances et le jouer ?
vacation-ask-start = Vous êtes en vacances, donc **rien n'a encore commencé**. Finir vos vacances et continuer ?
vacation-ask-note = Toutes vos pendules repartent alors, et vous gardez les jours non utilisés.
vacation-end = Finir mes vacances
vacation-stay = Rester en vacances
vacation-ended = Vos vacances sont finies.
vacation-question-closed = Cette question n'est plus ouverte, donc cet appui n'a rien fait. `/games` montre où en sont vos parties.
vacation-away = Vous êtes en vacances, et jouer y met fin.
vacation-too-long =
    { $left ->
        [one] Il vous reste { $left } jour de vacances cette année. Choisissez de 0 à { $left }.
       *[other] Il vous reste { $left } jours de vacances cette année. Choisissez de 0 à { $left }.
    }
