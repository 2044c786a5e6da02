import type { APIMessage, REST } from 'discord.js';
import type { Backend } from '../../games/backend.js';
import { keepPlace, type OwedPost } from '../../games/posts/outbox.js';
import type { OfferPost } from '../../games/records.js';
import { boardIdIn, postNumberIn, postNumbersIn } from '../../messages/posts/posts.js';
import { type Bookmark, lookBack } from './look-back.js';

/** Without Read Message History, Discord answers with an empty list rather than a refusal. */
export class HiddenHistory extends Error {}

export function bookmarkOf(backend: Backend, owed: OwedPost, sought: string): Bookmark {
  const name = `${sought} ${owed.game.threads}`;
  return { place: owed.delivery.searched?.[name], keep: (place) => keepPlace(backend, owed, name, place) };
}

/**
 * Looks back, as far as the previous post, for the owed one: a nonce lasts only minutes.
 * With `lostFrom`, any post from that number on will do, and a history that looks hidden is taken as empty.
 */
export async function findPosted(
  backend: Backend,
  rest: REST,
  owed: OwedPost,
  threadId: string,
  lostFrom?: number,
): Promise<APIMessage | null> {
  const { game, post, delivery, previousId } = owed;
  const isExact = lostFrom === undefined;
  const { found, newest } = await lookBack(rest, {
    channelId: threadId,
    after: previousId ?? '0',
    isWanted: ({ components }) =>
      isExact
        ? postNumbersIn(game.id, components).includes(post.number)
        : postNumberIn(game.id, components) >= lostFrom,
    bookmark: bookmarkOf(backend, owed, isExact ? 'post' : 'lost'),
  });
  if (isExact && !newest && previousId && !delivery.vouched) throw new HiddenHistory();
  return found;
}

export const offerPostIn = (gameId: string, threadId: string, { id, components }: APIMessage): OfferPost => ({
  threadId,
  messageId: id,
  boardId: boardIdIn(gameId, components),
});
