### A challenge that was kept while its maker looked at others.

held-challenge-expired = I kept your challenge for an hour, and no longer have it. Use `/challenge` again.
held-challenge-posted = Your challenge has already been posted.
