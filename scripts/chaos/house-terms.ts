import { setTimeout as sleep } from 'node:timers/promises';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { haveSameCards } from '../../src/games/decks/deck-keeping.js';
import { pgnOf } from '../../src/games/play/export.js';
import { saveDeck, someDeck } from '../../test/support/decks.js';
import type { Table } from './gestures.js';

const PATIENCE = 10_000;

/** The variants take turns. Those with cards have both options, then own decks, two lives and neither. */
export function termsOf(n: number) {
  const { id, cards } = VARIANTS[n % VARIANTS.length];
  const lap = Math.floor(n / VARIANTS.length) % 4;
  return {
    variant: id,
    ...(cards && lap < 2 && { decks: 'own' }),
    ...(cards && lap % 2 === 0 && { lives: 2 }),
  };
}

/** Whether this person has saved `someDeck(n)`, which chooses it. If not, they try to. */
export async function hasSaved({ store }: Table, person, channelId: string, n: number): Promise<boolean> {
  const name = `Deck ${n}`;
  if ((await store.get('user', person.id))?.decks.some((deck) => deck.name === name)) return true;
  await Promise.race([saveDeck(person, channelId, name, someDeck(n)), sleep(PATIENCE, null, { ref: false })]);
  return false;
}

/** Whether a finished game has its terms and the decks that it began with, and verifies against its first post. */
export function isAsAgreed({ game, log }, { terms, deckSeeds }, firstPost: string): boolean {
  const { table, secrets } = game.state;
  if ((table.house?.lives ?? 1) !== (terms.lives ?? 1)) return false;
  if (!terms.decks) return !table.opening.ownDecks;
  const [record] = readPgn(pgnOf({ game, log }));
  const verified = record.ok ? verifyGame(record.value) : record;
  return (
    verified.ok &&
    ['white', 'black'].every(
      (color, index) =>
        haveSameCards(secrets.deckLists[color], someDeck(deckSeeds[index])) &&
        firstPost.includes(verified.value.chance.deckHashes[color]),
    )
  );
}
