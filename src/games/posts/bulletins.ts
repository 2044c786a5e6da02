import { clearOwed, markOwed } from '../../store/owed.js';
import { type Bulletin, type Subject, type Suspicion, suspicion } from '../../store/posts/bulletin-schema.js';
import type { Backend } from '../backend.js';
import { type Change, change, owe, setDue } from '../change.js';
import { newId } from '../ids.js';
import { DAY, MINUTE } from '../time.js';
import { suspectDouble } from './doubles.js';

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
    holder: old?.holder,
    searched: old?.searched,
  });
  owe(current, 'posts', PREFIX + id);
}

function settle({ tx }: Change, id: string): void {
  tx.remove('bulletin', id);
  clearOwed(tx, 'posts', PREFIX + id);
}

/** Another worker has taken the post over, as this one was frozen or cut off from Redis. */
export class Overtaken extends Error {}

/** Discord cannot be told to refuse an overtaken worker's request, so what that may have doubled is looked for. */
export const oweLook = (current: Change, { subject, ...to }: Omit<Suspicion, 'waits'>): Promise<void> =>
  oweBulletin(current, `doubles.${newId()}`, to, subject);

export const lookAgain = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const { waits, ...suspected } = suspicion.parse(JSON.parse(id));
    setDue(current, 'suspicion', id, null);
    await oweLook(current, suspected);
    suspectDouble(current, suspected, waits);
  });

/** What a try that made a new message may have doubled. */
const doubleOf = ({ guildId, channelId, messageId, attempt }: Bulletin, mark: number) =>
  !messageId &&
  attempt && {
    guildId,
    channelId,
    subject: { kind: 'doubles', after: attempt.after, of: { mark } } as const,
  };

/** Begins a try at the bulletin, if it is still owed. */
export const takeBulletin = (
  backend: Backend,
  id: string,
  markOf: (id: string, subject: Subject) => number,
): Promise<Bulletin | null> =>
  change(backend, null, async (current) => {
    const owed = await current.tx.get('bulletin', id);
    if (!owed || current.wall - owed.wallOwedAt >= BULLETIN_LIFE) {
      settle(current, id);
      return null;
    }
    const double = owed.holder && doubleOf(owed, markOf(id, owed.subject));
    // The same line may be shared again after some minutes, and is then no double.
    if (double) suspectDouble(current, double, owed.subject.kind === 'shared-line' ? [MINUTE] : undefined);
    const taken = { ...owed, holder: newId() };
    current.tx.put('bulletin', id, taken);
    return taken;
  });

export const holdsBulletin = async ({ store }: Backend, id: string, { holder }: Bulletin): Promise<boolean> =>
  (await store.get('bulletin', id))?.holder === holder;

/** Undoes what an overtaken try may have done: a second message, or an edit that came after a newer one. */
export const concedeBulletin = (backend: Backend, id: string, tried: Bulletin, mark: number): Promise<void> =>
  change(backend, null, async (current) => {
    const { guildId, channelId, messageId, subject } = tried;
    const double = doubleOf(tried, mark);
    if (messageId) {
      const latest = await current.tx.get('bulletin', id);
      await oweBulletin(current, id, { guildId, channelId, messageId }, latest?.subject ?? subject);
    } else if (double) await oweLook(current, double);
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

export const keepBulletinPlace = (
  backend: Backend,
  id: string,
  search: string,
  place: string,
): Promise<void> =>
  editBulletin(backend, id, (owed) => {
    owed.searched = { ...owed.searched, [search]: place };
  });

export const deferBulletin = (backend: Backend, id: string, delay: number, refused: boolean): Promise<void> =>
  editBulletin(backend, id, (owed, { tx, wall }) => {
    if (refused) owed.refusals++;
    owed.holder = undefined;
    markOwed(tx, 'posts', PREFIX + id, wall + delay);
  });

/** Settles one edition. If a later one is owed, it becomes an edit of the message that this one made. */
export const finishBulletin = (
  backend: Backend,
  id: string,
  { edition, holder }: Bulletin,
  messageId: string | null,
): Promise<void> =>
  change(backend, null, async (current) => {
    const owed = await current.tx.get('bulletin', id);
    if (!owed || owed.holder !== holder) throw new Overtaken();
    if (owed.edition !== edition)
      current.tx.put('bulletin', id, { ...owed, messageId: messageId ?? owed.messageId });
    else settle(current, id);
  });
