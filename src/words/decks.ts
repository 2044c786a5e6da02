import { cardName } from '../engine/cards/index.js';
import { DECK_SIZE, type DeckFault } from '../engine/cards/legal-deck.js';
import { counted } from '../engine/vocabulary.js';

/** A phrase about "it", the deck. */
export function deckFaultWords(fault: DeckFault): string {
  switch (fault.code) {
    case 'unknown-card':
      return `it has ${cardName(fault.card)}, which is not a card of this Knook`;
    case 'over-limit':
      return `it has ${fault.copies} copies of ${cardName(fault.card)}, and the limit is ${fault.limit}`;
    case 'wrong-size':
      return `it has ${counted(fault.size, 'card')}, and a deck has exactly ${DECK_SIZE}`;
  }
}
