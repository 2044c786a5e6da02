import { PGN_LIMITS, type PgnGame, readPgn } from '../../engine/record/pgn-reader.js';
import { parseVariant, replayGame } from '../../engine/record/replay.js';
import { verifyGame } from '../../engine/record/verify.js';
import { accept, quoted, type Result, refuse } from '../../engine/vocabulary.js';
import { readText, say } from '../../service/files.js';
import { HostError, orFail } from '../../service/host-error.js';
import { inWords } from '../../words/coded.js';
import { replayRefusalWords, verifiedWords } from '../../words/dice-records.js';

function playersOf(game: Result<PgnGame>): string {
  const [white, black] = ['White', 'Black'].map((tag) => game.ok && game.value.tags.get(tag));
  return white && black ? ` (${quoted(white)} against ${quoted(black)})` : '';
}

/** Prints a line for each game, or nothing if any of them is refused. */
async function reportEach(file: string, report: (game: PgnGame) => Result<string>): Promise<void> {
  const lines: string[] = [];
  for (const game of readPgn(await readText(file, PGN_LIMITS.bytes)))
    lines.push(orFail(game.ok ? report(game.value) : game, `Game ${lines.length + 1}${playersOf(game)}`));
  if (lines.length === 0) throw new HostError(`${file} holds no game. Give a PGN file.`);
  say(lines.join('\n'));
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
  if (variant !== undefined) orFail(parseVariant(variant));
  if (file !== undefined) {
    if (moves !== undefined || fen !== undefined)
      throw new HostError('Give either a PGN file or --moves and --fen, not both.');
    return reportEach(file, (game) => inWords(replayGame(game, variant), replayRefusalWords));
  }
  if (moves === undefined || variant === undefined)
    throw new HostError('Give a PGN file, or --variant with --moves "e4 e5".');
  const entries = [...readPgn(moves)].flatMap((game) => orFail(game).entries);
  say(
    orFail(
      inWords(
        replayGame({ tags: new Map(fen === undefined ? [] : [['FEN', fen]]), entries }, variant),
        replayRefusalWords,
      ),
    ),
  );
}

export const verify = (file: string): Promise<void> =>
  reportEach(file, (game) => {
    const verified = verifyGame(game);
    return verified.ok ? accept(verifiedWords(verified.value)) : refuse(replayRefusalWords(verified.reason));
  });
