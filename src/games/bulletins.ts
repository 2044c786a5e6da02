import type { Bulletin, Subject } from '../store/bulletin-schema.js';
import { clearOwed, markOwed } from '../store/owed.js';
import type { Backend } from './backend.js';
import { type Change, change, owe } from './change.js';
import { DAY } from './time.js';

/** One that Discord has not taken by then is given up. */
const BULLETIN_LIFE = 7 * DAY;
const PREFIX = 'bulletin.';

/** The bulletin that an entry of the owed posts names. Null for a game's, which is the game's id alone. */
export const bulletinIdIn = (entry: string): string | null =>
  entry.startsWith(PREFIX) ? entry.slice(PREFIX.length) : null;

export interface Destination {
  guildId: string;
  channelId: string;
  /** A message of ours to edit. With none, a new one is made. */
  messageId?: string;
}

/** Owes a post to a channel. Until it is made, a later one with the same id takes its place. */
export async function oweBulletin(
  current: Change,
  id: string,
  { guildId, channelId, messageId }: Destination,
  subject: Subject,
): Promise<void> {
  const old = await current.tx.get('bulletin', id);
  current.tx.put('bulletin', id, {
    guildId,
    channelId,
    messageId: messageId ?? old?.messageId ?? null,
    subject,
    edition: (old?.edition ?? 0) + 1,
    wallOwedAt: current.wall,
    attempt: old?.attempt ?? null,
    refusals: 0,
  });
  owe(current, 'posts', PREFIX + id);
}

function settle({ tx }: Change, id: string): void {
  tx.remove('bulletin', id);
  clearOwed(tx, 'posts', PREFIX + id);
}

/** The bulletin, if it is still owed. */
export const takeBulletin = (backend: Backend, id: string): Promise<Bulletin | null> =>
  change(backend, null, async (current) => {
    const owed = await current.tx.get('bulletin', id);
    if (owed && current.wall - owed.wallOwedAt < BULLETIN_LIFE) return owed;
    settle(current, id);
    return null;
  });

const editBulletin = (
  backend: Backend,
  id: string,
  edit: (owed: Bulletin, current: Change) => void,
): Promise<void> =>
  change(backend, null, async (current) => {
    const owed = await current.tx.get('bulletin', id);
    if (!owed) return;
    edit(owed, current);
    current.tx.put('bulletin', id, owed);
  });

export const recordAttempt = (backend: Backend, id: string, attempt: Bulletin['attempt']): Promise<void> =>
  editBulletin(backend, id, (owed) => {
    owed.attempt = attempt;
  });

export const deferBulletin = (backend: Backend, id: string, delay: number, refused: boolean): Promise<void> =>
  editBulletin(backend, id, (owed, { tx, wall }) => {
    if (refused) owed.refusals++;
    markOwed(tx, 'posts', PREFIX + id, wall + delay);
  });

/** Settles one edition. If a later one is owed, it becomes an edit of the message that this one made. */
export const finishBulletin = (
  backend: Backend,
  id: string,
  edition: number,
  messageId: string | null,
): Promise<void> =>
  change(backend, null, async (current) => {
    const owed = await current.tx.get('bulletin', id);
    if (owed && owed.edition !== edition)
      current.tx.put('bulletin', id, { ...owed, messageId: messageId ?? owed.messageId });
    else settle(current, id);
  });
