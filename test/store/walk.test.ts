import { Redis } from 'ioredis';
import { afterAll, expect, test } from 'vitest';
import { oweWalk, walkOn } from '../../src/games/play/walk.js';
import { STEPS } from '../../src/jobs/play/walk.js';
import { snapshot } from '../../src/store/backups/snapshot.js';
import { readLog } from '../../src/store/play/game-log.js';
import { Store } from '../../src/store/store.js';
import { cleanUp, Process } from '../support/cli.js';
import { Discord, until, untilNone } from '../support/discord.js';
import { isGamePacked } from '../support/finished-game.js';
import { variablesFor } from '../support/knook.js';
import { copyOldGames, isWalked } from '../support/old-games.js';
import { startRedis } from '../support/redis.js';

const [server, discord] = await Promise.all([startRedis(), new Discord().listen()]);
const redis = new Redis(server.url).on('error', () => {});
afterAll(async () => {
  await cleanUp();
  redis.disconnect();
  await Promise.all([server.stop(), discord.close()]);
});

const COMPACTION = { name: 'compaction', visit: STEPS[0].visit };
let prefixes = 0;

async function oldData(count, per = 4) {
  const store = new Store(redis, `old${prefixes++}`);
  const backend = { store, wallTime: Date.now, newSeed: () => '', wake() {} };
  return { store, backend, ...(await copyOldGames(store, count, per)) };
}

const isOwed = async ({ store }) => (await redis.zscore(store.fullKey('owed:due'), 'walk.games')) !== null;
const countPacked = async ({ store, ids }) =>
  (await Promise.all(ids.map((id) => isGamePacked(store, id)))).filter(Boolean).length;
const counting = (name, seen) => ({ name, visit: (_, game) => seen.push(game.id) });

/** With no time to a stretch, it notes its place after each game. */
async function walkToEnd(data, steps) {
  await oweWalk(data.backend, steps);
  while (await isOwed(data)) await walkOn(data.backend, steps, 0);
}

async function expectWhole(data) {
  expect(await countPacked(data)).toBe(data.ids.length);
  expect(await redis.keys(data.store.fullKey('log:*'))).toEqual([]);
  for (const id of data.ids) expect(await readLog(data.store, id)).toHaveLength(data.actions);
}

test('each step visits each game once, even one that is added half way', async () => {
  const data = await oldData(24);
  const [first, second] = [[], []];
  for (let n = 0; n < 20; n++) await walkOn(data.backend, [counting('first', first)], 0);
  expect(first.length).toBeGreaterThan(0);
  expect(first.length).toBeLessThan(24);
  const steps = [counting('first', first), counting('second', second)];
  await walkToEnd(data, steps);
  await walkToEnd(data, steps);
  expect([first.sort(), second.sort()]).toEqual([data.ids.toSorted(), data.ids.toSorted()]);
});

test('workers that walk at once pack every game whole, and pass over an unreadable one', async () => {
  const data = await oldData(24);
  const damaged = data.store.fullKey(`game:${data.ids.pop()}`);
  await redis.hset(damaged, 'json', '{"format":1');
  await Promise.all([1, 2, 3].map(() => walkToEnd(data, [COMPACTION])));
  await redis.del(damaged.replace('game:', 'log:'));
  await expectWhole(data);
  expect(await redis.hget(damaged, 'json')).toBe('{"format":1');
});

test('the walk waits for a backup', async () => {
  const data = await oldData(4);
  await oweWalk(data.backend, [COMPACTION]);
  for await (const _ of snapshot(data.store, 'backup')) {
    await walkOn(data.backend, [COMPACTION]);
    expect([await countPacked(data), await isOwed(data)]).toEqual([0, true]);
    break;
  }
  await redis.del(data.store.fullKey('tmp:backup'));
  await walkToEnd(data, [COMPACTION]);
  await expectWhole(data);
});

test('a worker starts before the walk ends, and finishes it after it and Redis are killed', async () => {
  const data = await oldData(600, 10);
  const env = { ...variablesFor(discord, server), KNOOK_REDIS_PREFIX: data.store.prefix };
  const worker = await new Process(['worker'], { env }).ready();
  await until(() => isGamePacked(data.store, 'old0'));
  await worker.end('SIGKILL');
  await server.restart();
  expect(await countPacked(data)).toBeLessThan(600);
  expect(await redis.get(data.store.fullKey('format'))).toBe('3');
  // Queues may be lost at any time. Without them, the dead worker's job need not be waited for.
  await redis.del(await redis.keys(data.store.fullKey('jobs:*')));
  await new Process(['worker'], { env }).ready();
  await untilNone(async () => data.ids.length - (await countPacked(data)), 'the packing');
  await until(() => isWalked(data.store));
  await expectWhole(data);
});
