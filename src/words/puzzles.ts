import { type Puzzle, solverMoves } from '../engine/puzzle.js';
import type { View } from '../engine/rules/view.js';
import { pieceOn, rolesIn } from '../engine/state/table.js';
import { standingNoun } from '../phrases/nouns.js';
import { say } from './say.js';

/** "give checkmate in 2 moves" */
export function taskWords(puzzle: Puzzle, start: View): string {
  if (puzzle.goal === 'gain') return say('task-gain');
  if (puzzle.goal !== 'attack') return say('task-mate', { moves: solverMoves(puzzle) });
  const target = pieceOn(start, puzzle.target);
  return say('task-attack', {
    piece: standingNoun({ roles: target ? rolesIn(target) : [], square: puzzle.target }),
  });
}

export function shortTaskWords(puzzle: Puzzle): string {
  if (puzzle.goal === 'attack') return say('task-short-attack', { square: puzzle.target });
  return puzzle.goal === 'gain'
    ? say('task-short-gain')
    : say('task-short-mate', { moves: solverMoves(puzzle) });
}
