import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, test } from 'vitest';
import { momentOf } from '../../../src/games/backend.js';
import { editGame } from '../../../src/games/play/edit.js';
import { DAY, HOUR, MINUTE } from '../../../src/games/time.js';
import { STEPS } from '../../../src/jobs/play/walk.js';
import { sweep } from '../../../src/jobs/sweep.js';
import { banned, CLOUDFLARE_BLOCK, rateLimited } from '../../../src/sandbox/faults.js';
import { CHANNEL_TYPES } from '../../../src/sandbox/model.js';
import { markShardAlive } from '../../../src/store/clocks/clock.js';
import { KEYS } from '../../../src/store/keys.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const calm = () => {
  discord.fault = (_, handle) => handle();
};
afterAll(() => knook.close());
afterEach(calm);

const paused = (game) => until(async () => (await game.record()).pause?.obstacle, 'a pause');
const outcomeOf = async (game) => (await game.record()).state.table.outcome;
const minutesLeft = ({ content }) =>
  Math.round((Number(/<t:(\d+):R>/.exec(content)[1]) * 1000 - knook.backend.wallTime()) / MINUTE);

async function begun(server = undefined) {
  const game = await knook.game({ clock: '1h' }, server);
  await game.play('e4 e5');
  return game;
}

/** Gives this answer to the bot's requests that match, and returns the list of those so far. */
function refuse(matches, answer) {
  const refused = [];
  discord.fault = (request, handle) => {
    if (!request.path.startsWith('/channels') || !matches(request)) return handle();
    refused.push(request);
    return answer;
  };
  return refused;
}

/** Runs one of Knook's sweeps now, and its jobs: one that time jumped past would put its post off from the new time. */
async function sweepNow() {
  await markShardAlive(knook.store, 0, 1, knook.backend.wallTime());
  await sweep(knook.backend, { wake: knook.backend.wake });
  const lists = ['wait', 'active'].map((list) => knook.store.fullKey(`${KEYS.jobs}:posts:${list}`));
  await sleep(50);
  await until(async () => (await knook.store.redis.exists(...lists)) === 0, 'the jobs');
}

/** Like `knook.pass`, while posts are owed that cannot be made. */
async function passStuck(time) {
  await knook.pass(time, { sweep: false });
  await sweepNow();
}

async function expectHourFromNow(game) {
  expect(minutesLeft(game.last)).toBe(60);
  await knook.pass(58 * MINUTE);
  expect(await outcomeOf(game)).toBeNull();
  await knook.pass(3 * MINUTE);
  expect(await outcomeOf(game)).not.toBeNull();
}

test('a clock starts when its post is made, even if nothing failed', async () => {
  const game = await begun();
  await knook.restart(['bot']);
  await game.white.command(game.thread, 'move', { move: 'd4' });
  await knook.pass(5 * HOUR, { sweep: false });
  expect((await game.black.command(game.thread, 'games')).content).toContain(
    'clock stopped until my next post',
  );
  await knook.restart();
  await knook.idle();
  await expectHourFromNow(game);
});

test('a move costs one request', async () => {
  const game = await begun();
  const before = discord.botRequests.length;
  await game.play('d4');
  expect(discord.botRequests.slice(before).filter(({ path }) => path.includes(game.thread))).toHaveLength(1);
});

test.each([
  ["a route's limit", rateLimited(7200, 'shared'), false],
  ['the global limit', rateLimited(7200), true],
  ["Cloudflare's ban", banned(7200), true],
])('%s is logged and waited out with no request, and the clock stands', async (_, answer, isGlobal) => {
  const [game, other] = [await begun(), await begun()];
  const refused = refuse(({ path }) => path.includes(game.thread), answer);
  await game.white.command(game.thread, 'move', { move: 'd4' });
  expect(await paused(game)).toBe('outage');
  expect(knook.logs.join()).toContain('Discord makes posts wait for up to 120 min');
  await other.white.command(other.thread, 'move', { move: 'd4' });
  if (isGlobal) expect(await paused(other)).toBe('outage');
  else await until(() => other.last.content.includes('d4'));

  await passStuck(90 * MINUTE);
  const list = await game.black.command(game.server.channel.id, 'games');
  expect(list.content).toContain('clock stopped until Discord works again');
  expect(labelsOf(await game.black.choose(list, game.id))).toEqual(['Resign', 'Back']);
  expect(refused).toHaveLength(1);
  expect(other.posts.some(({ content }) => /\bd4\b/.test(content))).toBe(!isGlobal);
  calm();
  await passStuck(31 * MINUTE);
  await knook.idle();
  await expectHourFromNow(game);
});

