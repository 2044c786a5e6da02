import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addressWarnings, checkWeb } from '../../src/cli/operator/web-check.js';
import { fingerprintOf, publicLink as linkOf } from '../../src/games/play/links.js';
import { Service } from '../../src/service/service.js';
import { parseSettings } from '../../src/service/settings.js';
import { holdsData, replaceAll, snapshot } from '../../src/store/backups/snapshot.js';
import { FORMAT_VERSION } from '../../src/store/format.js';
import { Store } from '../../src/store/store.js';
import { Stream } from '../../src/web/room.js';
import { cleanUp, Process, run } from '../support/cli.js';
import { labelsOf, until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { copyOldGames } from '../support/old-games.js';
import { ask, freePort } from '../support/redis.js';
import { linkIn, personalLink, publicLink, Visitor, webVariables } from '../support/web.js';

let knook: Knook;
beforeAll(async () => {
  knook = await Knook.open(await webVariables());
  expect(await holdsData(knook.store)).toBe(false);
});
afterAll(() => cleanUp().then(() => knook.close()));

const serviceWith = (variables) =>
  new Service(parseSettings({ ...knook.variables, ...variables }), { writeLog() {} });

async function otherServer(answer = (_request, response) => response.end('Hello')) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => server.close().closeAllConnections() };
}

test.each([
  [{ KNOOK_WEB_PORT: '8080' }, 'KNOOK_WEB_PORT needs KNOOK_PUBLIC_URL'],
  [{ KNOOK_PUBLIC_URL: 'https://a.example' }, 'KNOOK_PUBLIC_URL needs KNOOK_WEB_PORT'],
  [{ KNOOK_WEB_PORT: '80', KNOOK_MONITOR_PORT: '80', KNOOK_PUBLIC_URL: 'https://a.example' }, 'must differ'],
  ...[
    'a.example',
    'ftp://a.example',
    'https://u:p@a.example',
    'https://a.example/?x',
    'https://a.example/:id',
    'https://a.example:99999',
    `https://a.example/${'x'.repeat(200)}`,
  ].map((url) => [
    { KNOOK_WEB_PORT: '8080', KNOOK_PUBLIC_URL: url },
    'KNOOK_PUBLIC_URL must be the address that players open',
  ]),
])('the settings %j are refused', (variables, cause) => {
  expect(() => parseSettings(variables)).toThrow(cause);
});

test('the public address is tidied, and the listener is on loopback', () => {
  expect(
    parseSettings({ KNOOK_WEB_PORT: '8080', KNOOK_PUBLIC_URL: 'HTTPS://A.example:443//knook/' }).web,
  ).toEqual({
    host: '127.0.0.1',
    port: 8080,
    publicUrl: 'https://a.example/knook',
  });
});

test('two processes serve one game, and a session that ends in one ends in both', async () => {
  const port = await freePort();
  const env = { ...knook.variables, KNOOK_WEB_PORT: String(port), KNOOK_PUBLIC_URL: knook.backend.publicUrl };
  const other = await new Process(['worker'], { env }).ready();
  const game = await knook.game({ variant: 'chess' });
  const [white, black] = [
    await Visitor.signedIn(game, game.white),
    await Visitor.signedIn(game, game.black, port),
  ];
  const stream = await black.listen();
  const same = { id: randomUUID(), version: 0 };
  const there = Object.assign(new Visitor(white.link, port), { cookie: white.cookie });
  const answers = await Promise.all([white.move('e4', same), there.move('e4', same)]);
  expect(answers.map(({ body }) => body.repeated).sort()).toEqual([false, true]);
  await stream.shows(({ version }) => version === 1);

  await game.press(game.black, await game.as(game.black, 'settings'), 'Sign out everywhere');
  expect((await stream.ended()).code).toBe('signed-out');
  const open = await there.listen();
  expect((await other.end()).code).toBe(0);
  await open.ended();
  expect(other.stderr).not.toMatch(/"level":"error"/);
});

test('a process with the same port stands by and takes over, and any other holder of the port is named', async () => {
  const KNOOK_WEB_PORT = String(await freePort());
  const [first, second] = [serviceWith({ KNOOK_WEB_PORT }), serviceWith({ KNOOK_WEB_PORT })];
  const stranger = await otherServer();
  const refused = [
    serviceWith({ KNOOK_WEB_PORT: String(stranger.port) }),
    serviceWith({ KNOOK_WEB_PORT, KNOOK_REDIS_PREFIX: 'other' }),
  ];
  try {
    await first.start([]);
    await second.start([]);
    for (const service of refused)
      await expect(service.start([])).rejects.toThrow(/cannot listen.*Change KNOOK_WEB_PORT/);
    await first.stop();
    const visitor = new Visitor(publicLink(await knook.game()), KNOOK_WEB_PORT);
    expect((await until(() => visitor.state().catch(() => null))).version).toBe(0);
  } finally {
    stranger.close();
    await Promise.all([first, second, ...refused].map((service) => service.stop()));
  }
});

test('behind HTTPS the cookie is Secure, and bound to its host', async () => {
  const port = await freePort();
  const service = serviceWith({ KNOOK_WEB_PORT: String(port), KNOOK_PUBLIC_URL: 'https://chess.example' });
  await service.start([]);
  const game = await knook.game();
  const [link, token] = (await personalLink(game, game.white)).split('#');
  const visitor = new Visitor(`https://chess.example${new URL(link).pathname}`, port);
  const { headers } = await visitor.post('sign-in', { token });
  expect(headers['set-cookie'][0]).toMatch(/^__Host-knook=.*; Path=\/; HttpOnly; Secure; SameSite=Strict$/);
  expect((await visitor.state()).signedIn).toBe(true);
  await service.stop();
});

