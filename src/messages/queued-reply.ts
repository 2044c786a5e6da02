import type { View } from '../engine/rules/view.js';
import type { Message } from './message.js';

/** What the worker adds to a private answer. */
export type Chore = { kind: 'export'; gameId: string } | { kind: 'hint'; view: View };

/** A private answer that a worker finishes and delivers, because it needs a picture or a think. */
export interface QueuedReply {
  applicationId: string;
  token: string;
  /** `edit` fills the deferred answer; `follow-up` adds a private message. */
  via: 'edit' | 'follow-up';
  message: Message;
  chore?: Chore | undefined;
}
