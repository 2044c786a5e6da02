import { afterAll, expect, test } from 'vitest';
import { cleanUp, Process } from '../../support/cli.js';
import { Discord, untilNone } from '../../support/discord.js';
import { variablesFor } from '../../support/knook.js';
import { startRedis } from '../../support/redis.js';

const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
afterAll(async () => {
  await cleanUp();
  await Promise.all([redis.stop(), discord.close()]);
  expect(discord.malformed).toEqual([]);
});

test('two shards and three workers share the rate limit, and a private picture passes a backlog of posts', async () => {
  // A server's shard is the time in its id, modulo the number of shards.
  const servers = Array.from({ length: 70 }, (_, n) =>
    discord.addServer(undefined, String(BigInt(1e9 + n) << 22n)),
  );
  const env = variablesFor(discord, redis);
  const start = (role, more = {}) => new Process([role], { env: { ...env, ...more } }).ready();
  await Promise.all(['0', '1'].map((SHARDS) => start('bot', { SHARDS, SHARD_COUNT: '2' })));
  await Promise.all([1, 2, 3].map(() => start('worker')));
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);

  const challenges = [];
  for (const { channel, people } of servers)
    challenges.push(await people[0].command(channel.id, 'challenge'));
  // No new thread is confirmed until the picture has come, so the backlog stands however fast the machine is.
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  discord.fault = async (request, handle) => {
    const reply = handle();
    if (request.path.endsWith('/threads')) await released;
    return reply;
  };
  await Promise.all(servers.map(({ people }, n) => people[1].press(challenges[n], 'Accept')));
  const [{ channel, people }] = servers;
  const waiting = () => challenges.filter(({ id }) => discord.postsIn(id).length === 0).length;
  expect((await people[0].command(channel.id, 'rules')).attachments).not.toEqual([]);
  expect(waiting()).toBe(servers.length);
  release();

  await untilNone(waiting, 'the first posts');
  // The stand-in answers 429 to the 51st request in a second.
  expect(discord.botRequests.length).toBeGreaterThan(280);
  expect(discord.botRequests.filter(({ status }) => status === 429)).toEqual([]);
});
