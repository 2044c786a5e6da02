import { checkDeck, type DeckFault } from '../../engine/cards/legal-deck.js';
import { READY_DECKS } from '../../engine/cards/ready-decks.js';
import { STANDARD_DECK } from '../../engine/cards/standard-deck.js';
import type { CardId } from '../../engine/state/action.js';
import type { Terms, User } from '../../store/records.js';
import type { Backend } from '../backend.js';
import type { Change } from '../change.js';
import { userOf } from '../people/people.js';
import { EnglishRefusal } from '../refusal.js';

/** A deck that everybody has. */
export interface StockDeck {
  id: string;
  name: string;
  plan: string;
  cards: readonly CardId[];
}
export type KeptDeck = User['decks'][number];
export type Deck = StockDeck | KeptDeck;

const STANDARD: StockDeck = {
  id: 'standard',
  name: 'Standard',
  plan: 'A little of everything. Games without own decks use it.',
  cards: STANDARD_DECK,
};
export const STOCK_DECKS: readonly StockDeck[] = [STANDARD, ...READY_DECKS];

export const isKept = (deck: Deck): deck is KeptDeck => 'revision' in deck;

/** One person's decks. */
export interface DeckBox {
  kept: KeptDeck[];
  chosen: Deck;
}

export const findDeck = (kept: KeptDeck[], id: string | null): Deck | undefined =>
  [...kept, ...STOCK_DECKS].find((deck) => deck.id === id);

export const boxOf = ({ decks, chosenDeck }: User): DeckBox => ({
  kept: decks,
  chosen: findDeck(decks, chosenDeck) ?? STANDARD,
});

export const deckBoxOf = async (backend: Backend, userId: string | null): Promise<DeckBox> =>
  boxOf(await userOf(backend, userId));

/** A deck that the limits refuse. The message is a phrase that says which, and `wayOut` one that says what to do. */
export class DeckRefusal extends EnglishRefusal {
  constructor(
    lead: string,
    readonly why: DeckFault,
    readonly wayOut?: string,
  ) {
    super(lead);
  }
}

export function requireLegal(cards: readonly CardId[], lead: string, wayOut?: string): CardId[] {
  const checked = checkDeck(cards);
  if (!checked.ok) throw new DeckRefusal(lead, checked.reason, wayOut);
  return checked.value;
}

/** For whoever makes or accepts a challenge, or joins a tournament: they can still mend a deck that a later limit refuses. */
export async function requireLegalDeck(backend: Backend, userId: string, { decks }: Terms): Promise<void> {
  if (decks !== 'own') return;
  const { chosen } = await deckBoxOf(backend, userId);
  requireLegal(chosen.cards, 'your chosen deck cannot be played', 'mend it or choose another with `/deck`');
}

/**
 * The list that a person brings to a game, which is the standard one for the computer's `null`.
 * It also stands in for a deck that a later limit refuses, and `isStandIn` says that its owner must be told.
 */
export async function deckToPlay(
  { backend }: Change,
  userId: string | null,
): Promise<{ cards: readonly CardId[]; isStandIn: boolean }> {
  const { cards } = (await deckBoxOf(backend, userId)).chosen;
  return checkDeck(cards).ok ? { cards, isStandIn: false } : { cards: STANDARD_DECK, isStandIn: true };
}
