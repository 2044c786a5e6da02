// The fixture is what Knook stored in format 1. It is never rewritten: every later Knook must play on from it.
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { PHASES } from '../../src/engine/state/table.js';
import { exportOf, readRecorded } from '../../src/games/play/export.js';
import { blankMessage } from '../../src/sandbox/compose.js';
import { CHANNEL_TYPES } from '../../src/sandbox/model.js';
import { personalIndex } from '../../src/store/indexes.js';
import { must } from '../support/board.js';
import { cleanUp, run } from '../support/cli.js';
import { Person } from '../support/discord.js';
import { Game, Knook } from '../support/knook.js';
import { randomAction } from '../support/random-play.js';

const GUILD = '1585871885160153091';
const PEOPLE = ['1585871885160153088', '1585871885160153089'];

const knook = await Knook.open();
const { discord } = knook;
const { world } = discord;
afterAll(() => Promise.all([knook.close(), cleanUp()]));

await knook.service.stop();
const restored = await run(
  ['restore', fileURLToPath(new URL('../fixtures/format-1.jsonl', import.meta.url))],
  { env: knook.variables },
);
const users = PEOPLE.map(
  (id, n) => world.save({ user: { id, username: `user${n}`, global_name: ['White', 'Black'][n] } }).user,
);
const guild = world.addGuild('Club', users, GUILD);
await knook.start(['bot']);
const ids = await personalIndex('games', GUILD, PEOPLE[0]).ids(knook.store);
const records = await Promise.all(ids.map((id) => knook.store.get('game', id)));
const channel = world.addChannel(GUILD, 'games', { id: records[0].channelId });
for (const { threadId: id } of records) {
  world.addChannel(GUILD, 'game', { id, type: CHANNEL_TYPES.publicThread, parentId: channel.id });
  world.save({ message: { ...blankMessage(world.newId(), id), content: 'Older posts' } });
}
const server = { guild, channel, people: PEOPLE.map((id) => new Person(discord, id)) };
const gameOf = (id) => new Game(knook, id, server, records[ids.indexOf(id)].threadId);
await knook.restart();
await knook.idle();

/** Presses a button by the id that this format's Knook gave it. */
async function pressOld(person, channelId, custom_id) {
  const { id } = world.save({
    message: {
      ...gameOf('qqvc0t52bf').last,
      id: world.newId(),
      channelId,
      components: [{ type: 1, components: [{ type: 2, style: 1, label: 'Old', custom_id }] }],
    },
  }).message;
  return (await person.comeBack(await person.press(world.messages.get(id), 'Old'))).content;
}

test('it holds games in every phase, and what they owed is done', async () => {
  expect(restored.stdout).toContain('Restored 8 games');
  expect(new Set(records.map(({ state }) => state.table.phase))).toEqual(new Set(PHASES));
  expect(gameOf('qqvc0t52bf').posts.map(({ content }) => content.slice(0, 6))).toEqual([
    'Older ',
    '**1\\. ',
    '**1...',
  ]);
});

test('ratings, settings, vacations and premoves are as they were', async () => {
  const [white, black] = server.people;
  const answer = async (person, ...command) => JSON.stringify(await person.command(channel.id, ...command));
  expect(await answer(white, 'leaderboard', { variant: 'chess' })).toContain('White · **1662?**');
  expect(await answer(white, 'admin defaults')).toContain('5 days a move');
  expect(await answer(black, 'settings')).toContain('"value":"green","default":true');
  expect(await answer(black, 'vacation')).toContain('clocks are stopped');
  expect((await gameOf('js616ojwaj').as(white, 'premove')).content).toContain('if d5, then **e4**');
});

test.each([
  [1, 'accept:qy086kxwnu', 'has White'],
  [1, 'move:js616ojwaj', 'Choose a piece'],
  [1, 'move:bis1hyxzpb', 'Use this army'],
  [0, 'board:js616ojwaj:0', 'Waiting for'],
  [0, 'hand:6xgzfeja9f', 'Your hand'],
  [0, 'order:6xgzfeja9f:first', 'already begun'],
  [0, 'export:uug3rllcs9', 'as a record'],
  [0, 'rematch:ex5f73ga03', 'challenges'],
  [1, 'decline:qy086kxwnu', 'already been accepted'],
  [0, 'cancel:qy086kxwnu', 'already been accepted'],
])('for player %d the posted button %s still works', async (player, id, answer) => {
  expect(await pressOld(server.people[player], channel.id, id)).toContain(answer);
});

test.each(ids)('game %s plays on, and its record replays', async (id) => {
  const game = gameOf(id);
  const random = seededRandom(1);
  for (let n = 0, view = await game.next(); view && n < 6; n++, view = await game.next()) {
    const { version } = await game.record();
    if (view.phase === 'order') await pressOld(game[view.viewer], game.thread, `order:${id}:second`);
    else await game.act(view.viewer, randomAction(view, random));
    await knook.idle();
    expect((await game.record()).version).toBeGreaterThan(version);
  }
  const [record] = readPgn(exportOf(await readRecorded(knook.backend, id)).pgn);
  expect([replayGame(must(record)).ok, (await game.record()).pause]).toEqual([true, null]);
});
