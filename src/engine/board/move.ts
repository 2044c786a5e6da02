import { BORDER, firstPart, makeCell, secondPart } from './cell.js';

// A move is one number: origin (8 bits), target (8 bits), promotion role (4 bits), then these flags.
export const FIRST_SPLITS = 1 << 20;
export const SECOND_SPLITS = 1 << 21;
export const SPLITS = FIRST_SPLITS | SECOND_SPLITS;
export const CAPTURE = 1 << 22;
export const COMBINE = 1 << 23;
export const EN_PASSANT = 1 << 24;
export const CASTLE = 1 << 25;
/** A double step that can be taken en passant. */
export const DOUBLE_STEP = 1 << 26;

export const PROMOTION_SHIFT = 16;

/** More than any position on a 12×12 board has. */
export const MAX_MOVES = 12_000;

export const originOf = (move: number): number => move & 255;
export const targetOf = (move: number): number => (move >> 8) & 255;
export const promotionOf = (move: number): number => (move >> PROMOTION_SHIFT) & 15;

/** Where the piece that a move attacks stands: beside the origin for en passant, else on the target. */
export const victimSquareOf = (move: number): number =>
  move & EN_PASSANT ? (move & 0xf0) | ((move >> 8) & 15) : targetOf(move);

/** What leaves `cell` in this move. */
export function travellerOf(cell: number, move: number): number {
  if (!(move & SPLITS)) return cell;
  return makeCell(cell & BORDER, move & FIRST_SPLITS ? firstPart(cell) : secondPart(cell));
}

/** What stays behind. */
export const remainderOf = (cell: number, move: number): number =>
  move & SPLITS ? travellerOf(cell, move ^ SPLITS) : 0;
