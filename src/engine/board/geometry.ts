import type { Variant } from '../variants/index.js';
import { fileOf, makeSquare, rankOf, type Square } from '../vocabulary.js';
import { BORDER, WHITE } from './cell.js';

// Every board lies in a 16×16 grid with two cells of border, so a leap never needs a bounds test.
export const GRID = 256;
export const UP = 16;

export const indexAt = (file: number, rank: number): number => (rank + 2) * UP + file + 2;
export const fileAt = (index: number): number => (index & 15) - 2;
export const rankAt = (index: number): number => (index >> 4) - 2;
export const indexOf = (square: Square): number => indexAt(fileOf(square), rankOf(square));
const NAMES = Array.from({ length: GRID }, (_, index) => makeSquare(fileAt(index), rankAt(index)));
export const squareAt = (index: number): Square => NAMES[index]!;
export const forwardOf = (side: number): number => (side === WHITE ? UP : -UP);

/** Four straight directions, then four diagonal ones. */
export const DIRECTIONS = Int8Array.of(UP, -UP, 1, -1, UP + 1, UP - 1, -UP + 1, -UP - 1);
export const KNIGHT_LEAPS = Int8Array.of(33, 31, 18, 14, -14, -18, -31, -33);
export const PIKEMAN_LEAPS = Int8Array.of(2 * UP, -2 * UP, 2, -2, UP + 1, UP - 1, -UP + 1, -UP - 1);

export interface Geometry {
  /** Every square of the board, from a1 along the ranks. */
  squares: Uint8Array;
  emptyBoard: Int32Array;
  /** Ranks, by side. */
  pawnRank: Int8Array;
  farRank: Int8Array;
  /** The corner and king's square of each castling right, in FEN's order: K, Q, k, q. */
  castles: { side: number; corner: number; king: number }[];
  /** 1 on the squares where a move can end a castling right. */
  affectsCastling: Uint8Array;
  hasPikemen: boolean;
}

const geometries = new WeakMap<Variant, Geometry>();

export function geometryOf(variant: Variant): Geometry {
  const known = geometries.get(variant);
  if (known) return known;
  const { files, ranks, pawnRank } = variant;
  const squares = Uint8Array.from({ length: files * ranks }, (_, n) =>
    indexAt(n % files, Math.floor(n / files)),
  );
  const emptyBoard = new Int32Array(GRID).fill(BORDER);
  for (const square of squares) emptyBoard[square] = 0;
  const castles = [0, ranks - 1].flatMap((rank, black) =>
    [files - 1, 0].map((file) => ({
      side: WHITE + black,
      corner: indexAt(file, rank),
      king: indexAt(files >> 1, rank),
    })),
  );
  const affectsCastling = new Uint8Array(GRID);
  for (const { corner, king } of castles) affectsCastling[corner] = affectsCastling[king] = 1;
  const geometry = {
    squares,
    emptyBoard,
    pawnRank: Int8Array.of(0, pawnRank, ranks - 1 - pawnRank),
    farRank: Int8Array.of(0, ranks - 1, 0),
    castles,
    affectsCastling,
    hasPikemen: variant.roles.includes('pikeman'),
  };
  geometries.set(variant, geometry);
  return geometry;
}

export const isOnBoard = (variant: Variant, square: Square): boolean =>
  /^[a-z][1-9]\d?$/.test(square) && fileOf(square) < variant.files && rankOf(square) < variant.ranks;

export const squaresOf = (variant: Variant): Square[] => Array.from(geometryOf(variant).squares, squareAt);

/** a1 is dark. */
export const isDark = (square: Square): boolean => (fileOf(square) + rankOf(square)) % 2 === 0;
