import { parseReseed, reseedHash } from '../dice/reseed.js';
import { seedHash } from '../dice/stream.js';
import { isRuling } from '../state/events.js';
import type { Variant } from '../variants/index.js';
import { accept, type ByColor, type Result, refuse } from '../vocabulary.js';
import { checkDeckHashes } from './deck-hashes.js';
import { wordsOf } from './deck-tags.js';
import type { PlayedStep } from './history.js';
import { parseHouseTags } from './house-tags.js';
import type { PgnGame } from './pgn-reader.js';
import { resultOf } from './pgn-writer.js';
import { playRecord } from './play-record.js';
import type { RecordRefusal } from './record-refusal.js';
import { parseVariant, replayGame } from './replay.js';
import { parseRulesTag } from './rules-tag.js';

const MAX_RESEEDS = 10;

/** What was confirmed. A variant with no dice has no `chance`. */
export interface Verified {
  variant: Variant;
  chance: {
    rolls: number;
    cards: number;
    seedHash: string;
    reseedHashes: string[];
    deckHashes: ByColor<string> | null;
  } | null;
  /** The record says that a manager set its result, which the play cannot confirm. */
  isRuled: boolean;
}

/** Checks a record's moves, and its rolls and draws against its seed, and own decks against their hashes. */
export function verifyGame(
  game: PgnGame,
  watch?: (step: PlayedStep) => void,
): Result<Verified, RecordRefusal> {
  const rules = parseRulesTag(game.tags);
  if (!rules.ok) return rules;
  const variant = parseVariant(game.tags.get('Variant') ?? '');
  if (!variant.ok) return variant;
  const isRuled = isRuling(game.tags.get('Ending'));
  if (!variant.value.battles) {
    const replayed = replayGame(game);
    return replayed.ok ? accept({ variant: variant.value, chance: null, isRuled }) : replayed;
  }
  const seed = game.tags.get('Seed');
  if (!seed) return refuse({ code: 'no-seed' });
  const hash = seedHash(seed);
  if (hash !== game.tags.get('SeedHash')) return refuse({ code: 'wrong-seed' });
  const reseeds = wordsOf(game.tags.get('Reseeds')).map(parseReseed);
  if (reseeds.length > MAX_RESEEDS || !reseeds.every((each) => each !== null))
    return refuse({ code: 'bad-reseeds-tag', limit: MAX_RESEEDS });
  // A tag that cannot be read says more than a hash that differs.
  const house = parseHouseTags(variant.value, game.tags, rules.value);
  if (!house.ok) return house;
  const deckHashes = checkDeckHashes(game.tags, seed);
  if (!deckHashes.ok) return deckHashes;
  const played = playRecord(variant.value, game, seed, reseeds, watch);
  if (!played.ok) return played;
  const { outcome } = played.value.table;
  if (!outcome && game.tags.get('Ending') === 'king-destroyed') return refuse({ code: 'king-stands' });
  if (outcome && !isRuled && resultOf(outcome) !== game.tags.get('Result')) {
    return refuse({ code: 'wrong-result', result: resultOf(outcome) });
  }
  const count = (start: string) =>
    game.entries.filter(({ kind, text }) => kind === 'note' && text.startsWith(start)).length;
  return accept({
    variant: variant.value,
    chance: {
      rolls: count('roll'),
      cards: count('gets '),
      seedHash: hash,
      reseedHashes: reseeds.map(reseedHash),
      deckHashes: deckHashes.value,
    },
    isRuled,
  });
}
