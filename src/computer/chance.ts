import type { Variant } from '../engine/variants/index.js';
import { CURVES } from './curves.js';
import { boardTypeOf, SCALES } from './dice/kinds.js';

/** A variant with no curve of its own borrows that of the nearest in its rules. */
export const scaleOf = (variant: Variant): number =>
  variant.check
    ? (CURVES[variant.id] ?? CURVES[variant.pairs ? 'chessplus' : 'chess']!)
    : SCALES[boardTypeOf(variant)]!;

/** From −1 to 1. Where dice decide, no lead is safe, so the curve flattens slowly. At `scale` it is a half. */
export const prospectOf = (lead: number, scale: number): number => lead / (Math.abs(lead) + scale);

export const leadOf = (prospect: number, scale: number): number =>
  (scale * prospect) / (1 - Math.abs(prospect));

/** From 0 to 100, a draw counting half, for the side that leads by `score` hundredths of a pawn. */
export const winningChance = (variant: Variant, score: number, scale = scaleOf(variant)): number =>
  variant.battles ? 50 + 50 * prospectOf(score, scale) : 100 / (1 + Math.exp(-score / scale));
