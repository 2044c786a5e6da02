import { afterAll, expect, test } from 'vitest';
import { pairSeeks } from '../../../src/club/seeks/pairing.js';
import { DAY, HOUR, MINUTE } from '../../../src/games/time.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

function club(names = ['Manager', 'Ann', 'Bob', 'Cy']) {
  const server = discord.addServer(names);
  const use = (person, command, options = {}) => person.command(server.channel.id, command, options);
  const seek = (person, options = {}) => use(person, 'seek', { variant: 'chess', ...options });
  async function gamesOf({ id }) {
    await knook.sweep();
    const ids = await personalIndex('running', server.guild.id, id).ids(knook.store);
    return Promise.all(ids.map((gameId) => knook.store.get('game', gameId)));
  }
  async function follow({ id, seats }) {
    const people = [seats.white, seats.black].map(({ userId }) =>
      server.people.find(({ id }) => id === userId),
    );
    return knook.follow(id, { ...server, people });
  }
  const pool = () => knook.store.get('pool', server.guild.id);
  const close = async () => {
    for (const person of server.people) await person.press(await use(person, 'forget'), 'Delete my data');
  };
  return { ...server, use, seek, gamesOf, follow, pool, close };
}

async function resign(game) {
  await game.press(game.white, await game.as(game.white, 'resign'), 'Resign');
}

test('by taps: who waits is shown, a game begins, the next swaps colours, and one tap stops', async () => {
  const { people, use, seek, gamesOf, follow, pool, close } = club();
  const [, ann, bob] = people;
  const alone = await seek(ann, { clock: '1d' });
  expect(alone).toMatchObject({ visibleTo: ann.id, content: expect.stringContaining('Nobody is waiting') });
  await ann.press(alone, 'Play Knook meanwhile');

  const choices = await bob.press(await use(bob, 'help'), 'Keep me playing');
  expect(choices.content).toContain(`<@${ann.id}>: Chess, 1 day a move`);
  const slower = await bob.choose(await bob.press(choices, 'Fusion'), '3d');
  const waiting = await bob.press(slower, 'Start');
  expect(waiting.content).toContain('**You seek** Chess or Fusion, 3 days a move');
  expect(await gamesOf(bob)).toEqual([]);
  expect((await bob.press(waiting, 'Seek Chess, 1 day a move')).content).toContain('new game');

  const [record] = await gamesOf(bob);
  const first = await follow(record);
  expect(record.terms).toMatchObject({ variant: 'chess', moveTime: DAY, rated: true });
  expect(first.last.pinged.toSorted()).toEqual([ann.id, bob.id].toSorted());
  await first.play('e4 e5');
  await resign(first);
  const second = await follow((await gamesOf(bob))[0]);
  expect(second.white).toBe(first.black);

  await bob.press(second.last, 'Stop seeking');
  await second.play('e4 e5');
  await resign(second);
  expect(await gamesOf(bob)).toEqual([]);
  expect((await bob.press(second.last, 'Keep me playing')).content).toContain('chosen Chess, 1 day a move');
  await bob.press(await use(bob, 'forget'), 'Delete my data');
  expect(JSON.stringify(await pool())).not.toContain(bob.id);
  await close();
  await knook.sweep();
  expect(await pool()).toBe(null);
});

test('whoever lets a game run out is paused and told, and an aborted game is not given again at once', async () => {
  const { people, seek, gamesOf, follow, close } = club(['Ann', 'Bob']);
  for (const person of people) await seek(person, { clock: '1d' });
  const game = await follow((await gamesOf(people[0]))[0]);
  await knook.pass(DAY - HOUR);
  await knook.pass(2 * HOUR);
  expect(game.last.pinged).toContain(game.white.id);
  expect(game.last.content).toMatch(/paused finding games for \W?(Ann|Bob)/);
  await knook.pass(DAY);
  expect(await gamesOf(game.black)).toEqual([]);
  await game.white.press(await game.white.press(game.last, 'Keep me playing'), 'I am back');
  const next = await follow((await gamesOf(game.black))[0]);
  await next.press(next.white, await next.as(next.white, 'resign'), 'Abort');
  expect(await gamesOf(game.black)).toEqual([]);
  await knook.pass(HOUR + MINUTE);
  expect(await gamesOf(game.black)).toHaveLength(1);
  await close();
});

