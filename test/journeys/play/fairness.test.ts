import { availableParallelism } from 'node:os';
import { afterAll, expect, test } from 'vitest';
import { computerGame } from '../../support/computer-game.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { freePort } from '../../support/redis.js';

const port = await freePort();
const knook = await Knook.open({ KNOOK_MONITOR_PORT: String(port) });
afterAll(() => knook.close());

async function jobsDone(queue) {
  const metrics = await (
    await fetch(`http://127.0.0.1:${port}/metrics`, { headers: { connection: 'close' } })
  ).text();
  return Number(new RegExp(`knook_job_seconds_count\\{queue="${queue}"\\} (\\d+)`).exec(metrics)?.[1] ?? 0);
}

test('an export asked for twelve times is made once, and nothing of it is kept', async () => {
  const game = await knook.game();
  await game.play('e4 e5 Nf3');
  await knook.restart(['bot']);
  const asks = Array.from({ length: 12 }, (_, n) =>
    game.server.people[n % 3].begin(game.thread, { command: 'export', options: {} }),
  );
  const { redis } = knook.store;
  const tasks = () => knook.store.redis.keys('*:slow:task:*');
  await until(async () => {
    const [task = ''] = await tasks();
    return (await redis.hkeys(task)).filter((field) => field.startsWith('asker')).length === asks.length;
  });
  await knook.restart();
  for (const ask of asks)
    expect(await knook.discord.answerTo(ask)).toMatchObject({
      visibleTo: ask.gesture.userId,
      attachments: [{ filename: `knook-${game.id}.pgn` }, { filename: `knook-${game.id}.gif` }],
    });
  expect(await jobsDone('chores')).toBe(1);
  await until(async () => (await tasks()).length === 0, 'the tokens to go');
});

test("the computer answers another server before it is through one person's games", async () => {
  const threads = Math.max(1, availableParallelism() - 1);
  const server = knook.discord.addServer();
  const pile = [];
  while (pile.length < Math.min(30, 5 * threads)) pile.push(await computerGame(knook, { level: 3 }, server));
  const other = await computerGame(knook);
  await knook.restart(['bot']);
  for (const game of [...pile, other]) await game.white.command(game.thread, 'move', { move: 'a3' });
  // Posts are made side by side, so the order of the answers is read from the writes to the logs.
  const answered = [];
  const monitor = await knook.store.redis.monitor();
  monitor.on(
    'monitor',
    (_, [command, key]) => /^rpush$/i.test(command) && key.includes(':log:') && answered.push(key),
  );
  await knook.restart();
  await knook.idle();
  await until(() => answered.length === pile.length + 1);
  monitor.disconnect();
  const ahead = answered.slice(
    0,
    answered.findIndex((key) => key.endsWith(other.id)),
  );
  expect([...pile, other].map(({ postsShown }) => postsShown)).toEqual([...pile, other].map(() => 3));
  expect(ahead.length).toBeLessThanOrEqual(2 * threads + 1);
  expect(await jobsDone('computer')).toBeGreaterThan(pile.length);
});
