import { afterAll, expect, test } from 'vitest';
import { change } from '../../../src/games/change.js';
import { oweBulletin } from '../../../src/games/posts/bulletins.js';
import { pacedRest } from '../../../src/jobs/discord/discord.js';
import { postBulletin } from '../../../src/jobs/posts/bulletins.js';
import { postOwed } from '../../../src/jobs/posts/posting.js';
import { blankMessage } from '../../../src/sandbox/compose.js';
import { countOwed } from '../../../src/store/owed.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const game = await knook.game({ variant: 'chess' });
await knook.restart(['bot']);
discord.settings.nonceLife = 0;
discord.settings.routeLimits = { 'GET /channels/*/messages': { requests: 2, window: 200 } };
const rest = pacedRest(knook.backend, { token: discord.token, apiUrl: discord.apiUrl, requestsPerSecond: 0 });
afterAll(() => knook.close());

function chat(channelId, count) {
  for (let n = 0; n < count; n++) {
    const blank = blankMessage(discord.world.newId(), channelId);
    discord.world.save({ message: { ...blank, authorId: game.watcher.id, content: 'Hello' } });
  }
}

/** The first post fails amid a flood of chat. Gives how many posts the channel has gained in the end. */
async function postsAfterFlood(channelId, wasMade, work) {
  const own = () => discord.postsIn(channelId).filter(({ authorId }) => authorId !== game.watcher.id).length;
  const before = own();
  discord.fault = ({ method }, handle) => {
    if (method !== 'POST') return handle();
    discord.fault = (_, next) => next();
    chat(channelId, 450);
    if (wasMade) handle();
    chat(channelId, 450);
    return { status: 500, body: { code: 0, message: 'Lost' } };
  };
  await until(async () => {
    await work().catch(() => {});
    return (await countOwed(knook.store, 'posts')) === 0;
  });
  return own() - before;
}

test.each([
  ['e4', 'white', true],
  ['e5', 'black', false],
])("a turn's look back outlasts the route's limit (%s)", async (move, color, wasMade) => {
  await game[color].command(game.thread, 'move', { move });
  const work = () => postOwed(knook.backend, rest, game.id, () => {});
  expect(await postsAfterFlood(game.thread, wasMade, work)).toBe(1);
});

test.each([true, false])("so does a bulletin's (it was made: %s)", async (wasMade) => {
  const { guild, channel } = discord.addServer();
  const subject = { kind: 'challenge-closed', variant: 'chess', fate: 'expired' };
  await change(knook.backend, null, (current) =>
    oweBulletin(current, channel.id, { guildId: guild.id, channelId: channel.id }, subject),
  );
  const work = () => postBulletin(knook.backend, rest, channel.id, () => {});
  expect(await postsAfterFlood(channel.id, wasMade, work)).toBe(1);
});

test("the stand-in tells a route's limit in headers, and holds to it", async () => {
  const { channel } = discord.addServer();
  discord.settings.routeLimits = { 'GET /channels/*/messages': { requests: 1, window: 60_000 } };
  const read = async () => {
    const { status, headers } = await fetch(`${discord.apiUrl}/v10/channels/${channel.id}/messages`, {
      headers: { authorization: `Bot ${discord.token}` },
    });
    return [status, headers.get('x-ratelimit-remaining'), headers.has('retry-after')];
  };
  expect([await read(), await read()]).toEqual([
    [200, '0', false],
    [429, '0', true],
  ]);
});
