import { DIAGONAL, LEAPS, powersOf, STRAIGHT } from '../../engine/board/attacks.js';
import { BORDER, firstRole, holdsRole, KING, PAWN } from '../../engine/board/cell.js';
import { DIRECTIONS, forwardOf, KNIGHT_LEAPS } from '../../engine/board/geometry.js';
import { originOf, remainderOf, targetOf, travellerOf, victimSquareOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';

const PRICELESS = 10_000;
const NONE = 1 << 30;

/** What the cheapest capture on `square` would put at stake, times 256, plus its origin. A pair risks one part. */
function cheapestAttack(cells: Int32Array, square: number, by: number): number {
  const behind = square - forwardOf(by);
  let cheapest = NONE;
  for (let n = 0; n < 16; n++) {
    const step = n < 8 ? DIRECTIONS[n]! : KNIGHT_LEAPS[n - 8]!;
    let at = square + step;
    while (n < 8 && cells[at] === 0) at += step;
    const cell = cells[at]!;
    if ((cell & BORDER) !== by) continue;
    let stake = NONE;
    if ((at === behind - 1 || at === behind + 1) && holdsRole(cell, PAWN)) stake = VALUES[PAWN]!;
    else if (powersOf(cell) & (n < 4 ? STRAIGHT : n < 8 ? DIAGONAL : LEAPS)) stake = VALUES[firstRole(cell)]!;
    else if (n < 8 && at === square + step && firstRole(cell) === KING) stake = PRICELESS;
    if (stake !== NONE) cheapest = Math.min(cheapest, (stake << 8) | at);
  }
  return cheapest;
}

/** The most that side `by` can win by capturing on a square that holds `prize`, with each side free to stop. */
function exchangeOn(cells: Int32Array, square: number, by: number, prize: number): number {
  const attack = cheapestAttack(cells, square, by);
  if (attack === NONE) return 0;
  const from = attack & 255;
  const cell = cells[from]!;
  cells[from] = 0;
  const gain = prize - exchangeOn(cells, square, by ^ BORDER, attack >> 8);
  cells[from] = cell;
  return Math.max(0, gain);
}

/** Whether a capture or promotion gives up more than it takes, once both sides have taken back. */
export function losesMaterial({ cells, turn }: Position, move: number): boolean {
  const from = originOf(move);
  const cell = cells[from]!;
  const stake = materialOf(travellerOf(cell, move));
  const taken = materialOf(cells[victimSquareOf(move)]!);
  if (stake <= taken + 50) return false;
  cells[from] = remainderOf(cell, move);
  const lost = exchangeOn(cells, targetOf(move), turn ^ BORDER, stake);
  cells[from] = cell;
  return lost > taken + 50;
}
