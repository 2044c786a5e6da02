// The fixture is a club as format 3's Knook left it, with what that Knook did next. docs/format.md describes it.
import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { decode } from '../../src/store/codec.js';
import { RECORDS } from '../../src/store/records.js';
import { cleanUp } from '../support/cli.js';
import { Person } from '../support/discord.js';
import { exported } from '../support/finished-game.js';
import { Frozen, fixtureFolder } from '../support/frozen.js';
import { Game } from '../support/knook.js';
import { randomAction } from '../support/random-play.js';
import { webVariables } from '../support/web.js';

const frozen = new Frozen(fixtureFolder('format-3-club'));
afterAll(cleanUp);

test.each([...Object.keys(RECORDS), 'log', 'outbox'])('each stored %s is read whole', (kind) => {
  const stored = frozen.stored(kind);
  expect(stored).not.toEqual([]);
  for (const { text, value } of stored)
    expect(decode({ log: 'logEntry', outbox: 'post' }[kind] ?? kind, text, kind)).toMatchObject(value);
});

test('from its backup, each game exports as it did, the owed posts are made, and play goes on', async () => {
  const knook = await frozen.stopped({ variables: await webVariables() });
  await knook.start([]);
  for (const { id, record, name } of frozen.games) expect(await exported(knook, id), name).toBe(record);
  await knook.service.stop();

  const told = ({ place, pinged }) => [place, pinged];
  // After a restore, a game that may have lost an army, a card or a vote says so.
  const posts = (await frozen.postsOnStarting(knook)).filter(({ content }) => !content.includes('backup'));
  expect(posts.map(told)).toEqual(frozen.lines('posts').map(told));

  for (const { id, name } of frozen.games.filter(({ phase }) => phase !== 'over')) {
    const { seats, threadId, pause } = await knook.store.get('game', id);
    if (seats.white.crowd) continue;
    if (pause) knook.discord.edit('channel', threadId, { locked: false });
    const people = [seats.white, seats.black].map(({ userId }) => new Person(knook.discord, userId));
    const game = new Game(knook, id, { people }, threadId);
    const [view, { length }] = [await game.next(), await game.log()];
    await game.act(view.viewer, randomAction(view, seededRandom(1)));
    expect((await game.log()).length, name).toBeGreaterThan(length);
  }
  await knook.close();
});
