import { REST } from 'discord.js';
import { afterAll, afterEach, expect, test } from 'vitest';
import { viewFor } from '../../src/engine/rules/view.js';
import { PieceEmojis } from '../../src/jobs/discord/emojis.js';
import { Pool } from '../../src/jobs/pool.js';
import { Queues } from '../../src/jobs/queues.js';
import { SlowWork } from '../../src/jobs/slow-work.js';
import { BOT } from '../../src/sandbox/world.js';
import { KEYS } from '../../src/store/keys.js';
import { FairQueue, MAX_WAITING } from '../../src/store/processes/fair-queue.js';
import { stateOf } from '../support/board.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';

// The only workers are those that a test makes, with tasks that end when it says so.
const knook = await Knook.open();
await knook.restart(['bot']);
const { discord, store } = knook;
const { channel, people } = discord.addServer();
const rest = new REST({ api: discord.apiUrl });
const webhooks = { rest, emojis: new PieceEmojis(rest, Date.now) };
const slow = store.fullKey(KEYS.slow);
const workers = [];
const queues = new Queues(store);
queues.onSlowWork = () => workers[0]?.wake();
const faults = [];
let started = [];

function startWorker() {
  const perform = (task) => new Promise((end, fail) => started.push({ task, end, fail }));
  workers.push(new SlowWork({ store, webhooks, slots: 1, perform, report: (error) => faults.push(error) }));
  return workers.at(-1);
}

/** Takes `server/person`. */
const owner = (who) => ({ guildId: who.split('/')[0], userId: who.split('/')[1] });
const begun = (n) => until(() => started[n], `task ${n}`);
const text = (content) => ({ answer: () => ({ content }) });

async function pile(who, count) {
  for (let n = 0; n < count; n++) await queues.lineUp({ who, n }, owner(who));
}

/** Ends tasks one by one, and tells whose they were. */
async function orderOf(count) {
  for (let n = 0; n < count; n++) {
    await begun(Math.min(count - 1, n + workers.length - 1));
    started[n].end({});
  }
  return started.map(({ task }) => task.who);
}

/** A real interaction that has been answered, whose message a task can change. */
async function newAsker(via = 'edit') {
  const interaction = people[0].begin(channel.id, { command: 'games', options: {} });
  await discord.answerTo(interaction);
  const { token, followUps, original } = interaction;
  const sees = () =>
    (via === 'edit' ? [original] : followUps).map(({ id }) => discord.world.messages.get(id).content);
  return { reply: { applicationId: BOT.id, token, via, message: { content: '' } }, sees };
}

afterEach(async () => {
  await until(
    async () => String(await store.redis.keys(`${slow}:*`)) === `${slow}:turn`,
    'nothing to be kept',
  );
  await Promise.all(workers.splice(0).map((worker) => worker.close()));
  started = [];
  expect(faults.splice(0)).toEqual([]);
});
afterAll(() => knook.close());

test.each([
  ["one person's pile, in the same server", ['a/x', 'a/x', 'a/x'], 'a/new'],
  ["one person's pile, in another server", ['a/x', 'a/x', 'a/x'], 'b/new'],
  ["one person's pile over many servers", ['a/x', 'b/x', 'c/x'], 'd/new'],
  ["a whole server's pile", ['a/x', 'a/y', 'a/z'], 'b/new'],
])('%s costs a newcomer only the task under way', async (_, owners, newcomer) => {
  startWorker();
  for (let n = 0; n < 9; n++) await queues.lineUp({ n }, owner(owners[n % 3]));
  await begun(0);
  await pile(newcomer, 1);
  expect((await orderOf(10)).indexOf(newcomer)).toBe(1);
});

test('servers take turns, and so do the people in each', async () => {
  startWorker();
  await pile('a/x', 3);
  await begun(0);
  await pile('a/y', 2);
  await pile('b/z', 3);
  expect((await orderOf(8)).join(' ')).toBe('a/x b/z a/y b/z a/x b/z a/y a/x');
});

test('a pile may fill every worker, and the first to come free takes the newcomer', async () => {
  for (const _ of [1, 2, 3]) startWorker();
  await pile('a/x', 8);
  await begun(2);
  await pile('b/new', 1);
  expect((await orderOf(9)).indexOf('b/new')).toBe(3);
});

