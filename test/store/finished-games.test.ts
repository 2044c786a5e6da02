import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { historyOf } from '../../src/engine/record/history.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { purgeGuild } from '../../src/games/people/erasure.js';
import { editGame } from '../../src/games/play/edit.js';
import { followEnding } from '../../src/games/play/finished.js';
import { applyAction } from '../../src/games/play/turns.js';
import { setPresence } from '../../src/games/servers/servers.js';
import { DICTIONARY } from '../../src/store/dictionary.js';
import { UnreadableRecord } from '../../src/store/errors.js';
import { until } from '../support/discord.js';
import { bytesOf, finishedGame, isGamePacked, packed } from '../support/finished-game.js';
import { Knook } from '../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

/** Room for a game's five entries in lists that it shares with others, once those are large. */
const IN_LISTS = 500;

/** Looks without waiting for the sweep. */
async function compacted(game) {
  await followEnding(knook.backend, game.id, []);
  await packed(game);
  return game;
}

test.each(VARIANTS.map(({ id }) => id))('80 turns of %s take at most 3 kB, and replay', async (variant) => {
  const names = ['Wilhelmina Featherstonehaugh 🐴', 'Пётр Александрович Ушаков', 'Watcher'];
  const game = await finishedGame(knook, variant, 80, discord.addServer(names));
  await game.rig((record) => {
    const name = 'The Winter Open of the Riverside Club';
    record.origin = { kind: 'tournament', id: 'm4k2j9x8q1', name, system: 'swiss', round: 3, rounds: 5 };
    record.resultPost = { channelId: '1329384756102938475', messageId: '1339485760192837465' };
  });
  await compacted(game);
  const { state } = await game.record();
  expect(turnsPlayed(state.table)).toBe(80);
  expect(await bytesOf(game)).toBeLessThanOrEqual(3000 - IN_LISTS);
  const { table, secrets } = historyOf(state, await game.log()).steps.at(-1).state;
  expect([table.pieces, secrets]).toEqual([state.table.pieces, state.secrets]);
});

test('packing needs no help, changes nothing that is read, and leaves the buttons working', async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('f3 e5 g4');
  const log = await game.log();
  await game.play('Qh4');
  const [end, record] = [game.last, await game.record()];
  await packed(game);
  expect(await game.record()).toEqual({ ...record, followed: null });
  expect(await game.log()).toEqual([...log, { color: 'black', action: { type: 'move', move: 'Qh4#' } }]);
  expect((await game.press(game.watcher, end, 'Board')).attachments).toHaveLength(1);
  expect((await game.press(game.watcher, end, 'Export')).attachments).toHaveLength(2);
  expect(await isGamePacked(knook.store, game.id)).toBe(true);

  await game.press(game.white, end, 'Rematch');
  await packed(game);
  expect((await game.press(game.black, end, 'Rematch')).content).toContain('has White');
  expect(await game.log()).toHaveLength(4);
});

test('a packed game can be reopened, played on and packed again', async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('f3 e5');
  const { state } = await game.record();
  await game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
  await compacted(game);
  await editGame(knook.backend, game.id, (edit) => {
    edit.game.state = state;
    return applyAction(edit, 'white', { type: 'move', move: 'g4' });
  });
  await followEnding(knook.backend, game.id, []);
  expect(await isGamePacked(knook.store, game.id)).toBe(false);
  await game.play('Qh4');
  await compacted(game);
  expect((await game.log()).map(({ action }) => action.move)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
});

test('consequences follow once and in order while the thread is blocked, and compaction waits', async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('e4 e5');
  const asked = await game.as(game.black, 'resign');
  discord.edit('channel', game.server.channel.id, { denied: ['sendInThreads'] });
  await game.press(game.black, asked, 'Resign');
  const tally = game.knook.store.fullKey('tmp:followed');
  const consequences = ['first', 'second'].map((name) => ({
    name,
    follow: ({ change }) => change.tx.write('RPUSH', 'tmp:followed', name),
  }));
  await Promise.all([1, 2, 3].map(() => followEnding(knook.backend, game.id, consequences)));
  expect(await knook.store.redis.lrange(tally, 0, -1)).toEqual(['first', 'second']);
  expect(await isGamePacked(knook.store, game.id)).toBe(false);

  discord.edit('channel', game.server.channel.id, { denied: [] });
  const list = await game.white.command(game.server.channel.id, 'games');
  await game.press(game.white, await game.white.choose(list, game.id), 'Try again');
  await packed(game);
  expect(game.last.content).toContain('Black resigned');
  await followEnding(knook.backend, game.id, consequences);
  expect(await knook.store.redis.llen(tally)).toBe(2);
});

test('a packed game is forgotten, and purged', async () => {
  const game = await compacted(await finishedGame(knook, 'chess', 4));
  await game.press(game.black, await game.as(game.black, 'forget'), 'Delete my data');
  await packed(game);
  expect((await game.record()).seats.black).toMatchObject({ userId: null, names: [] });
  expect(await game.log()).toHaveLength(4);
  await setPresence(knook.backend, game.server.guild.id, 'removed');
  await purgeGuild(knook.backend, game.server.guild.id);
  await until(async () => (await bytesOf(game)) === 0);
});

test('a damaged packed game is unreadable, and is left as it is', async () => {
  const game = await compacted(await finishedGame(knook, 'chess', 4));
  const { text } = await knook.store.raw(`game:${game.id}`);
  await knook.store.redis.hset(knook.store.fullKey(`game:${game.id}`), 'json', `${text.slice(0, -40)}"}`);
  await expect(game.record()).rejects.toThrow(UnreadableRecord);
  await expect(game.log()).rejects.toThrow(UnreadableRecord);
});

test('the dictionary that stored games were packed with is unchanged', () => {
  expect(createHash('sha256').update(DICTIONARY).digest('hex').slice(0, 16)).toBe('bad11aa2c94263e7');
});
