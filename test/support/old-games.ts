import { Frozen, fixtureFolder } from './frozen.js';
import { writeEntries } from './presses.js';

export const FORMAT_1 = new Frozen(fixtureFolder('format-1-club'));

/** Stores copies of a game that ended in format 1, `per` to each pair of players, over three servers. */
export async function copyOldGames(store, count, per = 10) {
  const { id } = FORMAT_1.game('rated');
  const [game, log] = ['game', 'log'].map((kind) =>
    FORMAT_1.entries.find(({ key }) => key === `${kind}:${id}`),
  );
  const model = JSON.parse(game.value[game.value.indexOf('json') + 1]);
  const set = (key, ...value) => ({ key, type: 'set', value });
  const ids = Array.from({ length: count }, (_, n) => `old${n}`);
  const entries = [{ key: 'format', type: 'string', value: ['1'] }];
  for (const [n, id] of ids.entries()) {
    const pair = Math.floor(n / per);
    const [guildId, ...users] = [pair % 3, 2 * pair, 2 * pair + 1].map(String);
    const [white, black] = (n % 2 ? users : users.toReversed()).map((userId) => ({
      ...model.seats.white,
      userId,
    }));
    const json = JSON.stringify({ ...model, id, guildId, seats: { white, black } });
    entries.push(
      { key: `game:${id}`, type: 'hash', value: ['revision', 'old', 'json', json] },
      { ...log, key: `log:${id}` },
      set('guilds', guildId),
      set(`members:${guildId}`, ...users),
      ...users.map((user) => set(`games:${guildId}:${user}`, id)),
    );
    if (entries.length > 1000) await writeEntries(store, entries.splice(0));
  }
  await writeEntries(store, entries);
  return { ids, actions: log.value.length };
}

export const isWalked = async (store) => (await store.get('walk', 'games'))?.done.includes('compaction');
