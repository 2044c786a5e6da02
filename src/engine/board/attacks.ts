import { BORDER, firstRole, secondRole } from './cell.js';
import { forwardOf } from './geometry.js';
import { DIAGONAL, DIRECTIONS, leapPower, MARCHES, POWERS, STRAIGHT } from './movement.js';
import type { Position } from './position.js';

/** The powers that reach the next square. */
export const NEAR_STRAIGHT = STRAIGHT | leapPower([1, 0]);
export const NEAR_DIAGONAL = DIAGONAL | leapPower([1, 1]);

/** The ways in which a piece or pair attacks. */
export const powersOf = (cell: number): number => POWERS[firstRole(cell)]! | POWERS[secondRole(cell)]!;

/** Whether side `by` attacks the square. Cards are left out: no variant has both cards and check. */
export function isAttacked(position: Position, square: number, by: number): boolean {
  const { cells } = position;
  const behind = -forwardOf(by);
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let at = square + step;
    let powers = n < 4 ? NEAR_STRAIGHT : NEAR_DIAGONAL;
    if (cells[at] === 0) {
      powers &= STRAIGHT | DIAGONAL;
      while (cells[at] === 0) at += step;
    } else if (step === behind + 1 || step === behind - 1) powers |= MARCHES;
    const cell = cells[at]!;
    if ((cell & BORDER) === by && powersOf(cell) & powers) return true;
  }
  const { leapSteps, leapPowers } = position.geometry;
  for (let n = 0; n < leapSteps.length; n++) {
    const cell = cells[(square + leapSteps[n]!) & 255]!;
    if ((cell & BORDER) === by && powersOf(cell) & leapPowers[n]!) return true;
  }
  return false;
}

export const isInCheck = (position: Position, side = position.turn): boolean =>
  position.variant.check && isAttacked(position, position.kings[side]!, side ^ BORDER);
