import { NEAR_DIAGONAL, NEAR_STRAIGHT, powersOf } from '../../engine/board/attacks.js';
import { BORDER, firstRole, holdsRole, KING, PAWN } from '../../engine/board/cell.js';
import { forwardOf } from '../../engine/board/geometry.js';
import { originOf, remainderOf, targetOf, travellerOf, victimSquareOf } from '../../engine/board/move.js';
import { DIAGONAL, DIRECTIONS, STRAIGHT } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';

const PRICELESS = 10_000;
const NONE = 1 << 30;

const stakeOf = (cell: number): number => (firstRole(cell) === KING ? PRICELESS : VALUES[firstRole(cell)]!);

/** What the cheapest capture on `square` would put at stake, times 256, plus its origin. A pair risks one part. */
function cheapestAttack({ cells, geometry }: Position, square: number, by: number): number {
  const behind = square - forwardOf(by);
  let cheapest = NONE;
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let at = square + step;
    let powers = n < 4 ? NEAR_STRAIGHT : NEAR_DIAGONAL;
    for (; cells[at] === 0; at += step) powers &= STRAIGHT | DIAGONAL;
    const cell = cells[at]!;
    if ((cell & BORDER) !== by) continue;
    if ((at === behind - 1 || at === behind + 1) && holdsRole(cell, PAWN))
      cheapest = Math.min(cheapest, (VALUES[PAWN]! << 8) | at);
    else if (powersOf(cell) & powers) cheapest = Math.min(cheapest, (stakeOf(cell) << 8) | at);
  }
  const { leapSteps, leapPowers } = geometry;
  for (let n = 0; n < leapSteps.length; n++) {
    const at = (square + leapSteps[n]!) & 255;
    const cell = cells[at]!;
    if ((cell & BORDER) === by && powersOf(cell) & leapPowers[n]!)
      cheapest = Math.min(cheapest, (stakeOf(cell) << 8) | at);
  }
  return cheapest;
}

/** The most that side `by` can win by capturing on a square that holds `prize`, with each side free to stop. */
function exchangeOn(position: Position, square: number, by: number, prize: number): number {
  const { cells } = position;
  const attack = cheapestAttack(position, square, by);
  if (attack === NONE) return 0;
  const from = attack & 255;
  const cell = cells[from]!;
  cells[from] = 0;
  const gain = prize - exchangeOn(position, square, by ^ BORDER, attack >> 8);
  cells[from] = cell;
  return Math.max(0, gain);
}

/** Whether a capture or promotion gives up more than it takes, once both sides have taken back. */
export function losesMaterial(position: Position, move: number): boolean {
  const { cells, turn } = position;
  const from = originOf(move);
  const cell = cells[from]!;
  const stake = materialOf(travellerOf(cell, move));
  const taken = materialOf(cells[victimSquareOf(move)]!);
  if (stake <= taken + 50) return false;
  cells[from] = remainderOf(cell, move);
  const lost = exchangeOn(position, targetOf(move), turn ^ BORDER, stake);
  cells[from] = cell;
  return lost > taken + 50;
}
