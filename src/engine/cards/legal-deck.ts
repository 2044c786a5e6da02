import type { CardId } from '../state/action.js';
import { accept, copiesIn, type Result, refuse } from '../vocabulary.js';
import { CARDS, cardOf, isCardId } from './index.js';

export const DECK_SIZE = 30;

export type DeckFault =
  | { code: 'unknown-card'; card: CardId }
  | { code: 'over-limit'; card: CardId; copies: number; limit: number }
  | { code: 'wrong-size'; size: number };

export const limitOf = (id: CardId): number => cardOf(null, id).limit;

const PLACES = new Map(CARDS.map(({ id }, place) => [id, place]));

/** A deck's one written order: equips, field cards, then actions, each by id. */
export const inDeckOrder = (cards: readonly CardId[]): CardId[] =>
  cards.toSorted((a, b) => (PLACES.get(a) ?? PLACES.size) - (PLACES.get(b) ?? PLACES.size));

/** The deck in its written order, or the first thing that is wrong with it. */
export function checkDeck(cards: readonly CardId[]): Result<CardId[], DeckFault> {
  for (const card of new Set(cards)) {
    if (!isCardId(card)) return refuse({ code: 'unknown-card', card });
    const copies = copiesIn(cards, card);
    if (copies > limitOf(card)) return refuse({ code: 'over-limit', card, copies, limit: limitOf(card) });
  }
  return cards.length === DECK_SIZE
    ? accept(inDeckOrder(cards))
    : refuse({ code: 'wrong-size', size: cards.length });
}
