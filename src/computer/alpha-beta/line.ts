import { BORDER, firstRole, PAWN, secondRole } from '../../engine/board/cell.js';
import { boardHash, cellHash, joinLanes, rightsHash } from '../../engine/board/hash.js';
import { CAPTURE, CASTLE, EN_PASSANT, originOf, promotionOf, targetOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';

export const MAX_PLY = 96;

/** A move's two squares, what they held, and what they hold. It starts with −1 if that does not tell all. */
export const CHANGE = 6;

// What is kept for each ply. A hash has two lanes. The last two are by side, which counts from 1.
const [BOARD, HASH, PAWNS, PARTS, MATERIAL, OFFICERS] = [0, 2, 4, 5, 5, 7];
const FRAME = 10;

const pawnHash = (index: number, cell: number): number =>
  firstRole(cell) === PAWN ? cellHash(0, index, cell) : 0;

const officerValue = (role: number): number => (role === PAWN ? 0 : VALUES[role]!);

/** The line of play that a search is following, with each position's hashes and material. */
export class Line {
  ply = 0;
  readonly changes = new Int32Array(CHANGE * MAX_PLY).fill(-1);
  private readonly frames = new Int32Array(FRAME * MAX_PLY);
  private top = 0;
  private readonly past: Set<number>;
  /** By a hash's last bits, whether the past may hold it. */
  private readonly sieve = new Uint8Array(1024);

  /** `seen` is the table's list of earlier positions. */
  constructor(
    private readonly position: Position,
    seen: string,
  ) {
    this.past = new Set(seen.split(' ').map((hash) => Number.parseInt(hash, 36)));
    for (const hash of this.past) this.sieve[hash % 1024] = 1;
    this.recordAfresh();
  }

  get low(): number {
    return this.frames[this.top + HASH]!;
  }

  get high(): number {
    return this.frames[this.top + HASH + 1]!;
  }

  /** A hash of the pawns alone. */
  get pawns(): number {
    return this.frames[this.top + PAWNS]!;
  }

  /** A hash of everything but the pawns. */
  get officers(): number {
    return this.frames[this.top + BOARD]! ^ this.pawns;
  }

  /** How many are on the board. */
  get parts(): number {
    return this.frames[this.top + PARTS]!;
  }

  boardAt(ply: number): number {
    return this.frames[ply * FRAME + BOARD]!;
  }

  materialOf(side: number): number {
    return this.frames[this.top + MATERIAL + side]!;
  }

  /** A side's material without its pawns. */
  officersOf(side: number): number {
    return this.frames[this.top + OFFICERS + side]!;
  }

  /** Move 0 passes. */
  push(move: number): void {
    const { position, frames, changes } = this;
    const { cells, turn } = position;
    // A pass counts as the king's move to its own square.
    const from = move ? originOf(move) : position.kings[turn]!;
    const to = move ? targetOf(move) : from;
    const left = cells[from]!;
    const met = cells[to]!;
    if (move) position.make(move);
    else position.pass();
    const at = ++this.ply * CHANGE;
    const last = this.top;
    const top = last + FRAME;
    this.top = top;
    if (move & (CASTLE | EN_PASSANT)) {
      changes[at] = -1;
      this.recordAfresh();
      return;
    }
    const stays = cells[from]!;
    const arrives = cells[to]!;
    // The network mirrors the board when a king crosses its middle, which is two files into the grid.
    changes[at] = to === position.kings[turn] && ((from - 2) ^ (to - 2)) & 4 ? -1 : from;
    changes[at + 1] = to;
    changes[at + 2] = left;
    changes[at + 3] = met;
    changes[at + 4] = stays;
    changes[at + 5] = arrives;

    for (let n = PARTS; n < FRAME; n++) frames[top + n] = frames[last + n]!;
    if (move & CAPTURE || promotionOf(move)) this.countMove(left, met, stays, arrives);
    frames[top + PAWNS] =
      frames[last + PAWNS]! ^
      pawnHash(from, left) ^
      pawnHash(to, met) ^
      pawnHash(from, stays) ^
      pawnHash(to, arrives);
    for (let lane = 0; lane < 2; lane++) {
      const before = cellHash(lane, from, left) ^ cellHash(lane, to, met);
      const after = cellHash(lane, from, stays) ^ cellHash(lane, to, arrives);
      this.record(lane, frames[last + BOARD + lane]! ^ before ^ after);
    }
  }

  pop(move: number): void {
    if (move) this.position.undo(move);
    else this.position.undoPass();
    this.ply--;
    this.top -= FRAME;
  }

  /** What can recur once can recur twice, so a second occurrence already counts as a draw. */
  repeats(): boolean {
    const { low, high, frames } = this;
    // A pawn can be carried back, so a line is searched whole.
    for (let at = this.top - 4 * FRAME + HASH; at >= 0; at -= 2 * FRAME)
      if (frames[at] === low && frames[at + 1] === high) return true;
    return this.sieve[low & 1023] === 1 && this.past.has(joinLanes(low, high));
  }

  private countMove(left: number, met: number, stays: number, arrives: number): void {
    this.count(left, -1);
    this.count(met, -1);
    this.count(stays, 1);
    this.count(arrives, 1);
  }

  private count(cell: number, times: number): void {
    if (cell === 0) return;
    const { frames, top } = this;
    const side = cell & BORDER;
    frames[top + PARTS]! += secondRole(cell) ? 2 * times : times;
    frames[top + MATERIAL + side]! += times * materialOf(cell);
    frames[top + OFFICERS + side]! +=
      times * (officerValue(firstRole(cell)) + officerValue(secondRole(cell)));
  }

  private recordAfresh(): void {
    const { position, frames, top } = this;
    frames.fill(0, top, top + FRAME);
    for (let lane = 0; lane < 2; lane++) this.record(lane, boardHash(lane, position));
    for (const index of position.geometry.squares) {
      frames[top + PAWNS]! ^= pawnHash(index, position.cells[index]!);
      this.count(position.cells[index]!, 1);
    }
  }

  private record(lane: number, board: number): void {
    const { frames, top, position } = this;
    frames[top + BOARD + lane] = board;
    frames[top + HASH + lane] = board ^ rightsHash(lane, position, position.enPassant);
  }
}
