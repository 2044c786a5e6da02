import { memberId } from './ids.js';

/** Work that is owed until a worker has done it. Each is a sorted set of ids, by when to look at them. */
export type Debt = 'posts' | 'computer' | 'due';

/** The keys that are not records, without the prefix. A record's key is `kind:id`. */
export const KEYS = {
  log: (gameId: string) => `log:${gameId}`,
  outbox: (gameId: string) => `outbox:${gameId}`,
  thread: (threadId: string) => `thread:${threadId}`,
  owed: (debt: Debt) => `owed:${debt}`,
  index: (name: string, guildId: string, userId: string) => `${name}:${memberId(guildId, userId)}`,
  guildsOf: (userId: string) => `guilds-of:${userId}`,
  members: (guildId: string) => `members:${guildId}`,
  guilds: 'guilds',
  tournaments: (guildId: string) => `tournaments:${guildId}`,
  ladder: (guildId: string, variant: string) => `ladder:${guildId}:${variant}`,
  gameList: (guildId: string, channelId: string, name: string) => `list:${guildId}:${channelId}:${name}`,
  gameChannels: (guildId: string) => `game-channels:${guildId}`,
  openChallenges: (guildId: string) => `open-challenges:${guildId}`,
  votes: (guildId: string) => `votes:${guildId}`,
  runningVotes: (guildId: string) => `running-votes:${guildId}`,
  ballots: (gameId: string, color: string) => `ballots:${gameId}:${color}`,
  drafts: (gameId: string, color: string) => `drafts:${gameId}:${color}`,
  sides: (gameId: string) => `sides:${gameId}`,
  clock: 'clock',
  linkKey: 'link-key',
  // Keys under `tmp:` and `jobs:` can be lost at any time, and are left out of backups.
  applied: (interactionId: string) => `tmp:applied:${interactionId}`,
  heldChallenge: (id: string) => `tmp:challenge:${id}`,
  shares: (userId: string) => `tmp:shares:${userId}`,
  recent: (hash: string) => `tmp:recent:${hash}`,
  reasons: (userId: string) => `tmp:reasons:${userId}`,
  shards: 'tmp:shards',
  pace: 'tmp:pace',
  wait: (scope: string) => `tmp:wait:${scope}`,
  refusals: 'tmp:refusals',
  slow: 'tmp:slow',
  logins: (shard: number) => `tmp:logins:${shard}`,
  studies: (userId: string) => `tmp:study:${userId}`,
  signIns: (userId: string) => `tmp:sign-ins:${userId}`,
  /** A channel, not a key. */
  changes: 'tmp:changes',
  review: (gameId: string) => `tmp:review:${gameId}`,
  backup: 'tmp:backup',
  changedDuringBackup: 'tmp:backup:changed',
  backupFailure: 'tmp:backup:failure',
  restored: 'tmp:restored',
  restoreNews: 'tmp:restored:news',
  searched: 'tmp:restored:searched',
  rewrite: 'tmp:rewrite',
  lease: (name: string) => `tmp:lease:${name}`,
  jobs: 'jobs',
};
