import { REST } from 'discord.js';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { Queues } from '../../../src/jobs/queues.js';
import { BOT } from '../../../src/sandbox/world.js';
import { registerCommands } from '../../../src/service/discord-account.js';
import { controlsOf, labelsOf, optionsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { Event } from '../../support/tournament.js';
import { webVariables } from '../../support/web.js';

const knook = await Knook.open(await webVariables());
const { discord } = knook;
const sound = discord.fault;
afterEach(() => {
  discord.fault = sound;
});
afterAll(() => knook.close());

const LOST = { status: 500, body: { code: 0, message: 'Lost' } };
const hasLink = (message) => controlsOf(message).some(({ url }) => url);

async function finishedGame(server = undefined) {
  const game = await knook.game({ variant: 'chess' }, server);
  await game.play('f3 e5 g4 Qh4');
  return game;
}

describe('a channel that is hidden from Knook', () => {
  /** The third person manages the server without owning it. */
  function hide({ guild, channel, people }) {
    const roles = [{ id: discord.world.newId(), members: [people[2].id], grants: ['manageGuild'] }];
    const elsewhere = discord.world.addChannel(guild.id, 'hall').id;
    discord.edit('guild', guild.id, { roles });
    discord.edit('channel', channel.id, { denied: ['viewChannel'] });
    return elsewhere;
  }

  test('keeps its games for their players and for managers, and shows them to nobody else', async () => {
    const server = discord.addServer(['White', 'Black', 'Manager', 'Stranger']);
    const { id } = await finishedGame(server);
    const [, black, manager, stranger] = server.people;
    const hall = hide(server);
    const shelf = async (person, label, where = hall) =>
      (await person.press(await person.command(where, 'games'), label)).content;
    expect(await shelf(black, 'My finished')).toContain('0–1');
    expect(await shelf(stranger, 'All finished')).not.toContain('0–1');
    expect(await shelf(stranger, 'All finished', server.channel.id)).toContain('0–1');
    const docket = await manager.command(hall, 'admin rule', { reason: 'A test' });
    expect(JSON.stringify([optionsOf(docket), controlsOf(docket)])).toContain(id);
  });

  test('leaves managers Post it here', async () => {
    const event = await Event.create(knook, 2, { format: 'swiss' });
    await knook.sweep();
    const hall = hide(event.server);
    expect(labelsOf(await event.show(event.server.people[2], hall))).toContain('Post it here');
    discord.edit('channel', event.server.channel.id, { deleted: true });
  });
});

test('where uploads are limited, boards are told in words, and the host is told', async () => {
  const game = await knook.game({ variant: 'chess' });
  discord.edit('guild', game.server.guild.id, { refusesUploads: true });
  await game.play('e4');
  for (const message of [game.last, await game.as(game.black, 'board')])
    expect(message).toMatchObject({ attachments: [], content: expect.stringMatching(/pictures.*king e1/s) });
  expect((await game.record()).pause).toBeNull();
  expect(knook.logs.join()).toMatch(new RegExp(`limited uploads.*server ${game.server.guild.id}`));
  discord.edit('guild', game.server.guild.id, { refusesUploads: false });
  await game.play('e5');
  expect(game.last.attachments).toHaveLength(1);
});

test('a link that is taken for harmful is left out, and the host is told', async () => {
  const game = await knook.game({ variant: 'chess' });
  expect(hasLink(game.last)).toBe(true);
  discord.edit('guild', game.server.guild.id, { harmfulLinks: ['127.0.0.1'] });
  await game.play('e4');
  for (const message of [game.last, await game.as(game.black, 'board')])
    expect([hasLink(message), /touch board/i.test(message.content), message.attachments.length]).toEqual([
      false,
      false,
      1,
    ]);
  expect((await game.record()).pause).toBeNull();
  expect(knook.logs.join()).toMatch(/harmful links.*KNOOK_PUBLIC_URL/);
});

describe('one 500', () => {
  function failOnce(isWanted, wasDone) {
    discord.fault = (request, handle) => {
      if (!isWanted(request)) return handle();
      discord.fault = sound;
      if (wasDone) handle();
      return LOST;
    };
  }
  const isAnswer = ({ method, path }) => method !== 'GET' && path.startsWith('/webhooks');

  test.each([true, false])('leaves one shared picture (the work was done: %s)', async (wasDone) => {
    const game = await finishedGame();
    const { white, thread } = game;
    const exported = await white.press(game.last, 'Export');
    const shown = discord.postsIn(thread).length;
    const sent = discord.requests.length;
    failOnce(isAnswer, wasDone);
    await white.press(exported, 'Share');
    await until(() => discord.requests.slice(sent).filter(isAnswer).length === 1 + Number(wasDone));
    expect(discord.postsIn(thread).slice(shown)).toMatchObject([{ attachments: [{}] }]);
  });

  test("does not repeat the bot's follow-up", async () => {
    const { channel, people } = discord.addServer();
    failOnce((request) => isAnswer(request) && request.method === 'POST', true);
    // The challenger is told in private which deck they bring.
    const options = { variant: 'chess2', decks: 'own' };
    const interaction = people[0].begin(channel.id, { command: 'challenge', options });
    await until(() => knook.logs.some((line) => line.includes('could not be answered')));
    expect(interaction.followUps).toHaveLength(1);
  });

  test("nor a worker's", async () => {
    const { channel, people } = discord.addServer();
    const interaction = people[0].begin(channel.id, { command: 'games', options: {} });
    await discord.answerTo(interaction);
    const queues = new Queues(knook.store);
    failOnce(isAnswer, true);
    await queues.queueReply({
      applicationId: BOT.id,
      token: interaction.token,
      via: 'follow-up',
      message: { content: 'Once' },
    });
    await until(() => knook.logs.some((line) => line.includes('may not have been delivered')));
    await queues.close();
    expect(interaction.followUps).toHaveLength(1);
  });
});

test.each([
  ['max_length', 7],
  ['min_length', 2],
  ['description_localizations', { fr: 'Pourquoi' }],
])("a change to an option's %s alone is registered", async (field, value) => {
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  expect(await registerCommands(rest, BOT.id)).toBe(false);
  const admin = discord.world.commands.find(({ name }) => name === 'admin');
  admin.options.find(({ name }) => name === 'rule').options[0][field] = value;
  expect([await registerCommands(rest, BOT.id), await registerCommands(rest, BOT.id)]).toEqual([true, false]);
});
