import type { ReadyDeck } from '../engine/cards/ready-decks.js';
import { say } from './say.js';

/** A saved deck has the name that its owner gave it. */
export const deckName = (deck: ReadyDeck | { name: string }): string =>
  'name' in deck ? deck.name : say(`deck-ready-${deck.id}`);

export const deckPlan = ({ id }: ReadyDeck): string => say(`deck-ready-${id}-plan`);
