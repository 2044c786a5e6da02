import { BORDER, PAWN, WHITE } from '../../engine/board/cell.js';
import { FIRST_PIECE, STAGES } from './shape.js';

// Which rows of weights a position uses.

export const stageOf = (parts: number): number => Math.min(STAGES - 1, (parts - 1) >> 3);

const [ROLES, PAIRS] = [6, 15];
export const KINDS = ROLES + PAIRS;
const PART_ON_SQUARE = FIRST_PIECE;
/** The rows from here on apply only where pieces combine, so a network for chess can start one for Chessplus. */
export const ROWS_WITHOUT_PAIRS = PART_ON_SQUARE + 2 * ROLES * 64;
const PART_ON_RANK = ROWS_WITHOUT_PAIRS;
const PAIR = PART_ON_RANK + 2 * ROLES * 8;
const PAIR_ON_RANK = PAIR + 2 * PAIRS;
const PAIR_ON_SQUARE = PAIR_ON_RANK + 2 * PAIRS * 8;
export const ROWS = PAIR_ON_SQUARE + 2 * 2 * 64;

/** A cell in one byte: its side, and three bits for each part's role. */
export const pieceOf = (cell: number): number => (cell & 31) | ((cell >> 12) & 224);

/** The same piece as `side` sees it, whose own are always white. */
export const pieceSeenBy = (side: number, piece: number): number => (side === WHITE ? piece : piece ^ BORDER);

/** What to XOR a square from 0 to 63 with, so that `side` plays up the board with its king on the left half. */
export const turnFor = (side: number, king: number): number => (side === WHITE ? 0 : 56) | (king & 4 ? 7 : 0);

/** By role code, from king to pawn. The pikeman has none. */
const PLACES = [-1, 0, 1, 2, 3, 4, -1, 5];

/** The rows that a piece adds, with both it and its square as one side sees them. None if there is no such piece. */
export function rowsOf(piece: number, square: number, pairs: boolean): number[] {
  const theirs = (piece & BORDER) - WHITE;
  const parts = (piece >> 5 ? [(piece >> 2) & 7, piece >> 5] : [piece >> 2]).map((role) => PLACES[role]!);
  const [first = 0, second] = parts;
  const isPair = pairs && second !== undefined && first > 0 && second >= first;
  if (theirs >> 1 || first < 0 || (second !== undefined && !isPair)) return [];
  const rank = square >> 3;
  const rows = parts.map((part) => PART_ON_SQUARE + (theirs * ROLES + part) * 64 + square);
  if (!pairs) return rows;
  rows.push(...parts.map((part) => PART_ON_RANK + (theirs * ROLES + part) * 8 + rank));
  if (!isPair) return rows;
  const pair = theirs * PAIRS + (second * (second - 1)) / 2 + first - 1;
  const kind = 2 * theirs + Number(piece >> 5 === PAWN);
  return [...rows, PAIR + pair, PAIR_ON_RANK + pair * 8 + rank, PAIR_ON_SQUARE + kind * 64 + square];
}
