import { expect, test } from 'vitest';
import { makeFen } from '../../src/engine/board/fen.js';
import { perft } from '../../src/engine/board/perft.js';
import cases from '../cases/perft.json';
import { positionOf } from '../support/board.js';

test.each(cases)('$variant: $about', ({ variant, fen, counts }) => {
  const position = positionOf(variant, fen);
  const affordable = counts.filter((count) => count < 5e6);
  expect(affordable.map((_, depth) => perft(position, depth + 1))).toEqual(affordable);
  expect(makeFen(position)).toBe(fen);
});
