import type { z } from 'zod';
import { bulletin } from './bulletin-schema.js';
import { challenge, heldChallenge } from './challenge-schema.js';
import { game, logEntry } from './game-schema.js';
import { guild } from './guild-schema.js';
import { member, rivalry, user } from './person-schema.js';
import { delivery, post } from './post-schema.js';
import { daily, solver } from './puzzle-schema.js';
import { tournament } from './tournament-schema.js';
import { walk } from './walk-schema.js';

// Every kind of thing that is stored. Each has its schema in a file of its own, and docs/format.md lists the keys.

export type { Challenge, HeldChallenge } from './challenge-schema.js';
export type { PostRef } from './fields.js';
export type { Game, Listing, LogEntry, Obstacle, Seat } from './game-schema.js';
export type { Guild } from './guild-schema.js';
export { type Member, type Settings, type Standing, settings, type User } from './person-schema.js';
export type { Delivery, News, Post } from './post-schema.js';
export type { Terms } from './terms-schema.js';
export type { Walk } from './walk-schema.js';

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
};
export type Kind = keyof typeof RECORDS;

/** The records, and the entries of lists. */
export const STORED = { ...RECORDS, heldChallenge, logEntry, post };
export type StoredKind = keyof typeof STORED;
export type StoredOf<K extends StoredKind> = z.infer<(typeof STORED)[K]>;
export type RecordOf<K extends Kind> = StoredOf<K>;
