import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEFINITIONS } from '../../src/commands/registry.js';
import { seededRandom } from '../../src/computer/levels.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { decode } from '../../src/store/codec.js';
import { readLog } from '../../src/store/play/game-log.js';
import { must } from '../support/board.js';
import { cleanUp } from '../support/cli.js';
import { Person } from '../support/discord.js';
import { exported } from '../support/finished-game.js';
import { Frozen, fixtureFolder } from '../support/frozen.js';
import { Game, type Knook } from '../support/knook.js';
import { presser } from '../support/presses.js';
import { randomAction } from '../support/random-play.js';
import { Visitor, webVariables } from '../support/web.js';

const frozen = new Frozen(fixtureFolder('format-2-club'));
const { games } = frozen;
const RECORDS = 'bulletin challenge daily delivery game guild member rivalry solver tournament user walk';
afterAll(cleanUp);

const read = (text) => must([...readPgn(text)][0]);
const squaresIn = (text) => [...new Set(text.match(/(?<![\w:])[a-j](10|\d)\b/g))];

test.each([...RECORDS.split(' '), 'log', 'outbox'])('each stored %s is read whole', (kind) => {
  const all = frozen.stored(kind);
  expect(all).not.toEqual([]);
  for (const { text, value: stored } of all) {
    // Hashes of a post's text were a note for its retry, which now goes by a mark.
    delete stored.attempt?.hashes;
    expect(decode({ log: 'logEntry', outbox: 'post' }[kind] ?? kind, text, kind)).toMatchObject(stored);
  }
});

test.each(games.filter(({ phase }) => phase === 'over'))('the record of "$name" verifies', (game) => {
  expect(must(verifyGame(read(game.record))).variant.id).toBe(game.variant);
});

test('every slash command still takes what it took', () => {
  function expectKept(old, now, path) {
    expect(now, path).toBeDefined();
    expect(now.type ?? 1, path).toBe(old.type ?? 1);
    const values = ({ choices }) => choices?.map(({ value }) => value);
    if (now.choices) expect(values(now), path).toEqual(expect.arrayContaining(values(old)));
    const required = ({ options = [] }) => options.filter((each) => each.required).map(({ name }) => name);
    expect(required(old), path).toEqual(expect.arrayContaining(required(now)));
    for (const each of old.options ?? [])
      expectKept(
        each,
        now.options?.find(({ name }) => name === each.name),
        `${path} ${each.name}`,
      );
  }
  const [{ commands }] = frozen.lines('discord');
  expect(commands.length).toBeGreaterThan(20);
  expectKept({ options: commands }, { options: DEFINITIONS }, '/');
});

describe.each(['in place', 'from its backup'])('opened %s', (how) => {
  let knook: Knook;
  let posts = [];
  const records = new Map();

  beforeAll(async () => {
    const unsaved = how === 'in place' ? () => frozen.lines('unsaved') : undefined;
    knook = await frozen.stopped({ unsaved, variables: await webVariables() });
    await knook.start([]);
    for (const { id } of games) records.set(id, await exported(knook, id));
    await knook.service.stop();
    posts = await frozen.postsOnStarting(knook);
  });
  afterAll(() => knook.close());

  test('each game exports as it did', () => {
    for (const { id, record, name } of games) expect(records.get(id), name).toBe(record);
  });

  test('nothing is left of the queues that are gone', async () => {
    expect(await knook.store.redis.keys('*:jobs:c[oh]*')).toEqual([]);
  });

  test('it makes the posts that it owed', () => {
    const old = frozen.lines('posts');
    const told = ({ place, pinged }) => [place, pinged];
    // After a restore, a game that may have lost an army or a card says so.
    const now = posts.filter(({ content }) => !content.includes('backup'));
    expect(now.map(told)).toEqual(old.map(told));
    for (const [n, { content, place }] of old.entries())
      if (!place.includes('computer'))
        expect(squaresIn(now[n].content)).toEqual(expect.arrayContaining(squaresIn(content)));
  });

  test("the touch board's posted links open their games", async () => {
    for (const { link, variant } of games.slice(0, 5)) {
      const state = await new Visitor(`${knook.variables.KNOOK_PUBLIC_URL}/g/${link}`).state();
      expect(state.view.variant).toBe(variant);
    }
  });

  // A backup has no private boards, and is otherwise the same.
  if (how === 'in place')
    describe('the control', () => {
      let press: Awaited<ReturnType<typeof presser>>;
      beforeAll(async () => {
        press = await presser(knook, readLog, () => knook.sweep());
      });

      const isOfRuling = ({ customId }) => customId.startsWith('rule-');
      const presses = frozen.lines('presses');

      test('of a ruling that was only begun changes nothing, and says how to begin again', async () => {
        for (const old of presses.filter(isOfRuling)) {
          const { changes, content } = await press(old);
          expect([changes, content]).toEqual([{}, expect.stringContaining('`/admin rule`')]);
        }
      });

      const handlerOf = ({ customId }) => customId.split(':')[0];
      const doesMore = (old) => Object.keys(old.changes).length > 0;
      const isFirst = (old) => presses.find((other) => handlerOf(other) === handlerOf(old)) === old;
      // Old controls are not promised. These show that the data behind each can still be read and changed.
      test.each(presses.filter((each) => !isOfRuling(each) && (isFirst(each) || doesMore(each))))(
        '$customId $values does what it did',
        async (old) => {
          const now = await press(old);
          expect(now.changes).toEqual(old.changes);
          expect(now.content).not.toMatch(/I do not know|I cannot read|went wrong/);
          // A kept review is made again, by today's judge.
          if (now.content.includes('Reviewing')) return expect(old.customId).toMatch(/^review\b/);
          for (const part of ['opensForm', 'hasControls', 'hasFile'])
            if (old[part]) expect(now[part], `${part} of ${now.content}`).toBe(true);
        },
      );
    });
  else
    test.each(games.filter(({ phase }) => phase !== 'over'))('the game "$name" goes on', async ({ id }) => {
      const { seats, threadId, pause } = await knook.store.get('game', id);
      if (pause) knook.discord.edit('channel', threadId, { locked: false });
      const people = [seats.white, seats.black].map(({ userId }) => new Person(knook.discord, userId));
      const game = new Game(knook, id, { people }, threadId);
      const [view, { length }] = [await game.next(), await game.log()];
      await game.act(view.viewer, randomAction(view, seededRandom(1)));
      expect((await game.log()).length).toBeGreaterThan(length);
    });

  test('nothing went wrong on the way', () => {
    // A game that a press began is taken away again, maybe before its announcement gets its link.
    expect(
      knook.logs.filter((line) => /"level":"error"/.test(line) && !line.includes('announcement')),
    ).toEqual([]);
  });
});
