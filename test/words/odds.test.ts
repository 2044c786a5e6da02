import { expect, test } from 'vitest';
import { chanceNoun, exactChanceNoun } from '../../src/phrases/nouns.js';
import { oddsText } from '../../src/render/board/marks.js';
import { say } from '../../src/words/say.js';

test.each([
  [0, '0%', '0.00%'],
  [0.00001, '1%', '0.01%'],
  [0.004, '1%', '0.40%'],
  [0.07, '7%', '7.00%'],
  [0.526, '53%', '52.60%'],
  [0.996, '99%', '99.60%'],
  [0.99999, '99%', '99.99%'],
  [0.7 + 0.2 + 0.1, '100%', '100.00%'],
  [1, '100%', '100.00%'],
])('a chance of %d is %s in words and pictures, and %s when looked up', (chance, whole, exact) => {
  expect([say(chanceNoun(chance)), oddsText(chance), say(exactChanceNoun(chance))]).toEqual([
    whole,
    whole,
    exact,
  ]);
});
