import { parseFen } from '../../src/engine/board/fen.js';
import { variantOf } from '../../src/engine/variants/index.js';

/** The value of a result that the test expects to be accepted. */
export function must(result) {
  if (!result.ok) throw new Error(`Refused: ${result.reason}`);
  return result.value;
}

export const positionOf = (variant, fen = variantOf(variant).startFen) =>
  must(parseFen(variantOf(variant), fen));
