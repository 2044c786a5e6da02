import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { redis } = knook.store;
afterAll(() => knook.close());

// `command` fails a test whose interaction is not acknowledged within Discord's three seconds.
const move = async (game, text) => (await game.white.command(game.thread, 'move', { move: text })).content;

test('with Redis down a move is not saved, and play goes on when it is back', async () => {
  const game = await knook.game();
  await knook.redis.kill9();
  await until(() => redis.status !== 'ready');
  expect(await move(game, 'e4')).toContain('**not saved**');
  expect((await game.white.complete(game.thread, 'move', { move: '' }))[0].name).toContain('storage is down');
  await knook.redis.restart();
  await until(() => redis.status === 'ready');
  await game.play('d4');
  expect(game.posts).toHaveLength(2);
});

test('with Redis full a move is not saved, and nothing of it is', async () => {
  const game = await knook.game();
  const before = await game.record();
  await redis.config('SET', 'maxmemory', '1');
  const [refusal, board] = [await move(game, 'e4'), await game.white.command(game.thread, 'board')];
  await redis.config('SET', 'maxmemory', '0');
  expect([refusal, board.content]).toEqual([
    expect.stringContaining('**not saved**'),
    expect.stringContaining('Waiting for'),
  ]);
  expect([await game.record(), await game.log()]).toEqual([before, []]);
  await game.play('e4');
});

test('a write whose answer never comes is not known, and is posted if it did land', async () => {
  const game = await knook.game();
  const admin = redis.duplicate({ enableOfflineQueue: true });
  // The workers' own scripts would wait in line ahead of the move's reads.
  await knook.restart(['bot']);
  await admin.client('PAUSE', 30_000, 'WRITE');
  expect(await move(game, 'e4')).toMatch(/\*\*not known\*\*.*`\/board`/);
  await admin.client('UNPAUSE');
  admin.disconnect();
  await until(async () => (await game.log()).length === 1);
  await knook.restart();
  await knook.idle();
  expect(game.last.content).toContain('1\\. e4');
});

test.each([
  ['cut short', (store, key) => store.redis.hset(key, 'json', '{"format":1,"id')],
  ['of a newer format', (store, key) => store.redis.hset(key, 'json', '{"format":99}')],
  ['of the wrong type', (store, key) => store.redis.set(key, 'x')],
])('a record that is %s harms only its own game, and is kept', async (_, damage) => {
  const [{ store }, broken] = [knook, await knook.game()];
  const sound = await knook.game({ clock: '14d' }, broken.server);
  const key = store.fullKey(`game:${broken.id}`);
  await damage(store, key);
  const kept = await store.redis.dumpBuffer(key);
  expect(await move(broken, 'e4')).toContain('cannot read my record');
  expect((await sound.as(sound.white, 'games')).content).toMatch(
    /Your turn.*1 game of yours cannot be read/s,
  );
  await knook.pass(4 * DAY);
  await sound.as(sound.white, 'vacation', { days: 1 });
  await sound.play('e4');
  expect(await store.redis.dumpBuffer(key)).toEqual(kept);
});
