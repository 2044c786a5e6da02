import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { snapshot } from '../../src/store/backups/snapshot.js';
import { cleanUp, newFolder, run } from '../support/cli.js';
import { Knook } from '../support/knook.js';
import { startRedis } from '../support/redis.js';

const knook = await Knook.open();
const cwd = newFolder();
const cli = (...args) => run(args, { cwd, env: knook.variables });
afterAll(() => Promise.all([knook.close(), cleanUp()]));

test('running games are carried to an empty Redis, and play on', async () => {
  const [game, dice] = [await knook.game(), await knook.game({ variant: 'chess2', decks: 'own', lives: 2 })];
  await game.play('e4 e5');
  await dice.as(dice.white, 'setup', { formation: 'RNMBQKBMNR' });
  await knook.restart(['bot']);
  await game.white.command(game.thread, 'move', { move: 'd4' });
  const before = await dice.record();
  expect((await cli('backup', 'saved')).stdout).toBe('Saved 2 games to saved.\n');
  expect(statSync(join(cwd, 'saved')).mode & 0o077).toBe(0);

  await knook.service.stop();
  await knook.redis.stop();
  knook.redis = await startRedis();
  knook.variables.REDIS_URL = knook.redis.url;
  expect((await cli('restore', 'saved')).stdout).toBe('Restored 2 games from saved.\n');
  await knook.start();
  const { state, terms } = await dice.record();
  expect([state, terms]).toEqual([before.state, before.terms]);
  await game.play('d5');
  await dice.act('black', { type: 'setup', formation: 'RNMBQKBMNR' });
  expect([game.posts.length, dice.last.content]).toEqual([5, expect.stringContaining('Roll-off')]);
});

test('nothing is overwritten in silence', async () => {
  const game = await knook.game();
  expect((await cli('backup', 'saved')).stderr).toContain('already exists');
  expect((await cli('restore', 'saved')).stderr).toContain('already holds');
  expect((await cli('restore', 'saved', '--force')).stderr).toContain('Stop every bot and worker');
  await knook.service.stop();
  expect((await cli('restore', 'saved', '--force')).stdout).toMatch(/Saved the 3 games.*Restored 2 games/s);
  await cli(
    'restore',
    readdirSync(cwd).find((name) => name.includes('replaced')),
    '--force',
  );
  await knook.start();
  await game.play('e4');
});

test.each([
  [(text) => text.slice(0, text.lastIndexOf('{"sha256"')), 'cut short'],
  [(text) => text.replace('chessplus', 'chessminus'), 'checksum'],
  [(text) => text.replace('"type"', '"kind"'), 'Line 2 of the backup is damaged'],
  [(text) => text.replace(/"format":\d+/, '"format":99'), 'newer Knook'],
  [() => '[Event "?"]', 'not a Knook backup'],
  [(text) => `\ufeff${text.replaceAll('\n', '\r\n')}`, 'already holds'],
])('altered backup %# is told apart before Redis is touched', async (alter, cause) => {
  writeFileSync(join(cwd, 'altered'), alter(readFileSync(join(cwd, 'saved'), 'utf8')));
  expect((await cli('restore', 'altered')).stderr).toContain(cause);
});

test('a move made during a backup is in it whole', async () => {
  const game = await knook.game();
  const entries = new Map();
  let moved = false;
  for await (const batch of snapshot(knook.store, 'test')) {
    for (const { key, value } of batch) entries.set(key, value);
    if (moved || !entries.has(`game:${game.id}`)) continue;
    moved = true;
    await game.play('e4');
  }
  expect([entries.get(`game:${game.id}`).join(), entries.get(`log:${game.id}`).length]).toEqual([
    expect.stringContaining('"version":1'),
    1,
  ]);
});

test('a thread that went on after the backup is told, and gets each later move', async () => {
  const game = await knook.game();
  await game.play('e4');
  await knook.restart(['bot']);
  await game.black.command(game.thread, 'move', { move: 'e5' });
  await cli('backup', 'older');
  await knook.restart();
  await game.play('d4 d5');
  await knook.service.stop();
  await cli('restore', 'older', '--force');
  await knook.start();
  await knook.idle();
  expect(game.posts.slice(5)).toMatchObject([
    { content: expect.stringContaining('restored from a backup'), pinged: [game.white.id] },
  ]);
  await game.play('a3');
  expect(game.last.content).toContain('2\\. a3');
});

test('a Redis on which Knook never ran gives no empty backup', async () => {
  expect(
    (await run(['backup', 'file'], { env: { ...knook.variables, KNOOK_REDIS_PREFIX: 'other' } })).stderr,
  ).toContain('nothing to save');
});