test('an open challenge that fits is taken, and its message leads to the game', async () => {
  const { people, use, seek, gamesOf, close } = club();
  const [, ann, bob, cy] = people;
  await seek(ann, { games: 2 });
  await use(cy, 'challenge', { variant: 'chess', fen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' });
  const { id } = await use(bob, 'challenge', { variant: 'chess', color: 'black' });
  await until(async () => (await gamesOf(ann)).length > 0);
  const games = await gamesOf(ann);
  expect(games).toMatchObject([{ threadId: id, seats: { black: { userId: bob.id } } }]);
  const message = discord.world.messages.get(id);
  expect([message.content.includes(`<#${id}>`), labelsOf(message)]).toEqual([true, []]);
  await close();
});

test('nobody is paired on vacation, under a bar, or in a channel that is closed to them', async () => {
  const { guild, channel, people, use, seek, gamesOf, close } = club();
  const [manager, ann, bob, cy] = people;
  await seek(cy);
  await use(manager, 'admin bar', { player: cy.id });
  await use(ann, 'vacation', { days: 1 });
  expect((await seek(ann)).content).toContain('until your vacation ends');
  expect((await seek(bob)).content).toContain('Nobody is waiting');
  const other = discord.world.addChannel(guild.id, 'other');
  discord.edit('channel', other.id, { muted: [ann.id, bob.id] });
  await use(manager, 'admin channel', { channel: other.id });
  await knook.pass(DAY + HOUR);
  expect((await use(bob, 'seek')).content).toContain('can no longer start where you asked');
  await use(manager, 'admin channel', { channel: channel.id });
  await knook.pass(15 * MINUTE);
  expect(await gamesOf(bob)).toHaveLength(1);
  expect(await gamesOf(cy)).toEqual([]);
  await close();
});

test('a live seek is for one game within minutes, beside a standing one', async () => {
  const { people, seek, gamesOf, pool, close } = club();
  const [, ann, bob] = people;
  const live = { clock: '15m+10s', games: 3 };
  await seek(ann, { variant: 'fusion', clock: '3d' });
  await seek(ann, live);
  await knook.pass(11 * MINUTE, { sweep: false });
  await seek(bob, live);
  expect(await gamesOf(bob)).toEqual([]);
  await seek(ann, live);
  expect(await gamesOf(bob)).toHaveLength(1);
  expect((await pool()).seeks).toMatchObject([{ userId: ann.id, variants: ['fusion'] }]);
  await close();
});

test('seeks that come together give nobody an opponent twice, or a game too many', async () => {
  const { guild, people, seek, gamesOf } = club(['A', 'B', 'C', 'D', 'E']);
  const limits = [1, 2, 2, 5, 5];
  await Promise.all(
    people.flatMap((person, n) => [seek(person, { games: limits[n] }), pairSeeks(knook.backend, guild.id)]),
  );
  for (const [n, person] of people.entries()) {
    const pairs = (await gamesOf(person)).map(({ seats }) =>
      [seats.white.userId, seats.black.userId].sort().join(),
    );
    expect(new Set(pairs).size).toBe(pairs.length);
    expect(pairs.length).toBeGreaterThan(0);
    expect(pairs.length).toBeLessThanOrEqual(limits[n]);
  }
});

test('nobody is paired who has left, or to whom the channel is shut, until it opens again', async () => {
  const { guild, channel, people, use, seek, gamesOf, pool, close } = club([
    'Manager',
    'Ann',
    'Bob',
    'Cy',
    'Di',
  ]);
  const [, ann, bob, cy, di] = people;
  const without = (...gone) => ({
    members: guild.members.filter((id) => !gone.some((each) => each.id === id)),
  });
  await seek(ann);
  await use(di, 'challenge', { variant: 'fusion' });
  discord.edit('guild', guild.id, without(ann, di));
  await seek(bob, { variant: 'any' });
  expect([await gamesOf(bob), (await pool()).seeks.map(({ userId }) => userId)]).toEqual([[], [bob.id]]);

  for (const denied of ['viewChannel', 'sendInThreads']) {
    discord.edit('channel', channel.id, { overwrites: [{ id: bob.id, deny: [denied] }] });
    await knook.pass(HOUR + MINUTE);
    expect((await seek(cy)).content).toContain('Nobody is waiting');
    expect(await gamesOf(cy)).toEqual([]);
  }
  discord.edit('channel', channel.id, { overwrites: [] });
  discord.fault = ({ path }, handle) => (path.includes('/members/') ? 'close' : handle());
  await knook.pass(HOUR + MINUTE, { sweep: false });
  expect((await seek(cy)).content).toContain('Games with people: 0 of 1');
  discord.fault = (_, handle) => handle();
  expect(await gamesOf(cy)).toHaveLength(1);

  discord.edit('guild', guild.id, without());
  await knook.game({}, { guild, channel, people: [cy, ann] });
  expect((await use(cy, 'seek')).content).toContain(
    'Games with people: 2. I find another when you have none',
  );
  await close();
});
