import { type Puzzle, type Solution, solverMoves, viewOfSetting } from '../../src/engine/puzzle.js';
import { positionOf } from '../../test/support/board.js';
import { type Dispute, prove } from './lines.js';
import { bestAttack, waysToAttack } from './proofs/attacks.js';

/** A shipped puzzle's solution by today's rules and search. Null if it no longer has one that begins as it did. */
export async function solveAgain(puzzle: Puzzle, isDisputed: Dispute): Promise<Solution | null> {
  const view = viewOfSetting(puzzle);
  if (!view) return null;
  if (puzzle.goal === 'attack')
    return bestAttack(view, puzzle.target, waysToAttack(view).get(puzzle.target) ?? []);
  const mate = puzzle.goal === 'mate' ? solverMoves(puzzle) : 0;
  const line = prove(positionOf(puzzle.variant, puzzle.fen), mate);
  if (line?.moves[0] !== puzzle.moves[0]) return null;
  // An unchanged line has been through the dispute already.
  return String(line.moves) === String(puzzle.moves) || !(await isDisputed(puzzle, line)) ? line : null;
}
