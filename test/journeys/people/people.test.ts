import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { snapshot } from '../../../src/store/backups/snapshot.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const pictureOf = ({ attachments }) => discord.world.journal.upload(attachments[0].id).toString('base64');

async function everything() {
  const entries = [];
  for await (const batch of snapshot(knook.store, 'test')) entries.push(...batch);
  return JSON.stringify(entries);
}

test('settings change the theme, the side at the bottom and the text', async () => {
  const game = await knook.game();
  const { black } = game;
  const fromWhite = pictureOf(await game.as(black, 'board', { side: 'white' }));
  let settings = await black.choose(await game.as(black, 'settings'), 'Always White');
  expect(pictureOf(await game.as(black, 'board'))).toBe(fromWhite);
  settings = await black.choose(settings, 'colorblind');
  expect(pictureOf(await game.as(black, 'board'))).not.toBe(fromWhite);
  await black.press(settings, 'Describe in text');
  await game.play('N&d2');
  expect(game.last.content).toMatch(/Black to move\. White: king e1;.*Knawn d2/);
});

test('a manager sets channels and defaults for one server, and ends a game', async () => {
  const server = discord.addServer();
  const [manager, member] = server.people;
  const other = discord.world.addChannel(server.guild.id, 'other');
  await manager.command(other.id, 'admin defaults', { variant: 'chess', clock: '1d' });
  await manager.command(other.id, 'admin channel', { channel: server.channel.id });
  expect((await member.command(other.id, 'challenge')).content).toContain(`only in <#${server.channel.id}>`);
  const game = await knook.game({}, server);
  expect((await game.record()).terms).toMatchObject({ variant: 'chess', moveTime: DAY });
  expect((await (await knook.game()).record()).terms).toMatchObject({
    variant: 'chessplus',
    moveTime: 3 * DAY,
  });
  await game.press(manager, await game.as(manager, 'admin end'), 'End the game');
  expect(game.last.content).toContain('closed** by a manager');
});

test("a component's id gives nobody a right, in this server or another", async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('e4 e5');
  const before = await game.record();
  const elsewhere = discord.addServer();
  discord.edit('guild', elsewhere.guild.id, { members: [game.white.id] });
  const ids = [
    'resign:G',
    'abort:G',
    'close:G',
    'tap:G:2:go-d4',
    'tap:G:2:pass',
    'offer:G:2:draw',
    'answer:G:2:draw:yes:black',
    'hand:G',
    'hint:G',
    'rethread:G',
    'rematch:G',
    'unpremove:G',
  ];
  const pressAs = async (person, channel, id) => {
    const gesture = { messageId: game.last.id, customId: `move:${game.id}` };
    const forged = person.begin(channel.id, gesture, ({ data }) => {
      data.custom_id = id.replace('G', game.id);
    });
    return (await discord.answerTo(forged)).content;
  };
  for (const id of ids)
    expect(await pressAs(game.watcher, game.server.channel, id), id).toMatch(
      /not playing|Manage Server|no cards|only for casual/,
    );
  for (const id of [...ids, 'board:G:0', 'export:G'])
    expect(await pressAs(game.white, elsewhere.channel, id), id).toContain('no longer exists');
  expect(await game.record()).toEqual(before);
});

test("/forget deletes a person, and leaves their opponent's records whole", async () => {
  const server = discord.addServer(['Leaver', 'Stayer']);
  const game = await knook.game({}, server);
  const { white: leaver, black: stayer } = game;
  await game.play('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6');
  await leaver.press(await game.as(leaver, 'settings'), 'Reminders');
  await leaver.command(server.channel.id, 'challenge');
  await stayer.command(server.channel.id, 'challenge', { opponent: leaver.id });
  await game.press(leaver, await game.as(leaver, 'forget'), 'Delete my data');

  expect(await everything()).not.toMatch(
    new RegExp(`${leaver.id}|Leaver|"${discord.world.users.get(leaver.id).username}\\\\`),
  );
  expect(game.last.content).toContain('**Stayer wins**: White resigned');
  expect((await game.as(stayer, 'profile')).content).toContain('1 won');
  const [pgn] = (await game.as(stayer, 'export')).attachments;
  expect(String(discord.world.journal.upload(pgn.id))).toMatch(/White "\?".*5\. e3 e6 0-1/s);
});

test("a server's data goes 30 days after the bot is removed, unless it is added back", async () => {
  const [gone, back] = [await knook.game(), await knook.game()];
  const setPresent = async ({ server: { guild } }, hasBot) => {
    discord.edit('guild', guild.id, { hasBot });
    await until(async () => (await knook.store.get('guild', guild.id))?.removed === !hasBot);
  };
  await setPresent(gone, false);
  await setPresent(back, false);
  await knook.pass(29 * DAY);
  expect(await everything()).toContain(gone.id);
  await setPresent(back, true);
  await knook.pass(2 * DAY);
  expect(await everything()).not.toMatch(new RegExp(`${gone.id}|${gone.server.guild.id}|${gone.white.id}`));
  await back.play('e4');
  expect(back.posts).toHaveLength(2);
});
