import type { Finding, Judgement } from '../../engine/review.js';
import type { Variant } from '../../engine/variants/index.js';
import { MATE, NEAR_MATE } from '../alpha-beta/quiescence.js';
import { winningChance } from '../chance.js';

/** The points of winning chance that each loses at least, as on Lichess. */
const LOSSES: [Judgement, number][] = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', 5],
];

/** Where checkmate wins, a side so far behind loses whatever it plays. */
const HOPELESS = -650;
/** A mate within so many half-moves is one that a player can be asked to see. */
const SHORT_MATE = 5;

export const isHopeless = (variant: Variant, score: number): boolean =>
  variant.check ? score <= HOPELESS : winningChance(variant, score) < 5;

export const isForcedWin = (variant: Variant, score: number): boolean => variant.check && score > NEAR_MATE;

/** In points. With dice a piece costs a side that is far behind little of its chance, so there each point counts for more. */
export function lossIn(variant: Variant, { best, played }: Pick<Finding, 'best' | 'played'>): number {
  const before = winningChance(variant, best);
  const loss = before - winningChance(variant, played);
  return variant.battles && before < 50 ? loss * (50 / before) ** 1.5 : loss;
}

export function judgementOf(
  variant: Variant,
  { best, played }: Pick<Finding, 'best' | 'played'>,
): Judgement | null {
  if (isHopeless(variant, best)) return null;
  const loss = lossIn(variant, { best, played });
  // A game that stays won loses no chance, but a mate was there to be had.
  const missesMate = variant.check && best >= MATE - SHORT_MATE && !isForcedWin(variant, played);
  return LOSSES.find(([, least]) => loss >= least)?.[0] ?? (missesMate ? 'inaccuracy' : null);
}
