// The fixture is a club as format 1's Knook left it, with what that Knook did next. docs/format.md describes it.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { gameIdOf } from '../../src/store/lists/game-lists.js';
import { readLog } from '../../src/store/play/game-log.js';
import { must } from '../support/board.js';
import { cleanUp } from '../support/cli.js';
import { Person, until } from '../support/discord.js';
import { bytesOf, isGamePacked } from '../support/finished-game.js';
import type { Knook } from '../support/knook.js';
import { FORMAT_1, isWalked } from '../support/old-games.js';
import { presser } from '../support/presses.js';

const { made, games } = FORMAT_1;
const finished = games.filter(({ phase }) => phase === 'over');
const posted = finished.filter(({ name }) => name !== 'ending never posted');
const isRetired = ({ customId }) => /^(army|place|pick|inspect|card|go|play|discard|answer):/.test(customId);
const allPresses = FORMAT_1.lines('presses');
const presses = allPresses.filter((old) => !isRetired(old));

afterAll(cleanUp);

const verified = (text) => must(verifyGame(must([...readPgn(text)][0])));
const squaresIn = (text) => new Set(text.match(/(?<![\w:])[a-j](10|\d)\b/g));

test.each(finished)('the exported record of the game "$name" verifies', ({ record, variant }) => {
  expect(verified(record).variant.id).toBe(variant);
});

describe.each(['in place', 'from its backup'])('upgraded %s', (how) => {
  let knook: Knook;
  let press: Awaited<ReturnType<typeof presser>>;
  const known = new Set();

  beforeAll(async () => {
    const unsaved = () => FORMAT_1.lines('unsaved');
    knook = await FORMAT_1.stopped(how === 'in place' ? { unsaved } : {});
    for (const id of knook.discord.world.messages.keys()) known.add(id);
    await knook.start();
    await knook.idle();
    await until(() => isWalked(knook.store));
    for (const { id } of posted) await until(() => isGamePacked(knook.store, id));
    press = await presser(knook, readLog, () => knook.idle());
  });
  afterAll(() => knook.close());

  test.each(games.filter(({ posts }) => posts.length > 0))(
    'the game "$name" makes its posts',
    async (game) => {
      const { threadId } = await knook.store.get('game', game.id);
      const posts = knook.discord.postsIn(threadId).filter(({ id }) => !known.has(id));
      expect(posts.map(({ pinged }) => pinged)).toEqual(game.posts.map(({ pinged }) => pinged));
      for (const [n, { content }] of game.posts.slice(0, game.owed.length).entries()) {
        expect([...squaresIn(posts[n].content)]).toEqual(expect.arrayContaining([...squaresIn(content)]));
        expect(posts[n].content).not.toMatch(/undefined|\w {2}\w/);
      }
    },
  );

  test('a vacation that was under way is to have its end told', async () => {
    const { seats } = await knook.store.get('game', games.find(({ name }) => name === 'vacation').id);
    const away = Object.values(seats).filter(({ awayUntil }) => awayUntil > made);
    expect(away.map(({ returning }) => returning)).toEqual([true]);
  });

  test.each(posted)('the game "$name" is small, and exports as it did', async ({ id, record }) => {
    const { threadId: thread, seats } = await knook.store.get('game', id);
    expect(await bytesOf({ knook, id, thread })).toBeLessThanOrEqual(3000);
    const { attachments } = await new Person(knook.discord, seats.white.userId).command(thread, 'export');
    const file = attachments.find(({ filename }) => filename.endsWith('.pgn'));
    const text = String(knook.discord.world.journal.upload(file.id));
    expect(verified(text)).toEqual(verified(record));
    expect(text.split('\n\n')[1]).toBe(record.split('\n\n')[1]);
  });

  test('its games and open challenges are in the lists', async () => {
    const { store } = knook;
    const membersOf = async (pattern, read) =>
      (await Promise.all((await store.redis.keys(store.fullKey(pattern))).map(read))).flat().sort();
    const listed = async (name) =>
      (await membersOf(`list:*:${name}`, (key) => store.redis.zrange(key, 0, -1))).map(gameIdOf).sort();
    const over = await listed('finished');
    expect(over).toEqual(expect.arrayContaining(finished.map(({ id }) => id)));
    expect([...over, ...(await listed('running'))].sort()).toEqual(games.map(({ id }) => id).sort());
    const challenges = await membersOf('challenge:*', (key) => store.get('challenge', key.split(':').at(-1)));
    const open = challenges.filter(({ opponentId }) => !opponentId).map(({ id }) => id);
    expect(open).not.toEqual([]);
    expect(await membersOf('open-challenges:*', (key) => store.redis.smembers(key))).toEqual(open.sort());
  });

  // Both ways give the same data, so the second tries only the first press of each kind.
  const kindOf = ({ customId }) => customId.split(':')[0];
  const isFirst = (old) => allPresses.find((other) => kindOf(other) === kindOf(old)) === old;
  test.each(how === 'in place' ? presses : presses.filter(isFirst))(
    '$what: $customId $values does what it did',
    async (old) => {
      const now = await press(old);
      expect(now.changes).toEqual(old.changes);
      expect(now.content).not.toContain('I do not know');
      if (old.hasControls) expect(now.hasControls, now.content).toBe(true);
      if (old.hasFile) expect(now.hasFile, now.content).toBe(true);
    },
  );

  test.each(allPresses.filter(isRetired).filter(isFirst))(
    'the retired control $customId changes nothing, and leads to the board',
    async (old) => {
      const { content, changes } = await press(old);
      expect([content, changes]).toEqual([expect.stringContaining('`/board`'), {}]);
    },
  );

  test('nothing went wrong on the way', () => {
    const errors = knook.logs.filter((line) => line.includes('"level":"error"'));
    // A game that a press began is taken away again, maybe before its announcement gets its link.
    expect(errors.filter((line) => !line.includes('announcement'))).toEqual([]);
  });
});
