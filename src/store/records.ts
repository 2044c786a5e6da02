import type { z } from 'zod';
import { challenge, heldChallenge } from './challenges/challenge-schema.js';
import { member, rivalry, user } from './people/person-schema.js';
import { game, logEntry } from './play/game-schema.js';
import { walk } from './play/walk-schema.js';
import { bulletin } from './posts/bulletin-schema.js';
import { delivery, post } from './posts/post-schema.js';
import { daily, solver } from './puzzles/puzzle-schema.js';
import { pool } from './seeks/pool-schema.js';
import { guild } from './servers/guild-schema.js';
import { tournament } from './tournaments/tournament-schema.js';
import { ballot, vote } from './votes/vote-schema.js';

// Every kind of thing that is stored. Each has its schema in a file of its own, and docs/format.md lists the keys.

export type { Challenge, HeldChallenge } from './challenges/challenge-schema.js';
export type { PostRef } from './fields.js';
export { type Member, type Settings, type Standing, settings, type User } from './people/person-schema.js';
export type { Game, Listing, LogEntry, Obstacle, Seat } from './play/game-schema.js';
export type { Terms } from './play/terms-schema.js';
export type { Walk } from './play/walk-schema.js';
export type { Delivery, News, Post } from './posts/post-schema.js';
export type { Guild } from './servers/guild-schema.js';

export const RECORDS = {
  game,
  delivery,
  bulletin,
  challenge,
  user,
  member,
  rivalry,
  guild,
  tournament,
  solver,
  daily,
  walk,
  pool,
  vote,
};
export type Kind = keyof typeof RECORDS;

/** The records, and the entries of lists. */
export const STORED = { ...RECORDS, ballot, heldChallenge, logEntry, post };
export type StoredKind = keyof typeof STORED;
export type StoredOf<K extends StoredKind> = z.infer<(typeof STORED)[K]>;
export type RecordOf<K extends Kind> = StoredOf<K>;
