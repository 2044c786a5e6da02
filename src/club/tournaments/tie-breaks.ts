import type { Fixture } from '../../store/tournaments/tournament-schema.js';
import { type Field, fixturesOf, isForfeit, latestRound, opponentIn, pointsIn, sum } from './fixtures.js';

// As in FIDE's tie-break rules (C.07) of March 2026. Numbers in brackets are their articles.

/** What a player scored in one round, and the score that their opponent counts for. */
interface Encounter {
  scored: number;
  theirs: number;
}

const sonnebornBerger = (encounters: Encounter[]): number =>
  sum(encounters.map(({ scored, theirs }) => scored * theirs));

/** In a league a forfeit counts as a game (15.2). */
export const leagueTieBreaks = (field: Field, points: number[], player: number): number[] => [
  sonnebornBerger(
    fixturesOf(field, player).map((fixture) => ({
      scored: pointsIn(fixture, player),
      theirs: points[opponentIn(fixture, player) ?? -1] ?? 0,
    })),
  ),
];

/** A player's fixture in each round so far, or undefined where they were not paired. */
function roundsOf(field: Field, player: number): (Fixture | undefined)[] {
  const own = fixturesOf(field, player);
  return Array.from({ length: latestRound(field) }, (_, n) => own.find(({ round }) => round === n + 1));
}

const wasReadyFor = (fixture: Fixture | undefined, player: number): boolean =>
  fixture !== undefined && (!isForfeit(fixture) || pointsIn(fixture, player) > 0);

/** Buchholz, and then Sonneborn-Berger, for each player. */
export function swissTieBreaks(field: Field, points: number[]): number[][] {
  const histories = points.map((_, player) => roundsOf(field, player));
  // To their opponents, someone who has gone drew each round that they were no longer paired in (16.3).
  const adjusted = histories.map((rounds, player) => {
    const sinceGone = rounds.slice(rounds.findLastIndex((each) => wasReadyFor(each, player)) + 1);
    return (points[player] ?? 0) + sinceGone.filter((each) => !each).length / 2;
  });
  return histories.map((rounds, player) => {
    const encounters = rounds.flatMap((fixture): Encounter[] => {
      if (fixture && !fixture.result) return [];
      const opponent = fixture ? opponentIn(fixture, player) : null;
      const theirs = adjusted[opponent ?? -1] ?? rounds.length / 2;
      const scored = fixture ? pointsIn(fixture, player) : 0;
      // An unplayed round is against a dummy with the player's own score, up to that limit (16.4).
      return [
        { scored, theirs: fixture?.result?.by === 'play' ? theirs : Math.min(theirs, points[player] ?? 0) },
      ];
    });
    return [sum(encounters.map(({ theirs }) => theirs)), sonnebornBerger(encounters)];
  });
}
