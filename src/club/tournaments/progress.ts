import { COLORS } from '../../engine/vocabulary.js';
import type { Fixture, Format } from '../../store/tournaments/tournament-schema.js';
import { absentees } from './absence.js';
import { type Field, hasLeft, isWaiting } from './fixtures.js';
import { knockoutRounds, nextKnockoutGames } from './knockout.js';
import { leagueGamesToBegin, leagueSchedule, roundsToMeet } from './league.js';
import { nextSwissRound, swissRounds } from './swiss.js';

interface System {
  maxPlayers: number;
  rounds(field: Field): number;
  /** What can be paired now. */
  pair(field: Field): Fixture[];
  /** The fixtures whose games can begin now. */
  toBegin(field: Field): Fixture[];
}

const allWaiting = ({ fixtures }: Field): Fixture[] => fixtures.filter(isWaiting);

export const MIN_PLAYERS = 2;

export const SYSTEMS: Record<Format, System> = {
  league: {
    maxPlayers: 16,
    rounds: ({ entrants, double }) => roundsToMeet(entrants.length) * (double ? 2 : 1),
    pair: ({ entrants, double, fixtures }) =>
      fixtures.length > 0 ? [] : leagueSchedule(entrants.length, double),
    toBegin: leagueGamesToBegin,
  },
  swiss: {
    maxPlayers: 128,
    rounds: ({ entrants, rounds }) => swissRounds(entrants.length, rounds),
    pair: nextSwissRound,
    toBegin: allWaiting,
  },
  knockout: {
    maxPlayers: 128,
    rounds: ({ entrants }) => knockoutRounds(entrants.length),
    pair: nextKnockoutGames,
    toBegin: allWaiting,
  },
};

function forfeitForLeavers(field: Field): void {
  for (const fixture of allWaiting(field)) {
    const present = COLORS.filter((color) => !hasLeft(field.entrants[fixture[color] ?? -1]));
    if (present.length < 2) fixture.result = { winner: present[0] ?? null, by: 'forfeit' };
  }
}

/**
 * Takes a started tournament as far as it goes with no game being played. It is over if every fixture then has a
 * result. Returns those who get no game, and so must be told in another way.
 */
export function progress(field: Field): { byes: number[]; dropped: number[] } {
  const before = field.fixtures.length;
  const dropped: number[] = [];
  for (let more = true; more; ) {
    forfeitForLeavers(field);
    const absent = absentees(field);
    for (const player of absent) {
      // A league forfeits their other games, so no ruling can bring them back.
      Object.assign(
        field.entrants[player] ?? {},
        { withdrawn: true },
        field.system === 'swiss' && { isDropped: true },
      );
      dropped.push(player);
    }
    const paired = SYSTEMS[field.system].pair(field);
    field.fixtures.push(...paired);
    more = paired.length + absent.length > 0;
  }
  const byes = field.fixtures.slice(before).flatMap(({ white, black }) => (black === null ? white : []));
  return { byes: [...new Set(byes)], dropped };
}
