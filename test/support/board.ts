import { parseFen } from '../../src/engine/board/fen.js';
import { startGame } from '../../src/engine/rules/start.js';
import { variantOf } from '../../src/engine/variants/index.js';

/** The value of a result that the test expects to be accepted. */
export function must(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.reason)}`);
  return result.value;
}

export const positionOf = (variant, fen = variantOf(variant).startFen) =>
  must(parseFen(variantOf(variant), fen));

/** A game in play at this position, with any fields of its table replaced. */
export function stateOf(variant, fen, table = {}) {
  const { state } = must(startGame({ variant: variantOf(variant), seed: 'seed', fen }));
  return { ...state, table: { ...state.table, ...table } };
}
