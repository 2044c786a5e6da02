import { type Field, fixturesOf, opponentIn, pointsIn, pointsOf, sum } from './fixtures.js';
import { bracketOf } from './knockout.js';

export interface Placing {
  player: number;
  /** From 1. Those whom nothing separates share it. */
  place: number;
  /** In a knockout, the matches that they have come through. */
  points: number;
  /** A league has Sonneborn-Berger. A Swiss has Buchholz, and then Sonneborn-Berger. */
  tieBreaks: number[];
  /** Knocked out. */
  isOut: boolean;
}

type Score = Omit<Placing, 'place'>;

function byPoints(field: Field): Score[] {
  const points = field.entrants.map((_, player) => pointsOf(field, player));
  return points.map((own, player) => {
    const games = fixturesOf(field, player)
      .filter(({ result }) => result && result.by !== 'void')
      .map((fixture) => ({
        scored: pointsIn(fixture, player),
        theirs: points[opponentIn(fixture, player) ?? -1] ?? 0,
      }));
    const sonnebornBerger = sum(games.map(({ scored, theirs }) => scored * theirs));
    const buchholz = sum(games.map(({ theirs }) => theirs));
    const tieBreaks = field.system === 'swiss' ? [buchholz, sonnebornBerger] : [sonnebornBerger];
    return { player, points: own, tieBreaks, isOut: false };
  });
}

function byMatches(field: Field): Score[] {
  const matches = bracketOf(field).flat();
  return field.entrants.map((_, player) => {
    const decided = matches.filter(({ sides, winner }) => winner !== undefined && sides.includes(player));
    const points = decided.filter(({ winner }) => winner === player).length;
    return { player, points, tieBreaks: [], isOut: points < decided.length };
  });
}

const compare = (a: Score, b: Score): number =>
  Number(a.isOut) - Number(b.isOut) ||
  b.points - a.points ||
  (a.tieBreaks.map((own, n) => (b.tieBreaks[n] ?? 0) - own).find(Boolean) ?? 0);

/** Best first. They are worked out afresh from the fixtures' results, so nothing can count twice. */
export function standingsOf(field: Field): Placing[] {
  const scores = (field.system === 'knockout' ? byMatches : byPoints)(field).sort(compare);
  return scores.map((score) => ({
    ...score,
    place: scores.findIndex((each) => compare(each, score) === 0) + 1,
  }));
}

/** Of a tournament that is over. There is none if nobody scored, or if nobody won a knockout's final. */
export const winnersOf = (field: Field): number[] =>
  standingsOf(field).flatMap(({ player, place, points, isOut }) =>
    place === 1 && points > 0 && !isOut ? player : [],
  );
