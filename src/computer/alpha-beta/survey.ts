import {
  BLACK,
  BORDER,
  firstRole,
  holdsRole,
  KING,
  PAWN,
  QUEEN,
  secondRole,
  WHITE,
} from '../../engine/board/cell.js';
import { forwardOf, GRID } from '../../engine/board/geometry.js';
import {
  byCode,
  DIRECTIONS,
  FIRST_LEAP,
  FIRST_SLIDE,
  STEPS,
  STEPS_END,
} from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf } from '../values.js';
import { MODELS } from './models.js';
import { weightsOf } from './weights.js';

export const FULL_PHASE = 24;
/** Bit 0 of `attacks`, where each other bit is a model's. */
export const TWICE = 1;

/** By role code, from a number for each of the models queen, rook, bishop and knight. */
const byModel = (...numbers: number[]) => byCode(({ code }) => numbers[MODELS[code]! - QUEEN] ?? 0);
const PHASE = byModel(4, 2, 1, 1);
const MENACE = byModel(4, 3, 2, 2);

/** The colour of a square, as 0 or 1. */
export const shadeOf = (index: number): number => (index ^ (index >> 4)) & 1;

/** What an evaluation knows of a position, and its running score. Each array is by side, and then by square or file. */
export class Survey {
  readonly attacks = new Uint8Array(3 * GRID);
  /** A bit for every grid row of the file that holds a pawn. */
  readonly pawns = new Int32Array(3 * 16);
  readonly armies = new Uint8Array(3 * GRID);
  readonly sizes = new Uint8Array(3);
  readonly officers = new Int32Array(3);
  readonly queens = new Uint8Array(3);
  /** By the colour of their squares. */
  readonly pawnCounts = new Uint8Array(3 * 2);
  /** How hard, and with how many parts, a side presses on the squares around the other king. */
  readonly menace = new Int32Array(3);
  readonly attackers = new Uint8Array(3);
  /** From 0 with only pawns left. */
  phase = 0;
  /** White's lead, with most pieces on the board and with few. */
  early = 0;
  late = 0;
  /** For fitting the weights: told each term that applies. */
  trace: ((term: number, count: number) => void) | null = null;

  private readonly earlyWeights: Int16Array;
  private readonly lateWeights: Int16Array;

  constructor(readonly position: Position) {
    const { EARLY, LATE } = weightsOf(position.variant);
    this.earlyWeights = EARLY;
    this.lateWeights = LATE;
  }

  count(side: number, term: number, times: number): void {
    const signed = side === WHITE ? times : -times;
    this.early += this.earlyWeights[term]! * signed;
    this.late += this.lateWeights[term]! * signed;
    this.trace?.(term, signed);
  }

  /** Credits a side with a score that is not one fitted term. */
  add(side: number, early: number, late: number): void {
    const sign = side === WHITE ? 1 : -1;
    this.early += sign * early;
    this.late += sign * late;
  }

  /** Starts afresh, with the armies listed and the attacks of pawns and kings marked. */
  begin(): void {
    const { cells, geometry, kings } = this.position;
    const { pawns, sizes, officers, pawnCounts } = this;
    this.attacks.fill(0, GRID);
    for (let n = 16; n < 48; n++) pawns[n] = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      sizes[side] = officers[side] = this.queens[side] = this.menace[side] = this.attackers[side] = 0;
      pawnCounts[2 * side] = pawnCounts[2 * side + 1] = 0;
      for (let n = 0; n < 8; n++) this.attacks[side * GRID + kings[side]! + DIRECTIONS[n]!] = 1 << KING;
    }
    let phase = 0;
    for (let n = 0; n < geometry.squares.length; n++) {
      const index = geometry.squares[n]!;
      const cell = cells[index]!;
      if (cell === 0) continue;
      const side = cell & BORDER;
      this.armies[side * GRID + sizes[side]!++] = index;
      phase += PHASE[firstRole(cell)]! + PHASE[secondRole(cell)]!;
      if (firstRole(cell) !== PAWN) officers[side]! += materialOf(cell);
      if (MODELS[firstRole(cell)] === QUEEN) this.queens[side] = 1;
      if (!holdsRole(cell, PAWN)) continue;
      pawns[side * 16 + (index & 15)]! |= 1 << (index >> 4);
      pawnCounts[2 * side + shadeOf(index)]!++;
      this.mark(side * GRID + index + forwardOf(side) - 1, PAWN);
      this.mark(side * GRID + index + forwardOf(side) + 1, PAWN);
    }
    this.phase = Math.min(FULL_PHASE, phase);
    this.early = this.late = 0;
  }

  pawnCount(side: number): number {
    return this.pawnCounts[2 * side]! + this.pawnCounts[2 * side + 1]!;
  }

  isPawnGuarded(index: number, by: number): boolean {
    return (this.attacks[by * GRID + index]! & (1 << PAWN)) !== 0;
  }

  /** Marks what an officer attacks, and returns how many of those squares it could safely go to. */
  sweep(side: number, role: number, from: number): number {
    const { cells, kings } = this.position;
    const them = side ^ BORDER;
    const king = kings[them]!;
    const model = MODELS[role]!;
    const firstLeap = FIRST_LEAP[role]!;
    let reach = 0;
    let nearKing = 0;
    for (let n = FIRST_SLIDE[role]!, end = STEPS_END[role]!; n < end; n++) {
      const step = STEPS[n]!;
      for (let at = (from + step) & 255; ; at += step) {
        const cell = cells[at]!;
        if ((cell & BORDER) === BORDER) break;
        this.mark(side * GRID + at, model);
        const offset = at - king + 17;
        if (offset >= 0 && offset <= 34 && (offset & 15) <= 2) nearKing++;
        if (!(cell & side) && !this.isPawnGuarded(at, them)) reach++;
        if (cell !== 0 || n >= firstLeap) break;
      }
    }
    if (nearKing > 0) {
      this.menace[side]! += nearKing * MENACE[role]!;
      this.attackers[side]!++;
    }
    return reach;
  }

  private mark(at: number, role: number): void {
    const before = this.attacks[at]!;
    this.attacks[at] = before | (1 << role) | (before === 0 ? 0 : TWICE);
  }
}
