import type { Line } from './line.js';

const SIZE = 1 << 14;
/** Errors are kept in this many parts of a hundredth of a pawn. */
const GRAIN = 64;
const MAX_ERROR = 150;

/** How far the evaluation has been from the search's scores, in positions with the same pawns or the same officers. */
export class Corrections {
  private readonly errors = new Int16Array(4 * SIZE);

  /** For the side on turn. */
  of(line: Line, turn: number): number {
    const { errors } = this;
    return ((errors[slot(line.pawns, turn, 0)]! + errors[slot(line.officers, turn, 1)]!) / (2 * GRAIN)) | 0;
  }

  /** `error` is what was left after this correction. A deeper search counts for more. */
  learn(line: Line, turn: number, error: number, depth: number): void {
    const step = (Math.max(-MAX_ERROR, Math.min(MAX_ERROR, error)) * GRAIN * Math.min(16, depth + 1)) >> 8;
    this.nudge(slot(line.pawns, turn, 0), step);
    this.nudge(slot(line.officers, turn, 1), step);
  }

  private nudge(at: number, step: number): void {
    const limit = MAX_ERROR * GRAIN;
    this.errors[at] = Math.max(-limit, Math.min(limit, this.errors[at]! + step));
  }
}

const slot = (hash: number, turn: number, kind: number): number =>
  ((hash & (SIZE - 1)) << 2) | (kind << 1) | (turn & 1);
