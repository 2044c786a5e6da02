import { afterAll, expect, test } from 'vitest';
import { knownGuilds } from '../../../src/games/servers/servers.js';
import { DAY } from '../../../src/games/time.js';
import { CHANNEL_TYPES } from '../../../src/sandbox/model.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const { world } = discord;
afterAll(() => knook.close());

const MEDIA = 16;
const keysOf = ({ id }) => knook.store.redis.keys(`*${id}*`);

test('nothing that is done in a private thread opens a public one', async () => {
  const game = await knook.game();
  const { white, black, server } = game;
  const details = { type: CHANNEL_TYPES.privateThread, parentId: server.channel.id };
  const secret = world.addChannel(server.guild.id, 'secret', details);
  discord.edit('channel', game.thread, { deleted: true });
  await until(async () => (await game.record()).pause);
  const entry = await white.choose(await white.command(secret.id, 'games'), game.id);
  const ended = await knook.game({}, server);
  await ended.play('f3 e5 g4 Qh4');
  discord.edit('channel', ended.thread, details);
  const before = world.channels.size;
  for (const answer of [
    await white.command(secret.id, 'challenge', { opponent: black.id }),
    await white.command(secret.id, 'challenge', { level: 1 }),
    await white.press(entry, 'New thread'),
    await white.press(ended.last, 'Rematch'),
  ])
    expect(answer).toMatchObject({
      content: expect.stringContaining('thread is private'),
      visibleTo: white.id,
    });
  await knook.idle();
  expect(world.channels.size).toBe(before);
});

test('someone who may not write in threads cannot challenge, accept or be challenged', async () => {
  const { channel, people } = discord.addServer();
  const [free, muted, other] = people;
  discord.edit('channel', channel.id, { muted: [muted.id] });
  const open = await free.command(channel.id, 'challenge');
  for (const answer of [await muted.command(channel.id, 'challenge'), await muted.press(open, 'Accept')])
    expect(answer.content).toContain('you need the **Send Messages in Threads** permission');
  expect(await free.command(channel.id, 'challenge', { opponent: muted.id })).toMatchObject({
    content: expect.stringContaining(`<@${muted.id}> cannot see or write`),
    pinged: [],
  });
  await other.press(open, 'Accept');
  await until(() => discord.postsIn(open.id).length > 0);
});

test('/admin channel takes a media channel, whose posts can hold a challenge, and no voice channel', async () => {
  const { guild, people } = discord.addServer();
  const [media, voice] = [MEDIA, CHANNEL_TYPES.voice].map((type) =>
    world.addChannel(guild.id, 'other', { type }),
  );
  discord.edit('channel', media.id, { denied: ['createThreads'] });
  const post = world.addChannel(guild.id, 'post', { type: CHANNEL_TYPES.publicThread, parentId: media.id });
  const list = async ({ id }) => (await people[0].command(post.id, 'admin channel', { channel: id })).content;
  expect(await list(voice)).toContain('cannot hold a thread');
  expect(await list(media)).toContain(`<#${media.id}>`);
  expect((await people[0].command(post.id, 'challenge')).visibleTo).toBeNull();
});

test('a server with the commands but not the bot gets the invite link, and can still use /forget', async () => {
  const { guild, channel, people } = discord.addServer();
  discord.edit('guild', guild.id, { hasBot: false, hasCommands: true });
  for (const command of ['challenge', 'settings'])
    expect((await people[0].command(channel.id, command)).content).toContain(
      'scope=bot+applications.commands',
    );
  const asked = await people[0].command(channel.id, 'forget');
  expect((await people[0].press(asked, 'Delete')).content).toContain('deleted');
  discord.edit('guild', guild.id, { hasBot: true });
  expect((await people[0].command(channel.id, 'challenge')).visibleTo).toBeNull();
});

test("an Activity's command is kept, and is no reason to register again", async () => {
  const launch = {
    id: world.newId(),
    type: 4,
    name: 'launch',
    description: 'Launch an activity',
    handler: 2,
  };
  world.save({ commands: [launch] });
  await knook.restart();
  expect(world.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(['launch', 'challenge']));
  const registered = world.commands;
  await knook.restart();
  expect(world.commands).toBe(registered);
});

test('someone who only changed a setting or took a vacation goes with their last server', async () => {
  const [gone, kept] = [discord.addServer(['Tuner', 'Traveller', 'Twice', 'Unlisted']), discord.addServer()];
  const [tuner, traveller, twice, unlisted] = gone.people;
  discord.edit('guild', kept.guild.id, { members: [...kept.guild.members, twice.id] });
  const tune = async (person, { channel }) =>
    person.choose(await person.command(channel.id, 'settings'), 'black');
  for (const person of [tuner, twice, unlisted]) await tune(person, gone);
  await tune(twice, kept);
  await traveller.command(gone.channel.id, 'vacation', { days: 2 });
  // Format 1 kept the record and no index.
  await knook.store.redis.del(`knook:guilds-of:${unlisted.id}`);
  await knook.store.redis.srem(`knook:members:${gone.guild.id}`, unlisted.id);

  discord.edit('guild', gone.guild.id, { hasBot: false });
  await until(async () => (await knook.store.get('guild', gone.guild.id))?.removed);
  await knook.pass(31 * DAY);
  expect(await Promise.all([tuner, traveller].map(keysOf))).toEqual([[], []]);
  // The unlisted one may be in a server that stays.
  for (const { id } of [twice, unlisted])
    expect((await knook.store.get('user', id)).settings.orientation).toBe('black');

  for (const id of await knownGuilds(knook.backend)) {
    discord.edit('guild', id, { hasBot: false });
    await until(async () => (await knook.store.get('guild', id))?.removed);
  }
  await knook.pass(31 * DAY);
  await until(async () => (await keysOf(unlisted)).length === 0, 'the last record to go');
  expect(await keysOf(twice)).toEqual([]);
});
