import { afterAll, afterEach, expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());
afterEach(() => {
  discord.fault = (_, handle) => handle();
});

const movesIn = (posts) =>
  posts.flatMap(({ content }) => /^\*\*\d+\\?\.+ (\S+)\*\*/.exec(content)?.[1] ?? []);
const paused = (game) => until(async () => (await game.record()).pause?.obstacle, 'a pause');
const resumed = (game) =>
  until(async () => !(await game.record()).pause, 'the end of a pause').then(() => knook.idle());

async function begun(server = undefined) {
  const game = await knook.game({}, server);
  await game.play('e4 e5');
  return game;
}

async function fromList(game, label) {
  const list = await game.white.command(game.server.channel.id, 'games');
  await game.press(game.white, await game.white.choose(list, game.id), label);
  game.thread = (await game.record()).threadId;
}

/** No request is made and no time runs out, however long the pause. */
async function expectStill(game) {
  const before = discord.botRequests.length;
  await knook.pass(10 * DAY);
  expect(discord.botRequests.slice(before).filter(({ path }) => path.includes(game.thread))).toEqual([]);
  expect((await game.record()).state.table.outcome).toBeNull();
}

test('an archived thread reopens with the next move, after a restart too', async () => {
  const game = await begun();
  discord.edit('channel', game.thread, { archived: true });
  await knook.restart();
  await game.play('d4');
  expect([movesIn(game.posts), discord.world.channels.get(game.thread).archived]).toEqual([
    ['e4', 'e5', 'd4'],
    false,
  ]);
});

test('a locked thread pauses the game until it is unlocked', async () => {
  const game = await begun();
  discord.edit('channel', game.thread, { locked: true });
  expect(await paused(game)).toBe('locked');
  await expectStill(game);
  expect((await game.white.command(game.server.channel.id, 'profile')).content).toMatch(
    /paused.*thread is locked/s,
  );
  discord.edit('channel', game.thread, { locked: false });
  await resumed(game);
  await knook.pass(2 * DAY);
  await game.play('d4');
  expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4']);
});

test.each([
  ['deleted', true],
  ['locked', true],
  ['deleted', false],
  ['locked', false],
])('a %s thread (with Knook running: %s) is replaced from /games', async (state, running) => {
  const game = await begun();
  if (!running) await knook.service.stop();
  discord.edit('channel', game.thread, { [state]: true });
  if (running) await paused(game);
  else await knook.start();
  await fromList(game, 'New thread here');
  await game.play('d4');
  expect(game.posts[0].content).toContain('goes on here');
  expect(movesIn(game.posts)).toEqual(['d4']);
});

test.each([
  ['viewChannel', 'View Channel'],
  ['sendInThreads', 'Send Messages in Threads'],
  ['attachFiles', 'Attach Files'],
])('without %s the game pauses, says so, and goes on when it is back', async (permission, name) => {
  const game = await begun();
  discord.edit('channel', game.server.channel.id, { denied: [permission] });
  await game.play('d4');
  expect(await paused(game)).toBe('permission');
  await expectStill(game);
  expect((await game.as(game.black, 'move', { move: 'd5' })).content).toMatch(
    new RegExp(`paused.*${name}.*You played`, 's'),
  );
  discord.edit('channel', game.server.channel.id, { denied: [] });
  await game.as(game.black, 'board');
  expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4', 'd5']);
});

test.each(['sendMessages', 'createThreads', 'readHistory', 'embedLinks'])(
  'a running game does not need %s',
  async (permission) => {
    const game = await begun();
    discord.edit('channel', game.server.channel.id, { denied: [permission] });
    await game.play('d4');
    expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4']);
  },
);

test('a post in doubt waits for Read Message History rather than risk a double', async () => {
  const game = await begun();
  discord.edit('channel', game.server.channel.id, { denied: ['readHistory'] });
  discord.fault = ({ method, path }, handle) => {
    const reply = handle();
    discord.nonces.clear();
    return method === 'POST' && path.startsWith('/channels') ? 'close' : reply;
  };
  await game.play('d4');
  expect((await game.as(game.black, 'board')).content).toContain('Read Message History');
  discord.edit('channel', game.server.channel.id, { denied: [] });
  await game.as(game.black, 'board');
  expect([movesIn(game.posts), (await game.record()).pause]).toEqual([['e4', 'e5', 'd4'], null]);
});

test('at the thread limit the game waits, and opens when there is room', async () => {
  const server = discord.addServer();
  discord.edit('guild', server.guild.id, { maxThreads: 0 });
  const game = await knook.game({}, server);
  await until(() => discord.postsIn(server.channel.id)[0].content.includes('as many active threads'));
  await expectStill(game);
  discord.edit('guild', server.guild.id, { maxThreads: 1 });
  await fromList(game, 'Try again');
  await game.play('e4');
  expect(game.posts).toHaveLength(2);
});

