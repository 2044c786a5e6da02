import { attemptsOf, playedOut } from '../../src/study/puzzles/solving.js';
import { tapOut } from './taps.js';

/** The solver's actions, each with the view in which it is taken. */
export function stepsOf(puzzle) {
  const { before } = playedOut(puzzle);
  const attempts = attemptsOf(puzzle);
  return attempts.flatMap(({ color, action }, n) =>
    color === attempts[0].color ? { view: before[n], action } : [],
  );
}

/** Taps out a puzzle's solution on its private board, and gives the last answer. */
export async function solve(person, board, puzzle) {
  for (const { view, action } of stepsOf(puzzle)) board = await tapOut(person, board, view, action);
  return board;
}
