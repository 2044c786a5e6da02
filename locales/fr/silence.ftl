silence-button =
    { $mode ->
        [always] Mentions : sans son
        [hours] Mentions : heures calmes
       *[never] Mentions : avec son
    }
silence-never = Avec son
silence-always = Toujours sans son
silence-hours = Heures calmes
silence-is-never = Les mentions de tour arrivent **avec son**.
silence-is-always = Les mentions de tour sont **toujours sans son**. Les rappels gardent le son.
silence-is-hours = Les mentions de tour et les rappels sont **sans son de { $from } à { $until }**.
silence-wrong-hours = Mauvais horaires, ou changement d'heure ? Touchez de nouveau **Heures calmes**.
silence-explained = Une mention sans son marque le fil, mais n'envoie pas de notification. Une partie en direct vous prévient toujours à son début, et quand le temps presse.
silence-from = À partir de { $time }
silence-until = Jusqu'à { $time }
silence-clock-question = **Quelle heure est-il chez vous ?** Choisissez la plus proche de { $now }.
silence-before-noon = Avant midi
silence-after-noon = Après midi
