import type { CardId } from '../../engine/state/action.js';
import type { User } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { change } from '../change.js';
import { newId } from '../ids.js';
import { editUser } from '../people/people.js';
import { Refusal } from '../refusal.js';
import {
  boxOf,
  type Deck,
  type DeckBox,
  findDeck,
  isKept,
  type KeptDeck,
  requireLegal,
  STOCK_DECKS,
} from './decks.js';

export const MAX_DECKS = 10;
export const MAX_DECK_NAME = 30;

/** A kept deck as a panel showed it. A later change to its cards makes the panel too old to replace or delete it. */
export type DeckRef = Pick<KeptDeck, 'id' | 'revision'>;

/** The decks after a change, and the one that it was about. */
export interface DeckChange<D extends Deck = KeptDeck> {
  box: DeckBox;
  deck: D;
}

/** A new deck that could be kept in another's place. */
export class DeckClash<K extends 'deck-no-room' | 'deck-name-used'> extends Refusal<K> {}

const editDecks = <D extends Deck>(
  backend: Backend,
  actor: Actor,
  edit: (user: User) => D,
): Promise<DeckChange<D>> =>
  change(backend, actor, async (current) => {
    let deck!: D;
    const user = await editUser(current, actor, (edited) => {
      deck = edit(edited);
    });
    return { box: boxOf(user), deck };
  });

export const haveSameCards = (a: readonly CardId[], b: readonly CardId[]): boolean =>
  a.toSorted().join() === b.toSorted().join();

const isNamed = (deck: Deck, name: string): boolean =>
  (isKept(deck) ? deck.name.toLowerCase() : deck.id) === name.toLowerCase();

export function requireDeck(kept: KeptDeck[], id: string): Deck {
  const deck = findDeck(kept, id);
  if (!deck) throw new Refusal('deck-is-deleted');
  return deck;
}

export function requireKept(kept: KeptDeck[], id: string): KeptDeck {
  const deck = requireDeck(kept, id);
  if (!isKept(deck)) throw new Refusal('deck-not-own');
  return deck;
}

function requireFreeName(name: string, others: KeptDeck[], act: 'save' | 'rename'): void {
  if (!/[^\p{Cf}\s]/u.test(name) || [...name].length > MAX_DECK_NAME)
    throw new Refusal('deck-name-length', { act, most: MAX_DECK_NAME });
  if ([...others, ...STOCK_DECKS].some((other) => isNamed(other, name)))
    throw new Refusal('deck-name-taken', { act });
}

export const chooseDeck = (backend: Backend, actor: Actor, id: string): Promise<DeckChange<Deck>> =>
  editDecks(backend, actor, (user) => {
    const deck = requireDeck(user.decks, id);
    requireLegal(deck.cards, 'choose');
    user.chosenDeck = id;
    return deck;
  });

/** Keeps a new deck, and chooses it. Doing so twice keeps it once. */
export const keepDeck = (
  backend: Backend,
  actor: Actor,
  name: string,
  list: readonly CardId[],
): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const cards = requireLegal(list, 'save');
    let deck = user.decks.find((kept) => isNamed(kept, name) && haveSameCards(kept.cards, cards));
    if (!deck) {
      if (user.decks.length >= MAX_DECKS) throw new DeckClash('deck-no-room', { most: MAX_DECKS });
      if (user.decks.some((kept) => isNamed(kept, name))) throw new DeckClash('deck-name-used');
      requireFreeName(name, user.decks, 'save');
      deck = { id: newId(), name, cards, revision: 0 };
      user.decks.push(deck);
    }
    user.chosenDeck = deck.id;
    return deck;
  });

export const overwriteDeck = (
  backend: Backend,
  actor: Actor,
  { id, revision }: DeckRef,
  list: readonly CardId[],
): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const cards = requireLegal(list, 'save');
    const deck = user.decks.find((kept) => kept.id === id);
    if (deck && haveSameCards(deck.cards, cards)) return deck;
    if (deck?.revision !== revision) throw new Refusal(deck ? 'deck-save-changed' : 'deck-save-deleted');
    return Object.assign(deck, { cards, revision: revision + 1 });
  });

export const renameDeck = (backend: Backend, actor: Actor, id: string, name: string): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const deck = requireKept(user.decks, id);
    requireFreeName(
      name,
      user.decks.filter((other) => other !== deck),
      'rename',
    );
    return Object.assign(deck, { name });
  });

/** If it was the chosen deck, the standard one takes its place. */
export const deleteDeck = (backend: Backend, actor: Actor, { id, revision }: DeckRef): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const deck = requireKept(user.decks, id);
    if (deck.revision !== revision) throw new Refusal('deck-delete-changed');
    user.decks = user.decks.filter((other) => other !== deck);
    if (user.chosenDeck === id) user.chosenDeck = null;
    return deck;
  });
