import { BORDER } from '../engine/board/cell.js';
import { generateLegalMoves } from '../engine/board/legal.js';
import { CAPTURE } from '../engine/board/move.js';
import type { Position } from '../engine/board/position.js';

/** How much nearer the side on turn is to its variant's goal than the other, in hundredths of a pawn. */
export function goalLead(position: Position): number {
  const { goal, turn } = position;
  return goal === null ? 0 : goal.pull(position, turn) - goal.pull(position, turn ^ BORDER);
}

/** Whether the side on turn reaches its variant's goal by one move that needs no battle won. Writes from `out[start]`. */
export function reachesGoalAtOnce(position: Position, out: Int32Array, start: number): boolean {
  const { goal, turn } = position;
  if (goal === null) return false;
  const unsure = position.variant.battles ? CAPTURE : 0;
  for (let n = start, end = generateLegalMoves(position, out, start); n < end; n++) {
    const move = out[n]!;
    if (move & unsure) continue;
    position.make(move);
    const winner = position.goalWinner();
    position.undo(move);
    if (winner === turn) return true;
  }
  return false;
}
