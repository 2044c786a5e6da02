import { createHash, randomUUID } from 'node:crypto';
import { COLORS, type Color } from '../../engine/vocabulary.js';
import { decode, encode } from '../codec.js';
import { UnreadableRecord } from '../errors.js';
import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';
import type { Ballot } from './vote-schema.js';

// A person is one field of a hash, so nobody has two votes, and voters never wait for each other. Each vote also
// changes the hash's revision, so a count that has missed one does not commit.

const REVISION = 'revision';

/** A damaged one counts as none, so that it holds up nobody else. */
function soundBallot(text: string | null, key: string): Ballot | null {
  try {
    return text === null ? null : decode('ballot', text, key);
  } catch (error) {
    if (error instanceof UnreadableRecord && !error.isNewer) return null;
    throw error;
  }
}

/** One side's ballots, or its drafts, by person. */
export class BallotBox {
  constructor(private readonly key: string) {}

  async get(store: Store, userId: string): Promise<Ballot | null> {
    return soundBallot(await store.ask(this.key, (redis, key) => redis.hget(key, userId)), this.key);
  }

  async all(store: Store): Promise<Map<string, Ballot>> {
    const { [REVISION]: _, ...texts } = await store.ask(this.key, (redis, key) => redis.hgetall(key));
    const ballots = new Map<string, Ballot>();
    for (const [userId, text] of Object.entries(texts)) {
      const ballot = soundBallot(text, this.key);
      if (ballot) ballots.set(userId, ballot);
    }
    return ballots;
  }

  /** Like `all`, and the commit depends on there being no other. */
  async count(tx: Transaction): Promise<Map<string, Ballot>> {
    await tx.watch(this.key);
    return this.all(tx.store);
  }

  async size(store: Store): Promise<number> {
    return Math.max(0, (await store.ask(this.key, (redis, key) => redis.hlen(key))) - 1);
  }

  put(tx: Transaction, userId: string, ballot: Ballot): void {
    tx.write('HSET', this.key, REVISION, randomUUID().slice(-12), userId, encode(ballot));
  }

  async remove(tx: Transaction, userId: string): Promise<void> {
    if (!(await tx.store.ask(this.key, (redis, key) => redis.hexists(key, userId)))) return;
    tx.write('HSET', this.key, REVISION, randomUUID().slice(-12));
    tx.write('HDEL', this.key, userId);
  }

  clear(tx: Transaction): void {
    tx.write('DEL', this.key);
  }
}

export const ballotsOf = (gameId: string, color: Color): BallotBox =>
  new BallotBox(KEYS.ballots(gameId, color));
export const draftsOf = (gameId: string, color: Color): BallotBox =>
  new BallotBox(KEYS.drafts(gameId, color));

/** It tells only whether a given person is the one, so it can outlast `/forget`. */
const markOf = (gameId: string, userId: string): string =>
  createHash('sha256').update(`${gameId} ${userId}`).digest('hex').slice(0, 16);

/** The side whose secrets this person has been shown, in a game of two roles. */
export async function sideShown(store: Store, gameId: string, userId: string): Promise<Color | undefined> {
  const shown = await store.ask(KEYS.sides(gameId), (redis, key) => redis.hget(key, markOf(gameId, userId)));
  return COLORS.find((color) => color === shown);
}

export const peopleShown = (store: Store, gameId: string): Promise<number> =>
  store.ask(KEYS.sides(gameId), (redis, key) => redis.hlen(key));

/** Only a person's first side is kept. */
export const noteSideShown = (tx: Transaction, gameId: string, userId: string, color: Color): void =>
  tx.write('HSETNX', KEYS.sides(gameId), markOf(gameId, userId), color);

/** Deletes all that only a running game needs. */
export function dropBallots(tx: Transaction, gameId: string): void {
  for (const color of COLORS) for (const box of [ballotsOf, draftsOf]) box(gameId, color).clear(tx);
  tx.write('DEL', KEYS.sides(gameId));
}
