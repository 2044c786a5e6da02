import { afterAll, describe, expect, test } from 'vitest';
import { isSilentHour } from '../../../src/games/people/silence.js';
import { playComputer } from '../../../src/games/play/computer-turn.js';
import { REPLY_WAIT } from '../../../src/games/posts/replies.js';
import { noteRestore } from '../../../src/games/posts/restored.js';
import { DAY, HOUR, MINUTE } from '../../../src/games/time.js';
import { pacedRest } from '../../../src/jobs/discord/discord.js';
import { postOwed } from '../../../src/jobs/posts/posting.js';
import { postNumbersIn } from '../../../src/messages/posts/posts.js';
import { computerGame } from '../../support/computer-game.js';
import { labelsOf, optionsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { notifies, wordCount } from '../../support/noise.js';

const knook = await Knook.open();
const { discord } = knook;
// A repeated post must be caught by looking in the thread.
discord.settings.nonceLife = 0;
afterAll(() => knook.close());

const numbersIn = (game) => game.posts.map(({ components }) => postNumbersIn(game.id, components));

describe('against Knook', async () => {
  // With no worker, each test says when Knook replies and when posting is tried, and time stands still.
  const games = [];
  for (const clock of ['3d+12h', '3d', '3d', '3d', '3d'])
    games.push(await computerGame(knook, { variant: 'chess', clock }));
  let wall = 0;
  const backend = () => ({ ...knook.backend, wallTime: () => wall, wake() {} });
  const post = (game) =>
    postOwed(
      backend(),
      pacedRest(backend(), { token: discord.token, apiUrl: discord.apiUrl, requestsPerSecond: 0 }),
      game.id,
      () => {},
    );
  const reply = (game) =>
    playComputer(backend(), game.id, { choose: async () => ({ type: 'move', move: 'e5' }) });
  async function moved(game) {
    await game.white.command(game.thread, 'move', { move: 'e4' });
    wall = (await game.record()).seats.white.wallActedAt;
    return game;
  }
  /** Discord takes the next post, and its answer is lost. */
  async function postUnheard(game) {
    discord.fault = (request, handle) => {
      const answer = handle();
      return request.method === 'POST' ? { status: 500, body: { code: 0, message: 'Lost' } } : answer;
    };
    await expect(post(game)).rejects.toThrow();
    discord.fault = (_, handle) => handle();
  }

  test('a move and its reply are one short post that notifies nobody', async () => {
    await knook.restart(['bot']);
    const game = await moved(games[0]);
    await post(game);
    expect(game.posts).toHaveLength(1);
    await reply(game);
    await post(game);
    expect(numbersIn(game)).toEqual([[0], [1, 2]]);
    expect(game.last.content).toMatch(/e4\*\*: pawn to e4\.\n.*e5\*\*: pawn to e5\.\nYour move\. ⏳ .* ⚪/);
    expect(game.last).toMatchObject({ pinged: [], flags: 4096 });
    expect(wordCount(game.last)).toBeLessThanOrEqual(16);
    expect((await game.record()).unshownSince).toBeUndefined();
  });

  test('a slow reply lets the move go first, and a very late one calls the player back', async () => {
    const game = await moved(games[1]);
    wall += REPLY_WAIT;
    await post(game);
    expect(game.last.content).toContain('Knook level 1 to move');
    wall += MINUTE;
    await reply(game);
    await post(game);
    expect(numbersIn(game)).toEqual([[0], [1], [2]]);
    expect(game.posts.slice(1).map(notifies)).toEqual([false, true]);
  });

  test('both are posted once, though the answer to their post is lost', async () => {
    const game = await moved(games[2]);
    await reply(game);
    await postUnheard(game);
    await post(game);
    expect(numbersIn(game)).toEqual([[0], [1, 2]]);
  });

  test('a move that may have been posted alone is not joined afterwards', async () => {
    const game = await moved(games[3]);
    wall += REPLY_WAIT;
    await postUnheard(game);
    await reply(game);
    await post(game);
    expect(numbersIn(game)).toEqual([[0], [1], [2]]);
  });

  test('a restore that loses a posted reply says so, and does not post the move again', async () => {
    const game = await moved(games[4]);
    const { redis } = knook.store;
    const keys = await redis.keys(`*:${game.id}`);
    const saved = await Promise.all(keys.map((key) => redis.dumpBuffer(key)));
    await reply(game);
    await post(game);
    for (const [index, key] of keys.entries()) await redis.restore(key, 0, saved[index], 'REPLACE');
    await noteRestore(backend());
    await post(game);
    expect(game.posts.map(({ content }) => content.includes('pawn to e4'))).toEqual([false, true, false]);
    expect(game.last.content).toContain('restored from a backup');
    await knook.restart();
    await knook.idle();
  });
});

test('a quiet move has 16 words at most, even a split with banks', async () => {
  const game = await knook.game({ variant: 'chessplus', clock: '3d+12h' });
  await game.play('R&a2 e5 a4 Nc6');
  expect(game.posts[3].content).toContain('pawn alone to a4');
  expect(Math.max(...game.posts.slice(2).map(wordCount))).toBeLessThanOrEqual(16);
});

describe('silent turn pings', () => {
  test.each([
    [22, 8, 0, '21:59 08:00', '22:00 00:00 07:59'],
    [9, 17, 330, '03:29 11:30', '03:30 11:29'],
    [23, 7, 19 * 60, '03:59 12:00', '04:00 11:59'],
  ])(
    'from %i to %i, %i minutes ahead, sound at %s UTC and not at %s',
    (from, until, offset, loud, silent) => {
      const at = (time) => isSilentHour({ from, until, offset }, Date.parse(`2027-01-01T${time}Z`));
      expect([loud.split(' ').some(at), silent.split(' ').every(at)]).toEqual([false, true]);
    },
  );

  test('are chosen in /settings, always or by the time on my own clock', async () => {
    const game = await knook.game({ variant: 'chess' });
    const { black } = game;
    const panel = await black.press(await game.as(black, 'settings'), 'Turn pings: with sound');
    const always = await black.press(panel, 'Always silent');
    await game.play('e4 e5');
    expect(game.posts[1].pinged).toEqual([black.id]);
    expect(game.posts.slice(1).map(notifies)).toEqual([false, true]);

    const question = await black.press(always, 'Silent hours');
    const night = optionsOf(question).find(({ label }) => label.startsWith('02:'));
    const hours = await black.choose(question, night.label);
    expect(optionsOf(hours).flatMap((option) => (option.default ? option.label : []))).toEqual([
      'From 22:00',
      'Until 08:00',
    ]);
    await game.play('Nf3 Nc6');
    await knook.pass(7 * HOUR);
    await game.play('Bb5 a6');
    const longer = await black.choose(hours, 'Until 12:00');
    await game.play('Ba4');
    expect([3, 5, 7].map((number) => notifies(game.posts[number]))).toEqual([false, true, false]);
    expect(labelsOf(await black.press(longer, 'Settings'))).toContain('Turn pings: silent hours');
  });
});

test('closed challenges leave the channel, and an accepted one stays', async () => {
  const server = discord.addServer();
  const { channel, people } = server;
  const [one, two, three] = people;
  const game = await knook.game({}, server);
  await two.press(await three.command(channel.id, 'challenge', { opponent: two.id }), 'Decline');
  await one.press(await one.command(channel.id, 'challenge'), 'Cancel');
  await knook.idle();
  expect(discord.postsIn(channel.id)).toHaveLength(4);
  await knook.pass(HOUR);
  expect(discord.postsIn(channel.id)).toHaveLength(3);
  await knook.pass(DAY / 2);
  expect(discord.postsIn(channel.id).map(({ id }) => id)).toEqual([game.thread]);
});

test('a finished thread is set to leave the sidebar after a day, and a reopened one after a week', async () => {
  const game = await knook.game({ variant: 'chess' });
  const life = () => discord.world.channels.get(game.thread).archiveAfter;
  await game.play('e4 e5');
  for (const time of [2.5 * DAY, DAY]) await knook.pass(time);
  expect(life()).toBe(1440);
  const choices = await game.as(game.white, 'admin rule', { reason: 'A slip' });
  await game.press(game.white, await game.press(game.white, choices, 'Reopen'), 'Confirm');
  expect(life()).toBe(10_080);
});
