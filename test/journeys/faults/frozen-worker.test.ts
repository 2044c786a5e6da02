import { afterAll, expect, test } from 'vitest';
import { change } from '../../../src/games/change.js';
import { newId } from '../../../src/games/ids.js';
import { oweBulletin } from '../../../src/games/posts/bulletins.js';
import { pacedRest } from '../../../src/jobs/discord/discord.js';
import { postBulletin } from '../../../src/jobs/posts/bulletins.js';
import { postOwed } from '../../../src/jobs/posts/posting.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
discord.settings.nonceLife = 0;
afterAll(() => knook.close());

const LOST = { status: 500, body: { code: 0, message: 'Lost' } };
const textsIn = (id) => discord.postsIn(id).map(({ content }) => content);

/**
 * Owes something with no worker about, and lets one take it whose request hangs. Other workers then start.
 * Gives what thaws the first, which may lose its answer.
 */
async function freeze(method, owe, work) {
  await knook.restart(['bot']);
  await owe();
  let thaw = null;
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
    store: new Proxy({}, { get: (_, name) => Reflect.get(knook.store, name) }),
  };
  const rest = pacedRest(backend, { token: discord.token, apiUrl: discord.apiUrl, requestsPerSecond: 0 });
  const working = work(backend, rest);
  await until(() => thaw);
  await knook.restart();
  await knook.idle();
  return async (isLost = false) => {
    thaw(isLost);
    await working;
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
