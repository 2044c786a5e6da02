held-challenge-expired = Я хранил ваш вызов час, и теперь его нет. Используйте `/challenge` ещё раз.
held-challenge-posted = Ваш вызов уже опубликован.
