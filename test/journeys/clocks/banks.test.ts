import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { readPgn } from '../../../src/engine/record/pgn-reader.js';
import { replayGame } from '../../../src/engine/record/replay.js';
import { verifyGame } from '../../../src/engine/record/verify.js';
import { momentOf } from '../../../src/games/backend.js';
import { bankLeft } from '../../../src/games/clocks/banks.js';
import { pgnOf, readRecorded } from '../../../src/games/play/export.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/games/time.js';
import { SILENT } from '../../../src/sandbox/model.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { must } from '../../support/board.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { Event } from '../../support/tournament.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const LIVE = { variant: 'chess', clock: '15m+10s' };
const LONG = { variant: 'chess', clock: '3d+12h' };

async function leftOf(game, color) {
  const record = await game.record();
  return bankLeft(record, record.seats[color], (await momentOf(knook.backend)).now);
}

/** The test's own seconds run on the clock too. */
async function expectLeft(game, color, time) {
  const left = await leftOf(game, color);
  expect(left).toBeLessThanOrEqual(time);
  expect(left).toBeGreaterThan(time - 8 * SECOND);
}

const recordOf = async (game) => pgnOf(await readRecorded(knook.backend, game.id));

test('a live game keeps what is left, is silent, warns once, and ends on time', async () => {
  const game = await knook.game(LIVE);
  await knook.pass(5 * MINUTE);
  await game.play('e4');
  await expectLeft(game, 'white', 10 * MINUTE + 10 * SECOND);
  expect(game.last.content).toMatch(/⚪10:\d\d ⚫15:00/);
  await knook.pass(MINUTE);
  await game.play('e5');
  await expectLeft(game, 'black', 14 * MINUTE + 10 * SECOND);

  await knook.pass(8 * MINUTE + 15 * SECOND);
  expect(game.last.content).toContain(`<@${game.white.id}>, your time is short`);
  await game.play('Nf3 Nc6');
  await knook.pass(MINUTE);
  expect(game.posts.map(({ flags }) => flags === SILENT)).toEqual([false, true, true, false, true, true]);
  await knook.pass(MINUTE + 10 * SECOND);
  expect((await game.record()).state.table.outcome).toEqual({ winner: 'black', ending: 'timeout' });

  const pgn = await recordOf(game);
  expect(pgn).toContain('[TimeControl "900+10"]');
  expect(pgn).toMatch(/1\. e4 \{\[%clk 0:10:0\d\]\} 1\.\.\. e5 \{\[%clk 0:14:0\d\]\}/);
  expect(must(replayGame(must([...readPgn(pgn)][0])))).toContain('2n5/4p3/4P3/5N2');

  const panel = await game.as(game.white, 'admin rule', { reason: 'A power cut' });
  await game.press(game.white, await game.press(game.white, panel, 'Reopen'), 'Confirm');
  await expectLeft(game, 'white', (15 * MINUTE) / 4);
});

test("a live challenge expires in minutes, also when the bank is the server's default", async () => {
  const { people, channel } = knook.discord.addServer();
  await people[0].command(channel.id, 'admin defaults', { clock: '30m+30s' });
  const live = await people[0].command(channel.id, 'challenge', { opponent: people[1].id });
  expect(live.content).toContain('30 minutes + 30 seconds a move');
  const slow = await people[1].command(channel.id, 'challenge', { clock: '1d' });
  expect(slow.content).toContain('1 day a move,');
  await knook.pass(11 * MINUTE);
  const now = ({ id }) => knook.discord.world.messages.get(id);
  await until(() => now(live).components.length === 0, 'its end');
  expect(now(slow).components).not.toEqual([]);
});

test('a long bank fills up to its cap, and a premove costs nothing', async () => {
  const game = await knook.game({ variant: 'chess', clock: '7d+1d' });
  await game.rig(({ seats }) => Object.assign(seats.black, { banked: 13 * DAY + 12 * HOUR }));
  await game.as(game.black, 'premove', { line: 'e4 e5 Nf3 Nc6' });
  await knook.pass(2 * DAY);
  await game.play('e4');
  await expectLeft(game, 'white', 6 * DAY);
  expect(await leftOf(game, 'black')).toBe(14 * DAY);
  expect(game.posts.some(({ flags }) => flags === SILENT)).toBe(false);
});

