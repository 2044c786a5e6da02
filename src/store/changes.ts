import { KEYS } from './keys.js';
import type { Store } from './store.js';

/** The kinds of record whose every write is announced. */
export const ANNOUNCED = ['game', 'user', 'guild'] as const;
export type Announced = (typeof ANNOUNCED)[number];

export interface ChangeListener {
  changed(kind: Announced, id: string): void;
  /** Listening has begun, or begun again, so any change before now may have been missed. */
  resumed(): void;
  failed(error: unknown): void;
}

/** Hears of the writes of every process, on a connection of its own. Returns what stops it. */
export function listenForChanges(store: Store, listener: ChangeListener): () => void {
  const redis = store.redis.duplicate({ lazyConnect: false, autoResubscribe: false, keepAlive: 30_000 });
  // The store's own connection reports an outage.
  redis.on('error', () => {});
  redis.on('ready', () =>
    redis.subscribe(store.fullKey(KEYS.changes)).then(
      () => listener.resumed(),
      (error) => redis.status === 'ready' && listener.failed(error),
    ),
  );
  redis.on('message', (_channel, message) => {
    const kind = ANNOUNCED.find((each) => message.startsWith(`${each}:`));
    if (kind) listener.changed(kind, message.slice(kind.length + 1));
  });
  return () => redis.disconnect();
}
