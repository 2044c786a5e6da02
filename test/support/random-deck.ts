import { CARDS } from '../../src/engine/cards/index.js';
import { DECK_SIZE, inDeckOrder } from '../../src/engine/cards/legal-deck.js';

/** A deck drawn from every copy that the limits allow. `random` is seeded, and gives numbers from 0 up to 1. */
export function randomLegalDeck(random) {
  const left = CARDS.flatMap(({ id, limit }) => Array(limit).fill(id));
  return inDeckOrder(
    Array.from({ length: DECK_SIZE }, () => left.splice(Math.floor(random() * left.length), 1)[0]),
  );
}
