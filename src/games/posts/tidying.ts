import type { Game, Post, PostRef } from '../../store/records.js';
import type { Backend } from '../backend.js';
import { type Change, change, setDue } from '../change.js';
import { HOUR, MINUTE } from '../time.js';
import { oweBulletin } from './bulletins.js';

/** How long a closed challenge stays in its channel. Only one that its maker cancelled is no news to them. */
const STAYS = { cancelled: 10 * MINUTE, declined: 12 * HOUR, expired: 12 * HOUR };

/** Has one of our messages deleted once it has had time to be read. Its entry among what is due is all that is kept. */
export const removeLater = (
  current: Change,
  guildId: string,
  { channelId, messageId }: PostRef,
  fate: keyof typeof STAYS,
): void => setDue(current, 'removal', `${guildId}.${channelId}.${messageId}`, current.now + STAYS[fate]);

export const oweRemoval = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const [guildId = '', channelId = '', messageId = ''] = id.split('.');
    setDue(current, 'removal', id, null);
    // It takes the place of any edit that the message is still owed.
    await oweBulletin(current, `edit.${messageId}`, { guildId, channelId, messageId }, { kind: 'removal' });
  });

/** After a post that ends a game, or may reopen it, owes its thread the time for which it then stays listed. */
export async function followThreadLife(current: Change, game: Game, { news, view }: Post): Promise<void> {
  const { id, guildId, threadId } = game;
  const ends = view.phase === 'over' && (news.kind === 'action' || news.kind === 'end');
  if (threadId && (ends || news.kind === 'ruling'))
    await oweBulletin(
      current,
      `life.${threadId}`,
      { guildId, channelId: threadId },
      { kind: 'thread-life', gameId: id },
    );
}
