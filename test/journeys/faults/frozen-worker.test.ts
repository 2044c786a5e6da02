import { AsyncResource } from 'node:async_hooks';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { advanceTournament } from '../../../src/club/tournaments/advance.js';
import { change } from '../../../src/games/change.js';
import { newId } from '../../../src/games/ids.js';
import { oweBulletin } from '../../../src/games/posts/bulletins.js';
import { HOUR, MINUTE } from '../../../src/games/time.js';
import { pacedRest } from '../../../src/jobs/discord/discord.js';
import { postBulletin } from '../../../src/jobs/posts/bulletins.js';
import { postOwed } from '../../../src/jobs/posts/posting.js';
import { KEYS } from '../../../src/store/keys.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { auditTournament, Event } from '../../support/tournament.js';

const knook = await Knook.open();
const { discord } = knook;
discord.settings.nonceLife = 0;
afterAll(() => knook.close());
// After many restarts Knook waits to log in.
beforeEach(() => knook.store.redis.del(knook.store.fullKey(KEYS.logins(0))));

const LOST = { status: 500, body: { code: 0, message: 'Lost' } };
const textsIn = (id) => discord.postsIn(id).map(({ content }) => content);

/**
 * Owes something with no worker about, and lets one take it whose request hangs. Other workers then start.
 * Gives what thaws the first, which may lose its answer, or die before it has done anything about it.
 */
async function freeze(method, owe, work) {
  await knook.restart(['bot']);
  await owe();
  let thaw = null;
  let isDead = false;
  discord.fault = async (request, handle) => {
    if (request.method !== method || !request.path.startsWith('/channels')) return handle();
    discord.fault = (_, next) => next();
    const isLost = await new Promise((resolve) => {
      thaw = resolve;
    });
    const reply = handle();
    return isLost ? LOST : reply;
  };
  // The frozen worker outlives the restart, so it must always find the connection of the moment.
  const backend = {
    ...knook.backend,
    wake: (...debt) => knook.backend.wake(...debt),
    store: new Proxy({}, { get: (_, name) => (isDead ? undefined : Reflect.get(knook.store, name)) }),
  };
  const rest = pacedRest(backend, { token: discord.token, apiUrl: discord.apiUrl, requestsPerSecond: 0 });
  const working = work(backend, rest);
  await until(() => thaw);
  await knook.restart();
  await knook.idle();
  return async (isLost = false, dies = false) => {
    isDead = dies;
    thaw(isLost);
    await (dies ? working.catch(() => {}) : working);
    await knook.idle();
  };
}

const owe = (id, { guild, channel }, fate, messageId = undefined) =>
  change(knook.backend, null, (current) =>
    oweBulletin(
      current,
      id,
      { guildId: guild.id, channelId: channel.id, messageId },
      { kind: 'challenge-closed', variant: 'chess', fate },
    ),
  );
const bulletinWork = (id) => (backend, rest) => postBulletin(backend, rest, id, () => {});

test.each([false, true])(
  'a move that is posted again on thawing is deleted (answer lost: %s)',
  async (isLost) => {
    const game = await knook.game({ variant: 'chess' });
    const thaw = await freeze(
      'POST',
      () => game.white.command(game.thread, 'move', { move: 'e4' }),
      (backend, rest) => postOwed(backend, rest, game.id, () => {}),
    );
    await game.play('e5 Nf3');
    const before = game.posts.map(({ id }) => id);
    await thaw(isLost);
    expect(game.posts.map(({ id }) => id)).toEqual(before);
    expect([...discord.world.messages.values()].findLast(({ deleted }) => deleted).channelId).toBe(
      game.thread,
    );
    await game.play('Nc6');
    expect(game.posts).toHaveLength(5);
  },
);

test('so is a bulletin, and one that only reads the same stays', async () => {
  const [server, id] = [discord.addServer(), newId()];
  const thaw = await freeze('POST', () => owe(id, server, 'expired'), bulletinWork(id));
  await owe(newId(), server, 'expired');
  await knook.idle();
  const before = discord.postsIn(server.channel.id).map(({ id }) => id);
  await thaw();
  expect(before).toHaveLength(2);
  expect(discord.postsIn(server.channel.id).map(({ id }) => id)).toEqual(before);
});

