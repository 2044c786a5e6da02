import { gainOf, losesMaterial } from '../../src/computer/alpha-beta/exchange.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { MAX_MOVES } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';
import { checksFirst, generateReplies } from './proofs/checks.js';

const moves = new Int32Array(2 * MAX_MOVES);
const LONGEST = 7;

/**
 * A move that seems to win `need` in material by captures and at most `checks` checks: a guess, at a small part of
 * the cost of a real search. It is 0 if there is none, and 1 if no move is needed.
 */
export function quickGain(position: Position, need: number, checks: number, ply = 0, top = 0): number {
  const isChecked = isInCheck(position);
  if ((need <= 0 && !isChecked) || ply >= LONGEST) return Number(need <= 0);
  const end = generateReplies(position, moves, top);
  const mayCheck = checks > 0 && ply % 2 === 0;
  const checksEnd = mayCheck ? checksFirst(position, moves, top, end) : top;
  for (let n = top; n < end; n++) {
    const move = moves[n];
    const gain = gainOf(position, move);
    const isCheck = n < checksEnd;
    if (!isChecked && !isCheck && (gain < need || losesMaterial(position, move))) continue;
    position.make(move);
    const wins = !quickGain(position, gain - need + 1, checks - Number(mayCheck), ply + 1, end);
    position.undo(move);
    if (wins) return move;
  }
  return 0;
}
