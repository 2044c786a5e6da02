import { firstRole, PAWN } from '../../engine/board/cell.js';
import { boardHash, cellHash, joinLanes, rightsHash } from '../../engine/board/hash.js';
import { CASTLE, EN_PASSANT, originOf, targetOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';

export const MAX_PLY = 96;

const pawnHash = (index: number, cell: number): number =>
  firstRole(cell) === PAWN ? cellHash(0, index, cell) : 0;

/** The line of play that a search is following, with each position's hash. */
export class Line {
  ply = 0;
  private readonly boards = new Int32Array(2 * MAX_PLY);
  private readonly hashes = new Int32Array(2 * MAX_PLY);
  private readonly pawnHashes = new Int32Array(MAX_PLY);
  private readonly past: Set<number>;

  /** `seen` is the table's list of earlier positions. */
  constructor(
    private readonly position: Position,
    seen: string,
  ) {
    this.past = new Set(seen.split(' ').map((hash) => Number.parseInt(hash, 36)));
    this.recordAfresh();
  }

  get low(): number {
    return this.hashes[2 * this.ply]!;
  }

  get high(): number {
    return this.hashes[2 * this.ply + 1]!;
  }

  /** A hash of the pawns alone. */
  get pawns(): number {
    return this.pawnHashes[this.ply]!;
  }

  /** A hash of everything but the pawns. */
  get officers(): number {
    return this.boards[2 * this.ply]! ^ this.pawns;
  }

  /** Move 0 passes. */
  push(move: number): void {
    const { position } = this;
    const { cells } = position;
    const from = originOf(move);
    const to = targetOf(move);
    const left = cells[from]!;
    const met = cells[to]!;
    if (move) position.make(move);
    else position.pass();
    this.ply++;
    if (move & (CASTLE | EN_PASSANT)) {
      this.recordAfresh();
      return;
    }
    this.pawnHashes[this.ply] =
      this.pawnHashes[this.ply - 1]! ^
      pawnHash(from, left) ^
      pawnHash(to, met) ^
      pawnHash(from, cells[from]!) ^
      pawnHash(to, cells[to]!);
    for (let lane = 0; lane < 2; lane++) {
      const before = cellHash(lane, from, left) ^ cellHash(lane, to, met);
      const after = cellHash(lane, from, cells[from]!) ^ cellHash(lane, to, cells[to]!);
      this.record(lane, this.boards[2 * this.ply - 2 + lane]! ^ before ^ after);
    }
  }

  pop(move: number): void {
    if (move) this.position.undo(move);
    else this.position.undoPass();
    this.ply--;
  }

  /** What can recur once can recur twice, so a second occurrence already counts as a draw. */
  repeats(): boolean {
    const { low, high, hashes } = this;
    for (let ply = this.ply - 4; ply >= 0; ply -= 2) {
      if (hashes[2 * ply] === low && hashes[2 * ply + 1] === high) return true;
    }
    return this.ply <= 4 && this.past.has(joinLanes(low, high));
  }

  private recordAfresh(): void {
    const { position } = this;
    for (const lane of [0, 1]) this.record(lane, boardHash(lane, position));
    let pawns = 0;
    for (const index of position.geometry.squares) pawns ^= pawnHash(index, position.cells[index]!);
    this.pawnHashes[this.ply] = pawns;
  }

  private record(lane: number, board: number): void {
    this.boards[2 * this.ply + lane] = board;
    this.hashes[2 * this.ply + lane] = board ^ rightsHash(lane, this.position, this.position.enPassant);
  }
}
