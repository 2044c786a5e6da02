import type { Fixture } from '../../store/tournaments/tournament-schema.js';
import {
  colorsOf,
  type Field,
  fixtureOf,
  fixturesOf,
  hasLeft,
  isComplete,
  isForfeit,
  latestRound,
  opponentIn,
  pointsIn,
  pointsOf,
} from './fixtures.js';
import { roundsToMeet } from './league.js';
import { type Contender, pairSwissRound } from './swiss-pairing.js';

export const MAX_SWISS_ROUNDS = 10;

/** By default, enough to leave one player who has won every game. */
export const swissRounds = (players: number, wanted: number | null): number =>
  Math.min(roundsToMeet(players), wanted ?? Math.max(3, Math.ceil(Math.log2(players))));

/** Whether a newcomer would miss no more than half of the rounds. */
export const takesLateEntries = (field: Field): boolean =>
  field.system === 'swiss' && 2 * Math.max(1, latestRound(field)) <= (field.rounds ?? 0);

const stayers = ({ entrants }: Field): number[] =>
  [...entrants.keys()].filter((player) => !hasLeft(entrants[player]));

export const contendersIn = (field: Field): Contender[] =>
  stayers(field).map((player) => {
    const fixtures = fixturesOf(field, player);
    const opponents = fixtures.map((fixture) => opponentIn(fixture, player));
    return {
      player,
      points: pointsOf(field, player),
      colors: colorsOf(field, player),
      met: opponents.filter((each) => each !== null),
      hadBye: opponents.includes(null),
      wonByForfeit: fixtures.some((each) => isForfeit(each) && pointsIn(each, player) > 0),
    };
  });

/** The next round, once every game so far has its result. */
export function nextSwissRound(field: Field): Fixture[] {
  const roundsLeft = (field.rounds ?? 0) - latestRound(field);
  const pairs =
    (roundsLeft > 0 && isComplete(field) && pairSwissRound(contendersIn(field), roundsLeft)) || [];
  return pairs.map(([white, black]) => fixtureOf(latestRound(field) + 1, white, black));
}
