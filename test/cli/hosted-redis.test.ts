import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { cleanUp, newFolder, Process } from '../support/cli.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { ask, startRedis } from '../support/redis.js';
import { openRelay } from '../support/relay.js';

const primary = await startRedis(['--repl-diskless-sync-delay', '0']);
const relay = await openRelay(primary.port);
const knook = await Knook.open({ REDIS_URL: relay.url });
const replica = knook.redis;
afterAll(async () => {
  await cleanUp();
  await knook.close();
  relay.close();
  await primary.stop();
});

test.skipIf(spawnSync('openssl', ['version']).error)(
  'rediss:// sends the server name on every connection',
  async () => {
    const cwd = newFolder();
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout key -out cert';
    spawnSync('openssl', request.split(' '), { cwd });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
    const names = [];
    const secure = await openRelay(primary.port, (listener) =>
      createServer({ key, cert }, listener).on('secureConnection', ({ servername }) =>
        names.push(servername),
      ),
    );
    onTestFinished(secure.close);
    const env = {
      ...knook.variables,
      KNOOK_REDIS_PREFIX: 'secure',
      REDIS_URL: `rediss://localhost:${secure.ownPort}`,
      NODE_EXTRA_CA_CERTS: join(cwd, 'cert'),
    };
    const worker = await new Process(['worker'], { env }).ready();
    // BullMQ adds connections of its own to our two.
    await until(() => names.length > 2);
    await worker.end();
    expect(new Set(names)).toEqual(new Set(['localhost']));
  },
);

test('after a failover, every connection leaves the read-only Redis, and play goes on', async () => {
  await ask(replica.url, 'REPLICAOF', '127.0.0.1', primary.port);
  await until(async () => /master_link_status:up/.test(await ask(replica.url, 'INFO')));
  const game = await knook.game();
  await game.play('e4');
  await until(async () => (await ask(replica.url, 'LLEN', `knook:log:${game.id}`)) === 1);

  await ask(replica.url, 'REPLICAOF', 'NO', 'ONE');
  await ask(primary.url, 'REPLICAOF', '127.0.0.1', replica.port);
  relay.port = replica.port;
  const clientsOn = async ({ url }) =>
    (await ask(url, 'CLIENT', 'LIST', 'TYPE', 'normal')).trim().split('\n');
  await until(async () => (await clientsOn(primary)).length === 1, 'only this question to be left');
  await until(async () => (await clientsOn(replica)).join().includes('knook-bot'), 'the claim to follow');
  await until(() => knook.store.redis.status === 'ready');
  await game.play('e5');
  expect(game.posts).toHaveLength(3);
  expect((await game.as(game.white, 'board')).attachments).toHaveLength(1);
});
