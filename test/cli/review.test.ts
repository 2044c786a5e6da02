import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, newFolder, run } from '../support/cli.js';

afterAll(cleanUp);

function review(text, ...flags) {
  const path = join(newFolder(), 'games.pgn');
  writeFileSync(path, text);
  return run(['review', path, ...flags]);
}

const BACK_RANK = '[FEN "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1"]\n\n1... Kh8 2. Rxd8# 1-0\n\n';

test('--json prints a line for each game, and nothing else', async () => {
  const dice = '[Variant "Skirmish"]\n\n1. a3 *\n\n';
  const { stdout, stderr, code } = await review(`${BACK_RANK}${dice}[White "Nobody"]\n\n*`, '--json');
  const [mate, skirmish, empty, ...rest] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(mate).toEqual({
    accuracy: { white: 100, black: 1 },
    moves: [
      { san: 'Kh8', judgement: 'blunder', best: 'Rxd1#' },
      { san: 'Rxd8#', judgement: null, best: 'Rxd8#' },
    ],
  });
  expect(skirmish.moves).toMatchObject([{ san: 'a3' }]);
  expect([empty, rest, stderr, code]).toEqual([
    { accuracy: { white: null, black: null }, moves: [] },
    [],
    '',
    0,
  ]);
});

test('the plain form tells the turning points', async () => {
  const { stdout } = await review(BACK_RANK);
  expect(stdout).toContain('1… Kh8 is a blunder.');
  expect(stdout).toContain('Better was Rxd1# (the rook takes the rook on d1, checkmate).');
});

test('a game with a fault is named, and the others are reviewed', async () => {
  const { stdout, stderr, code } = await review(`${BACK_RANK}1. e4 e5 2. Ke3 *`, '--json');
  expect([stdout, stderr, code]).toEqual([
    expect.stringMatching(/^\{.*"Kh8".*\}\n$/),
    expect.stringMatching(/^Game 2.*Ke3/),
    1,
  ]);
});
