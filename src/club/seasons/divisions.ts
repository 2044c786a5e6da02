import { hasLeft } from '../tournaments/fixtures.js';
import { SYSTEMS } from '../tournaments/progress.js';
import type { Entrant, Tournament } from '../tournaments/records.js';
import { standingsOf } from '../tournaments/standings.js';

export const LARGEST_DIVISION = 8;
const SMALLEST_DIVISION = 4;
const MAX_DIVISIONS = 8;
/** From this size on, two go up and down rather than one. */
const ROOM_FOR_TWO = 6;

export const mayDivide = ({ repeat, system }: Pick<Tournament, 'repeat' | 'system'>): boolean =>
  repeat && system === 'league';

export const mostPlayers = (tournament: Tournament): number =>
  mayDivide(tournament) ? LARGEST_DIVISION * MAX_DIVISIONS : SYSTEMS[tournament.system].maxPlayers;

/**
 * Cuts players, who come best first, into as few divisions as hold them. Each gets the division that they have
 * earned, as far as sizes allow, and newcomers the lowest. If nobody has earned one, sizes are even.
 */
export function divide<Player extends Pick<Entrant, 'earned'>>(players: Player[]): Player[][] {
  const count = Math.ceil(players.length / LARGEST_DIVISION);
  const left = players.toSorted((a, b) => (a.earned ?? count) - (b.earned ?? count));
  const isFirstSplit = players.every(({ earned }) => !earned);
  return Array.from({ length: count }, (_, above) => {
    const below = count - above - 1;
    const wanted = isFirstSplit
      ? Math.ceil(left.length / (below + 1))
      : left.filter(({ earned = count }) => earned <= above + 1).length;
    const least = Math.max(SMALLEST_DIVISION, left.length - LARGEST_DIVISION * below);
    const most = Math.min(LARGEST_DIVISION, left.length - SMALLEST_DIVISION * below);
    return left.splice(0, Math.min(most, Math.max(least, wanted)));
  });
}

export const moversAmong = (divisions: unknown[][]): number =>
  divisions.every(({ length }) => length >= ROOM_FOR_TWO) ? 2 : 1;

/** Those who go up and down from a division that is over. Whoever has left takes a place at the bottom. */
export function movesOf(tournament: Tournament): { up: number[]; down: number[] } {
  const { division, entrants, phase } = tournament;
  if (!division || phase !== 'finished') return { up: [], down: [] };
  const order = standingsOf(tournament).map(({ player }) => player);
  const isStaying = (player: number) => !hasLeft(entrants[player]);
  const up = division.number > 1 ? order.filter(isStaying).slice(0, division.movers) : [];
  const bottom = division.number < division.ids.length ? order.slice(-division.movers) : [];
  return { up, down: bottom.filter((player) => isStaying(player) && !up.includes(player)) };
}
