import { inDeckOrder } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { copiesIn, counted } from '../../engine/vocabulary.js';
import { cardName } from '../../words/card-faces.js';
import type { PictureOrder } from '../message.js';

export function deckPictureOrder(name: string, cards: readonly CardId[]): PictureOrder {
  const list = [...new Set(inDeckOrder(cards))]
    .map((id) => `${copiesIn(cards, id)} ${cardName(id)}`)
    .join(', ');
  return {
    kind: 'deck',
    names: [name, 'Your deck'],
    cards,
    alt: `A deck of ${counted(cards.length, 'card')}${list && `: ${list}`}.`,
  };
}