test('a worker that thaws before it has sent anything sends nothing', async () => {
  const [server, id] = [discord.addServer(), newId()];
  const thaw = await freeze(
    'GET',
    () => owe(id, server, 'expired'),
    // What it read before the freeze showed an empty channel.
    (backend, rest) =>
      bulletinWork(id)(
        backend,
        Object.assign(Object.create(rest), { get: (...asked) => rest.get(...asked).then(() => []) }),
      ),
  );
  await until(() => textsIn(server.channel.id).length === 1);
  const sent = discord.requests.length;
  await thaw();
  expect(discord.requests.slice(sent).map(({ method }) => method)).toEqual(['GET']);
});

test('the double of a worker that dies right after posting is deleted, though it thaws an hour later', async () => {
  const game = await knook.game({ variant: 'chess' });
  const thaw = await freeze(
    'POST',
    () => game.white.command(game.thread, 'move', { move: 'e4' }),
    (backend, rest) => postOwed(backend, rest, game.id, () => {}),
  );
  await game.play('e5 Nf3');
  const before = game.posts.map(({ id }) => id);
  for (const time of [2 * MINUTE, HOUR]) await knook.pass(time);
  await thaw(false, true);
  expect(game.posts).toHaveLength(before.length + 1);
  await knook.pass(4 * HOUR);
  expect(game.posts.map(({ id }) => id)).toEqual(before);
});

test("so is a bulletin's", async () => {
  const [server, id] = [discord.addServer(), newId()];
  const thaw = await freeze('POST', () => owe(id, server, 'expired'), bulletinWork(id));
  await thaw(false, true);
  expect(textsIn(server.channel.id)).toHaveLength(2);
  await knook.pass(2 * MINUTE);
  expect(textsIn(server.channel.id)).toHaveLength(1);
});

/** A league of two, and what starts it while no worker runs. */
async function pairing() {
  const event = await Event.create(knook, 2, { format: 'league' });
  for (const person of event.players) await event.press(person, 'Join');
  const gameId = async () => (await event.record()).fixtures[0].gameId;
  return {
    gameId,
    start: () =>
      event.organiser.press(event.message, 'Start').then(() => advanceTournament(knook.backend, event.id)),
    audit: () => auditTournament(knook.store, discord, event.server, event.id),
    openThreads: () =>
      discord.world
        .channelsOf(event.server.guild.id)
        .filter(({ parentId, archived }) => parentId && !archived),
  };
}

test("a pairing's second thread, whose request was on its way, is closed though its maker dies", async () => {
  const { gameId, start, audit, openThreads } = await pairing();
  const thaw = await freeze('POST', start, async (backend, rest) =>
    postOwed(backend, rest, await gameId(), () => {}),
  );
  await thaw(false, true);
  expect(await audit()).toMatchObject({ madeTwice: 0, secondThreads: 1 });
  await knook.pass(2 * MINUTE);
  expect(openThreads().map(({ id }) => id)).toEqual([
    (await knook.store.get('game', await gameId())).threadId,
  ]);
});

test.each([
  ['while it waits for its turn to send', (key) => key.startsWith('tmp:wait')],
  ['as Redis says that the work is still its own', (key) => key.startsWith('delivery:')],
])('a worker that freezes %s makes no second thread', async (_, isStop) => {
  const { gameId, start, audit } = await pairing();
  await knook.restart(['bot']);
  await start();
  expect(await audit()).toMatchObject({ madeTwice: 0, threadless: 1 });
  const [id, sent] = [await gameId(), discord.botRequests.length];
  const access = { token: discord.token, apiUrl: discord.apiUrl, requestsPerSecond: 0 };
  const post = (backend) => postOwed(backend, pacedRest(backend, access), id, () => {});
  const now = performance.now.bind(performance);
  const takeOver = AsyncResource.bind(() => post(knook.backend));
  let frozen = null;
  const store = Object.assign(Object.create(knook.store), {
    async ask(key, command) {
      const answer = await knook.store.ask(key, command);
      // The channel has been read, so the thread is next.
      if (!frozen && discord.botRequests.length > sent && isStop(key)) {
        frozen = vi.spyOn(performance, 'now').mockImplementation(() => now() + 10_000);
        await takeOver();
      }
      return answer;
    },
  });
  await post({ ...knook.backend, store }).finally(() => frozen.mockRestore());
  await knook.restart();
  expect(await audit()).toMatchObject({ madeTwice: 0, threadless: 0, secondThreads: 0 });
});