test('a task asked for again is worked once, on the earlier turn, and every asker is answered', async () => {
  startWorker();
  const askers = [await newAsker(), await newAsker(), await newAsker('follow-up')];
  await pile('a/x', 2);
  await queues.lineUp({ who: 'shared' }, owner('a/x'), askers[0].reply);
  await queues.lineUp({ who: 'shared' }, owner('b/y'), askers[1].reply);
  (await begun(0)).end({});
  expect((await begun(1)).task.who).toBe('shared');
  await queues.lineUp({ who: 'shared' }, owner('c/z'), askers[2].reply);
  started[1].end(text('Here it is.'));
  await until(() => askers.every(({ sees }) => String(sees()) === 'Here it is.'));
  expect(await orderOf(3)).toEqual(['a/x', 'shared', 'a/x']);
});

test('a task in slices lets others in, and shows its progress in one message', async () => {
  startWorker();
  const askers = [await newAsker(), await newAsker('follow-up')];
  const allSee = (content) => until(() => askers.every(({ sees }) => String(sees()) === content), content);
  for (const { reply } of askers) await queues.lineUp({ at: 0 }, owner('a/x'), reply);
  await begun(0);
  await pile('b/new', 1);
  started[0].end({ next: { at: 1 }, progress: () => ({ content: 'Half way.' }) });
  await allSee('Half way.');
  (await begun(1)).end({});
  (await begun(2)).end(text('All done.'));
  await allSee('All done.');
  expect(started.map(({ task }) => task)).toEqual([{ at: 0 }, { who: 'b/new', n: 0 }, { at: 1 }]);
});

test('progress is sent only when it changes, and a task outlives its token', async () => {
  startWorker();
  const { reply, sees } = await newAsker();
  const sent = () => discord.requests.filter(({ path }) => path.includes(`${reply.token}/messages`));
  await queues.lineUp({}, owner('a/x'), reply);
  for (const [n, progress] of ['A bit.', 'A bit.', 'More.', 'Most.'].entries()) {
    await begun(n);
    const [task] = await store.redis.keys(`${slow}:task:*`);
    expect(await store.redis.ttl(task)).toBeGreaterThan(100);
    await store.redis.expire(task, 100);
    if (n === 2) discord.interactions.find(reply.token).sentAt -= 15 * 60_000;
    started[n].end({ next: {}, progress: () => ({ content: progress }) });
  }
  (await begun(4)).end(text('Done.'));
  await until(async () => (await store.redis.keys(`${slow}:task:*`)).length === 0);
  expect([sees(), sent().map(({ status }) => status)]).toEqual([['A bit.'], [200, 401]]);
});

test('owed work that is asked for while it runs is run once more', async () => {
  startWorker();
  await pile('a/x', 1);
  await begun(0);
  for (const _ of [1, 2]) await pile('a/x', 1);
  expect(await orderOf(2)).toHaveLength(2);
});

test('a failure is logged and told, and one request too many is turned away', async () => {
  startWorker();
  const [failed, refused] = [await newAsker(), await newAsker()];
  await queues.lineUp({}, owner('a/x'), failed.reply);
  await begun(0);
  await pile('a/x', MAX_WAITING);
  await expect(queues.lineUp({ n: 'too many' }, owner('a/x'), refused.reply)).rejects.toThrow(
    'reply-too-many',
  );
  started[0].fail(new Error('broken'));
  await until(() => String(failed.sees()).includes('Something went wrong'));
  expect(String(faults.splice(0))).toBe('Error: broken');
  await orderOf(MAX_WAITING + 1);
});

test('a task expires with its token, and a worker that has lost its lease cannot end it', async () => {
  const queue = new FairQueue(store);
  await queue.add('id', 'data', owner('a/x'), { token: 'token' });
  expect(await store.redis.ttl(`${slow}:task:id`)).toBeGreaterThan(0);
  const lost = await queue.take();
  expect(await queue.take()).toBeNull();
  await store.redis.zadd(`${slow}:running`, 0, 'id');
  const held = await queue.take();
  await queue.finish(lost, [{ token: 'token' }]);
  expect(await queue.finish(held, [])).toEqual([{ token: 'token' }]);
  expect(await queue.finish(held, [{ token: 'token' }])).toEqual([]);
});

test('a think that overruns is stopped, and the next gets a thread', async () => {
  const pool = new Pool(1);
  const view = viewFor(
    stateOf('chess', 'r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4'),
    'white',
  );
  await pool.run('choose', { view, level: 1 }, 30_000);
  await expect(pool.run('choose', { view, level: 5 }, 50)).rejects.toThrow('stopped after 50 ms');
  expect(await pool.run('choose', { view, level: 1 }, 30_000)).toMatchObject({ type: 'move' });
  await pool.close();
});
