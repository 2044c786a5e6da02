import './later-cards.js';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARDS } from '../../src/engine/cards/index.js';
import { checkDeck } from '../../src/engine/cards/legal-deck.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { pgnOf } from '../../src/games/play/export.js';
import { decode, decodePackedLog, isPacked } from '../../src/store/codec.js';
import { must } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const linesOf = (name) =>
  readFileSync(new URL(`../fixtures/format-2-club/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const stored = new Map(linesOf('backup').map(({ key, value }) => [key, value]));

function recorded(id) {
  const fields = stored.get(`game:${id}`);
  const text = fields[fields.indexOf('json') + 1];
  const log = isPacked(text)
    ? decodePackedLog(text, id)
    : (stored.get(`log:${id}`) ?? []).map((entry) => decode('logEntry', entry, id));
  return { game: decode('game', text, id), log };
}

test.each(['volley', 'plunder'])('released games that played %s export and verify as before', (card) => {
  const games = linesOf('games').filter(({ record }) => record?.includes(`%card ${card}`));
  expect(games.length).toBeGreaterThan(0);
  const moves = (record) => record.slice(record.indexOf('\n\n'));
  for (const { id, record, phase } of games) {
    expect(moves(pgnOf(recorded(id)))).toBe(moves(record));
    if (phase === 'over') must(verifyGame(must([...readPgn(record)][0])));
  }
});

test.each([
  [1, 0],
  [2, 1],
])('by rules %d, Volley draws %d', (rules, drawn) => {
  const game = new DiceGame('Ra1 pa5');
  expect(game.table.opening.rules).toBe(2);
  game.table.opening.rules = rules;
  game.play('volley', 'a5');
  expect(game.view.hand).toHaveLength(drawn);
});

test('no new deck holds the retired card', () => {
  expect(CARDS.map(({ id }) => id)).not.toContain('plunder');
  expect(checkDeck(['plunder', ...STANDARD_DECK.slice(1)]).reason).toMatchObject({ card: 'plunder' });
});
