import type { Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { say } from '../../words/say.js';
import { namingOf, winnerNames } from '../tournaments/words.js';

/** One line of the digest, for a tournament that is open, running or newly won. */
export function tournamentLine(tournament: Tournament, anonymous: boolean): string {
  const { phase, system, entrants } = tournament;
  const naming = namingOf(tournament, anonymous);
  const { title } = naming;
  if (phase === 'open') return say('season-digest-open', { title, count: entrants.length });
  const count = winnersOf(tournament).length;
  if (phase === 'running' && (system === 'knockout' || count === 0))
    return say('season-digest-playing', { title });
  const names = winnerNames(tournament, naming, 2);
  return say(`season-digest-${phase === 'running' ? 'leading' : 'won'}`, { title, count, names });
}
