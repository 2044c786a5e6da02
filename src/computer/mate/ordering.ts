import { firstRole } from '../../engine/board/cell.js';
import {
  CAPTURE,
  originOf,
  promotionOf,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';
import { losesMaterial } from './exchange.js';
import { MAX_PLY } from './line.js';
import { placementOf, placeOf } from './placement.js';

const HINTED = 1 << 30;
const WINNING = 1 << 28;
const KILLER = 1 << 26;

export const isTactical = (move: number): boolean => (move & CAPTURE) !== 0 || promotionOf(move) !== 0;

export const gainOf = ({ cells }: Position, move: number): number =>
  (move & CAPTURE ? materialOf(cells[victimSquareOf(move)]!) : 0) + VALUES[promotionOf(move)]!;

/** Guesses which moves are best, so that the search tries them first. */
export class Ordering {
  private readonly killers = new Int32Array(2 * MAX_PLY);
  /** By origin and target. */
  private readonly history = new Int32Array(1 << 16);

  private readonly squares: Int16Array;

  constructor(private readonly position: Position) {
    this.squares = placementOf(position.variant).early;
  }

  rank(move: number, hint: number, ply: number): number {
    if (move === hint) return HINTED;
    const { position } = this;
    if (isTactical(move)) {
      const trade =
        16 * gainOf(position, move) - materialOf(travellerOf(position.cells[originOf(move)]!, move));
      return trade + (losesMaterial(position, move) ? KILLER / 2 : WINNING);
    }
    if (move === this.killers[2 * ply]) return KILLER + 1;
    if (move === this.killers[2 * ply + 1]) return KILLER;
    const role = firstRole(travellerOf(position.cells[originOf(move)]!, move));
    const place = placeOf(position.turn, role, 0);
    return (
      this.history[move & 0xffff]! +
      this.squares[place | targetOf(move)]! -
      this.squares[place | originOf(move)]!
    );
  }

  /** A move was tried in vain before the one that refuted. */
  blame(move: number, depth: number): void {
    this.history[move & 0xffff]! -= 2 * depth * depth;
  }

  /** A quiet move refuted the last one. */
  reward(move: number, depth: number, ply: number): void {
    this.history[move & 0xffff]! += 4 * depth * depth;
    if (this.killers[2 * ply] === move) return;
    this.killers[2 * ply + 1] = this.killers[2 * ply]!;
    this.killers[2 * ply] = move;
  }
}
