import { afterAll, expect, test } from 'vitest';
import { mayPair } from '../../../src/games/challenges/may-pair.js';
import { DAY, MINUTE } from '../../../src/games/time.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { controlsOf, labelsOf, optionsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { Event } from '../../support/tournament.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const NOT_NOW = 'You cannot challenge that person right now';

function club() {
  const server = discord.addServer(['Manager', 'Pest', 'Vera']);
  const [manager, pest, vera] = server.people;
  const use = (person, command, options = {}) => person.command(server.channel.id, command, options);
  const challenge = (from, to = undefined) =>
    use(from, 'challenge', { variant: 'chess', ...(to && { opponent: to.id }) });
  const forget = async (person) => person.press(await use(person, 'forget'), 'Delete my data');
  // Messages that have since been deleted count too.
  const pingsOf = ({ id }) =>
    [...discord.world.messages.values()].filter(({ pinged, visibleTo }) => !visibleTo && pinged.includes(id))
      .length;
  return { server, manager, pest, vera, use, challenge, forget, pingsOf };
}

test('twelve challenges ping once, however each is withdrawn, and the pauses grow', async () => {
  const { pest, vera, use, challenge, forget, pingsOf } = club();
  for (let count = 0; count < 12; count++) await challenge(pest, vera);
  expect(pingsOf(vera)).toBe(1);
  await pest.press(await use(pest, 'games'), 'Cancel');
  expect((await challenge(pest, vera)).content).toContain('Wait one minute');
  await knook.pass(MINUTE);
  await pest.press(await challenge(pest, vera), 'Cancel');
  await knook.pass(9 * MINUTE);
  expect((await challenge(pest, vera)).content).toContain(NOT_NOW);
  await knook.pass(MINUTE);
  await challenge(pest, vera);
  await forget(pest);
  await knook.pass(59 * MINUTE);
  expect((await challenge(pest, vera)).content).toContain(NOT_NOW);
  expect(pingsOf(vera)).toBe(3);

  await knook.pass(DAY + MINUTE);
  await pest.press(await challenge(pest, vera), 'Cancel');
  expect((await challenge(pest, vera)).content).toContain('Wait one minute');
});

test('blocking and unblocking is no way round a pause', async () => {
  const { pest, vera, challenge } = club();
  await challenge(pest, vera);
  await pest.choose(await pest.press(await challenge(vera, pest), 'Block'), vera.id);
  expect((await challenge(pest, vera)).content).toContain('Wait one minute');
});

test('a declined rematch pauses the next, until the two agree to a game', async () => {
  const game = await knook.game({ variant: 'chess' });
  const { white, black, server } = game;
  await game.press(white, await game.as(white, 'resign'), 'Abort');
  const ending = game.last;
  await black.press(await white.press(ending, 'Rematch'), 'Decline');
  await knook.pass(MINUTE);
  expect((await white.press(ending, 'Rematch')).content).toContain(NOT_NOW);
  await knook.game({}, { ...server, people: [black, white] });
  expect((await white.press(ending, 'Rematch')).pinged).toEqual([black.id]);
});

test('a block reads as a decline, covers open challenges, outlives /forget, and is lifted in /settings', async () => {
  const { server, pest, vera, manager, use, challenge, forget } = club();
  const posted = await challenge(pest, vera);
  expect((await pest.press(posted, 'Block')).content).toContain('cannot block yourself');
  expect(await vera.press(posted, 'Block')).toMatchObject({
    visibleTo: vera.id,
    content: expect.stringContaining(`You have blocked <@${pest.id}>`),
  });
  await knook.idle();
  expect(discord.postsIn(server.channel.id).map(({ content }) => content)).toEqual([
    'This challenge to Chess was declined.',
    `<@${pest.id}>, <@${vera.id}> has declined your challenge.`,
  ]);
  await manager.press(await challenge(pest, manager), 'Decline');
  const paused = (await challenge(pest, manager)).content;
  await forget(pest);
  await knook.pass(2 * DAY);
  expect((await challenge(pest, vera)).content).toBe(paused);
  expect((await challenge(vera, pest)).content).toContain('You have blocked that person');

  const open = await challenge(vera);
  expect((await pest.press(open, 'Accept')).content).toContain('You cannot accept this challenge');
  expect(labelsOf(await challenge(pest))).toEqual(['Accept', 'Cancel', 'Block']);
  const pairs = [
    [pest, vera],
    [vera, pest],
    [pest, manager],
    [pest, pest],
  ];
  const allowed = pairs.map(([one, other]) => mayPair(knook.backend, server.guild.id, one.id, other.id));
  expect(await Promise.all(allowed)).toEqual([false, false, true, false]);

  const list = await vera.press(await use(vera, 'settings'), 'Blocked people');
  expect(optionsOf(list).map(({ label }) => label)).toEqual(['1. Pest']);
  expect((await vera.choose(list, pest.id)).content).toContain('You have blocked nobody');
  expect((await pest.press(open, 'Accept')).content).toContain('has White');
});

