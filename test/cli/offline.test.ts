import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, newFolder, run } from '../support/cli.js';

afterAll(cleanUp);

function fileOf(bytes, name = 'games.pgn') {
  const path = join(newFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

test.each([
  [['perft', '--variant', 'chess', '--depth', '3'], '8902'],
  [['moves', '--variant', 'chess', '--fen', '7k/8/8/8/8/8/r7/7K w - - 0 1'], 'Kg1'],
  [
    ['replay', '--variant', 'chessplus', '--moves', '1. B&e2 e5'],
    'rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPP(BP)PPP/RNBQK1NR w KQkq - 0 2',
  ],
  [['odds', '1d12+1d8', '1d20'], '52.60%'],
  [
    ['bestmove', '--variant', 'chessplus', '--fen', '6k1/5ppp/8/8/8/8/8/(RP)3K3 w - - 0 1', '--level', '3'],
    /^(Ra8|RPa8=Q)#$/,
  ],
])('knook %j', async (args, output) => {
  const { stdout, code } = await run(args);
  expect([stdout.trim(), code]).toEqual([
    typeof output === 'string' ? output : expect.stringMatching(output),
    0,
  ]);
});

test.each([
  [['moves', '--variant', 'shogi'], 'unknown variant'],
  [['moves', '--variant', 'chess', '--fen', '8/8/8/8/8/8/8/8 w - - 0 1'], 'White has no king'],
  [['perft', '--variant', 'chess', '--depth', '-1'], 'whole number'],
  [['replay', '--variant', 'chess', '--moves', 'e4 e4'], 'Move 1... "e4": the pawn on e7 cannot reach e4'],
  [['replay', 'missing.pgn'], 'Cannot read missing.pgn: there is no such file'],
  [['render', '--variant', 'chess', '--out', 'no/such/a.png'], 'Cannot write'],
  [['odds', '2d6', 'lots'], 'is not dice'],
  [['bestmove', '--variant', 'chess', '--fen', '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1'], 'no legal move'],
  [['start'], 'DISCORD_TOKEN is not set'],
])('knook %j fails with its cause', async (args, cause) => {
  const { stdout, stderr, code } = await run(args);
  expect([stdout, stderr, code]).toEqual(['', expect.stringContaining(cause), 1]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('the build leaves the command executable', () => {
  expect(statSync(new URL('../../dist/cli/main.js', import.meta.url)).mode & 0o100).toBe(0o100);
});

const TWO_GAMES =
  '[White "Réti"]\r\n[Black "B"]\r\n\r\n1. Nf3 {é} *\r\n\r\n[Variant "Chessplus"]\r\n[FEN "4k3/8/8/8/8/8/8/(RN)3K3 w Q - 0 1"]\r\n\r\n1. O-O-O 1-0\r\n';

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TWO_GAMES}`)],
  ['Latin-1', Buffer.from(TWO_GAMES, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${TWO_GAMES}`, 'utf16le')],
])('replay reads %s', async (_, bytes) => {
  expect((await run(['replay', fileOf(bytes)])).stdout).toBe(
    'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1\n4k3/8/8/8/8/8/8/2K(RN)4 b - - 1 1\n',
  );
});

test('replay prints the sound games of a file, names the bad ones, and fails', async () => {
  const { stdout, stderr, code } = await run([
    'replay',
    fileOf('1. e4 *\n1. e4 e5 2. Ke4 *\n1. d4 *\n1. c5 *'),
  ]);
  expect([stdout.match(/ b KQkq /g).length, stderr.match(/^Game \d/gm), code]).toEqual([
    2,
    ['Game 2', 'Game 4'],
    1,
  ]);
});

test('replay names the game and the move, and refuses a file beyond its limit', async () => {
  const bad = fileOf(Buffer.from(`1. e4 *\n${TWO_GAMES.replace('Nf3', 'Nf4')}`, 'latin1'));
  expect((await run(['replay', bad])).stderr).toMatch(
    /^Game 2 \("Réti" against "B"\): move 1\. "Nf4": none of your knights/,
  );
  truncateSync(bad, 65 * 2 ** 20);
  expect((await run(['replay', bad])).stderr).toContain('limit of 64 MiB');
});

test('render is the same from any folder and with no system fonts, and loads neither discord.js nor Redis', async () => {
  const spy = fileOf("process.on('exit', () => console.log(Object.keys(require.cache).join()))", 'spy.cjs');
  const pictures = [];
  for (const env of [{}, { DISABLE_SYSTEM_FONTS_LOAD: '1', FONTCONFIG_FILE: '/nowhere' }]) {
    const cwd = newFolder();
    const { stdout } = await run(['render', '--variant', 'fusion', '--out', 'a.png'], {
      cwd,
      env,
      nodeArgs: ['-r', spy],
    });
    expect([/canvas/.test(stdout), /discord\.js|ioredis|bullmq/.test(stdout)]).toEqual([true, false]);
    pictures.push(readFileSync(join(cwd, 'a.png')));
  }
  expect([pictures[0].readUInt32BE(16), pictures[0].equals(pictures[1])]).toEqual([800, true]);
});

// PGN_SAMPLES names a copy of python-chess's data/pgn, which is not part of this project.
const samples = process.env.PGN_SAMPLES ?? '';
const REFUSED = { 'antichess-programfox.pgn': 'unknown variant', 'anastasian-lewis.pgn': 'null move' };

test.skipIf(!samples)('PGN_SAMPLES holds the public files', () => {
  expect(readdirSync(samples)).toEqual(expect.arrayContaining(Object.keys(REFUSED)));
});

for (const name of existsSync(samples) ? readdirSync(samples) : []) {
  test(`replay takes ${name} as it should`, async () => {
    const { stdout, stderr } = await run(['replay', join(samples, name)]);
    if (name in REFUSED) expect(stderr).toContain(REFUSED[name]);
    else expect([stderr, stdout]).toEqual(['', expect.stringMatching(/^(\S+ [wb] \S+ \S+ \d+ \d+\n)+$/)]);
  });
}
