import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { verifiedWords } from '../../src/cli/offline/dice-record-faults.js';
import { recordRefusalWords } from '../../src/cli/offline/record-faults.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { deckHashesOf } from '../../src/engine/record/deck-hashes.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { currentHouse, startGame } from '../../src/engine/rules/start.js';
import { endGame } from '../../src/engine/rules/turn.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { must } from '../support/board.js';
import { playOut } from '../support/whole-game.js';

const variant = variantOf('skirmish');
const ownDecks = { white: STANDARD_DECK, black: STANDARD_DECK.toReversed() };
const pgnOf = (state, log = []) =>
  makePgn(state, log, { event: 'Test', date: new Date(0), white: 'W', black: 'B' });
const read = (pgn) => must([...readPgn(pgn)][0]);
const begun = (seed, decks = ownDecks) => must(startGame({ variant, seed, ownDecks: decks })).state;
/** No card has been drawn, so only the hashes can tell of a change. */
const unplayed = pgnOf(endGame(begun('seed'), { winner: null, ending: 'aborted' }));

function verdictOn(pgn, edit = (_) => {}) {
  const game = read(pgn);
  edit(game.tags);
  const verified = verifyGame(game);
  return verified.ok ? verifiedWords(verified.value) : recordRefusalWords(verified.reason);
}
const replacing = (tag, old, put) => (tags) => tags.set(tag, tags.get(tag).replace(old, put));
const removing =
  (...names) =>
  (tags) =>
    names.map((name) => tags.delete(name));
const swapping =
  (...ends) =>
  (tags) => {
    for (const end of ends) {
      const white = tags.get(`White${end}`);
      tags.set(`White${end}`, tags.get(`Black${end}`)).set(`Black${end}`, white);
    }
  };

test('a list is committed to as the manual says, from the start, and like lists have unlike hashes', () => {
  const { white, black } = deckHashesOf(begun('seed'));
  const list = read(unplayed).tags.get('WhiteDeck');
  expect(white).toBe(createHash('sha256').update(`seed white ${list}`).digest('hex'));
  expect(pgnOf(begun('seed'))).toContain(`[WhiteDeckHash "${white}"]\n[BlackDeckHash "${black}"]`);
  expect(verdictOn(unplayed)).toContain(`${white} for White's deck and ${black} for Black's`);
  const alike = { white: STANDARD_DECK, black: STANDARD_DECK };
  const hashes = ['one', 'two'].flatMap((seed) => Object.values(deckHashesOf(begun(seed, alike))));
  expect(new Set(hashes).size).toBe(4);
});

test.each([
  ['another card', replacing('BlackDeck', 'longbow', 'sunder'), /^Black's deck list was changed[^']*$/],
  [
    'another power',
    replacing('WhiteDeck', 'whetstone:2:2', 'whetstone:2:3'),
    /^White's deck list was changed/,
  ],
  ['another order', replacing('WhiteDeck', /^(\S+) (\S+)/, '$2 $1'), /^White's deck list was changed[^']*$/],
  ['another hash', replacing('BlackDeckHash', /.$/, 'x'), /^Black's deck list was changed/],
  ['the lists swapped', swapping('Deck'), /lists were swapped/],
  ['the lists and hashes swapped', swapping('Deck', 'DeckHash'), /lists were swapped/],
  ['one list removed', removing('BlackDeck'), /no BlackDeck tag/],
  ['both lists removed', removing('WhiteDeck', 'BlackDeck'), /no WhiteDeck tag/],
  ['one hash removed', removing('BlackDeckHash'), /no BlackDeckHash tag/],
  ['both hashes removed', removing('WhiteDeckHash', 'BlackDeckHash'), /no WhiteDeckHash tag/],
])('a record with %s is refused', (_, edit, cause) => {
  expect(verdictOn(unplayed, edit)).toMatch(cause);
});

test('a record states two lives, and verifies only with the lives that it was played with', () => {
  const [one, two] = [1, 2].map((lives) => {
    const { state, log } = playOut('skirmish', 1, {
      opening: { fen: 'qq1k1q/6/6/6/6/6/6/Q1K1QQ w - - 0 1', house: currentHouse(variant, false, lives) },
    });
    expect(state.table.outcome.ending).toBe('king-destroyed');
    return pgnOf(state, log);
  });
  expect([one.includes('Lives'), two.includes('[Lives "2"]')]).toEqual([false, true]);
  expect(verdictOn(two)).toContain('Verified');
  expect(verdictOn(two, removing('Lives'))).toMatch(/^move \d+.*over/);
  expect(verdictOn(one, (tags) => tags.set('Lives', '2'))).toContain('both kings stand');
  expect(verdictOn(two, (tags) => tags.set('Lives', '3'))).toContain('not 1 or 2');
});
