import { afterAll, afterEach, expect, test } from 'vitest';
import { ChannelCheck } from '../../src/cli/operator/channel-check.js';
import { ROUTES } from '../../src/sandbox/api.js';
import { rateLimited } from '../../src/sandbox/faults.js';
import { CHANNEL_TYPES } from '../../src/sandbox/model.js';
import { cleanUp, run } from '../support/cli.js';
import { Discord } from '../support/discord.js';
import { Knook, variablesFor } from '../support/knook.js';
import { startRedis } from '../support/redis.js';
import { Event } from '../support/tournament.js';
import { webVariables } from '../support/web.js';

const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
const { world } = discord;
discord.settings.requestsPerSecond = null;
afterEach(() => {
  discord.fault = (_, handle) => handle();
  discord.settings.nonceLife = 120_000;
});
afterAll(async () => {
  await Promise.all([cleanUp(), redis.stop(), discord.close()]);
  expect(discord.malformed).toEqual([]);
});

/** The invite link does not ask for Embed Links. */
const addChannel = ({ denied = [], ...details } = {}) =>
  world.addChannel(discord.addServer().guild.id, 'club', { ...details, denied: ['embedLinks', ...denied] });

/** The messages and open threads in a channel's server. */
const leftBy = ({ guildId }) =>
  world
    .channelsOf(guildId)
    .flatMap((each) => [...discord.postsIn(each.id), ...(each.parentId && !each.archived ? [each] : [])]);

async function troublesIn({ id }) {
  const findings = [];
  const access = { token: discord.token, apiUrl: discord.apiUrl };
  await new ChannelCheck(access, id, (finding) => findings.push(finding)).run();
  return findings.flatMap(({ verdict, text }) => (verdict === 'ok' ? [] : `${verdict} ${text}`));
}

test('doctor reports each step, is refused nothing, and leaves nothing', async () => {
  const channel = addChannel();
  const link = `https://discord.com/channels/${channel.guildId}/${channel.id}`;
  const { code, stdout } = await run(['doctor', '--channel', link], { env: variablesFor(discord, redis) });
  expect(stdout).toMatch(/see #club.*Made a thread.*Posted a board.*kept one.*Read it back.*Tidied up/s);
  expect([code, leftBy(channel), discord.requests.filter(({ status }) => status >= 400)]).toEqual([
    0,
    [],
    [],
  ]);
  const nonces = discord.requests.flatMap(({ body }) => body?.nonce ?? []);
  expect(nonces).toEqual([nonces[0], nonces[0]]);
});

const routeOf = ({ method, path }) => ROUTES.find(({ pattern }) => pattern.test(`${method} ${path}`));

/** A request's route with each field that it sets, at any depth. */
function kindsOf(request) {
  const fields = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, each]) =>
          fields(each, Array.isArray(value) ? path : `${path} ${key}`),
        )
      : [path];
  const { name } = routeOf(request);
  // Whom a post pings is the one thing that a trial must not copy.
  return [name, ...fields(request.body, name)].filter((kind) => !kind.endsWith('allowed_mentions users'));
}

test('it tries every kind of request that Knook makes', async () => {
  const knook = await Knook.open(await webVariables());
  const event = await Event.start(knook, 4, { format: 'knockout' });
  const game = await knook.game({ variant: 'chess' });
  await game.as(game.white, 'admin news', { results: game.server.channel.id });
  await game.play('f3 e5 g4 Qh4');
  await event.playRound(() => 0);
  await knook.close();
  const sent = discord.requests.length;
  expect(await troublesIn(addChannel())).toEqual([]);
  const tried = new Set(discord.requests.slice(sent).flatMap(kindsOf));
  // The stand-in knows no route that Knook does not need, but for the one that it always refuses, and the emojis, which no game needs.
  const routes = ROUTES.filter(
    ({ exempt, name }) => !exempt && name !== 'DELETE /channels/*' && !name.endsWith('/emojis'),
  );
  const made = [...routes.map(({ name }) => name), ...knook.discord.botRequests.flatMap(kindsOf)];
  // Every start makes these two, and stops with the cause if one fails.
  const isOfStart = (kind) => /^(GET \/gateway|PUT \/applications)/.test(kind);
  expect([...new Set(made)].filter((kind) => !tried.has(kind) && !isOfStart(kind))).toEqual([]);
});

test.each([
  [{ refusesUploads: true }, 'without pictures'],
  [{ harmfulLinks: ['discord.com'] }, 'KNOOK_PUBLIC_URL'],
])('a server with %j is named', async (details, remedy) => {
  const channel = addChannel();
  discord.edit('guild', channel.guildId, details);
  expect([await troublesIn(channel), leftBy(channel)]).toEqual([[expect.stringContaining(remedy)], []]);
});

test('doctor fails for a channel that is not there, and refuses what is no id', async () => {
  const env = variablesFor(discord, redis);
  expect(await run(['doctor', '--channel', '100000000000000000'], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^fail Cannot see the channel.*Copy Channel ID/m),
  });
  expect((await run(['doctor', '--channel', '#games'], { env })).stderr).toContain("Give the channel's id");
});

test('a forum that needs a tag passes', async () => {
  const forum = addChannel({ type: CHANNEL_TYPES.forum, requiresTag: true });
  expect([await troublesIn(forum), leftBy(forum)]).toEqual([[], []]);
});

test.each([
  [{ denied: ['viewChannel'] }, 'View Channel'],
  [{ denied: ['sendMessages'] }, 'Grant Knook Send Messages there'],
  [{ denied: ['createThreads'] }, 'Create Public Threads'],
  [{ denied: ['sendInThreads'] }, 'Send Messages in Threads'],
  [{ denied: ['attachFiles'] }, 'Attach Files'],
  [{ denied: ['readHistory'] }, 'Read Message History'],
  [{ type: CHANNEL_TYPES.voice }, 'cannot hold a thread'],
])('%j is named, and nothing is left', async (details, remedy) => {
  const channel = addChannel(details);
  expect([await troublesIn(channel), leftBy(channel)]).toEqual([[expect.stringContaining(remedy)], []]);
});

test('a nonce that is not honoured is a failure, and both posts go', async () => {
  discord.settings.nonceLife = 0;
  const channel = addChannel();
  expect([await troublesIn(channel), leftBy(channel)]).toEqual([
    [expect.stringMatching(/^fail.*got two/)],
    [],
  ]);
});

test('a long wait is told, not slept through', async () => {
  discord.fault = ({ path }, handle) => (path.endsWith('/threads') ? rateLimited(220, 'shared') : handle());
  const channel = addChannel();
  expect([await troublesIn(channel), leftBy(channel)]).toEqual([
    [expect.stringMatching(/in 22\d seconds/)],
    [],
  ]);
});

test('a post whose answer was lost is tidied up too', async () => {
  discord.fault = ({ body }, handle) => (body?.nonce ? handle() && 'close' : handle());
  const channel = addChannel();
  expect([await troublesIn(channel), leftBy(channel)]).toEqual([
    [expect.stringMatching(/^fail Cannot post/)],
    [],
  ]);
});

test('what could not be tidied up is told', async () => {
  discord.fault = ({ method }, handle) => (method === 'DELETE' ? { status: 500 } : handle());
  expect(await troublesIn(addChannel())).toEqual([expect.stringMatching(/^warn Cannot tidy up.*moderator/)]);
});
