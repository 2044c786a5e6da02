import { expect, test } from 'vitest';
import { analyse } from '../../src/computer/alpha-beta/analysis.js';
import { searchForMate } from '../../src/computer/alpha-beta/choice.js';
import { newMemory } from '../../src/computer/alpha-beta/memory.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { hasLegalMove } from '../../src/engine/board/legal.js';
import { COMBINE } from '../../src/engine/board/move.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { positionOf } from '../support/board.js';

function moveOf(position, level, seed) {
  const budget = { level: LEVELS[level - 1], random: seededRandom(seed), deadline: Number.POSITIVE_INFINITY };
  return searchForMate(position, '', { ...budget, steps: level === 5 ? 20_000 : 6000 }, newMemory(16)).move;
}

function choicesIn(fen, level, seeds) {
  const position = positionOf('chess', fen);
  const moves = Array.from({ length: seeds }, (_, seed) => moveOf(position, level, seed));
  return nameMoves(position).flatMap(({ code, san }) => (moves.includes(code) ? san : []));
}

test.each([
  ['when the new piece is taken at once', '1r5k/P7/1r6/8/8/8/7P/7K w - - 0 1'],
  ['when any piece would win', '8/P7/8/7k/8/8/1R6/K7 w - - 0 1'],
  ['when it is lost anyway', '1r5k/P7/1q6/8/8/8/7P/7K w - - 0 1'],
])('no level under-promotes %s', (_, fen) => {
  for (const level of [1, 2, 3, 4, 5])
    expect(choicesIn(fen, level, level < 3 ? 12 : 2).join(' ')).not.toMatch(/=[RBN]/);
});

test.each([
  ['to fork', '8/2q1P1k1/8/8/8/8/PP6/K7 w - - 0 1', 'e8=N+'],
  ['to avoid stalemate', '8/5P1k/5K2/8/8/8/8/8 w - - 0 1', 'f8=R'],
])('level 5 under-promotes %s', (_, fen, san) => {
  expect(choicesIn(fen, 5, 1)).toEqual([san]);
});

test('level 1 takes back, and never gives its queen for a pawn', () => {
  const taken = 'r1bqkbnr/pppp1ppp/2B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4';
  expect(choicesIn(taken, 1, 30).sort()).toEqual(['bxc6', 'dxc6']);
  const choices = choicesIn('r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 3', 1, 100);
  expect(choices.length).toBeGreaterThan(15);
  expect(choices.join(' ')).not.toContain('Qx');
});

test.each([1, 2])('level %d makes pairs, and loses no more than its allowance', (level) => {
  const position = positionOf('chessplus');
  let pairs = 0;
  for (let turn = 0; turn < 20 && hasLegalMove(position); turn++) {
    const move = moveOf(position, level, turn);
    const { moves } = analyse(position, { depth: LEVELS[level - 1].depth, including: move });
    expect(moves[0].score - moves.at(-1).score).toBeLessThanOrEqual(LEVELS[level - 1].slip);
    pairs += Number((move & COMBINE) !== 0);
    position.make(move);
  }
  expect(pairs).toBeGreaterThan(2);
});
