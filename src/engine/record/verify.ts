import { seedHash } from '../dice/stream.js';
import { accept, counted, type Result, refuse } from '../vocabulary.js';
import type { PgnGame } from './pgn-reader.js';
import { resultOf } from './pgn-writer.js';
import { playRecord } from './play-record.js';
import { parseVariant, replayGame } from './replay.js';

/** Checks a record's rolls and draws against its seed, and says what was confirmed. */
export function verifyGame(game: PgnGame): Result<string> {
  const variant = parseVariant(game.tags.get('Variant') ?? '');
  if (!variant.ok) return variant;
  if (!variant.value.battles) {
    const replayed = replayGame(game);
    return replayed.ok
      ? accept(`Every move is legal. ${variant.value.name} has no rolls or draws to check.`)
      : replayed;
  }
  const seed = game.tags.get('Seed');
  if (!seed)
    return refuse(
      'it has no Seed tag. The seed is secret until the game is over: export the game again then',
    );
  const hash = seedHash(seed);
  if (hash !== game.tags.get('SeedHash'))
    return refuse("the seed's SHA-256 is not the one in the SeedHash tag");
  const played = playRecord(variant.value, game, seed);
  if (!played.ok) return played;
  const { outcome } = played.value.table;
  if (outcome && resultOf(outcome) !== game.tags.get('Result')) {
    return refuse(`the game ends ${resultOf(outcome)}, which is not what the Result tag says`);
  }
  const count = (start: string) =>
    game.entries.filter(({ kind, text }) => kind === 'note' && text.startsWith(start)).length;
  return accept(
    `Verified: ${counted(count('roll'), 'roll')} and ${counted(count('gets '), 'card')} drawn match the seed. ` +
      `The game's first post must show ${hash}.`,
  );
}
