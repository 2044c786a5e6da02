import { PGN_LIMITS, type PgnGame, readPgn } from '../../engine/record/pgn-reader.js';
import type { RecordRefusal } from '../../engine/record/record-refusal.js';
import { parseVariant, replayGame } from '../../engine/record/replay.js';
import { verifyGame } from '../../engine/record/verify.js';
import { accept, quoted, type Result } from '../../engine/vocabulary.js';
import { readText, say } from '../../service/files.js';
import { HostError } from '../../service/host-error.js';
import { verifiedWords } from '../../words/dice-records.js';
import { orRefuse } from './or-refuse.js';

export function playersOf(game: Result<PgnGame, unknown>): string {
  const [white, black] = ['White', 'Black'].map((tag) => game.ok && game.value.tags.get(tag));
  return white && black ? ` (${quoted(white)} against ${quoted(black)})` : '';
}

/** What `read` makes of each game. If it refuses any, the command ends. */
export async function fromEachGame<T>(
  file: string,
  read: (game: PgnGame) => Result<T, RecordRefusal>,
): Promise<T[]> {
  const found: T[] = [];
  for (const game of readPgn(await readText(file, PGN_LIMITS.bytes)))
    found.push(orRefuse(game.ok ? read(game.value) : game, `Game ${found.length + 1}${playersOf(game)}`));
  if (found.length === 0) throw new HostError(`${file} holds no game. Give a PGN file.`);
  return found;
}

const reportEach = async (
  file: string,
  report: (game: PgnGame) => Result<string, RecordRefusal>,
): Promise<void> => say((await fromEachGame(file, report)).join('\n'));

interface ReplayOptions {
  variant?: string;
  fen?: string;
  moves?: string;
}

export async function replay(
  file: string | undefined,
  { variant, fen, moves }: ReplayOptions,
): Promise<void> {
  if (variant !== undefined) orRefuse(parseVariant(variant));
  if (file !== undefined) {
    if (moves !== undefined || fen !== undefined)
      throw new HostError('Give either a PGN file or --moves and --fen, not both.');
    return reportEach(file, (game) => replayGame(game, variant));
  }
  if (moves === undefined || variant === undefined)
    throw new HostError('Give a PGN file, or --variant with --moves "e4 e5".');
  // With its result written, a last 0-0 can only be castling.
  const entries = [...readPgn(`${moves}\n*`)].flatMap((game) => orRefuse(game).entries);
  say(orRefuse(replayGame({ tags: new Map(fen === undefined ? [] : [['FEN', fen]]), entries }, variant)));
}

export const verify = (file: string): Promise<void> =>
  reportEach(file, (game) => {
    const verified = verifyGame(game);
    return verified.ok ? accept(verifiedWords(verified.value)) : verified;
  });
