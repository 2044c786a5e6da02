import { seedHash } from '../dice/stream.js';
import type { GameState } from '../state/table.js';
import {
  accept,
  type ByColor,
  byColor,
  COLORS,
  type Color,
  opposite,
  type Result,
  refuse,
} from '../vocabulary.js';
import { DECK_TAGS, makeDeckText } from './deck-tags.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

// A game with own decks commits to each list as it begins, as it does to its seed.

const HASH_TAGS: ByColor<string> = { white: 'WhiteDeckHash', black: 'BlackDeckHash' };

/** The secret seed is the salt, so nobody can tell a well-known list by its hash. */
const deckHash = (seed: string, color: Color, list: string): string => seedHash(`${seed} ${color} ${list}`);

/** Null unless each player has their own deck. */
export function deckHashesOf({ table, secrets: { seed, deckLists } }: GameState): ByColor<string> | null {
  if (!table.opening.ownDecks) return null;
  return byColor((color) => deckHash(seed, color, makeDeckText(deckLists[color], table.house?.powers ?? {})));
}

export function makeDeckHashTags(state: GameState): Record<string, string> {
  const hashes = deckHashesOf(state);
  return hashes ? { [HASH_TAGS.white]: hashes.white, [HASH_TAGS.black]: hashes.black } : {};
}

/** The hashes that a record's lists agree with. Null for a game without own decks. */
export function checkDeckHashes(
  tags: Map<string, string>,
  seed: string,
): Result<ByColor<string> | null, DiceRecordRefusal> {
  const needed = [DECK_TAGS, HASH_TAGS].flatMap(({ white, black }) => [white, black]);
  if (![...needed, 'DeckSizes'].some((tag) => tags.has(tag))) return accept(null);
  const missing = needed.find((tag) => !tags.has(tag));
  if (missing) return refuse({ code: 'missing-deck-tag', tag: missing });
  const hashes = byColor((color) => tags.get(HASH_TAGS[color]) ?? '');
  const hashOf = (owner: Color, stated: Color) => deckHash(seed, owner, tags.get(DECK_TAGS[stated]) ?? '');
  const changed = COLORS.filter((color) => hashOf(color, color) !== hashes[color]);
  if (changed.length === 0) return accept(hashes);
  const isSwapped =
    tags.get(DECK_TAGS.white) !== tags.get(DECK_TAGS.black) &&
    COLORS.every((color) => Object.values(hashes).includes(hashOf(color, opposite(color))));
  return refuse(isSwapped ? { code: 'swapped-decks' } : { code: 'changed-decks', colors: changed });
}
