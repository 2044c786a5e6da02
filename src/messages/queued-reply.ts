import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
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

/** The review of a finished game, as long as its log is the one with this mark. */
export interface ReviewChore {
  kind: 'review';
  gameId: string;
  mark: string;
}

/** The verdict on a try at the turning point that has this `index` in the log. */
export interface RetryChore extends Omit<ReviewChore, 'kind'> {
  kind: 'retry';
  index: number;
  /** Those tried earlier in the turn. */
  cards: Action[];
  action: Action;
  /** Before the action. */
  view: View;
}

/** Slow work that a worker adds to a private answer. Each kind has a row in `jobs/slow-tasks.ts`. */
export type Chore =
  | { kind: 'export'; gameId: string; version: number; language?: string; gifOnly?: true }
  | { kind: 'hint'; view: View; game?: { id: string; version: number } }
  | PgnChore
  | ReviewChore
  | RetryChore;

/** A private answer that a worker finishes and delivers, because it needs a picture or a think. */
export interface QueuedReply {
  applicationId: string;
  token: string;
  language: string;
  /** `edit` fills the deferred answer, and `public-edit` one that all can see. `follow-up` adds a message. */
  via: 'edit' | 'public-edit' | 'follow-up';
  /** The message to edit, if it is not the deferred answer. */
  messageId?: string;
  /** It may be for all to see. An apology that takes its place is private. */
  message: Message & { isPublic?: true };
  chore?: Chore | undefined;
  /** The personal link to add. It is made as the answer is sent, so that no queue holds its token. */
  link?: { gameId: string; guildId: string; userId: string } | undefined;
  /** Who asked. The chore is done on their turn. */
  owner?: { guildId: string; userId: string };
}
