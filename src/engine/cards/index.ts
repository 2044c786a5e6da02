import type { CardId } from '../state/action.js';
import type { HouseValues, Table } from '../state/table.js';
import { capitalize, copiesIn } from '../vocabulary.js';
import { type CardDefinition, type CardFace, powerIn } from './card.js';
import * as all from './deck/all.js';
import { STANDARD_DECK } from './standard-deck.js';
import { whenever } from './targets.js';

const KINDS = ['equip', 'field', 'action'];

export const CARDS: readonly CardDefinition[] = Object.values(all).sort(
  (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.id.localeCompare(b.id, 'en'),
);

const byId = new Map(CARDS.map((card) => [card.id, card]));

export const isCardId = (id: string): boolean => byId.has(id);

/** A finished game may hold a card that is gone from Knook. It is shown by its id, and does nothing. */
const retired = (id: CardId): CardDefinition => ({
  id,
  name: id.split('-').map(capitalize).join(' '),
  kind: 'action',
  text: '',
  emblem: 'M6 3h12v18H6z',
  worth: 0,
  limit: 0,
  aim: whenever(() => false),
  play: () => {},
});

export const cardOf = (id: CardId): CardDefinition => byId.get(id) ?? retired(id);

export const cardName = (id: CardId): string => cardOf(id).name;

export const currentPowers = (): HouseValues['powers'] =>
  Object.fromEntries(CARDS.flatMap(({ id, power }) => (power === undefined ? [] : [[id, power]])));

/** The card with the values of this game, or with today's for null. */
export function cardFace(table: Table | null, id: CardId): CardFace {
  const card = cardOf(id);
  const { name, kind, emblem, limit } = card;
  const copies = copiesIn(STANDARD_DECK, id);
  return {
    id,
    name,
    kind,
    emblem,
    copies,
    limit,
    text: card.text.replaceAll('{n}', String(powerIn(table, card))),
  };
}

/** A card of ours that the standard deck lacks, so that only a deck of one's own can hold it. */
export const isExtra = (id: CardId): boolean => isCardId(id) && !STANDARD_DECK.includes(id);

export const extraFaces = (table: Table | null): CardFace[] =>
  CARDS.filter(({ id }) => isExtra(id)).map(({ id }) => cardFace(table, id));

/** The different cards of the standard deck. */
export const deckFaces = (table: Table | null): CardFace[] =>
  [...new Set(STANDARD_DECK)].map((id) => cardFace(table, id));
