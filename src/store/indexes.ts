import { KEYS } from './keys.js';
import type { Store } from './store.js';
import type { Transaction } from './transaction.js';

/** A stored set of ids. Reading one does not make a commit depend on it. */
export class Index {
  constructor(private readonly key: string) {}

  ids(store: Store): Promise<string[]> {
    return store.ask(this.key, (redis, key) => redis.smembers(key));
  }

  size(store: Store): Promise<number> {
    return store.ask(this.key, (redis, key) => redis.scard(key));
  }

  add(tx: Transaction, id: string): void {
    tx.write('SADD', this.key, id);
  }

  remove(tx: Transaction, id: string): void {
    tx.write('SREM', this.key, id);
  }

  clear(tx: Transaction): void {
    tx.write('DEL', this.key);
  }
}

/** A person's ids in one server: running games, paused ones, all games, challenges made and received, games ruled on. */
export const PERSONAL_INDEXES = [
  'running',
  'paused',
  'games',
  'challenges',
  'invitations',
  'rulings',
] as const;
export type PersonalIndex = (typeof PERSONAL_INDEXES)[number];

export const personalIndex = (name: PersonalIndex, guildId: string, userId: string): Index =>
  new Index(KEYS.index(name, guildId, userId));

/** A server's challenges that anyone may accept. */
export const openChallengesIndex = (guildId: string): Index => new Index(KEYS.openChallenges(guildId));

/** A server's vote games, which are on no person's list. */
export const votesIndex = (guildId: string): Index => new Index(KEYS.votes(guildId));
export const runningVotesIndex = (guildId: string): Index => new Index(KEYS.runningVotes(guildId));

// Who and what is stored, so that erasing needs no scan.
export const membersIndex = (guildId: string): Index => new Index(KEYS.members(guildId));
export const guildsIndex = (userId: string): Index => new Index(KEYS.guildsOf(userId));
export const tournamentsIndex = (guildId: string): Index => new Index(KEYS.tournaments(guildId));
export const ALL_GUILDS = new Index(KEYS.guilds);
