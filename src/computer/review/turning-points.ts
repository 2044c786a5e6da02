import { isDeepStrictEqual } from 'node:util';
import type { Explained, Judged } from '../../engine/review.js';
import { COLORS } from '../../engine/vocabulary.js';

const TURNING_POINTS = 3;
/** A smaller loss that nothing explains is as likely to be the search's own error, or a matter of taste. */
const LEAST_UNEXPLAINED = 10;

const lossOf = ({ before, after }: Judged): number => before - after;

/** A good reply alone tells a player nothing that they can use. */
const isExplained = ({ reasons }: Explained): boolean => reasons.some(({ code }) => code !== 'allows-reply');

export const withoutDoubtfulFault = (move: Explained): Explained =>
  isExplained(move) || lossOf(move) >= LEAST_UNEXPLAINED ? move : { ...move, judgement: null, reasons: [] };

/**
 * The costliest faults that have a reason, each side's worst among them, in the game's order. A move that was missed
 * turn after turn is told once, unless there is nothing else to tell.
 */
export function turningPointsOf(moves: Explained[]): Explained[] {
  const faulty = moves.filter(isExplained).sort((a, b) => lossOf(b) - lossOf(a));
  const worst = COLORS.flatMap((side) => faulty.find(({ color }) => color === side) ?? []);
  const missesTheSame = (one: Judged, other: Judged) =>
    one.color === other.color && isDeepStrictEqual(one.best[0]?.action, other.best[0]?.action);
  const fresh = faulty.filter((move) => move === faulty.find((other) => missesTheSame(move, other)));
  return [...new Set([...worst, ...fresh, ...faulty])]
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.index - b.index);
}
