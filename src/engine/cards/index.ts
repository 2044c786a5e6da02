import type { CardId } from '../state/action.js';
import type { HouseValues, Table } from '../state/table.js';
import { type CardDefinition, type CardFace, powerIn } from './card.js';
import * as all from './deck/all.js';

const KINDS = ['equip', 'field', 'action'];

export const CARDS: readonly CardDefinition[] = Object.values(all).sort(
  (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.id.localeCompare(b.id, 'en'),
);

const byId = new Map(CARDS.map((card) => [card.id, card]));

export const isCardId = (id: string): boolean => byId.has(id);

/** For an id that has already been checked. */
export function cardOf(id: CardId): CardDefinition {
  const card = byId.get(id);
  if (!card) throw new Error('The game holds a card that this Knook does not know');
  return card;
}

export const cardName = (id: CardId): string => cardOf(id).name;

export const currentDeck = (): HouseValues['deck'] =>
  CARDS.map(({ id, copies, power = 0 }) => ({ id, copies, power }));

/** The card with the values of this game, or with today's for null. */
export function cardFace(table: Table | null, id: CardId): CardFace {
  const card = cardOf(id);
  const { name, kind, emblem } = card;
  const copies = table?.house?.deck.find((entry) => entry.id === id)?.copies ?? card.copies;
  return { id, name, kind, emblem, copies, text: card.text.replaceAll('{n}', String(powerIn(table, card))) };
}

export const deckFaces = (table: Table | null): CardFace[] =>
  (table?.house?.deck ?? CARDS).map(({ id }) => cardFace(table, id));
