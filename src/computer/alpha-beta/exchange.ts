import { NEAR_DIAGONAL, NEAR_STRAIGHT, powersOf } from '../../engine/board/attacks.js';
import { BORDER, firstRole, KING, PAWN, secondRole } from '../../engine/board/cell.js';
import { forwardOf } from '../../engine/board/geometry.js';
import {
  CAPTURE,
  COMBINE,
  FIRST_SPLITS,
  originOf,
  promotionOf,
  remainderOf,
  SECOND_SPLITS,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../../engine/board/move.js';
import { DIAGONAL, DIRECTIONS, MARCHES, POWERS, STRAIGHT } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';

const PRICELESS = 10_000;
const NONE = 1 << 30;

/** An attack is one number: what it puts at stake, then which part of a pair splits off to make it, then its origin. */
function attackBy(cell: number, powers: number, from: number): number {
  const second = secondRole(cell);
  if (POWERS[second]! & powers) return (VALUES[second]! << 10) | 512 | from;
  const first = firstRole(cell);
  return ((first === KING ? PRICELESS : VALUES[first]!) << 10) | (second ? 256 : 0) | from;
}

function cheapestAttack({ cells, geometry }: Position, square: number, by: number): number {
  const behind = square - forwardOf(by);
  let cheapest = NONE;
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let at = square + step;
    let powers = n < 4 ? NEAR_STRAIGHT : NEAR_DIAGONAL;
    if (cells[at] === 0) {
      powers &= STRAIGHT | DIAGONAL;
      while (cells[at] === 0) at += step;
    } else if (at === behind - 1 || at === behind + 1) powers |= MARCHES;
    const cell = cells[at]!;
    if ((cell & BORDER) === by && powersOf(cell) & powers)
      cheapest = Math.min(cheapest, attackBy(cell, powers, at));
  }
  const { leapSteps, leapPowers } = geometry;
  for (let n = 0; n < leapSteps.length; n++) {
    const at = (square + leapSteps[n]!) & 255;
    const cell = cells[at]!;
    if ((cell & BORDER) === by && powersOf(cell) & leapPowers[n]!)
      cheapest = Math.min(cheapest, attackBy(cell, leapPowers[n]!, at));
  }
  return cheapest;
}

/** Whether side `by` wins more than `bar` by capturing on a square that holds `prize`, with each side free to stop. */
function winsMore(position: Position, square: number, by: number, prize: number, bar: number): boolean {
  if (bar < 0) return true;
  if (prize <= bar) return false;
  const attack = cheapestAttack(position, square, by);
  if (attack === NONE) return false;
  const { cells } = position;
  const from = attack & 255;
  const cell = cells[from]!;
  cells[from] = remainderOf(cell, attack & 512 ? SECOND_SPLITS : attack & 256 ? FIRST_SPLITS : 0);
  const isAnswered = winsMore(position, square, by ^ BORDER, attack >> 10, prize - bar - 1);
  cells[from] = cell;
  return !isAnswered;
}

/** What stands on a move's target after it, unless it promotes. */
const stakeOf = ({ cells }: Position, move: number): number =>
  materialOf(travellerOf(cells[originOf(move)]!, move)) +
  (move & COMBINE ? materialOf(cells[targetOf(move)]!) : 0);

/** What a move takes and promotes. A pair that promotes gives up both its parts for the queen. */
export function gainOf(position: Position, move: number): number {
  const taken = move & CAPTURE ? materialOf(position.cells[victimSquareOf(move)]!) : 0;
  if (!promotionOf(move)) return taken;
  return taken + Math.max(0, VALUES[promotionOf(move)]! - stakeOf(position, move) + VALUES[PAWN]!);
}

/** Whether a move gives up more than it gains, by more than `slack`, once both sides have taken back. */
export function losesMaterial(position: Position, move: number, slack = 50): boolean {
  const { cells, turn } = position;
  const stake = stakeOf(position, move);
  const prize = promotionOf(move) ? VALUES[promotionOf(move)]! : stake;
  const bar = (move & CAPTURE ? materialOf(cells[victimSquareOf(move)]!) : 0) + prize - stake + slack;
  if (prize <= bar) return false;
  const from = originOf(move);
  const cell = cells[from]!;
  cells[from] = remainderOf(cell, move);
  const loses = winsMore(position, targetOf(move), turn ^ BORDER, prize, bar);
  cells[from] = cell;
  return loses;
}