test("thirty games that wait for one channel's threads hold up no other, and each starts with its full time", async () => {
  const other = await begun();
  const server = discord.addServer(Array.from({ length: 30 }, (_, n) => `Player ${n}`));
  const refused = refuse(({ path }) => path.endsWith('/threads'), rateLimited(7200, 'shared'));
  for (const person of server.people)
    await person.command(server.channel.id, 'challenge', {
      opponent: knook.service.account.applicationId,
      color: 'white',
      clock: '1h',
    });
  await other.white.command(other.thread, 'move', { move: 'd4' });
  await until(() => other.last.content.includes('d4'));
  expect(refused).toHaveLength(1);
  calm();
  await passStuck(2 * HOUR + MINUTE);
  await knook.idle();
  const threads = discord.world.channelsOf(server.guild.id).filter(({ parentId }) => parentId);
  expect(threads.map(({ id }) => minutesLeft(discord.postsIn(id)[0]))).toEqual(Array(30).fill(60));
  await knook.pass(2 * HOUR);
});

test.each([
  ["Cloudflare's block", CLOUDFLARE_BLOCK, 'outage'],
  ['an unknown refusal', { status: 400, body: { code: 99_999, message: 'Something new' } }, 'refused'],
])('%s is logged, tried again ever more slowly, and passes by itself', async (_, answer, obstacle) => {
  const game = await begun();
  const refused = refuse(({ path }) => path.includes(game.thread), answer);
  await game.white.command(game.thread, 'move', { move: 'd4' });
  expect(await paused(game)).toBe(obstacle);
  expect(knook.logs.join()).toContain(answer.body.message);
  const delays = [];
  for (let tries = 1; tries <= 3; tries++) {
    await until(async () => (await knook.store.get('delivery', game.id)).refusals >= tries);
    const at = await knook.store.redis.zscore(knook.store.fullKey(KEYS.owed('posts')), game.id);
    delays.push(at - knook.backend.wallTime());
    if (tries === 3) calm();
    await passStuck(HOUR);
  }
  await knook.idle();
  expect(refused.length).toBeLessThan(6);
  expect(delays[2]).toBeGreaterThan(delays[0]);
  expect((await game.record()).pause).toBeNull();
  await expectHourFromNow(game);
});

test('a game that format 1 left paused at an unknown refusal is tried again', async () => {
  const game = await begun();
  refuse(({ path }) => path.includes(game.thread), { status: 403, body: { code: 50_013, message: 'No' } });
  await game.play('Nf3');
  calm();
  await game.rig(({ pause }) => Object.assign(pause, { obstacle: 'refused' }));
  const { visit } = STEPS.find(({ name }) => name === 'refusals');
  await editGame(knook.backend, game.id, (edit) => visit(edit.change, edit.game));
  await knook.idle();
  expect([game.last.content, (await game.record()).pause]).toEqual([expect.stringContaining('Nf3'), null]);
});

test('all requests stop before the refused ones could get the address banned', async () => {
  const [game, other] = [await begun(), await begun()];
  await knook.store.redis.set(knook.store.fullKey(KEYS.refusals), 3999);
  refuse(({ path }) => path.includes(game.thread), CLOUDFLARE_BLOCK);
  await game.white.command(game.thread, 'move', { move: 'd4' });
  await paused(game);
  await other.white.command(other.thread, 'move', { move: 'd4' });
  expect(await paused(other)).toBe('outage');
  calm();
  await knook.store.redis.del(knook.store.fullKey(KEYS.refusals));
  await passStuck(11 * MINUTE);
  await knook.idle();
  expect(other.last.content).toContain('d4');
});

test("a server's outage stops its clocks, and they go on from where they stood", async () => {
  const game = await begun();
  await knook.pass(20 * MINUTE);
  discord.edit('guild', game.server.guild.id, { unavailable: true });
  expect(await paused(game)).toBe('unavailable');
  await knook.pass(DAY);
  discord.edit('guild', game.server.guild.id, { unavailable: false });
  await until(async () => !(await game.record()).pause);
  await knook.idle();
  expect(minutesLeft(await game.as(game.white, 'board'))).toBe(40);
});

test('a deleted channel pauses its games, and no others', async () => {
  const game = await begun();
  const channel = discord.world.addChannel(game.server.guild.id, 'other');
  const other = await begun({ ...game.server, channel });
  discord.edit('channel', game.server.channel.id, { deleted: true });
  expect(await paused(game)).toBe('deleted');
  await knook.pass(DAY);
  expect([await outcomeOf(game), (await outcomeOf(other)).ending]).toEqual([null, 'timeout']);
});

