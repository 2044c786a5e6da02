import { expect, test } from 'vitest';
import { intervalOf, sequentialTest } from '../../scripts/arena/pairs.js';
import { seededRandom } from '../../src/computer/levels.js';

function verdictAt(score, seed) {
  const random = seededRandom(seed);
  const pairs = [];
  for (;;) {
    pairs.push((Number(random() < score) + Number(random() < score)) / 2);
    const verdict = sequentialTest(pairs, 0, 70);
    if (verdict) return verdict;
  }
}

test.each([
  [0.5, 'failed'],
  [0.6, 'passed'],
])('at a true score of %d, nine sequential tests in ten have %s', (score, verdict) => {
  const verdicts = Array.from({ length: 100 }, (_, seed) => verdictAt(score, seed));
  expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThanOrEqual(90);
});

test('a few won pairs prove nothing', () => {
  expect(sequentialTest([1, 1], 0, 70)).toBeNull();
  expect(intervalOf([1, 1])[0]).toBeLessThan(0.5);
});
