import type { Backend } from '../../games/backend.js';
import { letTimeRunOut, MAX_NO_SHOWS } from '../tournaments/absence.js';
import { fixturesOf, hasLeft, isForfeit, pointsIn, sideIn } from '../tournaments/fixtures.js';
import type { Entrant, Tournament } from '../tournaments/records.js';
import { standingsOf } from '../tournaments/standings.js';
import { movesOf } from './divisions.js';

/** Whether they missed their last games, or let one go and moved in none. Someone who never had a turn is not to blame. */
async function isAbsent({ store }: Backend, tournament: Tournament, player: number): Promise<boolean> {
  const begun = fixturesOf(tournament, player).filter(({ gameId }) => gameId);
  if (!begun.some((each) => isForfeit(each) && !pointsIn(each, player))) return false;
  const games = await Promise.all(
    begun.map(async (fixture) => {
      const game = await store.getIfSound('game', fixture.gameId ?? '');
      const color = sideIn(fixture, player);
      return {
        fixture,
        start: game?.wallStartedAt ?? 0,
        hasMoved: Boolean(color && game?.state.table.turns[color]),
      };
    }),
  );
  // A league's games do not begin in the order of their rounds.
  const last = games.sort((a, b) => a.start - b.start).slice(-MAX_NO_SHOWS);
  return (
    !games.some(({ hasMoved }) => hasMoved) || last.every(({ fixture }) => letTimeRunOut(fixture, player))
  );
}

/** Those who stay in for the next season, best first, each with the division that they have earned. */
export async function carriedOver(backend: Backend, divisions: Tournament[]): Promise<Entrant[]> {
  const carried: Entrant[] = [];
  for (const tournament of divisions) {
    const { up, down } = movesOf(tournament);
    for (const { player } of standingsOf(tournament)) {
      const entrant = tournament.entrants[player];
      if (!entrant || hasLeft(entrant) || (await isAbsent(backend, tournament, player))) continue;
      const step = Number(down.includes(player)) - Number(up.includes(player));
      const unplayed = tournament.fixtures.length === 0 ? entrant.earned : undefined;
      carried.push({
        userId: entrant.userId,
        names: entrant.names,
        withdrawn: false,
        isCarried: true,
        earned: tournament.division ? tournament.division.number + step : unplayed,
      });
    }
  }
  return carried;
}
