import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { READY_DECKS } from '../../src/engine/cards/ready-decks.js';
import { DICE_TABLE, makeDice } from '../../src/engine/dice/dice-table.js';
import { capitalize } from '../../src/engine/vocabulary.js';
import { cardName, deckFaces, extraFaces } from '../../src/words/card-faces.js';
import { deckName, deckPlan } from '../../src/words/decks.js';

const PATH = fileURLToPath(new URL('../../docs/rules.md', import.meta.url));
const rulebook = readFileSync(PATH, 'utf8');

const rowOf = (cells) => `| ${cells.join(' | ')} |`;
const listOf = (cards) =>
  [...new Set(cards)].map((id) => `${cards.filter((card) => card === id).length} ${cardName(id)}`).join(', ');

const TABLES = [
  [
    ['Card', 'Copies', 'Limit', 'Kind', 'Effect'],
    deckFaces(null).map(({ name, copies, limit, kind, text }) => [name, copies, limit, kind, text]),
  ],
  [
    ['Extra card', 'Limit', 'Kind', 'Effect'],
    extraFaces(null).map(({ name, limit, kind, text }) => [name, limit, kind, text]),
  ],
  [
    ['Ready deck', 'Plan', 'Cards'],
    READY_DECKS.map((deck) => [deckName(deck), deckPlan(deck), listOf(deck.cards)]),
  ],
];

function withTable(text, [heading, rows]) {
  const start = text.indexOf(rowOf(heading));
  expect(start, rowOf(heading)).toBeGreaterThan(0);
  const table = [rowOf(heading), `|${'---|'.repeat(heading.length)}`, ...rows.map(rowOf)].join('\n');
  return text.slice(0, start) + table + text.slice(text.indexOf('\n\n', start));
}

test("the rulebook has today's dice", () => {
  const rows = Object.entries(DICE_TABLE).map(([role, { attack, defence }]) =>
    rowOf([capitalize(role), makeDice(attack), makeDice(defence)]),
  );
  expect(rows.filter((row) => !rulebook.includes(row))).toEqual([]);
});

test("the rulebook has today's cards, limits and ready decks (vitest's -u rewrites them)", () =>
  expect(TABLES.reduce(withTable, rulebook)).toMatchFileSnapshot(PATH));
