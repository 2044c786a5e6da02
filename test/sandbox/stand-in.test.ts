import { once } from 'node:events';
import { request } from 'node:http';
import { REST, Routes } from 'discord.js';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { furnish } from '../../src/sandbox/opening.js';
import { StandIn } from '../../src/sandbox/stand-in.js';

const standIn = await new StandIn().listen();
furnish(standIn.world);
const [channelId] = standIn.world.channels.keys();
const rest = new REST({ api: standIn.apiUrl }).setToken(standIn.token);
afterAll(() => standIn.close());

const post = (body) => rest.post(Routes.channelMessages(channelId), { body });
const row = (...ids) => ({
  type: 1,
  components: ids.map((custom_id) => ({ type: 2, style: 1, label: 'x', custom_id })),
});

test.each([
  ['2,001 characters', { content: 'x'.repeat(2001) }, 50_035],
  ['six rows', { components: [...'abcdef'].map((id) => row(id)) }, 50_035],
  ['six buttons in a row', { components: [row(...'abcdef')] }, 50_035],
  ['a repeated id', { components: [row('a', 'a')] }, 50_035],
  ['a long nonce', { content: 'x', nonce: 'x'.repeat(26) }, 50_035],
  ['nothing', { content: ' ' }, 50_006],
])('a message with %s is refused', (_, body, code) => expect(post(body)).rejects.toMatchObject({ code }));

test('a repeated nonce gives the first message, and a mention pings unless it is barred', async () => {
  const body = { content: '@everyone', nonce: 'n', enforce_nonce: true };
  const first = await post(body);
  expect(await post(body)).toMatchObject({ id: first.id, mention_everyone: true });
  expect(await post({ content: '@everyone', allowed_mentions: { parse: [] } })).toMatchObject({
    mention_everyone: false,
  });
});

test.each([
  [{}, 200],
  [{ origin: 'http://example.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ host: 'example.test' }, 403],
])('the page answers the headers %j with %d', async (headers, status) => {
  const [response] = await once(request(`${standIn.url}/state`, { headers }).end(), 'response');
  expect(response.resume().statusCode).toBe(status);
});

test('the gateway refuses another origin', async () => {
  const [error] = await once(new WebSocket(standIn.gatewayUrl(), { origin: 'http://example.test' }), 'error');
  expect(error.message).toContain('403');
});
