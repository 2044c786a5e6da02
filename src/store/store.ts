import type { Redis } from 'ioredis';
import { decode } from './codec.js';
import { StoreError, UnreadableRecord } from './errors.js';
import type { Kind, RecordOf, StoredKind, StoredOf } from './records.js';

/** Reads from Redis under one prefix. Writing is a `Transaction`'s job. */
export class Store {
  constructor(
    readonly redis: Redis,
    readonly prefix: string,
  ) {}

  fullKey(key: string): string {
    return `${this.prefix}:${key}`;
  }

  /** Runs a command on one key, and names what went wrong in our own terms. */
  async ask<T>(key: string, command: (redis: Redis, fullKey: string) => Promise<T>): Promise<T> {
    try {
      return await command(this.redis, this.fullKey(key));
    } catch (error) {
      throw String(error).includes('WRONGTYPE')
        ? new UnreadableRecord(key)
        : new StoreError('not-saved', error);
    }
  }

  /** A record's revision, which is empty if there is no record, and its text. */
  async raw(key: string): Promise<{ revision: string; text: string | null }> {
    const [revision, text = null] = await this.ask(key, (redis, full) =>
      redis.hmget(full, 'revision', 'json'),
    );
    return { revision: revision ?? '', text };
  }

  async get<K extends Kind>(kind: K, id: string): Promise<RecordOf<K> | null> {
    const { text } = await this.raw(`${kind}:${id}`);
    return text === null ? null : decode(kind, text, `${kind}:${id}`);
  }

  async has(kind: Kind, id: string): Promise<boolean> {
    return (await this.raw(`${kind}:${id}`)).text !== null;
  }

  /** Like `get`, but a damaged record counts as missing. For records whose loss must not stop a game. */
  async getIfSound<K extends Kind>(kind: K, id: string): Promise<RecordOf<K> | null> {
    return this.get(kind, id).catch((error) =>
      error instanceof UnreadableRecord ? null : Promise.reject(error),
    );
  }

  async list<K extends StoredKind>(key: string, kind: K, start = 0, end = -1): Promise<StoredOf<K>[]> {
    const texts = await this.ask(key, (redis, full) => redis.lrange(full, start, end));
    return texts.map((text) => decode(kind, text, key));
  }
}
