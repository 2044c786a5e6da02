// The measures behind docs/balance.md.
import { expect, test } from 'vitest';
import { play } from '../../scripts/decks/game.js';
import { cardValues } from '../../scripts/decks/values.js';
import { seededRandom } from '../../src/computer/levels.js';
import { CARDS, isExtra } from '../../src/engine/cards/index.js';
import { checkDeck } from '../../src/engine/cards/legal-deck.js';
import { READY_DECKS } from '../../src/engine/cards/ready-decks.js';
import { byColor } from '../../src/engine/vocabulary.js';

test('the ready decks are legal, and hold every extra card between them', () => {
  expect(READY_DECKS.map(({ cards }) => checkDeck(cards).ok)).toEqual([true, true, true]);
  const held = READY_DECKS.flatMap(({ cards }) => cards);
  expect(CARDS.filter(({ id }) => isExtra(id) && !held.includes(id))).toEqual([]);
});

test('the values planted in made-up games are found, within their intervals', () => {
  const planted = { strong: 0.03, plain: 0, weak: -0.03 };
  const ids = Object.keys(planted);
  const random = seededRandom(1);
  const sumOf = (deck) => deck.reduce((total, id) => total + planted[id], 0);
  const games = Array.from({ length: 3000 }, () => {
    const shuffled = byColor(() => Array.from({ length: 4 }, () => ids[Math.floor(random() * 3)]));
    const score = Number(random() < 0.5 + sumOf(shuffled.white) - sumOf(shuffled.black));
    return { shuffled, drawn: byColor(() => 4), score, luck: 0 };
  });
  for (const [id, { mean, margin }] of cardValues(games, ids)) {
    expect(Math.abs(mean - planted[id])).toBeLessThan(margin);
    expect(margin).toBeLessThan(0.015);
  }
});

test('a seed gives the same game, in which only the forced side plays a card for nothing', async () => {
  const pairing = {
    variant: 'chess2',
    seed: 1,
    decks: byColor(() => Array(30).fill('last-stand')),
    forced: { white: ['last-stand'], black: [] },
    turnLimit: 4,
  };
  const played = await play(pairing);
  expect(played.cards).toEqual({ white: ['last-stand', 'last-stand'], black: [] });
  expect(await play(pairing)).toEqual(played);
});
