import { checkDeck } from '../../engine/cards/legal-deck.js';
import { READY_DECKS, type ReadyDeck } from '../../engine/cards/ready-decks.js';
import { STANDARD_DECK } from '../../engine/cards/standard-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { deckFault } from '../../phrases/deck-faults.js';
import type { Terms, User } from '../../store/records.js';
import type { Backend } from '../backend.js';
import type { Change } from '../change.js';
import { userOf } from '../people/people.js';
import { Refusal } from '../refusal.js';

export type KeptDeck = User['decks'][number];
export type Deck = ReadyDeck | KeptDeck;

const STANDARD: ReadyDeck = { id: 'standard', cards: STANDARD_DECK };
/** The decks that everybody has. */
export const STOCK_DECKS: readonly ReadyDeck[] = [STANDARD, ...READY_DECKS];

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

export function requireLegal(cards: readonly CardId[], use: 'save' | 'choose' | 'play'): CardId[] {
  const checked = checkDeck(cards);
  if (!checked.ok) throw new Refusal(`deck-cannot-${use}`, { fault: deckFault(checked.reason) });
  return checked.value;
}

/** For whoever makes or accepts a challenge, or joins a tournament: they can still fix a deck that a later limit refuses. */
export async function requireLegalDeck(backend: Backend, userId: string, { decks }: Terms): Promise<void> {
  if (decks !== 'own') return;
  const { chosen } = await deckBoxOf(backend, userId);
  requireLegal(chosen.cards, 'play');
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
