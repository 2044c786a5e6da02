import type { Finding, Judgement } from '../../engine/review.js';
import type { Variant } from '../../engine/variants/index.js';
import { NEAR_MATE } from '../alpha-beta/quiescence.js';
import { winningChance } from '../chance.js';

/**
 * The points of winning chance that each loses at least. Lichess asks for 5, 10 and 15, but a short search often
 * sees only part of a loss, so these are set to agree with its judgements: see docs/computer.md.
 */
const LOSSES: [Judgement, number][] = [
  ['blunder', 14],
  ['mistake', 6],
  ['inaccuracy', 4],
];

/** The chance that is left hardly tells a hopeless game from a lost one, so a forced win counts for so many points more. */
const CERTAINTY = 4;

export const isForcedWin = (variant: Variant, score: number): boolean => variant.check && score > NEAR_MATE;

export function judgementOf(
  variant: Variant,
  { best, played }: Pick<Finding, 'best' | 'played'>,
): Judgement | null {
  const worth = (score: number) =>
    winningChance(variant, score) +
    (isForcedWin(variant, Math.abs(score)) ? CERTAINTY * Math.sign(score) : 0);
  const loss = worth(best) - worth(played);
  return LOSSES.find(([, least]) => loss >= least)?.[0] ?? null;
}
