import { pieceName } from '../engine/pairs.js';
import { type Puzzle, solverMoves, type Theme } from '../engine/puzzle.js';
import type { View } from '../engine/rules/view.js';
import { pieceOn, rolesIn } from '../engine/state/table.js';
import { counted } from '../engine/vocabulary.js';

/** "give checkmate in 2 moves" */
export function taskWords(puzzle: Puzzle, start: View): string {
  if (puzzle.goal === 'gain') return 'win material';
  if (puzzle.goal !== 'attack') return `give checkmate in ${counted(solverMoves(puzzle), 'move')}`;
  const target = pieceOn(start, puzzle.target);
  return `attack the ${target ? pieceName(rolesIn(target)) : 'piece'} on ${puzzle.target} with the best chance`;
}

export function shortTaskWords(puzzle: Puzzle): string {
  if (puzzle.goal === 'attack') return `attack ${puzzle.target}`;
  return puzzle.goal === 'gain' ? 'win material' : `mate in ${solverMoves(puzzle)}`;
}

export const THEME_WORDS: Record<Theme, string> = {
  combine: 'a combine',
  split: 'a split',
  pair: 'a pair',
  sacrifice: 'a sacrifice',
  quiet: 'a quiet move',
  promotion: 'a promotion',
};
