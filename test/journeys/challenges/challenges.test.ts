import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { CHANNEL_TYPES } from '../../../src/sandbox/model.js';
import { BOT } from '../../../src/sandbox/world.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const threadsOf = ({ guild }) => discord.world.channelsOf(guild.id).filter(({ ownerId }) => ownerId);

test('accepting opens a public thread with both players and the first board', async () => {
  const game = await knook.game();
  const { white, black, server } = game;
  expect(discord.world.channels.get(game.thread)).toMatchObject({
    type: CHANNEL_TYPES.publicThread,
    parentId: server.channel.id,
    members: [white.id, black.id],
  });
  expect(game.posts).toMatchObject([{ pinged: [white.id], attachments: [{ filename: 'board.png' }] }]);
  await until(() => discord.postsIn(server.channel.id)[0].content.includes(`<#${game.thread}>`));
});

test('a challenger who is not on turn is pinged when the game begins', async () => {
  const { posts, server } = await knook.game({ variant: 'chess', color: 'black' });
  expect(posts[0].pinged.toSorted()).toEqual([server.people[0].id, server.people[1].id].sort());
});

test('only a first game of a variant is explained', async () => {
  const first = await knook.game();
  const second = await knook.game({}, first.server);
  const other = await knook.game({ variant: 'skirmish' }, first.server);
  const explained = ({ posts }) => posts[0].content.match(/^- /gm)?.length ?? 0;
  expect([first, second, other].map(explained)).toEqual([3, 0, 3]);
});

test('a challenge to one person is theirs to answer, and the challenger’s to cancel', async () => {
  const { channel, people } = discord.addServer();
  const [one, two, three] = people;
  const challenge = await one.command(channel.id, 'challenge', { opponent: two.id });
  expect(challenge).toMatchObject({ visibleTo: null, pinged: [two.id] });
  expect(labelsOf(challenge)).toEqual(['Accept', 'Decline', 'Cancel', 'Block']);
  expect((await three.press(challenge, 'Accept')).content).toContain('for someone else');
  expect((await one.press(challenge, 'Accept')).content).toContain('your own challenge');
  expect((await two.press(challenge, 'Cancel')).content).toContain('Only the challenger');
  expect(await two.press(challenge, 'Decline')).toMatchObject({ id: challenge.id, components: [] });
  const told = await until(() => discord.postsIn(channel.id)[1]);
  expect(told).toMatchObject({ content: expect.stringContaining('declined'), pinged: [one.id] });
  await knook.pass(DAY);
  const another = await one.command(channel.id, 'challenge');
  expect((await one.press(another, 'Cancel')).content).toContain('cancelled');
});

test('two people who accept an open challenge at once make one game', async () => {
  const server = discord.addServer();
  const [one, two, three] = server.people;
  const challenge = await one.command(server.channel.id, 'challenge');
  const answers = await Promise.all([two.press(challenge, 'Accept'), three.press(challenge, 'Accept')]);
  await knook.idle();
  expect(answers.filter(({ content }) => content.includes('already been accepted'))).toHaveLength(1);
  expect(threadsOf(server)).toHaveLength(1);
});

test('a challenge lasts a week', async () => {
  const { channel, people } = discord.addServer();
  const [early, late] = [
    await people[0].command(channel.id, 'challenge'),
    await people[0].command(channel.id, 'challenge'),
  ];
  await knook.pass(6 * DAY);
  expect((await people[1].press(early, 'Accept')).content).toContain('has White');
  // With no worker, the lapsed challenge keeps its buttons.
  await knook.restart(['bot']);
  await knook.pass(2 * DAY, { sweep: false });
  expect((await people[1].press(late, 'Accept')).content).toContain('expired');
  await knook.restart();
});

test.each([
  ['a thread', { type: CHANNEL_TYPES.text }],
  ['a forum post', { type: CHANNEL_TYPES.forum }],
  ['a post of a forum that needs a tag', { type: CHANNEL_TYPES.forum, requiresTag: true }],
])('a challenge from %s gets a thread beside it', async (_, details) => {
  const server = discord.addServer();
  const parent = discord.world.addChannel(server.guild.id, 'parent', details);
  const channel = discord.world.addChannel(server.guild.id, 'chat', {
    type: CHANNEL_TYPES.publicThread,
    parentId: parent.id,
  });
  const game = await knook.game({}, { ...server, channel });
  await game.play('e4');
  expect(discord.world.channels.get(game.thread)).toMatchObject({
    parentId: parent.id,
    type: CHANNEL_TYPES.publicThread,
  });
});

test('a voice channel is told that it cannot hold a thread', async () => {
  const { guild, people } = discord.addServer();
  const voice = discord.world.addChannel(guild.id, 'voice', { type: CHANNEL_TYPES.voice });
  expect((await people[0].command(voice.id, 'challenge')).content).toContain('cannot hold one');
});

test.each([
  ['viewChannel', 'View Channel'],
  ['sendMessages', 'Send Messages'],
  ['createThreads', 'Create Public Threads'],
  ['sendInThreads', 'Send Messages in Threads'],
  ['attachFiles', 'Attach Files'],
  ['readHistory', 'Read Message History'],
])('without %s no game begins, and the permission is named', async (permission, name) => {
  const server = discord.addServer();
  const [one, two] = server.people;
  const challenge = await one.command(server.channel.id, 'challenge');
  discord.edit('channel', server.channel.id, { denied: [permission] });
  for (const answer of [
    await one.command(server.channel.id, 'challenge'),
    await two.press(challenge, 'Accept'),
  ])
    expect(answer).toMatchObject({
      content: expect.stringContaining(`**${name}** permission`),
      visibleTo: expect.any(String),
    });
  discord.edit('channel', server.channel.id, { denied: [] });
  expect((await two.press(challenge, 'Accept')).content).toContain('has White');
});

test('nobody challenges themselves, or has more than five challenges or thirty games', async () => {
  const { channel, people } = discord.addServer();
  const challenge = async (options) => (await people[0].command(channel.id, 'challenge', options)).content;
  expect(await challenge({ opponent: people[0].id })).toContain('cannot play yourself');
  const open = await Promise.all(Array.from({ length: 7 }, () => challenge()));
  expect(open.filter((text) => text.includes('challenges anyone'))).toHaveLength(5);
  await people[0].press(await people[0].command(channel.id, 'games'), 'Cancel my 5');
  expect(await challenge()).toContain('challenges anyone');
  for (let n = 0; n < 30; n++) await challenge({ opponent: BOT.id, color: 'white' });
  expect(await challenge({ opponent: BOT.id })).toContain('30 games running');
  const list = await people[0].command(channel.id, 'games');
  expect((await people[0].press(list, 'Next page')).content).toContain('Games 11 to 20 of 30');
});

test('a rematch swaps colours, and begins when both have pressed it', async () => {
  const game = await knook.game({ variant: 'chess', clock: '1h' });
  await game.play('f3 e5 g4 Qh4');
  await game.press(game.white, game.last, 'Rematch');
  const end = game.posts.at(-2);
  expect((await game.press(game.white, end, 'Rematch')).content).toContain('already offered');
  await game.press(game.black, end, 'Rematch');
  const next = await knook.store.get('game', (await game.record()).rematchId);
  expect(next).toMatchObject({
    seats: { white: { userId: game.black.id }, black: { userId: game.white.id } },
    terms: { variant: 'chess', moveTime: 3_600_000 },
    threadId: expect.any(String),
  });
});
