held-challenge-expired = Ich habe deine Herausforderung eine Stunde aufbewahrt und habe sie nicht mehr. Nutze `/challenge` noch einmal.
held-challenge-posted = Deine Herausforderung wurde schon gepostet.
