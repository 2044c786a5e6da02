import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ANNOUNCED } from './changes.js';
import { decode, decodePackedLog, encode, isPacked } from './codec.js';
import { AlreadyApplied, StoreError, UnreadableRecord } from './errors.js';
import { KEYS } from './keys.js';
import type { Kind, RecordOf } from './records.js';
import { script } from './script.js';
import type { Store } from './store.js';

const MAX_TRIES = 40;
/** Longer than an interaction's token lasts. */
const APPLIED_SECONDS = 20 * 60;

// KEYS: backup marker, keys changed during a backup, then the records that were read.
// ARGV: their revisions, then each command as its length and its words.
// A Redis user may be barred from channels, and that must not stop a write half way.
const commit = script(`
for n = 3, #KEYS do
  if (redis.call('HGET', KEYS[n], 'revision') or '') ~= ARGV[n - 2] then return 0 end
end
local backing = redis.call('EXISTS', KEYS[1]) == 1
local at = #KEYS - 1
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  if ARGV[at + 1] == 'PUBLISH' then
    redis.pcall(unpack(ARGV, at + 1, at + length))
  else
    redis.call(unpack(ARGV, at + 1, at + length))
    if backing then redis.call('SADD', KEYS[2], ARGV[at + 2]) end
  end
  at = at + length + 1
end
return 1`);

type Write =
  | 'SET'
  | 'DEL'
  | 'HSET'
  | 'HINCRBY'
  | 'HSETNX'
  | 'HDEL'
  | 'EXPIRE'
  | 'SADD'
  | 'SREM'
  | 'ZADD'
  | 'ZREM'
  | 'RPUSH'
  | 'LPOP'
  | 'LTRIM';

/** Writes that happen together, and only if no record that was read has changed since. */
export class Transaction {
  private readonly revisions = new Map<string, string>();
  private readonly records = new Map<string, unknown>();
  /** The text of each packed game that has been read and not yet written, by id. */
  private readonly packed = new Map<string, string>();
  private readonly words: (string | number)[] = [];
  readonly afterCommit: (() => void)[] = [];
  /** Set if the writes are not what the interaction asked for, so that a repeat is not told that it was applied. */
  isRefusal = false;

  constructor(readonly store: Store) {}

  /** Reading a record again gives the same object, or what was put in its place. */
  async get<K extends Kind>(kind: K, id: string): Promise<RecordOf<K> | null> {
    const key = `${kind}:${id}`;
    if (!this.records.has(key)) {
      const text = await this.watch(key);
      this.records.set(key, text === null ? null : decode(kind, text, key));
      if (text !== null && isPacked(text)) this.packed.set(id, text);
    }
    return this.records.get(key) as RecordOf<K> | null;
  }

  /** For a record that must not stop a game: a damaged one is copied aside, and `blank` takes its place. */
  async getOr<K extends Kind>(kind: K, id: string, blank: RecordOf<K>): Promise<RecordOf<K>> {
    const key = `${kind}:${id}`;
    const record = await this.get(kind, id).catch(async (error) => {
      if (!(error instanceof UnreadableRecord) || error.isNewer) throw error;
      this.write('SET', `damaged:${key}`, (await this.store.raw(key)).text ?? '');
      return null;
    });
    this.records.set(key, record ?? blank);
    return record ?? blank;
  }

  /** Like `get`, for when the record's value does not matter. */
  async has(kind: Kind, id: string): Promise<boolean> {
    return (await this.watch(`${kind}:${id}`)) !== null;
  }

  put<K extends Kind>(kind: K, id: string, record: RecordOf<K>): void {
    this.records.set(`${kind}:${id}`, record);
    if (kind === 'game') this.unpackLog(id);
    this.putText(`${kind}:${id}`, encode(record));
    this.announce(kind, id);
  }

  putText(key: string, text: string): void {
    this.write('HSET', key, 'revision', randomUUID().slice(-12), 'json', text);
  }

  isPacked(gameId: string): boolean {
    return this.packed.has(gameId);
  }

  /** Gives a packed game its log back. It comes before any write to either, and the game must then be put. */
  unpackLog(gameId: string): void {
    const text = this.packed.get(gameId);
    if (text === undefined) return;
    this.packed.delete(gameId);
    for (const entry of decodePackedLog(text, `game:${gameId}`))
      this.write('RPUSH', KEYS.log(gameId), encode(entry));
  }

  remove(kind: Kind, id: string): void {
    if (kind === 'game') this.packed.delete(id);
    this.write('DEL', `${kind}:${id}`);
    this.write('DEL', `damaged:${kind}:${id}`);
    this.announce(kind, id);
  }

  /** Tells every process of a change as it commits, if open pages follow records of this kind. */
  announce(kind: Kind, id: string): void {
    if (ANNOUNCED.some((each) => each === kind))
      this.words.push(3, 'PUBLISH', this.store.fullKey(KEYS.changes), `${kind}:${id}`);
  }

  /** For the store's own modules, which give each key a name. */
  write(command: Write, key: string, ...args: (string | number)[]): void {
    this.words.push(args.length + 2, command, this.store.fullKey(key), ...args);
  }

  /** Makes the commit depend on this record's revision, and returns its text. */
  async watch(key: string): Promise<string | null> {
    const { revision, text } = await this.store.raw(key);
    this.revisions.set(key, revision);
    return text;
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  /** False if a record has changed. */
  async commit(): Promise<boolean> {
    const { store } = this;
    if (store.redis.status !== 'ready') throw new StoreError('not-saved', 'there is no connection');
    const keys = [KEYS.backup, KEYS.changedDuringBackup, ...this.revisions.keys()].map((key) =>
      store.fullKey(key),
    );
    try {
      return (await commit(store.redis, keys, [...this.revisions.values(), ...this.words])) === 1;
    } catch (error) {
      // Redis refuses a script before its first write when it is full, read-only, busy or still loading.
      throw new StoreError(
        /\b(OOM|READONLY|MISCONF|LOADING|BUSY|NOREPLICAS)\b/.test(String(error)) ? 'not-saved' : 'unknown',
        error,
      );
    }
  }
}

export const wasApplied = async (store: Store, interactionId: string): Promise<boolean> =>
  (await store.raw(KEYS.applied(interactionId))).text !== null;

/** Runs `work` until its writes commit. With an `interactionId`, they commit at most once for that id. */
export async function transact<T>(
  store: Store,
  interactionId: string | null,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const applied = interactionId && KEYS.applied(interactionId);
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const tx = new Transaction(store);
    if (applied && (await tx.watch(applied)) !== null) throw new AlreadyApplied();
    const result = await work(tx);
    if (tx.isEmpty) return result;
    if (applied && !tx.isRefusal) {
      tx.write('HSET', applied, 'revision', 1, 'json', '');
      tx.write('EXPIRE', applied, APPLIED_SECONDS);
    }
    if (await tx.commit()) {
      for (const callback of tx.afterCommit) callback();
      return result;
    }
    await sleep(Math.random() * 2 * tries);
  }
  throw new StoreError('not-saved', 'too many writes at once');
}
