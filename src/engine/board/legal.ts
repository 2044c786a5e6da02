import { isAttacked, isInCheck, powersOf } from './attacks.js';
import { BORDER, WHITE } from './cell.js';
import { generateMoves } from './generate.js';
import { GRID } from './geometry.js';
import { CASTLE, EN_PASSANT, MAX_MOVES, originOf, SPLITS, targetOf } from './move.js';
import { DIAGONAL, DIRECTIONS, STRAIGHT } from './movement.js';
import type { Position } from './position.js';

const pinned = new Uint8Array(GRID);
const answers = new Uint8Array(GRID);
const scratch = new Int32Array(MAX_MOVES);

/** Marks the pieces that alone shield the king from a slider, and tells whether there are any. */
function markPins(position: Position, king: number): boolean {
  const { cells, turn } = position;
  let any = false;
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let shield = king + step;
    while (cells[shield] === 0) shield += step;
    if ((cells[shield]! & BORDER) !== turn) continue;
    let at = shield + step;
    while (cells[at] === 0) at += step;
    const cell = cells[at]!;
    if ((cell & BORDER) === (turn ^ BORDER) && powersOf(cell) & (n < 4 ? STRAIGHT : DIAGONAL)) {
      pinned[shield] = 1;
      any = true;
    }
  }
  return any;
}

/** Marks every square on which a piece might stop a check: up to each enemy in line with the king, or a leap away. */
function markAnswers({ cells, turn, geometry }: Position, king: number): void {
  answers.fill(0);
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    let at = king + step;
    while (cells[at] === 0) at += step;
    if ((cells[at]! & BORDER) === (turn ^ BORDER)) for (; at !== king; at -= step) answers[at] = 1;
  }
  for (let n = 0; n < geometry.leapSteps.length; n++) {
    const at = (king + geometry.leapSteps[n]!) & 255;
    if (cells[at]! & (turn ^ BORDER)) answers[at] = 1;
  }
}

function keepsKingSafe(position: Position, move: number): boolean {
  const us = position.turn;
  position.make(move);
  const safe = !isInCheck(position, us);
  position.undo(move);
  return safe;
}

export type CastlingObstacle = 'right' | 'blocked' | 'attacked';

/** What stops the side on turn from castling, check aside. `long` is 1 for the queen's side. */
export function castlingObstacle(position: Position, long: number): CastlingObstacle | null {
  const right = (position.turn === WHITE ? 0 : 2) + long;
  if (!(position.castling & (1 << right))) return 'right';
  const { side, corner, king } = position.geometry.castles[right]!;
  const step = long ? -1 : 1;
  for (let at = king + step; at !== corner; at += step) if (position.cells[at] !== 0) return 'blocked';
  const them = side ^ BORDER;
  const attacked = isAttacked(position, king + step, them) || isAttacked(position, king + 2 * step, them);
  return attacked ? 'attacked' : null;
}

/** Adds the legal ways to castle, for a side that is not in check, and returns the new end. */
export function addCastling(position: Position, out: Int32Array, start: number): number {
  if (!position.castling) return start;
  const king = position.kings[position.turn]!;
  let count = start;
  if (!castlingObstacle(position, 0)) out[count++] = king | ((king + 2) << 8) | CASTLE;
  if (!castlingObstacle(position, 1)) out[count++] = king | ((king - 2) << 8) | CASTLE;
  return count;
}

/** Writes the legal moves from `out[start]`, and returns their end. */
export function generateLegalMoves(position: Position, out: Int32Array, start: number): number {
  const end = generateMoves(position, out, start);
  if (!position.variant.check || end === start) return end;
  const us = position.turn;
  const king = position.kings[us]!;
  const checked = isAttacked(position, king, us ^ BORDER);
  const anyPins = !checked && markPins(position, king);
  if (checked) markAnswers(position, king);

  // Out of check, only a king's step, en passant and a pinned piece leaving whole can expose the king.
  let count = start;
  for (let n = start; n < end; n++) {
    const move = out[n]!;
    const from = originOf(move);
    if (checked && from !== king && !answers[targetOf(move)] && !(move & EN_PASSANT)) continue;
    if (checked || move & EN_PASSANT || (anyPins && pinned[from] && !(move & SPLITS))) {
      if (!keepsKingSafe(position, move)) continue;
    } else if (from === king && isAttacked(position, targetOf(move), us ^ BORDER)) continue;
    out[count++] = move;
  }
  if (anyPins) pinned.fill(0);
  return checked ? count : addCastling(position, out, count);
}

/** Several times faster than `Array.from`. */
function listed(count: number): number[] {
  const moves: number[] = [];
  for (let n = 0; n < count; n++) moves.push(scratch[n]!);
  return moves;
}

export const legalMoves = (position: Position): number[] => listed(generateLegalMoves(position, scratch, 0));

/** The moves that the pieces could make if check did not matter. */
export const movesIgnoringCheck = (position: Position): number[] =>
  listed(generateMoves(position, scratch, 0));

export const hasLegalMove = (position: Position): boolean => generateLegalMoves(position, scratch, 0) > 0;

/** The en passant square if such a capture is legal, or else 0. */
export const legalEnPassant = (position: Position): number =>
  position.enPassant && legalMoves(position).some((move) => move & EN_PASSANT) ? position.enPassant : 0;
