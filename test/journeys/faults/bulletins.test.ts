import { afterAll, afterEach, expect, test } from 'vitest';
import { change } from '../../../src/games/change.js';
import { newId } from '../../../src/games/ids.js';
import { oweBulletin } from '../../../src/games/posts/bulletins.js';
import { DAY } from '../../../src/games/time.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const sound = discord.fault;
afterEach(() => {
  discord.fault = sound;
});
afterAll(() => knook.close());

const owe = (id, { guild, channel }, fate) =>
  change(knook.backend, null, (current) =>
    oweBulletin(
      current,
      id,
      { guildId: guild.id, channelId: channel.id },
      { kind: 'challenge-closed', variant: 'chess', fate },
    ),
  );
const textsIn = ({ channel }) => discord.postsIn(channel.id).map(({ content }) => content);

/** Makes a challenge, and waits until Knook knows its message. */
async function challengeIn({ channel, people: [one] }) {
  const { components } = await one.command(channel.id, 'challenge', { variant: 'chess' });
  const id = components[0].components[0].custom_id.split(':')[1];
  await until(async () => (await knook.store.get('challenge', id)).post);
}

test('a post whose answer was lost is not made again, even after its nonce has lapsed', async () => {
  const server = discord.addServer();
  const { nonceLife } = discord.settings;
  discord.settings.nonceLife = 0;
  discord.fault = (request, handle) => {
    if (request.method !== 'POST') return handle();
    discord.fault = sound;
    handle();
    return { status: 500, body: { code: 0, message: 'Lost' } };
  };
  const id = newId();
  await owe(id, server, 'expired');
  await knook.idle();
  discord.settings.nonceLife = nonceLife;
  expect(textsIn(server)).toEqual(['This challenge to Chess has expired.']);
  expect(await knook.store.get('bulletin', id)).toBeNull();
});

test('news that comes while the post is under way edits it', async () => {
  const server = discord.addServer();
  const id = newId();
  discord.fault = async (request, handle) => {
    if (request.method === 'POST') await owe(id, server, 'cancelled');
    return handle();
  };
  await owe(id, server, 'expired');
  await knook.idle();
  expect(textsIn(server)).toEqual(['This challenge to Chess was cancelled.']);
});

test('a refused post waits for the permission, and one for a deleted channel is dropped', async () => {
  const [refusing, gone] = [discord.addServer(), discord.addServer()];
  discord.edit('channel', refusing.channel.id, { denied: ['sendMessages'] });
  discord.edit('channel', gone.channel.id, { deleted: true });
  const id = newId();
  await Promise.all([owe(id, refusing, 'expired'), owe(newId(), gone, 'expired')]);
  await until(async () => (await knook.store.get('bulletin', id)).refusals > 0);
  discord.edit('channel', refusing.channel.id, { denied: [] });
  await knook.idle();
  expect(textsIn(refusing)).toHaveLength(1);
});

test('a challenge that is cancelled from /games, or expires, loses its buttons and says so', async () => {
  const [cancelled, expired] = [discord.addServer(), discord.addServer()];
  await Promise.all([challengeIn(cancelled), challengeIn(expired)]);
  const [one] = cancelled.people;
  await one.press(await one.command(cancelled.channel.id, 'games'), 'Cancel my');
  await knook.idle();
  const shown = () => [cancelled, expired].flatMap(({ channel }) => discord.postsIn(channel.id));
  expect(shown()[0]).toMatchObject({ content: 'This challenge to Chess was cancelled.', components: [] });
  await knook.pass(7 * DAY + 1000);
  expect(shown()).toMatchObject([{ content: 'This challenge to Chess has expired.', components: [] }]);
  await knook.pass(DAY);
  expect(shown()).toEqual([]);
});

test.each([
  ['Cancel', 0, 'was cancelled'],
  ['Decline', 1, 'was declined'],
  ['Accept', 1, 'Play in'],
])('a challenge loses its buttons though the answer to %s is lost', async (label, presser, words) => {
  const { channel, people } = discord.addServer();
  const { id, components } = await people[0].command(channel.id, 'challenge', { opponent: people[1].id });
  discord.fault = (request, handle) =>
    request.path.startsWith('/interactions') ? { status: 500, body: { code: 0, message: 'Lost' } } : handle();
  const { custom_id: customId } = components[0].components.find((button) => button.label === label);
  people[presser].begin(channel.id, { messageId: id, customId });
  await until(() => discord.world.messages.get(id).content.includes(words));
  expect(JSON.stringify(discord.world.messages.get(id).components)).not.toContain(customId);
});