test('a vacation and a pause cost a bank nothing, and a takeback puts it back', async () => {
  const game = await knook.game(LONG);
  await game.play('e4 e5');
  await knook.pass(DAY);
  await game.as(game.white, 'vacation', { days: 10 });
  await knook.pass(5 * DAY);
  await game.play('Nf3');
  await expectLeft(game, 'white', 3 * DAY);

  knook.discord.edit('channel', game.thread, { locked: true });
  await until(async () => (await game.record()).pause, 'a pause');
  await knook.pass(5 * DAY);
  knook.discord.edit('channel', game.thread, { locked: false });
  await until(async () => !(await game.record()).pause, 'its end');
  await knook.idle();
  await expectLeft(game, 'black', 3 * DAY + 12 * HOUR);

  await game.play('Nc6');
  await game.as(game.white, 'takeback');
  await game.press(game.black, game.last, 'Accept');
  await expectLeft(game, 'white', 3 * DAY + 12 * HOUR);
  await expectLeft(game, 'black', 3 * DAY + 12 * HOUR);
});

test('a set-up has its own time, and a record with dice and clocks verifies', async () => {
  const game = await knook.game({ variant: 'chess2', clock: '15m+10s' });
  await knook.pass(10 * MINUTE);
  for (const color of ['white', 'black']) await game.act(color, { type: 'setup', formation: 'RNMBQKBMNR' });
  await knook.pass(10 * MINUTE);
  const { viewer } = await game.next();
  await game.act(viewer, { type: 'order', first: viewer === 'white' });
  await game.play('a4');
  await expectLeft(game, 'white', 15 * MINUTE + 10 * SECOND);
  await game.press(game.black, await game.as(game.black, 'resign'), 'Abort');
  const pgn = await recordOf(game);
  expect(pgn).toContain('%clk 0:15:');
  must(verifyGame(must([...readPgn(pgn)][0])));
});

test.each([3, 15, 60])('a restart of %i seconds costs nothing', async (seconds) => {
  const game = await knook.game(LIVE);
  await game.play('e4');
  await knook.service.stop();
  knook.skew += seconds * SECOND;
  await knook.start();
  await sleep(100);
  expect(await leftOf(game, 'black')).toBeGreaterThan(15 * MINUTE - 2 * SECOND);
});

test('two live seeks make a game with banks', async () => {
  const server = knook.discord.addServer();
  for (const person of server.people.slice(0, 2)) await person.command(server.channel.id, 'seek', LIVE);
  const [id] = await personalIndex('games', server.guild.id, server.people[0].id).ids(knook.store);
  const game = await knook.follow(id, server);
  expect(game.last.content).toContain('15 minutes + 10 seconds a move');
  await expectLeft(game, 'white', 15 * MINUTE);
});

test('a live league has one game at a time, drops who is not there, and comes round next week', async () => {
  const event = await Event.create(knook, 4, { format: 'league', clock: LIVE.clock, repeat: true });
  expect(event.message.content).toMatch(/one game at a time.*Be here at the start/s);
  for (const player of event.players) await player.press(event.message, 'Join');
  await event.press(event.organiser, 'Start');
  const startedAt = knook.backend.wallTime();
  const [absent] = event.players;
  for (let round = 0; round < 2; round++) {
    const games = await event.games();
    expect(games).toHaveLength(2);
    for (const game of games) {
      if (game.black === absent) await game.play('e4');
      else if (game.white !== absent) await event.decide(game, null);
    }
    await knook.pass(16 * MINUTE);
    await knook.sweep();
  }
  const [last, ...others] = await event.games();
  expect([others, [last.white, last.black].includes(absent)]).toEqual([[], false]);
  expect(event.posts.map(({ content }) => content).join()).toContain('Withdrawn after 2 games');
  await event.decide(last, null);
  await knook.sweep();

  const next = await event.next();
  const { wallStartsAt, entrants, terms } = await next.record();
  expect([entrants.length, terms.bank.increment]).toEqual([3, 10 * SECOND]);
  expect(Math.abs(wallStartsAt - startedAt - 7 * DAY)).toBeLessThan(MINUTE);
  for (const player of event.players.slice(2)) await next.press(player, 'Leave');
  await knook.pass(7 * DAY);
  expect(await next.record()).toMatchObject({ phase: 'open', wallStartsAt: wallStartsAt + 7 * DAY });
});
