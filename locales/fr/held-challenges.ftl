held-challenge-expired = J'ai gardé votre défi une heure, et je ne l'ai plus. Utilisez de nouveau `/challenge`.
held-challenge-posted = Votre défi a déjà été publié.
