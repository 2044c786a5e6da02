import { createHash } from 'node:crypto';
import type { Placing } from '../../store/tournaments/tournament-schema.js';
import { countedFixtures, isStruckOut } from './absence.js';
import { type Field, pointsOf } from './fixtures.js';
import { bracketOf } from './knockout.js';
import { leagueTieBreaks, swissTieBreaks } from './tie-breaks.js';

type Score = Omit<Placing, 'place'>;

function byPoints(field: Field): Score[] {
  const counted = { ...field, fixtures: countedFixtures(field) };
  const struck = field.entrants.map((_, player) => isStruckOut(field, player));
  const points = struck.map((isOut, player) => (isOut ? 0 : pointsOf(counted, player)));
  const tieBreaks =
    field.system === 'swiss'
      ? swissTieBreaks(counted, points)
      : points.map((_, player) => leagueTieBreaks(counted, points, player));
  return struck.map((isOut, player) => ({
    player,
    points: points[player] ?? 0,
    tieBreaks: tieBreaks[player] ?? [],
    isOut,
  }));
}

function byMatches(field: Field): Score[] {
  const bracket = bracketOf(field);
  const matches = bracket.flat();
  return field.entrants.map(({ withdrawn }, player) => {
    const decided = matches.filter(({ sides, winner }) => winner !== undefined && sides.includes(player));
    const points = decided.filter(({ winner }) => winner === player).length;
    return { player, points, tieBreaks: [], isOut: points < (withdrawn ? bracket.length : decided.length) };
  });
}

const compare = (a: Score, b: Score): number =>
  Number(a.isOut) - Number(b.isOut) ||
  b.points - a.points ||
  (a.tieBreaks.map((own, n) => (b.tieBreaks[n] ?? 0) - own).find(Boolean) ?? 0);

/** Best first. Until the end they are worked out afresh from the fixtures' results, so nothing can count twice. */
export function standingsOf(field: Field): Placing[] {
  if (field.table) return field.table;
  const scores = (field.system === 'knockout' ? byMatches : byPoints)(field).sort(compare);
  return scores.map((score) => ({
    ...score,
    place: scores.findIndex((each) => compare(each, score) === 0) + 1,
  }));
}

/** Of a tournament that is over. There is none if nobody scored, unless all the others left a league early. */
export function winnersOf(field: Field): number[] {
  const left = standingsOf(field).filter(({ isOut }) => !isOut);
  const isAlone = field.system === 'league' && left.length === 1;
  return left.flatMap(({ player, place, points }) => (place === 1 && (points > 0 || isAlone) ? player : []));
}

/** Stands for these winners in an id. */
export const stampOf = (winners: number[]): string =>
  createHash('sha256').update(winners.join()).digest('hex').slice(0, 8);
