import { afterAll, expect, test } from 'vitest';
import { momentOf } from '../../../src/games/backend.js';
import { DAY, HOUR, MINUTE } from '../../../src/games/time.js';
import { stateOf } from '../../support/board.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const reminders = (game) => game.posts.filter(({ content }) => content.includes('waiting for you'));
const outcomeOf = async (game) => (await game.record()).state.table.outcome;

async function begun(options = {}) {
  const game = await knook.game(options);
  await game.play('e4 e5');
  return game;
}

test('one reminder comes before the deadline, and at the deadline both are told', async () => {
  const game = await begun();
  const shown = Number(/<t:(\d+):R>/.exec(game.last.content)[1]) * 1000;
  expect(Math.abs(shown - (knook.backend.wallTime() + 3 * DAY))).toBeLessThan(MINUTE);
  await knook.pass(2 * DAY - HOUR);
  expect(reminders(game)).toEqual([]);
  for (let n = 0; n < 4; n++) await knook.pass(6 * HOUR);
  expect(reminders(game)).toMatchObject([{ pinged: [game.white.id] }]);
  await knook.pass(2 * HOUR);
  expect(game.last.content).toContain('**Black wins** on time');
  expect(game.last.pinged).toEqual([game.white.id, game.black.id]);
});

test('reminders can be turned off', async () => {
  const game = await begun({ clock: '1h' });
  await game.white.press(await game.as(game.white, 'settings'), 'Reminders');
  await knook.pass(55 * MINUTE);
  expect(reminders(game)).toEqual([]);
});

test('time that runs out before both have moved aborts, in set-up and the roll-off too', async () => {
  const games = [];
  for (const variant of ['chess', 'chess2', 'skirmish'])
    games.push(await knook.game({ variant, clock: '1h' }));
  await games[0].play('e4');
  await knook.pass(HOUR + MINUTE);
  for (const game of games)
    expect(await game.record()).toMatchObject({
      rating: null,
      state: { table: { outcome: { ending: 'aborted' } } },
    });
});

test('time that runs out against a lone king is a draw', async () => {
  const game = await begun({ clock: '1h' });
  await game.rig((record) => {
    record.state = stateOf('chessplus', '4k3/8/8/8/8/8/8/Q3K3 w - - 0 9', { turns: { white: 8, black: 8 } });
  });
  await knook.pass(2 * HOUR);
  expect(await outcomeOf(game)).toEqual({ winner: null, ending: 'timeout' });
});

test('a card does not restart the clock', async () => {
  const game = await knook.game({ variant: 'skirmish', clock: '1h' });
  await game.act((await game.next()).viewer, { type: 'order', first: true });
  const { viewer } = await game.next();
  await game.rig(({ state }) => state.secrets.hands[viewer].push({ id: 'battle-cry', owner: viewer }));
  await knook.pass(40 * MINUTE);
  expect((await game.as(game[viewer], 'card', { card: 'Battle Cry' })).content).toContain('You played');
  await knook.pass(30 * MINUTE);
  expect(await outcomeOf(game)).toMatchObject({ ending: 'aborted' });
});

test('a move and a deadline that race have one winner', async () => {
  const games = [];
  for (let n = 0; n < 6; n++) games.push(await begun({ clock: '1h' }));
  const moves = games.slice(0, 3).map((game) => game.as(game.white, 'move', { move: 'd4' }));
  await knook.pass(HOUR, { sweep: false });
  moves.push(...games.slice(3).map((game) => game.as(game.white, 'move', { move: 'd4' })));
  const [answers] = await Promise.all([Promise.all(moves), knook.sweep()]);
  for (const [index, game] of games.entries()) {
    const played = answers[index].content.includes('You played');
    expect(await game.log()).toHaveLength(played ? 3 : 2);
    if (!played) expect(await outcomeOf(game)).toEqual({ winner: 'black', ending: 'timeout' });
    expect(game.posts.filter(({ content }) => content.includes('Black wins'))).toHaveLength(played ? 0 : 1);
    if (index >= 3) expect(played).toBe(false);
  }
});

test('time during which Knook was down is given back', async () => {
  const game = await begun({ clock: '1h' });
  await knook.pass(30 * MINUTE);
  await knook.service.stop();
  knook.skew += 5 * DAY;
  await knook.start();
  await knook.pass(25 * MINUTE);
  expect(await outcomeOf(game)).toBeNull();
  await knook.pass(10 * MINUTE);
  expect(await outcomeOf(game)).toMatchObject({ ending: 'timeout' });
});

