held-challenge-expired = Guardé tu desafío una hora y ya no lo tengo. Usa `/challenge` otra vez.
held-challenge-posted = Tu desafío ya se publicó.
