import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARDS, cardFace } from '../../src/engine/cards/index.js';
import { DICE_TABLE, makeDice } from '../../src/engine/dice/dice-table.js';
import { capitalize } from '../../src/engine/vocabulary.js';

const rulebook = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');

test("the rulebook has today's dice and cards", () => {
  const rows = [
    ...Object.entries(DICE_TABLE).map(
      ([role, { attack, defence }]) => `| ${capitalize(role)} | ${makeDice(attack)} | ${makeDice(defence)} |`,
    ),
    ...CARDS.map(({ id }) => cardFace(null, id)).map(
      ({ name, copies, kind, text }) => `| ${name} | ${copies} | ${kind} | ${text} |`,
    ),
  ];
  expect(rows.filter((row) => !rulebook.includes(row))).toEqual([]);
});
