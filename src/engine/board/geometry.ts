import type { Variant } from '../variants/variant.js';
import { fileOf, makeSquare, rankOf, type Square } from '../vocabulary.js';
import { BORDER, roleCode, WHITE } from './cell.js';
import { farLeapsOf, UP } from './movement.js';

export { UP };

// Every board lies in a 16×16 grid with two cells of border. The grid wraps round, as `& 255`, so that a
// leap of up to four squares never needs a bounds test.
export const GRID = 256;

export const indexAt = (file: number, rank: number): number => (rank + 2) * UP + file + 2;
export const fileAt = (index: number): number => (index & 15) - 2;
export const rankAt = (index: number): number => (index >> 4) - 2;
export const indexOf = (square: Square): number => indexAt(fileOf(square), rankOf(square));
const NAMES = Array.from({ length: GRID }, (_, index) => makeSquare(fileAt(index), rankAt(index)));
export const squareAt = (index: number): Square => NAMES[index]!;
export const forwardOf = (side: number): number => (side === WHITE ? UP : -UP);

/** On a narrower board, a castling king would land on its rook. */
const FILES_TO_CASTLE = 7;

export interface Geometry {
  /** Every square of the board, from a1 along the ranks. */
  squares: Uint8Array;
  names: Square[];
  emptyBoard: Int32Array;
  /** Ranks, by side. */
  pawnRank: Int8Array;
  farRank: Int8Array;
  /** The corner and king's square of each castling right, in FEN's order: K, Q, k, q. */
  castles: { side: number; corner: number; king: number }[];
  /** 1 on the squares where a move can end a castling right. */
  affectsCastling: Uint8Array;
  /** Role codes. */
  promotions: Uint8Array;
  /** The leaps that can attack a square from beyond the next one, and the power that each needs. */
  leapSteps: Int8Array;
  leapPowers: Int32Array;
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
      king: files < FILES_TO_CASTLE ? 0 : indexAt(files >> 1, rank),
    })),
  );
  const affectsCastling = new Uint8Array(GRID);
  for (const { corner, king } of castles) affectsCastling[corner] = affectsCastling[king] = 1;
  const geometry = {
    squares,
    names: Array.from(squares, squareAt),
    emptyBoard,
    pawnRank: Int8Array.of(0, pawnRank, ranks - 1 - pawnRank),
    farRank: Int8Array.of(0, ranks - 1, 0),
    castles,
    affectsCastling,
    promotions: Uint8Array.from(variant.promotions, roleCode),
    ...farLeapsOf(variant.roles),
  };
  geometries.set(variant, geometry);
  return geometry;
}

export const isOnBoard = (variant: Variant, square: Square): boolean =>
  /^[a-z][1-9]\d?$/.test(square) && fileOf(square) < variant.files && rankOf(square) < variant.ranks;

export const squaresOf = (variant: Variant): Square[] => [...geometryOf(variant).names];

/** a1 is dark. */
export const isDark = (square: Square): boolean => (fileOf(square) + rankOf(square)) % 2 === 0;
