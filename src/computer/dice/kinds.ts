import { byCode } from '../../engine/board/movement.js';
import { PIECES, type PieceRow } from '../../engine/pieces.js';
import type { Variant } from '../../engine/variants/index.js';
import type { Role } from '../../engine/vocabulary.js';

/** The pieces that the network has learned, in the order of its kinds. */
export const KNOWN: Role[] = [
  'pawn',
  'pikeman',
  'knight',
  'bishop',
  'rook',
  'queen',
  'king',
  'militia',
  'wall',
];

/** A new piece passes for the one of its sort that is nearest in value. */
function likenessOf({ kind, value }: PieceRow): Role {
  const gap = (role: Role) =>
    Math.abs(PIECES[role].value - value) + (PIECES[role].kind === kind ? 0 : 10_000);
  return KNOWN.reduce((best, role) => (gap(role) < gap(best) ? role : best));
}

export const KIND_BY_CODE = byCode((row) => KNOWN.indexOf(likenessOf(row)));

/** The network tells apart a big board, one with pairs and a small one. */
export const boardTypeOf = ({ files, pairs }: Variant): number => (files < 8 ? 2 : Number(pairs));

/** By board type, the scale of the curve from a lead to a winning chance. The network learns its leads to suit. */
export const SCALES = [1100, 1100, 900];