test('a barred person can finish their games and be forgotten, and nothing else until the bar is lifted', async () => {
  const { server, pest, vera, manager, use, challenge, forget } = club();
  const game = await knook.game({ variant: 'chess' }, { ...server, people: [pest, vera] });
  const cup = await use(manager, 'tournament create', { format: 'league', variant: 'chess' });
  const [own, open] = [await challenge(pest, manager), await challenge(vera)];
  expect((await use(manager, 'admin bar', { player: manager.id })).content).toContain('cannot bar yourself');
  await use(manager, 'admin bar', { player: pest.id });
  expect((await manager.press(own, 'Accept')).content).toContain('withdrawn');
  await game.play('e4');
  const tries = () => [
    challenge(pest),
    use(pest, 'puzzle'),
    pest.press(open, 'Accept'),
    pest.press(cup, 'Join'),
  ];
  const fromThread = [
    await game.as(pest, 'challenge', { level: 1 }),
    await pest.press(await game.as(pest, 'profile'), 'Share'),
  ];
  for (const { content } of [...fromThread, ...(await Promise.all(tries()))])
    expect(content).toContain('barred you');
  expect((await challenge(vera, pest)).content).toContain(NOT_NOW);

  expect((await forget(pest)).content).toContain('deleted');
  expect(await knook.store.get('user', pest.id)).toBeNull();
  for (const { content } of await Promise.all(tries())) expect(content).toContain('barred you');

  const list = await use(manager, 'admin bar');
  const lift = { messageId: list.id, customId: controlsOf(list)[0].custom_id, values: [pest.id] };
  const demoted = manager.begin(list.channelId, lift, ({ member }) =>
    Object.assign(member, { permissions: '0' }),
  );
  expect((await discord.answerTo(demoted)).content).toContain('Manage Server');
  await manager.choose(list, 'Number 1');
  expect((await pest.press(open, 'Accept')).content).toContain('has White');
});

test('a waiting challenge cannot be accepted once its channel is closed to games', async () => {
  const { server, pest, vera, manager, use, challenge } = club();
  const posted = await challenge(pest, vera);
  const other = discord.world.addChannel(server.guild.id, 'other');
  const settings = await use(manager, 'admin channel', { channel: other.id });
  expect((await vera.press(posted, 'Accept')).content).toContain(`\`/challenge\` in <#${other.id}>`);
  expect(optionsOf(await use(vera, 'games'))).toEqual([]);
  await manager.press(settings, 'Allow every channel');
  expect((await vera.press(posted, 'Accept')).content).toContain('has White');
});

test("a double tap on a lesson's Play starts one game", async () => {
  const { server, vera, use } = club();
  const lessons = await vera.press(await use(vera, 'learn', { variant: 'chess' }), 'Lessons');
  await Promise.all([vera.press(lessons, 'Play Chess'), vera.press(lessons, 'Play Chess')]);
  expect(await personalIndex('running', server.guild.id, vera.id).size(knook.store)).toBe(1);
});

test.each([
  ['Play someone', 'challenges'],
  ['Play Knook', 'running'],
])('a double tap under %s starts one thing', async (label, index) => {
  const { server, vera, use } = club();
  const screen = await vera.press(await use(vera, 'help'), label);
  const count = () => personalIndex(index, server.guild.id, vera.id).size(knook.store);
  await Promise.all([vera.press(screen, 'Skirmish'), vera.press(screen, 'Skirmish')]);
  expect((await vera.press(screen, 'Skirmish')).content).toContain('tapped twice');
  expect(await count()).toBe(1);
  await knook.pass(MINUTE);
  await vera.press(screen, 'Skirmish');
  expect(await count()).toBe(2);
});

test('a block changes no pairing, and only whoever made it is told of it before the start', async () => {
  const event = await Event.create(knook, ['Pest', 'Vera'], { format: 'swiss' });
  const [pest, vera] = event.players;
  await vera.press(await pest.command(event.server.channel.id, 'challenge', { opponent: vera.id }), 'Block');
  const warning = `You have blocked <@${pest.id}>, but this tournament can still pair you`;
  const told = [await event.press(pest, 'Join')];
  expect(await event.press(vera, 'Join')).toMatchObject({
    visibleTo: vera.id,
    content: expect.stringContaining(warning),
  });
  expect((await event.show(vera)).content).toContain(warning);
  told.push(await event.show(pest), await event.show(event.organiser), event.message);
  await event.press(event.organiser, 'Start');
  const [game] = await event.games();
  await game.play('e4 e5');
  expect(JSON.stringify([told, game.posts, event.posts])).not.toContain('blocked');
});
