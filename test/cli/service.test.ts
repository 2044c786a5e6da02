import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { Discord, until } from '../support/discord.js';
import { variablesFor } from '../support/knook.js';
import { ask, freePort, startRedis } from '../support/redis.js';

const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
const env = variablesFor(discord, redis);
afterEach(cleanUp);
afterAll(async () => {
  await Promise.all([redis.stop(), discord.close()]);
  expect(discord.malformed).toEqual([]);
});

test('start registers the commands once, prints the invite link, logs JSON and stops cleanly', async () => {
  for (let n = 0; n < 2; n++) {
    const { stdout, stderr, code } = await (await new Process(['start'], { env }).ready()).end();
    expect(stdout).toContain(
      'client_id=900000000000000001&scope=bot+applications.commands&permissions=309237746688',
    );
    expect(
      stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).level),
    ).not.toContain('error');
    expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining(discord.token)]);
  }
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});

test.each(['start', 'bot', 'worker'])('%s with a wrong token says so', async (role) => {
  const { stderr, code } = await run([role], { env: { ...env, DISCORD_TOKEN: 'wrong' } });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^Discord does not accept DISCORD_TOKEN[^\n]*\n$/),
  ]);
});

test('a Redis that is not there, or holds a newer format, is refused before any login', async () => {
  const { logins } = discord.gateway;
  const absent = await run(['start'], {
    env: { ...env, REDIS_URL: `redis://:hunter2@127.0.0.1:${await freePort()}` },
  });
  expect(absent.stderr).toMatch(/^Cannot use Redis at 127\.0\.0\.1:\d+ .*fix REDIS_URL\.\n$/);
  await ask(redis.url, 'SET', 'newer:format', 99);
  expect((await run(['start'], { env: { ...env, KNOOK_REDIS_PREFIX: 'newer' } })).stderr).toContain(
    'newer Knook',
  );
  expect([await ask(redis.url, 'KEYS', 'newer:*'), discord.gateway.logins]).toEqual([
    ['newer:format'],
    logins,
  ]);
});

test('health and metrics are served when a port is set, and a stop with Redis gone is still bounded', async () => {
  const [own, port] = [await startRedis(), await freePort()];
  const knook = await new Process(['start'], {
    env: { ...env, REDIS_URL: own.url, KNOOK_MONITOR_PORT: port },
  }).ready();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/health')).json()).toEqual({ redis: true, gateway: true });
  expect(await (await get('/metrics')).text()).toContain('knook_owed_games{debt="posts"} 0');
  await own.stop();
  await until(async () => (await get('/health')).status === 503);
  expect((await knook.end()).code).toBe(0);
});

test("Knook's own Redis is shared, outlives a kill, is revived, and stops with the last process", async () => {
  const cwd = newFolder();
  writeFileSync(
    join(cwd, '.env'),
    `DISCORD_TOKEN="Bot ${discord.token}"\r\nDISCORD_API_URL=${discord.apiUrl}\r\n`,
  );
  const [bot, killed] = await Promise.all(
    ['bot', 'worker'].map((role) => new Process([role], { cwd }).ready()),
  );
  const url = readFileSync(join(cwd, 'data/redis/address'), 'utf8');
  const pid = () =>
    ask(url, 'INFO').then(
      (info) => Number(/process_id:(\d+)/.exec(info)[1]),
      () => null,
    );
  const first = await pid();
  await ask(url, 'SET', 'kept', 'yes');
  await bot.end();
  await killed.end('SIGKILL');
  const worker = await new Process(['worker'], { cwd }).ready();
  expect(await pid()).toBe(first);
  process.kill(first, 'SIGKILL');
  await until(async () => ![null, first].includes(await pid()));
  await until(async () => /knook-holder/.test(await ask(url, 'CLIENT', 'LIST')));
  expect(await ask(url, 'GET', 'kept')).toBe('yes');
  await worker.end();
  await until(async () => (await pid()) === null);
});

test('doctor passes a sound set-up, and says how to fix a bad one', async () => {
  expect(await run(['doctor'], { env })).toMatchObject({
    code: 0,
    stdout: expect.not.stringMatching(/^(fail|warn)/m),
  });
  const careless = await startRedis(['--appendonly', 'no', '--maxmemory-policy', 'allkeys-lru']);
  const { stdout, code } = await run(['doctor'], {
    env: { ...env, DISCORD_TOKEN: 'wrong', REDIS_URL: careless.url },
  });
  await careless.stop();
  expect([code, stdout.match(/^fail.*/gm)]).toEqual([
    1,
    ['Reset Token', 'appendonly yes', 'maxmemory-policy noeviction'].map((mend) =>
      expect.stringContaining(mend),
    ),
  ]);
});
