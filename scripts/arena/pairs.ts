import { mean } from './match.js';

// Each opening is played with both colours, and the two games count as one result: their mean.

export const eloOf = (score: number): number => -400 * Math.log10(1 / score - 1);
const scoreAt = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

/** Two won and two lost pairs are added, so that a short run of like results is not taken for certainty. */
function varianceOf(pairs: number[]): number {
  const padded = [...pairs, 0, 0, 1, 1];
  const middle = mean(padded);
  return mean(padded.map((pair) => (pair - middle) ** 2));
}

/** The score's 95% interval. */
export function intervalOf(pairs: number[]): [number, number] {
  const spread = 1.96 * Math.sqrt(varianceOf(pairs) / pairs.length);
  return [Math.max(0, mean(pairs) - spread), Math.min(1, mean(pairs) + spread)];
}

/** Either verdict is wrong one time in twenty at most. */
const PROOF = Math.log(0.95 / 0.05);

/** Wald's sequential test, of a lead of `high` Elo against one of `low`. It may be asked after every pair. */
export function sequentialTest(pairs: number[], low: number, high: number): 'passed' | 'failed' | null {
  const [worse, better] = [scoreAt(low), scoreAt(high)];
  const evidence =
    (pairs.length * (better - worse) * (2 * mean(pairs) - worse - better)) / (2 * varianceOf(pairs));
  if (Math.abs(evidence) < PROOF) return null;
  return evidence > 0 ? 'passed' : 'failed';
}
