import type { Finding } from '../../engine/review.js';
import type { Variant } from '../../engine/variants/index.js';
import { isHopeless, lossIn } from './judgement.js';

/** 100 for a move that loses nothing, 56 for a loss of 10 points, and 16 for one of 30: Lichess's curve, made steeper. */
const accuracyAt = (loss: number): number =>
  Math.max(1, Math.min(100, 103.1668 * Math.exp(-0.057 * loss) - 2.1669));

/**
 * Of one side's choices: the harmonic mean, in which many easy moves do not hide a bad one. A move in a hopeless game
 * can lose nothing, and earns no credit for that.
 */
export function accuracyOf(variant: Variant, findings: Finding[]): number | null {
  const contested = findings.filter(({ best }) => !isHopeless(variant, best));
  const counted = contested.length > 0 ? contested : findings;
  const total = counted.reduce((sum, finding) => sum + 1 / accuracyAt(lossIn(variant, finding)), 0);
  return counted.length === 0 ? null : Math.round(counted.length / total);
}
