import { PGN_LIMITS, type PgnGame, readPgn } from '../../engine/record/pgn-reader.js';
import type { RecordRefusal } from '../../engine/record/record-refusal.js';
import { parseVariant, replayGame } from '../../engine/record/replay.js';
import { verifyGame } from '../../engine/record/verify.js';
import { accept, quoted, type Result } from '../../engine/vocabulary.js';
import { readText, say } from '../../service/files.js';
import { HostError } from '../../service/host-error.js';
import { verifiedWords } from './dice-record-faults.js';
import { orRefuse } from './or-refuse.js';
import { recordRefusalWords } from './record-faults.js';

function playersOf(game: Result<PgnGame, unknown>): string {
  const [white, black] = ['White', 'Black'].map((tag) => game.ok && game.value.tags.get(tag));
  return white && black ? ` (${quoted(white)} against ${quoted(black)})` : '';
}

/** What `read` makes of each sound game, as it is read. The others are named on standard error, and fail the command. */
export async function* soundGames<T>(
  file: string,
  read: (game: PgnGame) => Result<T, RecordRefusal>,
): AsyncGenerator<{ name: string; found: T }> {
  let count = 0;
  for (const game of readPgn(await readText(file, PGN_LIMITS.bytes))) {
    const name = `Game ${++count}${playersOf(game)}`;
    const found = game.ok ? read(game.value) : game;
    if (found.ok) yield { name, found: found.value };
    else {
      process.stderr.write(`${name}: ${recordRefusalWords(found.reason)}.\n`);
      process.exitCode = 1;
    }
  }
  if (count === 0) throw new HostError(`${file} holds no game. Give a PGN file.`);
}

async function reportEach(
  file: string,
  report: (game: PgnGame) => Result<string, RecordRefusal>,
): Promise<void> {
  for await (const { found } of soundGames(file, report)) say(found);
}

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
