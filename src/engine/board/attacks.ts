import { BORDER, firstRole, secondRole } from './cell.js';
import { DIRECTIONS, forwardOf, KNIGHT_LEAPS, PIKEMAN_LEAPS } from './geometry.js';
import type { Position } from './position.js';

export const STRAIGHT = 1;
export const DIAGONAL = 2;
export const LEAPS = 4;
const STEPS = 8;
const PIKES = 16;
const STABS = 32;

/** By role code. */
const POWERS = Uint8Array.of(
  0,
  STEPS,
  STRAIGHT | DIAGONAL,
  STRAIGHT,
  DIAGONAL,
  LEAPS,
  PIKES,
  STABS,
  STABS,
  0,
);

/** The ways in which a piece or pair attacks. */
export const powersOf = (cell: number): number => POWERS[firstRole(cell)]! | POWERS[secondRole(cell)]!;

function leapsTo(cells: Int32Array, square: number, by: number, leaps: Int8Array, power: number): boolean {
  for (let n = 0; n < 8; n++) {
    const cell = cells[square + leaps[n]!]!;
    if ((cell & BORDER) === by && powersOf(cell) & power) return true;
  }
  return false;
}

/** Whether side `by` attacks the square. Cards are left out: no variant has both cards and check. */
export function isAttacked(position: Position, square: number, by: number): boolean {
  const { cells } = position;
  const behind = -forwardOf(by);
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let at = square + step;
    let powers = n < 4 ? STRAIGHT : DIAGONAL;
    if (cells[at] !== 0) powers |= step === behind + 1 || step === behind - 1 ? STEPS | STABS : STEPS;
    else while (cells[at] === 0) at += step;
    const cell = cells[at]!;
    if ((cell & BORDER) === by && powersOf(cell) & powers) return true;
  }
  return (
    leapsTo(cells, square, by, KNIGHT_LEAPS, LEAPS) ||
    (position.geometry.hasPikemen && leapsTo(cells, square, by, PIKEMAN_LEAPS, PIKES))
  );
}

export const isInCheck = (position: Position, side = position.turn): boolean =>
  position.variant.check && isAttacked(position, position.kings[side]!, side ^ BORDER);
