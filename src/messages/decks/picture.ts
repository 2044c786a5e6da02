import { inDeckOrder } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { copiesIn } from '../../engine/vocabulary.js';
import { cardName } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import type { PictureOrder } from '../message.js';

export function deckPictureOrder(name: string, cards: readonly CardId[]): PictureOrder {
  const list = [...new Set(inDeckOrder(cards))]
    .map((id) => `${copiesIn(cards, id)} ${cardName(id)}`)
    .join(', ');
  return {
    kind: 'deck',
    names: [name, say('deck-picture-title')],
    cards,
    alt: say('deck-picture-alt', { count: cards.length, list }),
  };
}
