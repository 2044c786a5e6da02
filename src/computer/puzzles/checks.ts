import { isAttacked, isInCheck } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import { GRID } from '../../engine/board/geometry.js';
import { hasLegalMove } from '../../engine/board/legal.js';
import { CASTLE, EN_PASSANT, originOf, targetOf } from '../../engine/board/move.js';
import { DIRECTIONS } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';

const inSight = new Uint8Array(GRID);

export function givesCheck(position: Position, move: number): boolean {
  position.make(move);
  const checks = isInCheck(position);
  position.undo(move);
  return checks;
}

/** Brings the checks among these moves to the front, and returns their end. */
export function checksFirst(position: Position, moves: Int32Array, start: number, end: number): number {
  const { cells } = position;
  const king = position.kings[position.turn ^ BORDER]!;
  inSight.fill(0);
  for (let n = 0; n < 8; n++) {
    let at = king + DIRECTIONS[n]!;
    for (; cells[at] === 0; at += DIRECTIONS[n]!) inSight[at] = 1;
    inSight[at] = 2;
  }
  for (const leap of position.geometry.leapSteps) inSight[(king + leap) & 255]! ||= 1;
  let next = start;
  for (let n = start; n < end; n++) {
    const move = moves[n]!;
    // A check lands in the king's sight, or opens a line to it.
    const may = inSight[targetOf(move)] || inSight[originOf(move)] === 2 || move & (CASTLE | EN_PASSANT);
    if (!may || !givesCheck(position, move)) continue;
    moves[n] = moves[next]!;
    moves[next++] = move;
  }
  return next;
}

function canKingStep(position: Position): boolean {
  const { cells, turn } = position;
  const king = position.kings[turn]!;
  const cell = cells[king]!;
  cells[king] = 0;
  let can = false;
  for (let n = 0; n < 8 && !can; n++) {
    const to = king + DIRECTIONS[n]!;
    can = !(cells[to]! & turn) && !isAttacked(position, to, turn ^ BORDER);
  }
  cells[king] = cell;
  return can;
}

export const isMated = (position: Position): boolean =>
  isInCheck(position) && !canKingStep(position) && !hasLegalMove(position);