test('time stands while only a worker runs, as nobody can move', async () => {
  const { now } = await momentOf(knook.backend);
  await knook.service.stop();
  knook.skew += DAY;
  await knook.start(['worker']);
  expect((await momentOf(knook.backend)).now - now).toBeLessThan(MINUTE);
  await knook.restart();
});

async function accepted(challenge, server) {
  await server.people[1].press(challenge, 'Accept');
  return knook.follow(challenge.components[0].components[0].custom_id.split(':')[1], server);
}

test('a vacation stops the clock, from a yearly allowance', async () => {
  knook.skew = Date.UTC(new Date(knook.backend.wallTime()).getUTCFullYear() + 1, 0, 2) - Date.now();
  await knook.restart();
  const game = await begun({ clock: '1d' });
  const waiting = await game.white.command(game.server.channel.id, 'challenge');
  const vacation = async (days) => (await game.as(game.white, 'vacation', { days })).content;
  await vacation(5);
  expect(await vacation(30)).toContain('0 days left');
  expect(await vacation(20)).toContain('10 days left');
  expect((await accepted(waiting, game.server)).last.content).toContain('on vacation');
  expect(game.last.content).toContain('on vacation');
  await knook.pass(4.5 * DAY);
  expect(await vacation(0)).toContain('25 days left');
  expect(game.last.content).toContain('back from vacation');
  expect(await vacation(26)).toContain('Choose from 0 to 25');
  await knook.pass(23 * HOUR);
  expect(await outcomeOf(game)).toBeNull();
  await knook.pass(2 * HOUR);
  expect(await outcomeOf(game)).toMatchObject({ ending: 'timeout' });
  await knook.pass(365 * DAY);
  expect((await game.as(game.white, 'vacation')).content).toContain('30 days left');
});

test('a game with no clock is warned, and then closed', async () => {
  const game = await begun({ clock: 'none' });
  expect(game.last.content).not.toContain('<t:');
  await knook.pass(54 * DAY);
  expect(game.last).toMatchObject({
    content: expect.stringContaining('long been silent'),
    pinged: [game.white.id, game.black.id],
  });
  await knook.pass(7 * DAY);
  expect(await outcomeOf(game)).toEqual({ winner: null, ending: 'abandoned' });
});

const minutesTo = (content) =>
  [...content.matchAll(/<t:(\d+):R>/g)].map(([, at]) =>
    Math.round((at * 1000 - knook.backend.wallTime()) / MINUTE),
  );

test.each(['runs out', 'is ended'])(
  'when a vacation %s its player is pinged with the true deadline, and reminded again',
  async (how) => {
    const game = await begun({ clock: '1d' });
    await knook.pass(20 * HOUR);
    expect(reminders(game)).toHaveLength(1);
    await game.as(game.white, 'vacation', { days: 2 });
    expect(minutesTo(game.last.content)).toEqual([48 * 60, 52 * 60]);
    expect((await game.as(game.black, 'games')).content).toContain('clock stopped for a vacation');
    await knook.pass(DAY);
    if (how === 'runs out') await knook.pass(DAY);
    else await game.as(game.white, 'vacation', { days: 0 });
    expect(game.last).toMatchObject({
      content: expect.stringContaining('back from'),
      pinged: [game.white.id],
    });
    expect(minutesTo(game.last.content)).toEqual([4 * 60]);
    await knook.pass(3 * HOUR);
    expect(reminders(game)).toHaveLength(2);
    await knook.pass(HOUR + MINUTE);
    expect(await outcomeOf(game)).toEqual({ winner: 'black', ending: 'timeout' });
  },
);

test('during a set-up each player is shown their own deadline', async () => {
  const server = knook.discord.addServer();
  const terms = { variant: 'chess2', clock: '1d', color: 'white' };
  const waiting = await server.people[0].command(server.channel.id, 'challenge', terms);
  await server.people[0].command(server.channel.id, 'vacation', { days: 5 });
  const game = await accepted(waiting, server);
  expect(minutesTo(game.posts[0].content)).toEqual([144 * 60, 24 * 60]);
  for (const command of ['games', 'board'])
    expect(minutesTo((await game.as(game.black, command)).content)).toEqual([24 * 60]);
  expect(minutesTo((await game.as(game.white, 'board')).content)).toEqual([144 * 60]);
});
