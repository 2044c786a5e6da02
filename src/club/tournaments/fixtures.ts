import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Entrant, Fixture, MatchResult, Tournament } from '../../store/tournaments/tournament-schema.js';

// A player is their place in the list of entrants, which from the start is their seed, counted from 0.

/** All of a tournament that pairings and standings depend on. */
export type Field = Pick<Tournament, 'system' | 'double' | 'rounds' | 'entrants' | 'fixtures' | 'table'> &
  Partial<Pick<Tournament, 'terms'>>;

export const fixtureOf = (round: number, white: number, black: number | null): Fixture => ({
  round,
  white,
  black,
  gameId: null,
  result: black === null ? { winner: 'white', by: 'bye' } : null,
});

export const sideIn = (fixture: Fixture, player: number): Color | undefined =>
  COLORS.find((color) => fixture[color] === player);

export const opponentIn = ({ white, black }: Fixture, player: number): number | null =>
  white === player ? black : white;

export const fixturesOf = ({ fixtures }: Field, player: number): Fixture[] =>
  fixtures.filter((fixture) => sideIn(fixture, player));

export const isDraw = (result: MatchResult | null): boolean => result?.by === 'play' && !result.winner;

export const isUnderWay = ({ gameId, result }: Fixture): boolean => gameId !== null && !result;

export const isWaiting = ({ gameId, result }: Fixture): boolean => gameId === null && !result;

export const isForfeit = ({ result }: Fixture): boolean =>
  result?.by === 'forfeit' || result?.by === 'no-show';

export const isComplete = ({ fixtures }: Field): boolean => fixtures.every(({ result }) => result);

export const hasLeft = (entrant: Entrant | undefined): boolean => !entrant?.userId || entrant.withdrawn;

export const pointsIn = (fixture: Fixture, player: number): number =>
  isDraw(fixture.result) ? 0.5 : Number(fixture.result?.winner === sideIn(fixture, player));

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const pointsOf = (field: Field, player: number): number =>
  sum(fixturesOf(field, player).map((fixture) => pointsIn(fixture, player)));

/** The colours that they have played with, in order. A forfeit or a bye gives none. */
export const colorsOf = (field: Field, player: number): Color[] =>
  fixturesOf(field, player).flatMap(
    (fixture) => (fixture.black !== null && !isForfeit(fixture) && sideIn(fixture, player)) || [],
  );

/** How many more Whites than Blacks. */
export const leadOfWhite = (colors: readonly Color[]): number =>
  sum(colors.map((color) => (color === 'white' ? 1 : -1)));

export const latestRound = ({ fixtures }: Field): number =>
  Math.max(0, ...fixtures.map(({ round }) => round));
