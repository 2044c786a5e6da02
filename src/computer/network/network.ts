import { existsSync, readFileSync } from 'node:fs';
import { BLACK, WHITE } from '../../engine/board/cell.js';
import { fileAt, GRID, rankAt } from '../../engine/board/geometry.js';
import type { Position } from '../../engine/board/position.js';
import type { Variant } from '../../engine/variants/index.js';
import { CHANGE, type Line, MAX_PLY } from '../alpha-beta/line.js';
import { ASSETS, loadKernel } from '../kernel.js';
import { KINDS, pieceOf, pieceSeenBy, ROWS, rowsOf, stageOf, turnFor } from './layout.js';
import { BIAS, WEIGHTS, WIDTH } from './shape.js';

/** Built from scripts/fit/kernels/play.ts. */
interface Kernel {
  update(to: number, from: number, less: number, less2: number, plus: number, plus2: number): void;
  add(to: number, from: number, plus: number): void;
  place(to: number, from: number, square: number, piece: number, square2: number, piece2: number): void;
  output(board: number, combines: number, turn: number, sums: number, stage: number): number;
  findDangers(board: number, side: number, to: number): void;
}

// In bytes: the file, a row of zeros, both sides' sums and the board at each ply, the attacked squares, and the pieces' rows.
const ROW = 2 * WIDTH;
const ZEROS = WEIGHTS + ROWS * ROW;
const SUMS = ZEROS + ROW;
const BOARDS = SUMS + 2 * MAX_PLY * ROW;
const DANGERS = BOARDS + MAX_PLY * 64;
const PIECES = DANGERS + 64;
const END = PIECES + 2 * KINDS * 64 * ROW;

/** Four sets of squares. */
export const DANGER_BYTES = 32;

const SQUARES = Uint8Array.from({ length: GRID }, (_, index) => (8 * rankAt(index) + fileAt(index)) & 63);
const sumsAt = (ply: number, side: number): number => SUMS + (2 * ply + side - WHITE) * ROW;

/** Scores positions by learned weights. A position's sums come from those of the one before it in the line. */
export class Network {
  private readonly kernel: Kernel;
  private readonly bytes: Uint8Array;
  private readonly combines: number;
  /** By 64 × piece + square: the address of one row that holds all that the piece adds. */
  private readonly rows = new Int32Array(256 * 64).fill(ZEROS);
  /** The hash of the board that each ply's sums are for, so that no search has to say when they are stale. */
  private readonly boards = new Int32Array(MAX_PLY);

  constructor(file: Buffer, pairs: boolean) {
    const { kernel, buffer } = loadKernel<Kernel>(new URL('play.wasm', ASSETS), END);
    this.kernel = kernel;
    this.bytes = new Uint8Array(buffer);
    this.bytes.set(file, WEIGHTS);
    this.combines = Number(pairs);
    let next = PIECES;
    for (let key = 0; key < this.rows.length; key++) {
      const rows = rowsOf(key >> 6, key & 63, pairs);
      if (rows.length === 0) continue;
      for (const row of rows) this.kernel.add(next, next, WEIGHTS + row * ROW);
      this.rows[key] = next;
      next += ROW;
    }
  }

  /** What the position at the line's end is worth beyond its material, to the side on turn. */
  score(position: Position, line: Line): number {
    const { ply } = line;
    this.follow(position, line);
    return this.kernel.output(
      BOARDS + 64 * ply,
      this.combines,
      position.turn - WHITE,
      sumsAt(ply, WHITE),
      stageOf(line.parts),
    );
  }

  /** Writes what the side that is not on turn attacks, as the kernel's `findDangers` gives it. */
  findDangers(position: Position, line: Line, out: Uint8Array, at: number): void {
    this.follow(position, line);
    this.kernel.findDangers(BOARDS + 64 * line.ply, BLACK - position.turn, DANGERS);
    for (let n = 0; n < DANGER_BYTES; n++) out[at + n] = this.bytes[DANGERS + n]!;
  }

  private follow(position: Position, line: Line): void {
    const { ply } = line;
    if (this.catchUp(position, line, ply)) return;
    this.sumAfresh(position, WHITE, ply);
    this.sumAfresh(position, BLACK, ply);
    this.boards[ply] = line.boardAt(ply);
  }

  /** Brings a ply's sums up to date, unless a move on the way changed too much. */
  private catchUp(position: Position, line: Line, ply: number): boolean {
    const board = line.boardAt(ply);
    if (this.boards[ply] === board) return true;
    if (line.changes[ply * CHANGE] === -1 || !this.catchUp(position, line, ply - 1)) return false;
    const { changes } = line;
    this.update(position, changes, WHITE, ply);
    this.update(position, changes, BLACK, ply);
    this.kernel.place(
      BOARDS + 64 * ply,
      BOARDS + 64 * (ply - 1),
      SQUARES[changes[ply * CHANGE]!]!,
      pieceOf(changes[ply * CHANGE + 4]!),
      SQUARES[changes[ply * CHANGE + 1]!]!,
      pieceOf(changes[ply * CHANGE + 5]!),
    );
    this.boards[ply] = board;
    return true;
  }

  private update({ kings }: Position, changes: Int32Array, side: number, ply: number): void {
    const turned = turnFor(side, SQUARES[kings[side]!]!);
    const at = ply * CHANGE;
    const from = SQUARES[changes[at]!]! ^ turned;
    const to = SQUARES[changes[at + 1]!]! ^ turned;
    this.kernel.update(
      sumsAt(ply, side),
      sumsAt(ply - 1, side),
      this.rowOf(side, changes[at + 2]!, from),
      this.rowOf(side, changes[at + 3]!, to),
      this.rowOf(side, changes[at + 4]!, from),
      this.rowOf(side, changes[at + 5]!, to),
    );
  }

  private sumAfresh({ cells, kings, geometry }: Position, side: number, ply: number): void {
    const turned = turnFor(side, SQUARES[kings[side]!]!);
    const sums = sumsAt(ply, side);
    this.kernel.add(sums, ZEROS, WEIGHTS + BIAS * ROW);
    for (let square = 0; square < 64; square++) {
      const cell = cells[geometry.squares[square]!]!;
      this.bytes[BOARDS + 64 * ply + square] = pieceOf(cell);
      if (cell) this.kernel.add(sums, sums, this.rowOf(side, cell, square ^ turned));
    }
  }

  private rowOf(side: number, cell: number, square: number): number {
    return this.rows[(pieceSeenBy(side, pieceOf(cell)) << 6) | square]!;
  }
}

const networks = new Map<string, Network | null>();

/** For training: plays a variant with these weights from now on. */
export function useNetwork({ id, pairs }: Variant, file: Buffer): void {
  networks.set(id, new Network(file, pairs));
}

/** Null for a variant that has no weights. */
export function networkOf({ id, pairs }: Variant): Network | null {
  if (!networks.has(id)) {
    const file = new URL(`${id}.network`, ASSETS);
    networks.set(id, existsSync(file) ? new Network(readFileSync(file), pairs) : null);
  }
  return networks.get(id) ?? null;
}
