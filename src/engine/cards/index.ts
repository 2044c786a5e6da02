import type { CardId } from '../state/action.js';
import type { HouseValues, Table } from '../state/table.js';
import type { CardDefinition } from './card.js';
import { DEFINITIONS } from './definitions.js';
import { STANDARD_DECK } from './standard-deck.js';
import { whenever } from './targets.js';

const KINDS = ['equip', 'field', 'action'];

const sinceOf = (card: CardDefinition): number => card.since ?? 1;

/** The version of the rules that a new game is played by. */
export const RULES_VERSION = Math.max(...DEFINITIONS.map(sinceOf));

/** Each version's cards by id. Of two with one id, a map keeps the later. */
const BY_VERSION = Array.from({ length: RULES_VERSION + 1 }, (_, version) => {
  const known = DEFINITIONS.filter((card) => sinceOf(card) <= version);
  return new Map(known.toSorted((a, b) => sinceOf(a) - sinceOf(b)).map((card) => [card.id, card]));
});
const latest = BY_VERSION[RULES_VERSION] ?? new Map<CardId, CardDefinition>();

const cardsOf = (rules: number): CardDefinition[] =>
  [...(BY_VERSION[rules] ?? latest).values()]
    .filter(({ retired }) => !retired)
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.id.localeCompare(b.id, 'en'));

/** The cards of a new game. */
export const CARDS: readonly CardDefinition[] = cardsOf(RULES_VERSION);

/** Whether any version of the rules has this card. */
export const isKnownCard = (id: string): boolean => latest.has(id);

/** Whether a new deck may hold it. */
export const isCardId = (id: string): boolean => isKnownCard(id) && !latest.get(id)?.retired;

/** Stands for a card that is unseen, or that this Knook does not have. It does nothing. */
const blank = (id: CardId): CardDefinition => ({
  id,
  kind: 'action',
  emblem: 'M6 3h12v18H6z',
  worth: 0,
  limit: 0,
  aim: whenever(() => false),
  play: () => {},
});

/** The card by the rules of this game, or by today's for null. */
export const cardOf = (table: Pick<Table, 'opening'> | null, id: CardId): CardDefinition =>
  ((table && BY_VERSION[table.opening.rules]) ?? latest).get(id) ?? blank(id);

export const powersOf = (rules: number): HouseValues['powers'] =>
  Object.fromEntries(cardsOf(rules).flatMap(({ id, power }) => (power === undefined ? [] : [[id, power]])));

/** A card of ours that the standard deck lacks, so that only a deck of one's own can hold it. */
export const isExtra = (id: CardId): boolean => isCardId(id) && !STANDARD_DECK.includes(id);