test('a page catches up with what it missed while Redis was away, and a Redis without channels still saves', async () => {
  const game = await knook.game({ variant: 'chess' });
  const [white, black] = [await Visitor.signedIn(game, game.white), await Visitor.signedIn(game, game.black)];
  const stream = await black.listen();
  await stream.shows();
  await ask(knook.redis.url, 'ACL', 'SETUSER', 'default', 'resetchannels');
  expect((await white.move('e4')).status).toBe(200);
  await until(() => knook.logs.some((line) => line.includes('refuses SUBSCRIBE')));

  await knook.redis.kill9();
  const same = { id: randomUUID(), version: 1 };
  expect((await black.move('e5', same)).body.code).toBe('trouble');
  await knook.redis.restart();
  await stream.shows(({ version }) => version === 1);
  await until(async () => (await black.move('e5', same)).status === 200);
  await stream.shows(({ version }) => version === 2);
  stream.close();
});

test('a game that format 1 stored has a page, and looking at it writes nothing', async () => {
  const old = new Store(knook.store.redis, 'old');
  const { ids, actions } = await copyOldGames(old, 1);
  const { guildId, channelId } = await old.get('game', ids[0]);
  knook.discord.addServer(undefined, guildId);
  knook.discord.world.addChannel(guildId, 'old', { id: channelId });
  const port = await freePort();
  const service = serviceWith({ KNOOK_WEB_PORT: String(port), KNOOK_REDIS_PREFIX: 'old' });
  const visitor = new Visitor(await linkOf(await service.start([]), '0', ids[0]), port);
  const before = await old.raw(`game:${ids[0]}`);
  expect(await visitor.state()).toMatchObject({
    view: { phase: 'over' },
    deeds: { added: { length: actions } },
  });
  expect(await old.raw(`game:${ids[0]}`)).toEqual(before);
  await service.stop();
});

test('a reader that has stopped is dropped', async () => {
  let opened = null;
  const server = await otherServer((_request, response) => {
    response.flushHeaders();
    opened = response;
  });
  const [reader] = await once(get({ host: '127.0.0.1', port: server.port }), 'response');
  reader.on('error', () => {});
  const stream = new Stream(opened, '', { cursor: '' });
  await until(() => stream.write('x'.repeat(200_000)) ?? opened.destroyed);
  server.close();
  expect(opened.destroyed).toBe(true);
});

test('doctor tells whether the public address leads to this Knook', async () => {
  const { web } = parseSettings(knook.variables);
  const [fingerprint, stranger, port] = await Promise.all([
    fingerprintOf(knook.backend),
    otherServer(),
    freePort(),
  ]);
  const at = (each) => `http://127.0.0.1:${each}`;
  const says = async (changes, own = fingerprint) =>
    Object.values(await checkWeb({ ...web, ...changes }, own)).join(' ');
  expect(await says({ port, publicUrl: at(port) }, null)).toMatch(/^ok .* once it runs/);
  expect(await says({ publicUrl: at(port) })).toMatch(/^fail .*does not reach.*ECONNREFUSED/);
  expect(await says({ publicUrl: at(stranger.port) })).toMatch(/^fail .*is not Knook's/);
  expect(await says({ port }, 'another')).toMatch(/^fail .*a Knook with other games/);
  expect(await says({ port: stranger.port, publicUrl: at(stranger.port) })).toMatch(/^fail .*cannot listen/);
  stranger.close();
  expect(addressWarnings('https://chess.example')).toEqual([]);
  expect(addressWarnings('http://chess.example')).toEqual([
    { verdict: 'warn', text: expect.stringContaining('plain http') },
  ]);
  expect(await run(['doctor'], { env: knook.variables })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +The touch board answers at/),
  });
});

test('a restore keeps public links, and signs everyone out', async () => {
  const game = await knook.game();
  const white = await Visitor.signedIn(game, game.white);
  const token = (await personalLink(game, game.black)).split('#')[1];
  const entries = [];
  for await (const some of snapshot(knook.store, 'backup')) entries.push(...some);
  expect(JSON.stringify(entries)).not.toContain('sign-ins');
  await knook.service.stop();
  const redis = knook.store.redis.duplicate({ lazyConnect: false, enableOfflineQueue: true });
  await replaceAll(new Store(redis, 'knook'), entries, FORMAT_VERSION, async () => {});
  redis.disconnect();
  await knook.start();
  expect(await white.state()).toMatchObject({ version: 0, signedIn: false });
  expect((await white.post('sign-in', { token })).status).toBe(401);
});

test('with the touch board off, Discord shows nothing of it', async () => {
  const { KNOOK_WEB_PORT: _, KNOOK_PUBLIC_URL: __, ...rest } = knook.variables;
  knook.variables = rest;
  await knook.restart();
  const game = await knook.game();
  const [board, settings] = [await game.as(game.white, 'board'), await game.as(game.white, 'settings')];
  expect([linkIn(game.last), linkIn(board)]).toEqual([undefined, undefined]);
  expect(board.content + settings.content + labelsOf(settings)).not.toMatch(/touch board|sign/i);
});
