import { CARDS, isKnownCard } from '../cards/index.js';
import type { GameOpening } from '../rules/start.js';
import type { CardId } from '../state/action.js';
import type { GameState, HouseValues } from '../state/table.js';
import { accept, type ByColor, type Result, refuse } from '../vocabulary.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

type Powers = HouseValues['powers'];

const MAX_CARDS = 500;

export const DECK_TAGS: ByColor<string> = { white: 'WhiteDeck', black: 'BlackDeck' };

/** `id:copies:power` for each run of like cards, as the shuffle starts from this order. */
export function makeDeckText(deck: readonly CardId[], powers: Powers): string {
  const runs: { id: CardId; copies: number }[] = [];
  for (const id of deck) {
    const run = runs.at(-1);
    if (run?.id === id) run.copies++;
    else runs.push({ id, copies: 1 });
  }
  return runs.map(({ id, copies }) => `${id}:${copies}${powers[id] ? `:${powers[id]}` : ''}`).join(' ');
}

/** Players' own decks are secret until the game is over. Until then their sizes and the cards' powers stand in. */
export function makeDeckTags({ table, secrets: { deckLists } }: GameState): Record<string, string> {
  const powers = table.house?.powers ?? {};
  const { white, black } = deckLists;
  if (!table.opening.ownDecks) return { Deck: makeDeckText(white, powers) };
  if (table.outcome)
    return { [DECK_TAGS.white]: makeDeckText(white, powers), [DECK_TAGS.black]: makeDeckText(black, powers) };
  return {
    DeckSizes: `${white.length} ${black.length}`,
    Powers: Object.entries(powers)
      .map((entry) => entry.join(':'))
      .join(' '),
  };
}

export const wordsOf = (tag: string | undefined): string[] => tag?.split(' ').filter(Boolean) ?? [];

/** Reads one deck, and notes its cards' powers in `powers`. */
function parseDeck(
  tags: Map<string, string>,
  tag: string,
  powers: Powers,
): Result<CardId[], DiceRecordRefusal> {
  if (!tags.has(tag)) return refuse({ code: 'missing-deck-tag', tag });
  const deck: CardId[] = [];
  for (const word of wordsOf(tags.get(tag))) {
    const [, id = '', copies, power] = /^([a-z-]+):(\d{1,3})(?::(\d\d?))?$/.exec(word) ?? [];
    if (!isKnownCard(id)) return refuse({ code: 'bad-deck-tag', tag, word });
    if (power || id in powers) powers[id] = Number(power ?? 0);
    deck.push(...Array<CardId>(Number(copies)).fill(id));
    if (deck.length > MAX_CARDS) return refuse({ code: 'deck-too-large', tag, limit: MAX_CARDS });
  }
  return accept(deck);
}

type Decks = Pick<GameOpening, 'deck' | 'ownDecks'>;

/** With no seed the cards that are drawn do not matter, so any card fills a secret deck. */
function parseSecretDecks(tags: Map<string, string>, powers: Powers): Result<Decks, DiceRecordRefusal> {
  const text = tags.get('DeckSizes') ?? '';
  const sizes = /^(\d{1,3}) (\d{1,3})$/.exec(text)?.slice(1).map(Number);
  if (!sizes) return refuse({ code: 'bad-deck-sizes', text });
  if (Math.max(...sizes) > MAX_CARDS)
    return refuse({ code: 'deck-too-large', tag: 'DeckSizes', limit: MAX_CARDS });
  for (const word of wordsOf(tags.get('Powers'))) {
    const [, id = '', power] = /^([a-z-]+):(\d\d?)$/.exec(word) ?? [];
    if (!isKnownCard(id)) return refuse({ code: 'bad-power', word });
    powers[id] = Number(power);
  }
  const [white = [], black = []] = sizes.map((size) => Array<CardId>(size).fill(CARDS[0]?.id ?? ''));
  return accept({ ownDecks: { white, black } });
}

/** The decks that a record states, if any. The powers that it states are noted in `powers`. */
export function parseDeckTags(tags: Map<string, string>, powers: Powers): Result<Decks, DiceRecordRefusal> {
  if (tags.has(DECK_TAGS.white) || tags.has(DECK_TAGS.black)) {
    const white = parseDeck(tags, DECK_TAGS.white, powers);
    if (!white.ok) return white;
    const black = parseDeck(tags, DECK_TAGS.black, powers);
    return black.ok ? accept({ ownDecks: { white: white.value, black: black.value } }) : black;
  }
  if (tags.has('DeckSizes')) return parseSecretDecks(tags, powers);
  if (!tags.has('Deck')) return accept({});
  const deck = parseDeck(tags, 'Deck', powers);
  return deck.ok ? accept({ deck: deck.value }) : deck;
}
