import { expect, test } from 'vitest';
import { divide } from '../../../src/club/seasons/divisions.js';
import { seededRandom } from '../../../src/computer/levels.js';

/** So many players who have earned each division, from the top, and then the newcomers. */
const playersOf = (earned, newcomers = 0) => [
  ...earned.flatMap((count, above) => Array.from({ length: count }, () => ({ earned: above + 1 }))),
  ...Array.from({ length: newcomers }, () => ({})),
];

test.each([
  [[], 2, [2]],
  [[], 8, [8]],
  [[], 9, [5, 4]],
  [[], 17, [6, 6, 5]],
  [[5, 4], 3, [5, 7]],
  [[8, 4], 0, [8, 4]],
  [[2, 7], 0, [4, 5]],
  [[8, 8], 1, [8, 5, 4]],
  [[5, 5, 5], 0, [7, 8]],
  [[4, 4], 0, [8]],
])('those who earned %j, with %i newcomers, make divisions of %j', (earned, newcomers, sizes) => {
  expect(divide(playersOf(earned, newcomers)).map(({ length }) => length)).toEqual(sizes);
});

test('everyone gets one division of 4 to 8, and nobody is below someone who earned less', () => {
  const random = seededRandom(1);
  for (let count = 9; count <= 64; count++) {
    const players = Array.from({ length: count }, () => ({ earned: Math.floor(9 * random()) || undefined }));
    const divisions = divide(players);
    const order = divisions.flat().map(({ earned = divisions.length }) => earned);
    expect(divisions.filter(({ length }) => length < 4 || length > 8)).toEqual([]);
    expect([new Set(divisions.flat()).size, order]).toEqual([count, order.toSorted()]);
  }
});
