import { setTimeout as sleep } from 'node:timers/promises';
import { personalIndex } from '../../src/store/indexes.js';
import { press, send, type Table } from './gestures.js';

const LIMITS = [1, 1, 2, 2, 3, 5];
const PAUSE = 3000;

/** Six people seek, play a move each and resign, over and over. Returns what counts the faults. */
export async function runSeeks(table: Table, isCalm: () => boolean) {
  const { discord, store, random } = table;
  const { guild, channel, people } = discord.addServer(LIMITS.map((_, n) => `Seeker ${n + 1}`));
  const personAt = ({ userId }) => people.find(({ id }) => id === userId);
  async function gamesIn(index: 'running' | 'games', { id }) {
    const ids = await personalIndex(index, guild.id, id).ids(store);
    return Promise.all(ids.map((gameId) => store.get('game', gameId)));
  }
  const opponentIn = ({ seats }, { id }) => seats[seats.white.userId === id ? 'black' : 'white'].userId;
  const found = { overLimit: 0, pairedTwice: 0 };

  async function check(person, limit: number): Promise<void> {
    const opponents = (await gamesIn('running', person)).map((game) => opponentIn(game, person));
    found.overLimit += Number(opponents.length > limit);
    found.pairedTwice += opponents.length - new Set(opponents).size;
  }

  async function step(person, limit: number): Promise<void> {
    await check(person, limit);
    const isSeeking = (await store.get('pool', guild.id))?.seeks.some(({ userId }) => userId === person.id);
    if (!isSeeking || random() < 0.1)
      await send(table, person, channel.id, { command: 'seek', options: { variant: 'chess', games: limit } });
    for (const { seats, state, threadId } of await gamesIn('running', person)) {
      const { turn, turns } = state.table;
      if (!threadId || personAt(seats[turn]) !== person) continue;
      const move = { white: 'e4', black: 'e5' }[turn];
      if (turns.black === 0) await send(table, person, threadId, { command: 'move', options: { move } });
      else if (random() < 0.3) {
        await send(table, person, threadId, { command: 'resign' });
        await press(table, person, threadId, 'Resign');
      }
    }
  }

  await Promise.all(
    people.map(async (person, n) => {
      // Redis may be down just now.
      for (; !isCalm(); await sleep(2 * PAUSE * random())) await step(person, LIMITS[n]).catch(() => {});
    }),
  );

  /** Someone may rightly wait for a new opponent or a nearer rating, but then the pool must be looked at again. */
  const isForgotten = async () =>
    (await store.redis.zscore(store.fullKey('owed:due'), `pool.${guild.id}`)) === null;
  return async () => {
    for (const [n, person] of people.entries()) await check(person, LIMITS[n]);
    const games = new Set(
      (await Promise.all(people.map((each) => gamesIn('games', each)))).flat().map(({ id }) => id),
    );
    const threads = discord.world.channelsOf(guild.id).filter(({ parentId }) => parentId).length;
    return {
      ...found,
      threadsAmiss: Math.abs(threads - games.size),
      stalled: Number(games.size === 0 || (await isForgotten())),
    };
  };
}
