import { KEYS } from './keys.js';
import type { Store } from './store.js';

// Scanning reads every key of the Redis, so it is only for backups, restores and purges.

/** The keys that begin so, without the prefix, some at a time. One may come twice. */
export async function* scan({ redis, prefix }: Store, start = ''): AsyncGenerator<string[]> {
  for await (const keys of redis.scanStream({ match: `${prefix}:${start}*`, count: 500 }))
    yield (keys as string[]).map((key) => key.slice(prefix.length + 1));
}

export async function* idsAfter(store: Store, start: string): AsyncGenerator<string> {
  for await (const keys of scan(store, start)) yield* keys.map((key) => key.slice(start.length));
}

/** Running, paused or finished. */
export const gamesOwingPosts = (store: Store): AsyncGenerator<string> => idsAfter(store, KEYS.outbox(''));

/** People with a record that no server lists, as format 1 left those who only changed a setting. */
export async function* unlistedUsers(store: Store): AsyncGenerator<string> {
  for await (const keys of scan(store, 'user:')) {
    const ids = keys.map((key) => key.slice('user:'.length));
    const listed = await Promise.all(
      ids.map((id) => store.ask(KEYS.guildsOf(id), (redis, key) => redis.exists(key))),
    );
    yield* ids.filter((_, index) => !listed[index]);
  }
}
