import { type CardFace, powerIn } from '../engine/cards/card.js';
import { CARDS, cardOf, isExtra, isKnownCard } from '../engine/cards/index.js';
import { STANDARD_DECK } from '../engine/cards/standard-deck.js';
import type { CardId } from '../engine/state/action.js';
import type { Table } from '../engine/state/table.js';
import { copiesIn } from '../engine/vocabulary.js';
import { cardNoun } from '../phrases/nouns.js';
import { phraseById } from '../phrases/phrase.js';
import { hasWords, say } from './say.js';

export const cardName = (id: CardId): string => say(cardNoun(id));

/** The card with the rules and values of this game, or with today's for null. */
export function cardFace(table: Table | null, id: CardId): CardFace {
  const card = cardOf(table, id);
  const { kind, emblem, limit, since } = card;
  const key = hasWords(`card-${id}-text-${since}`) ? `card-${id}-text-${since}` : `card-${id}-text`;
  const text = isKnownCard(id) ? say(phraseById(key, { power: powerIn(table, card) })) : '';
  return { id, name: cardName(id), kind, emblem, copies: copiesIn(STANDARD_DECK, id), limit, text };
}

export const extraFaces = (table: Table | null): CardFace[] =>
  CARDS.filter(({ id }) => isExtra(id)).map(({ id }) => cardFace(table, id));

/** The different cards of the standard deck. */
export const deckFaces = (table: Table | null): CardFace[] =>
  [...new Set(STANDARD_DECK)].map((id) => cardFace(table, id));
