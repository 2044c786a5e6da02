import { isAttacked } from '../../engine/board/attacks.js';
import { BORDER, firstRole, PAWN, QUEEN, secondRole } from '../../engine/board/cell.js';
import { forwardOf, rankAt } from '../../engine/board/geometry.js';
import { DIAGONAL, POWERS, STRAIGHT } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';

/** By the moves in which a pair could carry its pawn to the far rank. */
const CARRIED = Int16Array.of(0, 170, 60, 25, 10);

function movesToPromote(position: Position, side: number, carrier: number, from: number): number {
  const { cells, geometry } = position;
  const farRank = geometry.farRank[side]!;
  const powers = POWERS[carrier]!;
  if (!(powers & (STRAIGHT | DIAGONAL))) return Math.ceil(Math.abs(farRank - rankAt(from)) / 2);
  for (let slant = -1; slant <= 1; slant++) {
    if (!(powers & (slant ? DIAGONAL : STRAIGHT))) continue;
    let at = from + forwardOf(side) + slant;
    while (cells[at] === 0 && rankAt(at) !== farRank) at += forwardOf(side) + slant;
    if (rankAt(at) === farRank && !(cells[at]! & side))
      return isAttacked(position, at, side ^ BORDER) ? 2 : 1;
  }
  return 3;
}

/** What a pair is worth beyond its parts. It reaches further and carries a pawn faster, but one capture takes both. */
export function scorePair(position: Position, side: number, index: number): number {
  const cell = position.cells[index]!;
  const carrier = firstRole(cell);
  const lesser = VALUES[secondRole(cell)]!;
  let score = carrier === secondRole(cell) ? -10 - lesser / 25 : 8 - lesser / 40;
  if (isAttacked(position, index, side ^ BORDER)) score -= materialOf(cell) / 16;
  if (secondRole(cell) === PAWN && carrier !== PAWN && carrier !== QUEEN)
    score += CARRIED[movesToPromote(position, side, carrier, index)] ?? 0;
  return score | 0;
}
