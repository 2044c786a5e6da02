import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { rateLimited } from '../../src/sandbox/faults.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { publicLink, Visitor, webVariables } from '../support/web.js';

let knook: Knook;
beforeAll(async () => {
  knook = await Knook.open(await webVariables());
});
afterEach(() => {
  knook.discord.fault = (_, handle) => handle();
});
afterAll(() => knook.close());

const READS = ['', 'state', 'events', 'past?deeds=0', 'next', 'armies'];
const VIEW = ['viewChannel'];

/** White owns the server. Black and the watcher are ordinary members. */
async function seated() {
  const game = await knook.game({ variant: 'chess' });
  const { guild, channel, people } = game.server;
  const [white, black, watcher] = await Promise.all(people.map((each) => Visitor.signedIn(game, each)));
  return {
    game,
    white,
    black,
    watcher,
    stranger: new Visitor(publicLink(game)),
    editServer: (changes) => knook.discord.edit('guild', guild.id, changes),
    hideBut: (...overwrites) =>
      knook.discord.edit('channel', channel.id, {
        overwrites: [{ id: guild.id, deny: VIEW }, ...overwrites],
      }),
  };
}

async function watching(visitor) {
  const stream = await visitor.listen();
  await stream.shows();
  return stream;
}

async function expectBarred(visitor) {
  visitor.received = '';
  for (const route of READS) expect([route, (await visitor.get(route)).status]).toEqual([route, 403]);
  expect(visitor.received).not.toMatch(/pieces|White|Black/);
}

const asksSince = (count) =>
  knook.discord.requests.slice(count).filter(({ path }) => path.startsWith('/guilds'));

test('once its channel is hidden, a game is only for those who sign in and see the channel', async () => {
  const { game, white, black, watcher, stranger, hideBut } = await seated();
  const [ownersFeed, playersFeed, ...shut] = await Promise.all(
    [white, black, watcher, stranger].map(watching),
  );
  hideBut({ id: game.black.id, allow: VIEW });
  for (const stream of shut) expect((await stream.ended()).code).toBe('barred');
  for (const visitor of [watcher, stranger]) await expectBarred(visitor);
  expect((await stranger.state()).message).toMatch(/private channel.*\/board/);

  await white.move('e4');
  expect((await black.move('e5')).status).toBe(200);
  for (const stream of [ownersFeed, playersFeed]) await stream.shows(({ version }) => version === 2);
  knook.discord.edit('channel', game.server.channel.id, { overwrites: [] });
  await until(async () => (await stranger.state()).version === 2);
  for (const stream of [ownersFeed, playersFeed]) stream.close();
});

test('whoever loses the role that let them in is sent no further move', async () => {
  const { game, white, watcher, stranger, editServer } = await seated();
  const role = { id: knook.discord.world.newId(), grants: VIEW, members: [game.black.id, game.watcher.id] };
  const outside = await watching(stranger);
  editServer({ withheld: VIEW, roles: [role] });
  await outside.ended();
  const stream = await watching(watcher);
  // Discord tells Knook nothing of this.
  role.members.pop();
  await white.move('e4');
  expect((await stream.ended()).code).toBe('barred');
  expect(stream.states.filter(({ version }) => version > 0)).toEqual([]);
  await expectBarred(watcher);
});

test('a channel that Knook cannot see counts as hidden', async () => {
  const { game, white, black, stranger } = await seated();
  const stream = await watching(stranger);
  knook.discord.edit('channel', game.server.channel.id, { denied: VIEW });
  expect((await stream.ended()).code).toBe('barred');
  for (const visitor of [black, stranger]) await expectBarred(visitor);
  expect((await white.state()).version).toBe(0);
});

test('Next game leaves out a game whose channel the player cannot see', async () => {
  const { game, black, hideBut } = await seated();
  const channel = knook.discord.world.addChannel(game.server.guild.id, 'open');
  const other = await knook.game({ variant: 'chess' }, { ...game.server, channel });
  await game.play('e4');
  black.link = publicLink(other);
  expect((await black.get('next')).body.next.opponent).toBe('White');
  hideBut();
  await until(async () => (await black.get('next')).body.next === null);
});

test('someone who has left the server can do nothing, from that moment', async () => {
  const { game, black, editServer } = await seated();
  const premove = () => black.post('premove', { id: randomUUID(), version: 0, moves: ['d4', 'd5'] });
  expect((await premove()).status).toBe(200);
  editServer({ members: [game.white.id] });
  const refusals = [await premove(), await black.post('clear-premoves', { id: randomUUID() })];
  await game.play('e4');
  refusals.push(await black.move('e5'));
  for (const { body } of refusals)
    expect(body).toEqual({ code: 'barred', message: expect.stringContaining('no longer in') });
  expect(await game.log()).toHaveLength(1);
});

test('while Discord does not answer nothing is shown or played, and it is not pestered', async () => {
  const { game, white, stranger } = await seated();
  let asks = 0;
  knook.discord.fault = ({ path }, handle) =>
    path.startsWith('/guilds') && ++asks ? { status: 500 } : handle();
  const answers = await Promise.all(READS.slice(1).map((route) => stranger.get(route)));
  const once = { id: randomUUID(), version: 0 };
  answers.push(await white.move('e4', once));
  expect(new Set(answers.map(({ body }) => body.code))).toEqual(new Set(['unchecked']));
  expect([asks < answers.length, await game.log()]).toEqual([true, []]);

  const waits = [rateLimited(0.05)];
  knook.discord.fault = ({ path }, handle) => (path.startsWith('/guilds') && waits.pop()) || handle();
  await until(async () => (await stranger.state()).version === 0);
  expect((await white.move('e4', once)).status).toBe(200);
});

test('watching costs Discord nothing more, and a flood of actions little', async () => {
  const { black, stranger } = await seated();
  await stranger.state();
  const { length } = knook.discord.requests;
  await Promise.all(Array.from({ length: 20 }, () => stranger.state()));
  expect(asksSince(length)).toEqual([]);
  await Promise.all(Array.from({ length: 60 }, () => black.move('e5', { version: 0 })));
  expect(asksSince(length).length).toBeLessThan(20);
});
