import { REST, Routes } from 'discord.js';
import { afterAll, expect, test } from 'vitest';
import { StandIn } from '../../src/sandbox/stand-in.js';

const standIn = await new StandIn().listen();
const { world, interactions } = standIn;
const [user, other] = [world.addUser('one', 'One'), world.addUser('two', 'Two')];
const channel = world.addChannel(world.addGuild('Club', [user, other]).id, 'games');
const rest = new REST({ api: standIn.apiUrl }).setToken(standIn.token);
afterAll(() => standIn.close());

const place = { userId: user.id, channelId: channel.id };
const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'x', custom_id: 'x' }] }];
const message = await rest.post(Routes.channelMessages(channel.id), { body: { components, content: 'x' } });
const press = () => interactions.prepare({ ...place, messageId: message.id, customId: 'x' });
const answer = ({ id, token }, type, data = undefined) =>
  rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
const input = (custom_id) => ({
  type: 18,
  label: 'Name',
  component: { type: 4, custom_id, style: 1, max_length: 3 },
});
const MODAL = { custom_id: 'form', title: 'Form', components: [input('a')] };

test.each([
  ['a long title', { title: 'x'.repeat(46) }],
  ['no input', { components: [] }],
  ['six inputs', { components: [...'abcdef'].map(input) }],
  ['a repeated id', { components: [input('a'), input('a')] }],
])('a modal with %s is refused', (_, change) =>
  expect(answer(press(), 9, { ...MODAL, ...change })).rejects.toMatchObject({ code: 50_035 }),
);

test('a modal is only a first response, is sent once by its opener, and cannot open another', async () => {
  const deferred = press();
  await answer(deferred, 6);
  await expect(answer(deferred, 9, MODAL)).rejects.toMatchObject({ code: 40_060 });

  const opener = press();
  await answer(opener, 9, MODAL);
  const send = (a, userId = user.id) =>
    interactions.prepare({ ...place, userId, modalToken: opener.token, texts: { a } });
  for (const text of ['', 'long']) expect(() => send(text)).toThrow('1 to 3 characters');
  expect(() => send('ok', other.id)).toThrow('not open');
  const sent = send('ok');
  expect(() => send('ok')).toThrow('not open');
  await expect(answer(sent, 9, MODAL)).rejects.toMatchObject({ code: 50_035 });
  await answer(sent, 7, { content: 'Saved' });
  expect(world.messages.get(message.id).content).toBe('Saved');
});
