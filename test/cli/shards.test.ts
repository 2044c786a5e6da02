import { afterAll, afterEach, expect, test } from 'vitest';
import { Service } from '../../src/service/service.js';
import { parseSettings } from '../../src/service/settings.js';
import { cleanUp, Process, run } from '../support/cli.js';
import { Discord, until } from '../support/discord.js';
import { variablesFor } from '../support/knook.js';
import { ask, freePort, startRedis } from '../support/redis.js';
import { openRelay } from '../support/relay.js';

const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
const REFUSED = /^Knook is already running on this Redis.*Stop that one first/;
const services = [];
let env = {};
let prefixes = 0;
const freshPrefix = () => {
  env = { ...variablesFor(discord, redis), KNOOK_REDIS_PREFIX: `test${prefixes++}` };
};
freshPrefix();
afterEach(async () => {
  await Promise.all([cleanUp(), ...services.splice(0).map((each) => each.stop())]);
  freshPrefix();
});
afterAll(() => Promise.all([redis.stop(), discord.close()]));

async function start(variables = {}, roles = ['bot'], surroundings = {}) {
  const service = new Service(parseSettings({ ...env, ...variables }), { writeLog() {}, ...surroundings });
  services.push(service);
  await service.start(roles).catch((error) => service.stop().then(() => Promise.reject(error)));
  return service;
}
const share = (SHARDS, SHARD_COUNT) => ({ SHARDS, SHARD_COUNT });

test('a second start is refused before it logs in, and one after kill -9 is not', async () => {
  const first = await new Process(['bot'], { env }).ready();
  const { logins } = discord.gateway;
  expect(await run(['start'], { env })).toMatchObject({ code: 1, stderr: expect.stringMatching(REFUSED) });
  expect(discord.gateway.logins).toBe(logins);
  await first.end('SIGKILL');
  expect((await start()).account).not.toBeNull();
});

test('only shards that overlap, or are counted differently, are refused', async () => {
  await start(share('0', '3'));
  await start(share('1', '3'));
  for (const other of [share('1,2', '3'), share('2', '4'), { SHARD_COUNT: '3' }, {}])
    await expect(start(other)).rejects.toThrow(REFUSED);
  await start(share('2', '3'));
  await start({ KNOOK_REDIS_PREFIX: 'another-bot' });
  await start({ REDIS_URL: `${redis.url}/1` });
});

test('of several that start at once, exactly one runs', async () => {
  const starts = await Promise.allSettled([1, 2, 3, 4].map(() => start()));
  expect(starts.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test('the claim outlives the loss of every key, and a restart of Redis', async () => {
  await start();
  await ask(redis.url, 'FLUSHALL');
  await expect(start()).rejects.toThrow(REFUSED);
  await redis.restart();
  await expect(start()).rejects.toThrow(REFUSED);
});

test('if the first was cut off while the second started, the second gives way when it returns', async () => {
  const relay = await openRelay(redis.port);
  const first = await start({ REDIS_URL: relay.url });
  relay.port = null;
  relay.cut();
  await until(async () => !(await ask(redis.url, 'CLIENT', 'LIST')).includes('knook-bot'));
  const second = await start();
  relay.port = redis.port;
  const loser = await Promise.race([first, second].map((each) => each.lost.then(() => each)));
  expect(loser === second).toBe(true);
  await first.stop();
  relay.close();
});

test('a Redis that hides its clients still runs a bot, with a warning', async () => {
  await ask(redis.url, 'ACL', 'SETUSER', 'limited', 'on', '>sesame', '~*', '+@all', '-client');
  const logs = [];
  const REDIS_URL = redis.url.replace('//', '//limited:sesame@');
  await start({ REDIS_URL }, ['bot'], { writeLog: (line) => logs.push(line) });
  expect(logs.join()).toContain('a second bot on these shards cannot be refused');
});

test('a missing shard shows in the health and the log of bots and workers, until it runs', async () => {
  const watched = [];
  for (const role of ['bot', 'worker']) {
    const [port, logs] = [await freePort(), []];
    await start({ ...share('0', '2'), KNOOK_MONITOR_PORT: String(port) }, [role], {
      writeLog: (line) => logs.push(JSON.parse(line)),
    });
    watched.push({ logs, health: () => fetch(`http://127.0.0.1:${port}/health`) });
  }
  for (const { health, logs } of watched) {
    const answer = await health();
    expect([answer.status, await answer.json()]).toMatchObject([
      503,
      { redis: true, shards: false, missingShards: [1] },
    ]);
    expect(logs.filter(({ missingShards }) => missingShards?.join() === '1')).toHaveLength(1);
  }
  await start(share('1', '2'));
  for (const { health, logs } of watched)
    expect([(await health()).status, logs.at(-1).msg]).toEqual([200, 'Every shard is running']);
});

test('a worker with no bot at all says so, once the bot has had time to start', async () => {
  const port = await freePort();
  let skew = 0;
  await start({ KNOOK_MONITOR_PORT: String(port) }, ['worker'], { wallTime: () => Date.now() + skew });
  const health = () => fetch(`http://127.0.0.1:${port}/health`).then((answer) => answer.json());
  expect(await health()).toEqual({ redis: true });
  skew = 60_000;
  expect(await health()).toEqual({ redis: true, shards: false, missingShards: [0] });
});
