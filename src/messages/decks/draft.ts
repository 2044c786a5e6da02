import { makeDeckCode, parseDeckCode } from '../../engine/cards/deck-code.js';
import { DECK_SIZE, limitOf } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { copiesIn } from '../../engine/vocabulary.js';
import type { DeckRef } from '../../games/decks/deck-keeping.js';
import { type Deck, isKept } from '../../games/decks/decks.js';
import { cardNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import type { Id } from '../controls.js';

/** A deck being built. It travels in the ids of its controls, so a repeated or old tap cannot spoil it. */
export interface Draft {
  cards: readonly CardId[];
  /** The kept deck that it is a change to. */
  base: DeckRef | null;
}

/** Room to add a few cards before choosing which must go, in a code that still fits in an id. */
const MAX_DRAFT = DECK_SIZE + 10;
const NO_BASE = 'new';

export const draftOf = (deck: Deck): Draft => ({ cards: deck.cards, base: isKept(deck) ? deck : null });

export const makeRef = ({ id, revision }: DeckRef): string => `${id}=${revision}`;

export function parseRef(text: string): DeckRef | null {
  const [, id, revision] = /^(\w{1,10})=(\d{1,6})$/.exec(text) ?? [];
  return id ? { id, revision: Number(revision) } : null;
}

export const draftId = (handler: string, { cards, base }: Draft, ...more: Id): Id => [
  handler,
  makeDeckCode(cards).replaceAll('-', ''),
  base ? makeRef(base) : NO_BASE,
  ...more,
];

/** Reads the first two arguments of a `draftId`. */
export function draftIn([code = '', base = '']: string[]): Draft | null {
  const cards = parseDeckCode(code);
  return cards.ok ? { cards: cards.value, base: parseRef(base) } : null;
}

/** The draft with one more or one fewer of a card if that can be, and the words for what happened. */
export function stepped(draft: Draft, id: CardId, isMore: boolean): { draft: Draft; news: string } {
  const { cards } = draft;
  const card = cardNoun(id);
  const limit = limitOf(id);
  const copies = copiesIn(cards, id);
  if (isMore && copies >= limit) return { draft, news: say('deck-at-limit', { card, limit }) };
  if (isMore && cards.length >= MAX_DRAFT) return { draft, news: say('deck-too-full', { card }) };
  if (!isMore && copies === 0) return { draft, news: say('deck-none-to-remove', { card }) };
  const after = isMore ? [...cards, id] : cards.toSpliced(cards.indexOf(id), 1);
  return {
    draft: { ...draft, cards: after },
    news: say(isMore ? 'deck-added' : 'deck-removed', { card, copies: copiesIn(after, id), limit }),
  };
}
