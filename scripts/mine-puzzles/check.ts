import { playTypedMove } from '../../src/engine/notation/read-move.js';
import {
  type LineSolution,
  type Puzzle,
  type Setting,
  type Solution,
  solverMoves,
  viewOfSetting,
} from '../../src/engine/puzzle.js';
import { positionOf } from '../../test/support/board.js';
import { type Dispute, proofEffort, prove } from './lines.js';
import { bestAttack, waysToAttack } from './proofs/attacks.js';
import { onlyWinningMove } from './proofs/gains.js';

/** Defences are often equal, so the shipped ones stand, and each of the solver's moves is proved. */
function isStillTheOnlyWay({ variant, fen, moves }: Setting & LineSolution): boolean {
  const position = positionOf(variant, fen);
  const effort = proofEffort('gain');
  return moves.every((san, place) => {
    const only = place % 2 === 0 ? onlyWinningMove(position, effort) : undefined;
    const played = playTypedMove(position, san);
    return played.ok && (only === undefined || only === played.value.code);
  });
}

/** A shipped puzzle's solution by today's rules and search. Null if it no longer has one that begins as it did. */
export async function solveAgain(puzzle: Puzzle, isDisputed: Dispute): Promise<Solution | null> {
  const view = viewOfSetting(puzzle);
  if (!view) return null;
  if (puzzle.goal === 'attack')
    return bestAttack(view, puzzle.target, waysToAttack(view).get(puzzle.target) ?? []);
  if (puzzle.goal === 'gain') return isStillTheOnlyWay(puzzle) ? puzzle : null;
  const line = prove(positionOf(puzzle.variant, puzzle.fen), solverMoves(puzzle));
  return line && line.moves[0] === puzzle.moves[0] && !(await isDisputed(puzzle, line)) ? line : null;
}