test.each(['the deadline', 'a late player'])(
  'a channel that went unheard of after the reminder is found by %s, and time is given back',
  async (finder) => {
    const game = await begun();
    const { id } = discord.world.addChannel(game.server.guild.id, 'other');
    await knook.pass(50 * MINUTE);
    const entry = await game.white.choose(await game.white.command(id, 'games'), game.id);
    const quit = await game.white.press(entry, 'Resign');
    discord.world.channels.get(game.server.channel.id).deleted = true;
    // With nothing due, only the player can come upon the deadline.
    if (finder === 'a late player')
      await knook.store.redis.zrem(knook.store.fullKey(KEYS.owed('due')), `game.${game.id}`);
    await knook.pass(HOUR, { sweep: finder === 'the deadline' });
    if (finder === 'a late player') await game.press(game.white, quit, 'Resign');
    const { pause, seats, state } = await game.record();
    expect([pause.obstacle, state.table.outcome]).toEqual(['deleted', null]);
    expect(Math.round((seats.white.deadline - pause.since) / MINUTE)).toBe(15);
  },
);

test('a removal between two gateway sessions pauses the games, and a return resumes them', async () => {
  const game = await begun();
  discord.gateway.endSessions();
  discord.edit('guild', game.server.guild.id, { hasBot: false });
  expect(await paused(game)).toBe('removed');
  discord.edit('guild', game.server.guild.id, { hasBot: true });
  await until(async () => !(await game.record()).pause);
});

test('a system clock that runs a day fast costs nobody time, and later downtime is still given back', async () => {
  const [game, during, after] = [await begun(), await begun(), await begun()];
  knook.skew += DAY;
  await sweepNow();
  await during.play('d4');
  knook.skew -= DAY;
  await after.play('d4');
  await sweepNow();
  const { now } = await momentOf(knook.backend);
  await knook.service.stop();
  knook.skew += 5 * HOUR;
  await knook.start();
  await sweepNow();
  expect((await momentOf(knook.backend)).now - now).toBeLessThan(MINUTE);
  for (const each of [game, during, after])
    expect(Math.abs(minutesLeft(await each.as(each.white, 'board')) - 60)).toBeLessThan(2);
});

test('work that was put off while the system clock ran fast is not left for a day', async () => {
  const game = await begun();
  refuse(({ path }) => path.includes(game.thread), rateLimited(30, 'shared'));
  knook.skew += DAY;
  await game.white.command(game.thread, 'move', { move: 'd4' });
  await paused(game);
  calm();
  knook.skew -= DAY;
  await sweepNow();
  await knook.idle();
  expect(game.last.content).toContain('d4');
});

test("a running game's thread is reopened, whether or not its archiving was heard of", async () => {
  const game = await knook.game({ clock: '14d' });
  const isOpen = () => !discord.world.channels.get(game.thread).archived;
  discord.edit('channel', game.thread, { archived: true });
  await until(isOpen);
  await knook.idle();
  discord.world.channels.get(game.thread).archived = true;
  await knook.pass(7 * DAY + 2 * HOUR);
  expect([isOpen(), game.posts.length]).toEqual([true, 1]);
});

test('a warning that a move has overtaken is not posted', async () => {
  const game = await knook.game({ clock: 'none' });
  refuse(({ path }) => path.includes(game.thread), rateLimited(60, 'shared'));
  await passStuck(54 * DAY);
  await paused(game);
  await game.white.command(game.thread, 'move', { move: 'e4' });
  calm();
  await passStuck(2 * MINUTE);
  await knook.idle();
  expect(game.posts.slice(1).map(({ content }) => content)).toEqual([expect.stringContaining('e4')]);
});

test('the thread limit of an announcement channel is named as such', async () => {
  const server = discord.addServer();
  discord.edit('guild', server.guild.id, { maxThreads: 0 });
  const channel = discord.world.addChannel(server.guild.id, 'news', { type: CHANNEL_TYPES.announcement });
  expect(await paused(await knook.game({}, { ...server, channel }))).toBe('thread-limit');
});

test('a challenge in a post of a media channel gets a post of its own there', async () => {
  const server = discord.addServer();
  const { world } = discord;
  const media = world.addChannel(server.guild.id, 'clips', { type: CHANNEL_TYPES.media, requiresTag: true });
  const channel = world.addChannel(server.guild.id, 'a clip', {
    type: CHANNEL_TYPES.publicThread,
    parentId: media.id,
  });
  const game = await knook.game({}, { ...server, channel });
  await game.play('e4');
  expect([world.channels.get(game.thread).parentId, game.last.content]).toEqual([
    media.id,
    expect.stringContaining('e4'),
  ]);
});

test('autocomplete leaves a paused game as it is, and a command mends it', async () => {
  const game = await begun();
  discord.edit('channel', game.server.channel.id, { denied: ['attachFiles'] });
  await game.play('d4');
  discord.edit('channel', game.server.channel.id, { denied: [] });
  const before = await game.record();
  expect(before.pause.obstacle).toBe('permission');
  expect(await game.black.complete(game.thread, 'move', { move: 'd' })).not.toEqual([]);
  expect(await game.record()).toEqual(before);
  await game.as(game.watcher, 'board');
  expect([(await game.record()).pause, game.last.content]).toEqual([null, expect.stringContaining('d4')]);
});