test('a name that AutoMod refuses is left out, and a refused post pauses the game', async () => {
  const server = discord.addServer(['Rude', 'Polite']);
  discord.edit('guild', server.guild.id, { blockedWords: ['rude'] });
  const game = await begun(server);
  expect([discord.world.channels.get(game.thread).name, movesIn(game.posts)]).toEqual([
    expect.stringMatching(/^Chessplus \(/),
    ['e4', 'e5'],
  ]);
  discord.edit('guild', server.guild.id, { blockedWords: ['pawn'] });
  await game.play('d4');
  expect((await game.as(game.black, 'board')).content).toContain('AutoMod');
  discord.edit('guild', server.guild.id, { blockedWords: [] });
  await fromList(game, 'Try again');
  expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4']);
});

test('a player who leaves loses on time, and one who left a challenge stops nothing', async () => {
  const game = await begun();
  const { server, white, black } = game;
  const challenge = await white.command(server.channel.id, 'challenge');
  discord.edit('guild', server.guild.id, { members: [black.id] });
  await game.press(black, challenge, 'Accept');
  expect(discord.postsIn(challenge.id)).toHaveLength(1);
  await knook.pass(4 * DAY);
  expect(game.last.content).toContain('**Black wins** on time');
});

test('a bot removed while it was down pauses the games until it is added back', async () => {
  const game = await begun();
  await knook.service.stop();
  discord.edit('guild', game.server.guild.id, { hasBot: false });
  await knook.start();
  expect(await paused(game)).toBe('removed');
  await expectStill(game);
  discord.edit('guild', game.server.guild.id, { hasBot: true });
  await resumed(game);
  await game.play('d4');
  expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4']);
});

test.each([
  ['a 500', { status: 500, body: {} }],
  ['a closed socket', 'close'],
])(
  '%s after each thread and post was made, with the nonce forgotten, doubles nothing',
  async (_, failure) => {
    discord.fault = ({ method, path }, handle) => {
      const reply = handle();
      discord.nonces.clear();
      return method === 'POST' && path.startsWith('/channels') && reply.status === 200 ? failure : reply;
    };
    const game = await knook.game();
    await game.play('e4');
    expect(game.posts).toHaveLength(2);
    expect(discord.world.channelsOf(game.server.guild.id)).toHaveLength(2);
  },
);

test('while posts keep failing the clock stands, and the late post shows the true deadline', async () => {
  const game = await begun();
  discord.fault = ({ path }, handle) => (path.includes(game.thread) ? { status: 503, body: {} } : handle());
  await game.white.command(game.thread, 'move', { move: 'd4' });
  expect(await paused(game)).toBe('outage');
  await knook.pass(10 * DAY, { sweep: false });
  expect((await game.black.command(game.server.channel.id, 'games')).content).toContain('I keep trying');
  discord.fault = (_, handle) => handle();
  await resumed(game);
  expect(movesIn(game.posts)).toEqual(['e4', 'e5', 'd4']);
  const shown = Number(/<t:(\d+):R>/.exec(game.last.content)[1]) * 1000;
  expect((shown - Date.now() - knook.skew) / DAY).toBeCloseTo(3, 2);
  await knook.pass(2.9 * DAY);
  expect((await game.record()).state.table.outcome).toBeNull();
  await knook.pass(0.2 * DAY);
  expect(game.last.content).toContain('**White wins** on time');
});

test('a game whose end could not be posted stays listed until it is posted or dismissed', async () => {
  const game = await knook.game();
  const { white, black, server } = game;
  await game.play('f3 e5 g4');
  discord.edit('channel', server.channel.id, { denied: ['attachFiles'] });
  await game.play('Qh4');
  discord.edit('channel', server.channel.id, { denied: [] });
  const list = await black.command(server.channel.id, 'games');
  expect(list.content).toMatch(/is over, but its result is not posted.*\*\*Over\*\*/s);
  const entry = await black.choose(list, game.id);
  expect(entry.content).toContain('Black wins');
  expect((await black.press(entry, 'Dismiss')).content).toContain('no games running');
  await fromList(game, 'New thread here');
  expect(game.last.content).toContain('Black wins');
  expect((await white.command(server.channel.id, 'games')).content).toMatch(/^You have no games running/);
});

test.each(['deleted', 'locked'])(
  'with reminders off, nobody loses on time in a thread %s while Knook was down',
  async (state) => {
    const game = await begun();
    await game.white.press(await game.as(game.white, 'settings'), 'Reminders');
    await knook.service.stop();
    discord.edit('channel', game.thread, { [state]: true });
    await knook.start();
    await knook.pass(2.5 * DAY);
    expect(await paused(game)).toBe(state);
    await expectStill(game);
  },
);

test('a new thread keeps to the allowed channels', async () => {
  const game = await begun();
  const other = discord.world.addChannel(game.server.guild.id, 'other');
  await game.white.command(other.id, 'admin channel', { channel: game.server.channel.id });
  discord.edit('channel', game.thread, { deleted: true });
  const entry = await game.white.choose(await game.white.command(other.id, 'games'), game.id);
  expect((await game.white.press(entry, 'New thread here')).content).toContain('played only in');
});
