import { afterAll, describe, expect, test } from 'vitest';
import { forgetInTournaments } from '../../../src/club/tournaments/erasure.js';
import { fixturesOf } from '../../../src/club/tournaments/fixtures.js';
import { reshowTournaments } from '../../../src/club/tournaments/restored.js';
import { standingsOf } from '../../../src/club/tournaments/standings.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { pgnOf } from '../../../src/games/play/export.js';
import { setPresence } from '../../../src/games/servers/servers.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { pgnSlice } from '../../../src/jobs/lists/bulk-pgn.js';
import { shortfallWords } from '../../../src/messages/lists/bulk-pgn.js';
import { rateLimited } from '../../../src/sandbox/faults.js';
import { BOT } from '../../../src/sandbox/world.js';
import { labelsOf, optionsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { Event, runToEnd } from '../../support/tournament.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const pointsIn = async (event) => standingsOf(await event.record()).map(({ points }) => points);
const mentionOf = ({ id }) => `<@${id}>`;

async function runOutOfTime() {
  await knook.pass(HOUR + 1000);
  await knook.sweep();
}

/** Makes a ruling as the server's owner. Gives the question that they were asked, or the refusal. */
async function rule(game, label) {
  const manager = game.watcher;
  const question = await manager.press(await game.as(manager, 'admin rule', { reason: 'A test' }), label);
  if (labelsOf(question).includes('Confirm')) await manager.press(question, 'Confirm');
  await knook.sweep();
  return question.content;
}

test.each([
  ['league', 5],
  ['swiss', 7],
  ['knockout', 6],
])('a %s of %i runs to its end, through a restart', async (format, players) => {
  const { event, faults } = await runToEnd(knook, format, players, seededRandom(players));
  expect(Object.entries(faults).filter(([, count]) => count !== 0)).toEqual([]);
  const { entrants, announced, fixtures } = await event.record();
  expect(event.posts.at(-1).content).toContain(`<@${entrants[announced.winners[0]].userId}>`);
  expect(event.message.attachments).toHaveLength(1);
  expect(labelsOf(event.message)).toEqual(['Standings', 'PGN', 'Run it again']);

  const [file] = (await event.press(event.players[0], 'PGN')).attachments;
  const pgn = String(discord.world.journal.upload(file.id));
  const rounds = fixtures.filter(({ gameId }) => gameId).map(({ round }) => `[Round "${round}"]`);
  expect(pgn.match(/\[Round .*/g)).toEqual(rounds.sort());
  expect(pgn).toContain(`[Event "Chess ${format === 'swiss' ? 'Swiss' : format}"]`);
});

describe('before the start', () => {
  test('those who can create events create one, and its organiser or a manager starts it', async () => {
    const server = discord.addServer(['Owner', 'Host', 'Ann', 'Bo']);
    const [owner, host, ann, bo] = server.people;
    discord.edit('guild', server.guild.id, {
      roles: [{ id: discord.world.newId(), members: [host.id], grants: ['createEvents'] }],
    });
    const create = (person, options = {}) =>
      person.command(server.channel.id, 'tournament create', { format: 'swiss', ...options });
    expect((await create(ann)).content).toContain('Manage Events');
    expect((await create(host, { double: true })).content).toContain('only for a league');
    expect((await create(host, { start: 'soonish' })).content).toContain('cannot read that start time');
    expect((await create(host, { start: '2020-01-01' })).content).toContain('has passed');
    await create(host);
    const event = new Event(knook, server);
    expect(labelsOf(event.message)).toEqual(['Join', 'Leave', 'Start', 'Cancel']);
    await event.press(ann, 'Join');
    expect((await event.press(ann, 'Join')).content).toContain('already joined');
    expect((await event.press(host, 'Start')).content).toContain('at least 2');
    await event.press(bo, 'Join');
    await event.press(ann, 'Leave');
    expect(event.message.content).toMatch(/1 joined.*: Bo\./);
    await event.press(ann, 'Join');
    for (const label of ['Start', 'Cancel'])
      expect((await event.press(ann, label)).content).toContain('Only its organiser');
    await host.press(await host.command(server.channel.id, 'forget'), 'Delete');
    await knook.sweep();
    expect(event.message.content).toContain('when a manager presses Start');
    expect((await event.press(owner, 'Start')).content).toContain('2 players and 1 round');
  });

  test('a league takes sixteen, however many press at once', async () => {
    const event = await Event.create(knook, 20, { format: 'league' });
    const answers = await Promise.all(event.players.map((each) => each.press(event.message, 'Join')));
    expect(answers.filter(({ content }) => content.includes('is full'))).toHaveLength(4);
    expect((await event.record()).entrants).toHaveLength(16);
  });

  test('it starts at its time, or is called off with too few, and one that nobody starts lapses', async () => {
    const [full, empty, idle] = await Promise.all(
      ['in 2 days', '2d', undefined].map((start) =>
        Event.create(knook, 2, { format: 'knockout', ...(start && { start }) }),
      ),
    );
    for (const person of full.players) await full.press(person, 'Join');
    await knook.pass(2 * DAY - HOUR);
    expect((await full.record()).phase).toBe('open');
    await knook.pass(HOUR);
    expect(await full.games()).toHaveLength(1);
    expect(empty.posts.at(-1).content).toMatch(new RegExp(`called off.*\n${mentionOf(empty.organiser)}`));
    await knook.pass(28 * DAY);
    await knook.sweep();
    expect([idle.message.content, labelsOf(idle.message)]).toEqual([
      expect.stringContaining('expired'),
      ['Run it again'],
    ]);
    expect([await empty.record(), (await full.record()).phase]).toEqual([null, 'finished']);
    await knook.pass(366 * DAY);
    expect((await full.press(full.organiser, 'Standings')).content).toContain('no longer kept');
  });

  test('a server has ten at once, and one in a hidden channel is not listed', async () => {
    const event = await Event.create(knook, 1, { format: 'league' });
    const { guild, channel } = event.server;
    const hidden = discord.world.addChannel(guild.id, 'staff');
    discord.edit('channel', hidden.id, {
      overwrites: [
        { id: guild.id, deny: ['viewChannel'] },
        { id: BOT.id, allow: ['viewChannel'] },
      ],
    });
    const create = ({ id }) => event.organiser.command(id, 'tournament create', { format: 'swiss' });
    for (let n = 0; n < 9; n++) await create(n < 2 ? channel : hidden);
    expect((await create(channel)).content).toContain('which is the limit');
    expect(optionsOf(await event.show(event.players[0]))).toHaveLength(2);
    expect(optionsOf(await event.show(event.organiser))).toHaveLength(9);
  });
});

describe('a game of a tournament', () => {
  test('names its round, pings both, cannot be aborted, and is forfeited by resigning', async () => {
    const event = await Event.start(knook, 2, { format: 'knockout', name: 'The *Cup*' });
    const [game] = await event.games();
    expect(game.last.content).toContain('**The \\*Cup\\***, final');
    for (const person of event.players) expect(game.last.content).toContain(mentionOf(person));
    expect((await event.press(game.white, 'Standings')).content).toContain(`<#${game.thread}>`);
    const question = await game.as(game.white, 'resign');
    expect(labelsOf(question)).not.toContain('Abort');
    await game.press(game.white, question, 'Resign');
    expect(game.last.content).toContain('by forfeit');
    expect(labelsOf(game.last)).toContain('Standings');
    expect(labelsOf(game.last)).not.toContain('Rematch');
  });

  test('is forfeited by whoever does not set up, which may be both', async () => {
    const event = await Event.start(knook, 4, { format: 'knockout', variant: 'chess2', clock: '1h' });
    const [half, none] = await event.games();
    await half.as(half.black, 'setup', { formation: 'RNMBQKBMNR' });
    await knook.pass(HOUR + 1000);
    await knook.sweep();
    expect((await half.record()).state.table.outcome).toEqual({ winner: 'black', ending: 'no-show' });
    expect(none.last.content).toContain('Both forfeit');
    expect(event.posts.at(-1).content).toContain(`${mentionOf(half.black)}) wins`);
  });

  test('has a clock even where the server has none, and it starts only when the game is posted', async () => {
    const event = await Event.create(knook, 2, { format: 'league' });
    const { channel } = event.server;
    await event.organiser.command(channel.id, 'admin defaults', { clock: 'none' });
    expect(
      (await event.organiser.command(channel.id, 'tournament create', { format: 'swiss' })).content,
    ).toContain('3 days a move');
    for (const person of event.players) await event.press(person, 'Join');
    const sound = discord.fault;
    discord.fault = (request, handle) =>
      request.path.endsWith('/threads') ? rateLimited(0.2, 'shared') : sound(request, handle);
    await event.organiser.press(event.message, 'Start');
    await until(async () => (await event.games()).length > 0);
    await knook.pass(4 * DAY, { sweep: false });
    discord.fault = sound;
    await knook.sweep();
    await knook.pass(3 * DAY - HOUR);
    expect(await event.games()).toHaveLength(1);
  });

  test('is replayed in a knockout if it is drawn or ended, and a second draw favours the higher seed', async () => {
    const event = await Event.start(knook, 2, { format: 'knockout' });
    const [first] = await event.games();
    await first.press(event.organiser, await first.as(event.organiser, 'admin end'), 'End');
    await knook.sweep();
    const [again] = await event.games();
    await event.playRound(() => 0.9);
    const [replay] = await event.games();
    expect([again.white, replay.black]).toEqual([first.white, first.white]);
    expect(replay.last.content).toContain('goes through as the higher seed');
    expect(await event.playRound(() => 0.9)).toBe(1);
    expect((await event.record()).announced.winners).toEqual([0]);
  });
});

describe('comings and goings', () => {
  test('leaving a league early strikes out one’s games, and /forget also leaves no name', async () => {
    const event = await Event.start(knook, ['Ann', 'Zed', 'Cy', 'Di', 'Eve'], { format: 'league' });
    const [ann, zed] = event.players;
    await event.press(ann, 'Leave', 'Withdraw');
    expect(event.message.content).toMatch(/Ann · withdrawn, games not counted/);
    await zed.press(await zed.command(event.server.channel.id, 'forget'), 'Delete');
    await knook.sweep();
    expect(JSON.stringify(await event.record()) + event.message.content).not.toMatch(
      new RegExp(`Zed|${zed.id}`),
    );
    expect(await event.playRound(() => 0.9)).toBe(3);
    expect(await pointsIn(event)).toEqual([1, 1, 1, 0, 0]);
    expect(event.posts.at(-1).content).toContain('share first place');
  });

  test('a Swiss takes latecomers until half way, and tells whoever has the bye', async () => {
    const event = await Event.start(knook, 6, { format: 'swiss' }, 2);
    const [late, later] = event.players.slice(4);
    expect((await event.press(late, 'Join')).content).toContain('from round 2');
    const open = structuredClone(event.message);
    await event.playRound(() => 0);
    const { fixtures, entrants } = await event.record();
    const bye = fixtures.find(({ black }) => black === null);
    expect(fixtures.filter(({ round }) => round === 2)).toHaveLength(3);
    expect(event.posts.at(-1).content).toContain(`<@${entrants[bye.white].userId}> has a bye`);
    expect(
      [labelsOf(open), labelsOf(event.message), labelsOf(await event.show(later))].map((labels) =>
        labels.includes('Join'),
      ),
    ).toEqual([true, false, false]);
  });

  test('/forget makes no post with the name or rating, and is no way back into a Swiss', async () => {
    const event = await Event.start(knook, ['Zed', 'Ann', 'Cy', 'Di'], { format: 'swiss' });
    const { channel } = event.server;
    const [zed] = event.players;
    await event.organiser.command(channel.id, 'admin news', { results: channel.id });
    const game = (await event.games()).find(({ white, black }) => [white, black].includes(zed));
    await game.play('e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 c3 a6');
    const [seen, read] = [game.posts.length, event.posts.length];
    const question = await zed.command(channel.id, 'forget');
    expect(question.content).toContain('tournaments');
    // The posts are made before the rest of the person is forgotten, as can happen on any busy day.
    await forgetInTournaments(knook.backend, zed.id);
    await knook.sweep();
    await zed.press(question, 'Delete');
    await knook.sweep();
    const told = [...game.posts.slice(seen), event.message, ...event.posts.slice(read)]
      .map(({ content }) => content)
      .join('\n');
    expect(told).not.toMatch(new RegExp(`Zed|${zed.id}`));
    expect(told.match(/→|\([+−-]\d+\)/g)).toHaveLength(2);
    expect((await event.press(zed, 'Join')).content).toContain('cannot join it again');
    await event.playRound(() => 0);
    expect((await event.record()).shutOut).toEqual([]);
  });

  test('a manager removes an entrant, before the start or after it, and they cannot join again', async () => {
    const event = await Event.create(knook, 5, { format: 'swiss' });
    const [early, late, other] = event.players;
    const ask = (person, { id }) =>
      person.command(event.server.channel.id, 'tournament remove', { player: id });
    for (const person of event.players) await event.press(person, 'Join');
    expect((await ask(other, early)).content).toContain('Only its organiser');
    await event.organiser.press(await ask(event.organiser, early), 'Remove');
    expect((await ask(event.organiser, early)).content).toContain('not in any');
    await event.press(event.organiser, 'Start');
    await event.organiser.press(await ask(event.organiser, late), 'Remove');
    await knook.sweep();
    expect(event.posts.at(-1).content).toContain(`removed ${mentionOf(late)}`);
    expect([(await event.record()).entrants.length, (await event.games()).length]).toEqual([4, 1]);
    for (const person of [early, late])
      expect((await event.press(person, 'Join')).content).toContain('cannot join it again');
  });

  test('in a Swiss where nobody moves, all are withdrawn and told, and one who had no turn can come back', async () => {
    const event = await Event.start(knook, 5, { format: 'swiss', rounds: 4, clock: '1h' });
    while ((await event.games()).length > 0) await runOutOfTime();
    const field = await event.record();
    const notices = event.posts.filter(({ content }) => content.includes('with no move'));
    for (const [player, { userId, withdrawn }] of field.entrants.entries()) {
      expect([withdrawn, fixturesOf(field, player).filter(({ gameId }) => gameId).length]).toEqual([true, 2]);
      expect(notices.map(({ content }) => content.split('no move')[1]).join()).toContain(userId);
    }
    expect([event.posts.at(-1).content, await pointsIn(event)]).toEqual([
      expect.stringContaining('no winner'),
      [0, 0, 0, 0, 0],
    ]);
    const { black } = await event.gameOf(field.fixtures.at(-1));
    expect((await black.press(notices.at(-1), 'I am here')).content).toContain('You are back');
    await knook.sweep();
    expect(event.posts.at(-1).content).toMatch(new RegExp(`is over.*${black.id}`));
  });

  test('cancelling aborts the games that have barely begun, and lets the others be played out', async () => {
    const event = await Event.start(knook, 4, { format: 'swiss' });
    const [begun, fresh] = await event.games();
    await begun.play('f3 e5');
    await event.organiser.press(
      await event.organiser.press(await event.show(event.organiser), 'Cancel tournament'),
      'Cancel it',
    );
    await knook.sweep();
    expect(fresh.last.content).toContain('aborted');
    await begun.play('g4 Qh4#');
    await knook.sweep();
    expect(
      [event.message, event.posts.at(-1)].map(({ content }) => content.includes('was cancelled')),
    ).toEqual([true, true]);
    expect((await event.record()).fixtures).toHaveLength(2);
  });

  test('it goes on without its message, and can be posted again in another channel', async () => {
    const event = await Event.start(knook, 4, { format: 'knockout' });
    const elsewhere = discord.world.addChannel(event.server.guild.id, 'cup');
    discord.edit('message', event.message.id, { deleted: true });
    await event.decide((await event.games())[0], 'white', true);
    await knook.sweep();
    const posted = await event.organiser.press(
      await event.show(event.organiser, elsewhere.id),
      'Post it here',
    );
    await until(async () => (await event.record()).post.messageId === posted.id);
    await event.playRound(() => 0);
    const [final] = await event.games();
    expect(discord.world.channels.get(final.thread).parentId).toBe(elsewhere.id);
    expect(discord.postsIn(elsewhere.id)).toMatchObject([
      { content: expect.stringContaining('Now playing: final'), attachments: [{}] },
      { content: expect.stringContaining('round 2 has begun'), attachments: [{}] },
    ]);
  });

  test.each(['running', 'down'])(
    'the organiser moves it, with its games, out of a channel deleted while Knook is %s',
    async (state) => {
      const event = await Event.start(knook, 4, { format: 'swiss' });
      const elsewhere = discord.world.addChannel(event.server.guild.id, 'cup');
      if (state === 'down') await knook.service.stop();
      discord.edit('channel', event.server.channel.id, { deleted: true });
      if (state === 'down') await knook.start();
      const show = () => event.show(event.organiser, elsewhere.id);
      await until(async () => (await show()).content.includes('I cannot post in 2 games'));
      await event.organiser.press(await show(), 'Post it here');
      await knook.sweep();
      expect((await event.games()).map(({ thread }) => discord.world.channels.get(thread).parentId)).toEqual([
        elsewhere.id,
        elsewhere.id,
      ]);
    },
  );

  test('after a restore, its message shows what the backup holds', async () => {
    const event = await Event.create(knook, 1, { format: 'swiss' });
    await knook.sweep();
    discord.edit('message', event.message.id, { content: 'It is over.', components: [] });
    await reshowTournaments(knook.backend);
    await knook.sweep();
    expect(labelsOf(event.message)).toContain('Start');
  });

  test('it waits while the bot is removed, and goes with the purge', async () => {
    const event = await Event.create(knook, 2, { format: 'league', start: '1d' });
    for (const person of event.players) await event.press(person, 'Join');
    await setPresence(knook.backend, event.server.guild.id, 'removed');
    await knook.pass(2 * DAY);
    expect((await event.record()).phase).toBe('open');
    await knook.pass(29 * DAY);
    const keys = await knook.store.redis.keys('*');
    expect(
      keys.filter(
        (key) => !key.includes(':jobs:') && [event.id, event.server.guild.id].some((id) => key.includes(id)),
      ),
    ).toEqual([]);
  });
});

describe('a ruling', () => {
  test('corrects an ended league once, and is announced only if the winner changes', async () => {
    const event = await Event.start(knook, 2, { format: 'league', clock: '1h' });
    const [game] = await event.games();
    await knook.pass(HOUR + 1000);
    await knook.sweep();
    expect(await rule(game, 'Reopen')).toContain('waits for the new result');
    expect([await pointsIn(event), (await event.record()).phase]).toEqual([[0, 0], 'running']);
    await event.decide(game, 'black');
    await knook.sweep();
    expect([await pointsIn(event), event.posts.length]).toEqual([[1, 0], 2]);
    expect(await rule(game, 'White wins')).toContain('It has ended');
    expect([await pointsIn(event), event.posts.length]).toEqual([[1, 0], 3]);
    expect(event.posts.at(-1).content).toMatch(new RegExp(`A ruling has changed.*${mentionOf(game.white)}`));
    await rule(game, 'Void');
    expect(event.message.content).toContain('no winner');
  });

  test('that reopens a no-show undoes the withdrawal that it caused', async () => {
    const event = await Event.start(knook, 6, { format: 'swiss', rounds: 4, clock: '1h' });
    const [absent] = event.players;
    let missed = null;
    for (let round = 0; round < 2; round++) {
      for (const game of await event.games()) {
        if (game.black === absent) await game.play('e4');
        if ([game.white, game.black].includes(absent)) missed = game;
        else await event.decide(game, 'white', true);
      }
      await runOutOfTime();
    }
    expect(event.message.content).toContain('withdrawn');
    expect(await rule(missed, 'Reopen')).toContain('is back in');
    expect(event.message.content).not.toContain('withdrawn');
    await event.playRound(() => 0);
    expect((await event.games()).flatMap(({ white, black }) => [white, black])).toContain(absent);
  });

  test('promises no replay against someone who has left a knockout, and they are shown as out', async () => {
    const event = await Event.start(knook, 4, { format: 'knockout' });
    const [game] = await event.games();
    await event.decide(game, 'white', true);
    await knook.sweep();
    await event.press(game.white, 'Leave', 'Withdraw');
    expect(event.message.content).toContain(' · withdrawn in the final');
    expect(await rule(game, 'Void')).toContain('There is no replay');
    expect(event.message.content).toContain(' · in the final');
  });

  test('changes a bracket only until the next game is paired', async () => {
    const event = await Event.start(knook, 4, { format: 'knockout', clock: '1h' });
    const [one, other] = await event.games();
    await event.decide(one, 'white', true);
    await knook.sweep();
    await rule(one, 'Black wins');
    await knook.pass(HOUR + 1000);
    await knook.sweep();
    const [final] = await event.games();
    expect(new Set([final.white, final.black])).toEqual(new Set([one.black, other.black]));
    const { fixtures } = await event.record();
    expect(await rule(other, 'Reopen')).toContain('cannot be reopened');
    expect(await rule(one, 'White wins')).toContain('stays as it is');
    expect((await event.record()).fixtures).toEqual(fixtures);
  });
});

test('a PGN of many games comes in slices, and says what is missing or does not fit', async () => {
  const { id } = await knook.game();
  const task = { gameIds: ['gone', ...Array(120).fill(id)] };
  const slice = (made, limit = undefined) =>
    pgnSlice(knook.backend, async (games) => games.map(pgnOf), { ...task, made }, limit);
  const first = await slice(undefined);
  const second = await slice(first.made);
  expect([first.isDone, second.isDone, second.made.text.match(/\[Event /g).length]).toEqual([
    false,
    true,
    120,
  ]);
  expect(shortfallWords(second.made, 121)).toBe('Left out, as deleted or unreadable: 1 game.');
  const { made, isDone } = await slice(undefined, 1000);
  expect(isDone && made.text.length <= 1000).toBe(true);
  expect(shortfallWords(made, 121)).toContain(`Only the first ${made.games} of 121`);
});
