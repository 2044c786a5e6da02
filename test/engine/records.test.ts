import { spawnSync } from 'node:child_process';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { recordRefusalWords } from '../../src/cli/offline/record-faults.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { must, stateOf } from '../support/board.js';
import { playOut } from '../support/whole-game.js';

const heading = { event: 'Test', date: new Date(0), white: 'a "b" \\', black: '\\"]\n[x' };
const pgnOf = ({ state, log }) => makePgn(state, log, heading);
const fenOf = ({ state }) => makeFen(layOut(state.table).position);
const onlyGame = (pgn) => must([...readPgn(pgn)][0]);

test.each(VARIANTS)('a record of $id replays, running or finished', ({ id }) => {
  for (const [seed, limit] of [[1, 150], [2], [3]]) {
    const game = playOut(id, seed, { limit });
    expect(must(replayGame(onlyGame(pgnOf(game))))).toBe(fenOf(game));
    if (!limit) expect(verifyGame(onlyGame(pgnOf(game))).ok).toBe(true);
  }
});

const finished = pgnOf(playOut('chess2', 4));

test.each([
  ['a roll', /%roll (\d+)/, (_, face) => `%roll ${face === '1' ? 2 : 1}`, 'but the seed gives'],
  ['the roll-off', /%rolloff \d/, '%rolloff 7', 'but the seed gives'],
  [
    'a draw',
    /%gets white ([a-z-]+)/,
    (_, id) => `%gets white ${id === 'volley' ? 'sunder' : 'volley'}`,
    'but the seed gives',
  ],
  ['a missing draw', /\{\[%gets [^}]+\}/, '', 'but the seed gives'],
  ['the seed', '[Seed "4"]', '[Seed "5"]', 'SHA-256'],
  ['the result', /\[Result "[^"]+"\]/, '[Result "*"]', 'Result tag'],
])('verify catches a change to %s', (_, pattern, changed, cause) => {
  expect(recordRefusalWords(verifyGame(onlyGame(finished.replace(pattern, changed))).reason)).toContain(
    cause,
  );
});

test('a running game’s record has no seed or drawn card, and during set-up no army', () => {
  expect(pgnOf(playOut('chess2', 4, { limit: 80 }))).not.toMatch(/\[Seed |%gets/);
  expect(pgnOf(playOut('chess2', 4, { limit: 1 }))).not.toContain('%setup');
});

test('a chess record loads in chess.js, whatever the names hold', () => {
  const game = playOut('chess', 1);
  const peer = new Chess();
  peer.loadPgn(pgnOf(game));
  expect([peer.fen(), peer.getHeaders().White]).toEqual([fenOf(game), 'a ”b” ＼']);
});

const extractor = ['pgn-extract', '/usr/games/pgn-extract'].find(
  (name) => !spawnSync(name, ['--version']).error,
);

test.runIf(extractor || process.env.CI)('and in pgn-extract', () => {
  const game = playOut('chess', 1);
  const { stdout, stderr } = spawnSync(extractor, ['-s', '-F', '--nofauxep', '-w999'], {
    input: pgnOf(game),
    encoding: 'utf8',
  });
  expect([stderr, stdout]).toEqual(['', expect.stringContaining(fenOf(game))]);
});

test.each([
  ['1. e4 {a (comment} e5 $1 (1... c5 (1... e6) 2. Nf3) 2. Nf3!? ; rest\n2... Nc6 +- 1-0', 'e4 e5 Nf3!? Nc6'],
  ['% escaped\n1.e4 1...e5 2.00 *', 'e4 e5 00'],
  ['1. BPd6 e.p. Kd7', 'BPd6 e.p. Kd7'],
])('the main line of %j is %s', (pgn, moves) => {
  expect(
    onlyGame(pgn)
      .entries.map(({ text }) => text)
      .join(' '),
  ).toBe(moves);
});

test.each([
  ['1. e4 {never', 'never closes'],
  ['1. e4 (1. d4', 'never closes'],
  ['1. e4 )', 'closes no variation'],
  ['[White]', 'is not a tag'],
  ['('.repeat(100_000), 'nested more than 200 deep'],
  ['e4 '.repeat(200_000), 'more than 100000 moves'],
])('broken PGN %# is refused', (pgn, cause) => {
  expect(recordRefusalWords([...readPgn(pgn)].at(-1).reason)).toContain(cause);
});

test('a loss on time is exported as a time forfeit', () => {
  const state = stateOf('chess', undefined);
  const table = { ...state.table, phase: 'over', outcome: { winner: 'black', ending: 'timeout' } };
  const pgn = makePgn({ ...state, table }, [], { event: 'A', date: new Date(0), white: 'B', black: 'C' });
  expect(pgn).toContain('[Termination "time forfeit"]');
});
