import type { Fixture } from '../../store/tournament-schema.js';
import {
  colorsOf,
  type Field,
  fixtureOf,
  fixturesOf,
  hasLeft,
  latestRound,
  opponentIn,
  pointsIn,
  pointsOf,
} from './fixtures.js';
import { roundsToMeet } from './league.js';
import { type Contender, pairSwissRound } from './swiss-pairing.js';

export const MAX_SWISS_ROUNDS = 10;
/** Someone who makes no move in so many games running is withdrawn, so that others get an opponent. */
export const MAX_NO_SHOWS = 2;

/** By default, enough to leave one player who has won every game. */
export const swissRounds = (players: number, wanted: number | null): number =>
  Math.min(roundsToMeet(players), wanted ?? Math.max(3, Math.ceil(Math.log2(players))));

/** Whether a newcomer would miss no more than half of the rounds. */
export const takesLateEntries = (field: Field): boolean =>
  field.system === 'swiss' && 2 * Math.max(1, latestRound(field)) <= (field.rounds ?? 0);

const isBetweenRounds = (field: Field): boolean =>
  latestRound(field) < (field.rounds ?? 0) && field.fixtures.every(({ result }) => result);

const stayers = ({ entrants }: Field): number[] =>
  [...entrants.keys()].filter((player) => !hasLeft(entrants[player]));

/** Those to withdraw before the next round is paired. */
export function absentees(field: Field): number[] {
  if (field.system !== 'swiss' || !isBetweenRounds(field)) return [];
  return stayers(field).filter((player) => {
    const games = fixturesOf(field, player).filter(({ black }) => black !== null);
    const missed = games
      .slice(-MAX_NO_SHOWS)
      .filter((each) => each.result?.by === 'no-show' && !pointsIn(each, player));
    return missed.length === MAX_NO_SHOWS;
  });
}

export const contendersIn = (field: Field): Contender[] =>
  stayers(field).map((player) => {
    const opponents = fixturesOf(field, player).map((fixture) => opponentIn(fixture, player));
    return {
      player,
      points: pointsOf(field, player),
      colors: colorsOf(field, player),
      met: opponents.filter((each) => each !== null),
      hadBye: opponents.includes(null),
    };
  });

/** The next round, once every game so far has its result. */
export function nextSwissRound(field: Field): Fixture[] {
  const pairs = (isBetweenRounds(field) && pairSwissRound(contendersIn(field))) || [];
  return pairs.map(([white, black]) => fixtureOf(latestRound(field) + 1, white, black));
}
