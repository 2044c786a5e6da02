import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { USUAL_MOVES } from '../../src/words/variants.js';

test.each(VARIANTS)('menus give the length of $name that the manual measured', ({ id, name }) => {
  const row = new RegExp(`^\\| ${name} \\|.* \\d+, (\\d+) \\|`, 'm');
  const [, turns] = row.exec(readFileSync('docs/balance.md', 'utf8'));
  expect(USUAL_MOVES[id]).toBe(5 * Math.round(turns / 2 / 5));
});
