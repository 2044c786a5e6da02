import { afterAll, expect, test } from 'vitest';
import { HOUR } from '../../../src/games/time.js';
import { BOT } from '../../../src/sandbox/world.js';
import { controlsOf, labelsOf } from '../../support/discord.js';
import { finishedGame } from '../../support/finished-game.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

test("the panel's buttons answer privately, lead on by taps, and never change it", async () => {
  const { channel, people } = discord.addServer();
  const [manager, ann, bob] = people;
  const panel = await manager.command(channel.id, 'admin panel');
  const help = await ann.command(channel.id, 'help');
  expect([panel.visibleTo, help.visibleTo, labelsOf(panel)]).toEqual([null, ann.id, labelsOf(help)]);
  for (const label of labelsOf(panel)) expect((await ann.press(panel, label)).visibleTo).toBe(ann.id);

  const challenge = await ann.press(await ann.press(panel, 'Play someone'), 'Fusion');
  expect(challenge).toMatchObject({
    visibleTo: null,
    content: expect.stringContaining('anyone to **Fusion**'),
  });
  expect((await bob.press(challenge, 'Accept')).content).toContain('has White');
  const strong = await bob.choose(await bob.press(panel, 'Play Knook'), 'Level 4');
  expect((await bob.press(strong, 'Skirmish')).content).toContain('Knook level 4');
  expect(labelsOf(await bob.press(strong, 'Back'))).toEqual(labelsOf(panel));
  expect((await bob.press(panel, 'My games')).content).toMatch(/Skirmish/);
  const team = await bob.press(panel, 'Play as a team');
  expect((await bob.press(team, 'Fusion')).visibleTo).toBe(null);
  expect((await bob.press(team, 'Skirmish')).content).toMatch(/1\) \W?Fusion/);
  expect(discord.world.messages.get(panel.id)).toEqual(panel);
  await knook.idle();
});

test('a person to play is chosen from a menu, if they can play here', async () => {
  const { channel, people } = discord.addServer();
  const [, ann, bob] = people;
  async function choose(id) {
    const screen = await ann.press(await ann.command(channel.id, 'help'), 'Play someone');
    const { custom_id: customId } = controlsOf(screen).find(({ placeholder }) => placeholder);
    return discord.answerTo(ann.begin(channel.id, { messageId: screen.id, customId, values: [id] }));
  }
  const challenge = await ann.press(await choose(bob.id), 'Skirmish');
  expect([challenge.pinged, labelsOf(challenge)]).toEqual([
    [bob.id],
    ['Accept', 'Decline', 'Cancel', 'Block'],
  ]);
  expect((await choose(BOT.id)).content).toContain('starts at once');
  expect((await choose(ann.id)).content).toContain('cannot play yourself');
  const other = discord.world.save({ user: { ...BOT, id: discord.world.newId() } }).user;
  expect((await choose(other.id)).content).toContain('cannot play another bot');
  discord.edit('channel', channel.id, { muted: [bob.id] });
  expect((await choose(bob.id)).content).toContain('cannot see or write');
});

test('a leaderboard, a profile and a GIF are shared for all, within a limit', async () => {
  const game = await finishedGame(knook, 'chess', 10);
  const { watcher } = game;
  const signed = `Shared by <@${watcher.id}>`;
  const board = await game.as(watcher, 'leaderboard');
  const profile = await game.as(watcher, 'profile', { player: game.white.id });
  const shared = [];
  for (const message of [board, profile, await game.as(watcher, 'export')])
    shared.push(await watcher.press(message, 'Share'));
  for (const message of shared)
    expect(message).toMatchObject({
      visibleTo: null,
      pinged: [],
      components: [],
      content: expect.stringContaining(signed),
    });
  expect(shared[0].content).toContain('1662');
  expect(shared[1].content).not.toContain('You against');
  expect(shared.map(({ attachments }) => attachments.map(({ filename }) => filename.slice(-3)))).toEqual([
    [],
    ['png'],
    ['gif'],
  ]);

  const posts = game.posts.length;
  expect((await watcher.press(board, 'Share')).content).toContain('just shared that here');
  const own = await game.as(watcher, 'profile');
  expect((await watcher.press(own, 'Share')).content).toContain('3 things in 10 minutes');
  expect(game.posts).toHaveLength(posts);
  await knook.pass(HOUR);
  expect((await watcher.press(board, 'Share')).visibleTo).toBeNull();
  await watcher.press(await game.as(watcher, 'forget'), 'Delete my data');
  expect(await knook.store.redis.keys(`*${watcher.id}*`)).toEqual([]);
});

test('sharing needs the right to post that here, and keeps a game to its own channel', async () => {
  const game = await finishedGame(knook, 'chess', 10);
  const { black, server } = game;
  const quiet = (...deny) =>
    discord.world.addChannel(server.guild.id, 'quiet', { overwrites: [{ id: black.id, deny }] }).id;
  const share = async (channelId, command) => black.press(await black.command(channelId, command), 'Share');
  const refusal = (text) => ({ visibleTo: black.id, content: expect.stringContaining(text) });
  expect(await share(quiet('sendMessages'), 'leaderboard')).toMatchObject(refusal('**Send Messages**'));
  expect(await share(quiet('attachFiles'), 'profile')).toMatchObject(refusal('**Attach Files**'));
  expect((await share(quiet('attachFiles'), 'leaderboard')).visibleTo).toBeNull();

  const exported = await game.as(black, 'export');
  const elsewhere = quiet();
  const customId = controlsOf(exported).find(({ label }) => label === 'Share').custom_id;
  const moved = discord.world.save({
    message: { ...exported, id: discord.world.newId(), channelId: elsewhere },
  });
  const answer = await discord.answerTo(black.begin(elsewhere, { messageId: moved.message.id, customId }));
  expect(answer).toMatchObject(refusal('only in the channel where it was played'));
  discord.edit('channel', server.channel.id, { muted: [black.id] });
  expect(await black.press(exported, 'Share')).toMatchObject(refusal('**Send Messages in Threads**'));
  expect(discord.postsIn(elsewhere)).toEqual([]);
});
