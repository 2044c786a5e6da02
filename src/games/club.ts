import { randomBytes } from 'node:crypto';
import { type Moment, readClock } from '../store/clock.js';
import { type Debt, KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';
import { type Transaction, transact } from '../store/transaction.js';

export type { Moment } from '../store/clock.js';
export { AlreadyApplied, StoreError, UnreadableRecord } from '../store/errors.js';
export type {
  Challenge,
  Guild,
  Obstacle,
  OfferKind,
  Post,
  Settings,
  Standing,
  Terms,
} from '../store/records.js';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Everything that the games need from outside. */
export interface Club {
  store: Store;
  wallTime(): number;
  /** 32 random bytes in hex, for a new game's dice. */
  newSeed(): string;
  /** Asks a worker to look at owed work now. It may fail in silence: the sweep finds the work anyway. */
  wake(debt: Debt, id: string): void;
}

/** Someone who is doing something in a server. */
export interface Actor {
  id: string;
  names: string[];
  guildId: string;
  /** What makes their change happen at most once. Null for a change that is safe to repeat. */
  interactionId: string | null;
}

/** Something that a player may not do. The message is a phrase with the cause and, where it helps, the way out. */
export class Refusal extends Error {}

/** A refusal that may quote what someone typed, so it must be shown as plain text. */
export class BadInput extends Refusal {}

export const newId = (): string =>
  (randomBytes(8).readBigUInt64BE() % 36n ** 10n).toString(36).padStart(10, '0');

export const momentOf = (club: Club): Promise<Moment> => readClock(club.store, club.wallTime());

/** A transaction, with the time at which it happens. */
export interface Change extends Moment {
  club: Club;
  tx: Transaction;
}

export const change = <T>(
  club: Club,
  actor: Actor | null,
  work: (change: Change) => Promise<T>,
): Promise<T> =>
  transact(club.store, actor?.interactionId ?? null, async (tx) =>
    work({ club, tx, ...(await momentOf(club)) }),
  );

/** How long a woken job has before the sweep assumes that it was lost. */
const HEAD_START = 2000;

export function owe({ club, tx, wall }: Change, debt: 'posts' | 'computer', gameId: string): void {
  tx.write('ZADD', KEYS.owed(debt), wall + HEAD_START, gameId);
  tx.afterCommit.push(() => club.wake(debt, gameId));
}

/** Sets, or with null clears, the time at which a game, challenge or server needs attention. */
export function setDue(
  { tx }: Change,
  kind: 'game' | 'challenge' | 'guild',
  id: string,
  time: number | null,
): void {
  if (time === null) tx.write('ZREM', KEYS.owed('due'), `${kind}.${id}`);
  else tx.write('ZADD', KEYS.owed('due'), time, `${kind}.${id}`);
}
