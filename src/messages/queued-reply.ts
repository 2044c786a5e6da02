import type { View } from '../engine/rules/view.js';
import type { Message } from './message.js';

/** Many games as one file, in this order. The caller has checked that the asker may see them. */
export interface PgnChore {
  kind: 'pgn';
  /** Of the file, without its ending. */
  name: string;
  gameIds: string[];
  /** What the slices so far have made. */
  made?: { text: string; games: number; looked: number };
}

/** Slow work that a worker adds to a private answer. Each kind has a row in `jobs/slow-tasks.ts`. */
export type Chore =
  | { kind: 'export'; gameId: string; version: number; gifOnly?: true }
  | { kind: 'hint'; view: View; game?: { id: string; version: number } }
  | PgnChore;

/** A private answer that a worker finishes and delivers, because it needs a picture or a think. */
export interface QueuedReply {
  applicationId: string;
  token: string;
  /** `edit` fills the deferred answer; `follow-up` adds a private message. */
  via: 'edit' | 'follow-up';
  /** The message to edit, if it is not the deferred answer. */
  messageId?: string;
  /** A follow-up may be for all to see. An apology that takes its place is private. */
  message: Message & { isPublic?: true };
  chore?: Chore | undefined;
  /** On whose turn the chore is done. */
  owner?: { guildId: string; userId: string };
}
