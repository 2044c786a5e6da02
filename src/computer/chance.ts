import type { Variant } from '../engine/variants/index.js';
import { CURVES } from './curves.js';

/** A variant with no curve of its own borrows that of the nearest in its rules. */
const scaleOf = ({ id, check, pairs }: Variant): number =>
  CURVES[id] ?? CURVES[check ? (pairs ? 'chessplus' : 'chess') : 'chess2']!;

/** From 0 to 100, a draw counting half, for the side that leads by `score` hundredths of a pawn. */
export const winningChance = (variant: Variant, score: number): number =>
  100 / (1 + Math.exp(-score / scaleOf(variant)));
