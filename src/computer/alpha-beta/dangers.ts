import { BISHOP, QUEEN, ROOK } from '../../engine/board/cell.js';
import { originOf, targetOf, travellerOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { DANGER_BYTES, type Network } from '../network/network.js';
import { materialOf, VALUES } from '../values.js';
import { type Line, MAX_PLY } from './line.js';

// A set of squares is a byte for each rank. These are the sets' places.
const [BY_PAWNS, BY_MINORS, BY_ROOKS, BY_ANY] = [0, 8, 16, 24];
/** In a move's credit: what it is worth to flee from a lesser piece, and what it costs to step in front of one. */
const [FLIGHT, RASHNESS] = [10_000, 9000];

/** The squares that the opponent attacks, at each ply of a line. With no network, none is known to be safe or unsafe. */
export class Dangers {
  private readonly sets = new Uint8Array(DANGER_BYTES * MAX_PLY);

  constructor(
    private readonly position: Position,
    private readonly line: Line,
    private readonly network: Network | null,
  ) {}

  /** Must come before the questions below, in each position. */
  find(): void {
    this.network?.findDangers(this.position, this.line, this.sets, DANGER_BYTES * this.line.ply);
  }

  isSafe(move: number): boolean {
    return this.network !== null && this.holds(BY_ANY, targetOf(move)) === 0;
  }

  /** Of a quiet move. */
  creditOf(move: number): number {
    const worth = materialOf(travellerOf(this.position.cells[originOf(move)]!, move));
    if (worth < VALUES[BISHOP]! - 100) return 0;
    const lesser = worth >= VALUES[QUEEN]! ? BY_ROOKS : worth >= VALUES[ROOK]! ? BY_MINORS : BY_PAWNS;
    return FLIGHT * this.holds(lesser, originOf(move)) - RASHNESS * this.holds(lesser, targetOf(move));
  }

  private holds(set: number, index: number): number {
    return (this.sets[DANGER_BYTES * this.line.ply + set + (index >> 4) - 2]! >> ((index & 15) - 2)) & 1;
  }
}
