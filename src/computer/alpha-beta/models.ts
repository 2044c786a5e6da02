import { BISHOP, KNIGHT, QUEEN, ROOK } from '../../engine/board/cell.js';
import { byCode } from '../../engine/board/movement.js';
import { VALUES } from '../values.js';

const FITTED = [QUEEN, ROOK, BISHOP, KNIGHT];

/** By role code, the chess piece whose weights judge it. Any other officer borrows from the nearest in value. */
export const MODELS = byCode(({ code, kind, value }) => {
  if (kind !== 'officer' || FITTED.includes(code)) return code;
  const gap = (model: number) => Math.abs(VALUES[model]! - value);
  return FITTED.reduce((best, model) => (gap(model) < gap(best) ? model : best));
});
