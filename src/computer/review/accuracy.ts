import type { Judged } from '../../engine/review.js';
import type { Color } from '../../engine/vocabulary.js';

/** 100 for a move that loses nothing, 56 for a loss of 10 points, and 16 for one of 30: Lichess's curve, made steeper. */
const accuracyOfMove = ({ before, after }: Judged): number =>
  Math.max(1, Math.min(100, 103.1668 * Math.exp(-0.057 * (before - after)) - 2.1669));

/** The harmonic mean, in which many easy moves do not hide a bad one. */
export function accuracyOf(moves: Judged[], color: Color): number | null {
  const own = moves.filter((move) => move.color === color);
  const total = own.reduce((sum, move) => sum + 1 / accuracyOfMove(move), 0);
  return own.length === 0 ? null : Math.round(own.length / total);
}
