held-challenge-expired = Guardei seu desafio por uma hora e não o tenho mais. Use `/challenge` de novo.
held-challenge-posted = Seu desafio já foi publicado.
