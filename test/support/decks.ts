import { seededRandom } from '../../src/computer/levels.js';
import { makeDeckCode } from '../../src/engine/cards/deck-code.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { randomLegalDeck } from './random-deck.js';

/** Every copy that the limits allow. */
export const ALL_COPIES = CARDS.flatMap(({ id, limit }) => Array(limit).fill(id));

/** A legal deck, the same for each seed. */
export const someDeck = (seed) => randomLegalDeck(seededRandom(seed + 1));

export const loadDeck = (person, channelId, cards) =>
  person.command(channelId, 'deck', { code: makeDeckCode(cards) });

/** Saves a deck through `/deck`, which also chooses it. */
export const saveDeck = async (person, channelId, name, cards) =>
  person.fill(await loadDeck(person, channelId, cards), 'Save', name);
