import { DECK_SIZE, type DeckFault } from '../engine/cards/legal-deck.js';
import { cardNoun } from './nouns.js';
import { type Phrase, phrase } from './phrase.js';

/** A sentence about "it", the deck. */
export function deckFault(fault: DeckFault): Phrase {
  if (fault.code === 'wrong-size')
    return phrase('deck-fault-wrong-size', { size: fault.size, needed: DECK_SIZE });
  const card = cardNoun(fault.card);
  return fault.code === 'over-limit'
    ? phrase('deck-fault-over-limit', { card, copies: fault.copies, limit: fault.limit })
    : phrase('deck-fault-unknown-card', { card });
}
