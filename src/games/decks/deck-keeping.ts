import type { CardId } from '../../engine/state/action.js';
import type { User } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { change } from '../change.js';
import { newId } from '../ids.js';
import { editUser } from '../people/people.js';
import { EnglishRefusal } from '../refusal.js';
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
export const NO_ROOM = `you have ${MAX_DECKS} decks, which is the most that you can keep`;

/** A kept deck as a panel showed it. A later change to its cards makes the panel too old to replace or delete it. */
export type DeckRef = Pick<KeptDeck, 'id' | 'revision'>;

/** The decks after a change, and the one that it was about. */
export interface DeckChange<D extends Deck = KeptDeck> {
  box: DeckBox;
  deck: D;
}

/** A new deck that could be kept in another's place. */
export class DeckClash extends EnglishRefusal {}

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

const isNamed = (deck: Deck, name: string): boolean => deck.name.toLowerCase() === name.toLowerCase();

export function requireDeck(kept: KeptDeck[], id: string): Deck {
  const deck = findDeck(kept, id);
  if (!deck) throw new EnglishRefusal('that deck has been deleted; `/deck` shows those that you have');
  return deck;
}

export function requireKept(kept: KeptDeck[], id: string): KeptDeck {
  const deck = requireDeck(kept, id);
  if (!isKept(deck)) throw new EnglishRefusal('only a deck that you have saved can be changed');
  return deck;
}

function requireFreeName(name: string, others: KeptDeck[], lead: string): void {
  if (!/[^\p{Cf}\s]/u.test(name) || [...name].length > MAX_DECK_NAME)
    throw new EnglishRefusal(`${lead}: its name needs 1 to ${MAX_DECK_NAME} characters`);
  if ([...others, ...STOCK_DECKS].some((other) => isNamed(other, name)))
    throw new EnglishRefusal(`${lead}: another deck has that name; try again with a new one`);
}

export const NOT_SAVED = 'that deck was not saved';

export const chooseDeck = (backend: Backend, actor: Actor, id: string): Promise<DeckChange<Deck>> =>
  editDecks(backend, actor, (user) => {
    const deck = requireDeck(user.decks, id);
    requireLegal(deck.cards, 'that deck cannot be chosen', 'press **Edit** to mend it');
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
    const cards = requireLegal(list, NOT_SAVED);
    let deck = user.decks.find((kept) => isNamed(kept, name) && haveSameCards(kept.cards, cards));
    if (!deck) {
      if (user.decks.length >= MAX_DECKS) throw new DeckClash(`${NOT_SAVED}: ${NO_ROOM}`);
      if (user.decks.some((kept) => isNamed(kept, name)))
        throw new DeckClash(`${NOT_SAVED}: you have one of that name`);
      requireFreeName(name, user.decks, NOT_SAVED);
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
    const cards = requireLegal(list, NOT_SAVED);
    const deck = user.decks.find((kept) => kept.id === id);
    if (deck && haveSameCards(deck.cards, cards)) return deck;
    if (deck?.revision !== revision)
      throw new EnglishRefusal(
        `${NOT_SAVED}: the one that it would replace has been ${deck ? 'changed' : 'deleted'} since you opened this; **Save as new** keeps your work`,
      );
    return Object.assign(deck, { cards, revision: revision + 1 });
  });

export const renameDeck = (backend: Backend, actor: Actor, id: string, name: string): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const deck = requireKept(user.decks, id);
    requireFreeName(
      name,
      user.decks.filter((other) => other !== deck),
      'that deck was not renamed',
    );
    return Object.assign(deck, { name });
  });

/** If it was the chosen deck, the standard one takes its place. */
export const deleteDeck = (backend: Backend, actor: Actor, { id, revision }: DeckRef): Promise<DeckChange> =>
  editDecks(backend, actor, (user) => {
    const deck = requireKept(user.decks, id);
    if (deck.revision !== revision)
      throw new EnglishRefusal(
        'that deck was not deleted, as it has been changed since you opened this; `/deck` shows it as it is',
      );
    user.decks = user.decks.filter((other) => other !== deck);
    if (user.chosenDeck === id) user.chosenDeck = null;
    return deck;
  });
