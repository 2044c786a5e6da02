import type { Fixture } from '../../store/tournaments/tournament-schema.js';
import { type Field, fixturesOf, hasLeft, isComplete, isWaiting, latestRound, pointsIn } from './fixtures.js';
import { isOneEvening } from './live.js';

/** Someone who makes no move in so many Swiss or live games running is withdrawn, so that others get an opponent. */
export const MAX_NO_SHOWS = 2;

const gamesOf = (field: Field, player: number): Fixture[] =>
  fixturesOf(field, player).filter(({ black }) => black !== null);

export const letTimeRunOut = (game: Fixture, player: number): boolean =>
  game.result?.by === 'no-show' && !pointsIn(game, player);

/** Their opponent never came, so they had no turn in which to show that they were there. */
const hadNoTurn = (game: Fixture, player: number): boolean =>
  game.result?.isWinnerUnseen === true && pointsIn(game, player) > 0;

const isUnseen = (field: Field, player: number): boolean =>
  !field.entrants[player]?.backAfter &&
  gamesOf(field, player).every((game) => letTimeRunOut(game, player) || hadNoTurn(game, player));

/** A game in which they had no turn is held only against someone who has never been seen. */
export function hasMissedTooMany(field: Field, player: number): boolean {
  const backAfter = field.entrants[player]?.backAfter ?? 0;
  const latest = gamesOf(field, player)
    .filter(({ round }) => round > backAfter)
    .slice(-MAX_NO_SHOWS);
  return (
    latest.length === MAX_NO_SHOWS &&
    (isUnseen(field, player) || latest.every((game) => letTimeRunOut(game, player)))
  );
}

/** In a live league, each of their opponents to come would sit out a whole bank. */
function holdsUpLeague(field: Field, player: number): boolean {
  const games = gamesOf(field, player);
  const latest = games.filter(({ gameId }) => gameId).slice(-MAX_NO_SHOWS);
  return (
    games.some(isWaiting) &&
    latest.length === MAX_NO_SHOWS &&
    latest.every((game) => letTimeRunOut(game, player))
  );
}

/** Those to withdraw. In a Swiss that is once a round is over, and after the last only those who were never seen. */
export function absentees(field: Field): number[] {
  if (field.system === 'league' && isOneEvening(field))
    return [...field.entrants.keys()].filter((player) => holdsUpLeague(field, player));
  if (field.system !== 'swiss' || !isComplete(field)) return [];
  const isLast = latestRound(field) >= (field.rounds ?? 0);
  return [...field.entrants.keys()].filter(
    (player) =>
      !hasLeft(field.entrants[player]) &&
      hasMissedTooMany(field, player) &&
      (!isLast || isUnseen(field, player)),
  );
}

/** Whether they were withdrawn partly for a game that gave them no turn, and so may have been there all along. */
export const mayComeBack = (field: Field, player: number): boolean =>
  field.entrants[player]?.isDropped === true &&
  gamesOf(field, player)
    .slice(-MAX_NO_SHOWS)
    .some((game) => hadNoTurn(game, player));

/**
 * Whether a player who has gone is left out of the scoring. In a league they played under half of their games, and
 * nobody scores against them. In a Swiss they were never seen.
 */
export function isStruckOut(field: Field, player: number): boolean {
  if (!field.entrants[player]?.withdrawn || field.system === 'knockout') return false;
  const games = gamesOf(field, player);
  if (field.system === 'swiss') return hasMissedTooMany(field, player) && isUnseen(field, player);
  return 2 * games.filter(({ result }) => result?.by === 'play').length < games.length;
}

/** The fixtures that give points to those who are not struck out. */
export function countedFixtures(field: Field): Fixture[] {
  if (field.system !== 'league') return field.fixtures;
  const isStruck = field.entrants.map((_, player) => isStruckOut(field, player));
  return field.fixtures.filter(({ white, black }) => !isStruck[white] && !isStruck[black ?? -1]);
}
