import { isAttacked, isInCheck } from '../../../src/engine/board/attacks.js';
import { BORDER } from '../../../src/engine/board/cell.js';
import { generateMoves } from '../../../src/engine/board/generate.js';
import { GRID } from '../../../src/engine/board/geometry.js';
import { generateLegalMoves } from '../../../src/engine/board/legal.js';
import { CASTLE, EN_PASSANT, originOf, targetOf } from '../../../src/engine/board/move.js';
import { DIRECTIONS } from '../../../src/engine/board/movement.js';
import type { Position } from '../../../src/engine/board/position.js';

const inSight = new Uint8Array(GRID);

export function givesCheck(position: Position, move: number): boolean {
  position.make(move);
  const checks = isInCheck(position);
  position.undo(move);
  return checks;
}

/** Marks the squares from which a piece could attack this king: with 2 where a line from it ends, else with 1. */
function markSight({ cells, geometry }: Position, king: number): void {
  inSight.fill(0);
  for (let n = 0; n < 8; n++) {
    let at = king + DIRECTIONS[n]!;
    for (; cells[at] === 0; at += DIRECTIONS[n]!) inSight[at] = 1;
    inSight[at] = 2;
  }
  for (const leap of geometry.leapSteps) inSight[(king + leap) & 255]! ||= 1;
}

/** As `generateLegalMoves`, but quicker in check, where a search for mate spends most of its time. */
export function generateReplies(position: Position, moves: Int32Array, start: number): number {
  if (!isInCheck(position)) return generateLegalMoves(position, moves, start);
  const side = position.turn;
  const end = generateMoves(position, moves, start);
  markSight(position, position.kings[side]!);
  let next = start;
  for (let n = start; n < end; n++) {
    const move = moves[n]!;
    // A king's step, a block and the capture of the checker all land in the king's sight.
    if (!inSight[targetOf(move)] && !(move & EN_PASSANT)) continue;
    position.make(move);
    if (!isInCheck(position, side)) moves[next++] = move;
    position.undo(move);
  }
  return next;
}

/** Brings the checks among these moves to the front, and returns their end. */
export function checksFirst(position: Position, moves: Int32Array, start: number, end: number): number {
  markSight(position, position.kings[position.turn ^ BORDER]!);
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

/** `moves` is room to work in, from `start`. */
export const isMated = (position: Position, moves: Int32Array, start: number): boolean =>
  isInCheck(position) && !canKingStep(position) && generateReplies(position, moves, start) === start;
