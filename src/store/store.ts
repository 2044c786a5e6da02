import type { Redis } from 'ioredis';
import type { z } from 'zod';
import { StoreError, UnreadableRecord } from './errors.js';
import { FORMAT_VERSION } from './format.js';
import { type Kind, RECORDS, type RecordOf } from './records.js';

export const encode = (value: object): string => JSON.stringify({ format: FORMAT_VERSION, ...value });

export function decode<Schema extends z.ZodType>(schema: Schema, text: string, key: string): z.infer<Schema> {
  let value: { format?: number } | null;
  try {
    value = JSON.parse(text);
  } catch {
    throw new UnreadableRecord(key);
  }
  if (value?.format !== FORMAT_VERSION)
    throw new UnreadableRecord(key, Number(value?.format) > FORMAT_VERSION);
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new UnreadableRecord(key);
  return parsed.data;
}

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
    return text === null ? null : (decode(RECORDS[kind], text, `${kind}:${id}`) as RecordOf<K>);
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

  async list<Schema extends z.ZodType>(
    key: string,
    schema: Schema,
    start = 0,
    end = -1,
  ): Promise<z.infer<Schema>[]> {
    const texts = await this.ask(key, (redis, full) => redis.lrange(full, start, end));
    return texts.map((text) => decode(schema, text, key));
  }
}
