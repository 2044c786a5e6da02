import { type APIMessage, type REST, Routes } from 'discord.js';
import type { OwedPost } from '../games/outbox.js';
import type { ClosedOffer, OfferPost } from '../games/records.js';
import { isPostOfOffer } from '../messages/offers.js';
import { boardIdIn, postNumberIn } from '../messages/posts.js';

const PAGE = 100;
/** How far back to look for an offer whose post was not noted. */
const OFFER_PAGES = 10;

/** Without Read Message History, Discord answers with an empty list rather than a refusal. */
export class HiddenHistory extends Error {}

/** A thread's messages, newest first. There is always a first page, though it may be empty. */
async function* pagesOf(rest: REST, threadId: string): AsyncGenerator<APIMessage[]> {
  for (let before: string | undefined; ; ) {
    const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
    const page = (await rest.get(Routes.channelMessages(threadId), { query })) as APIMessage[];
    yield page;
    if (page.length < PAGE) return;
    before = page.at(-1)?.id;
  }
}

/** Looks back, as far as the previous post, for one of this game's with such a number. A nonce lasts only minutes. */
export async function findPosted(
  rest: REST,
  { game, delivery }: OwedPost,
  threadId: string,
  isWanted: (number: number) => boolean,
  trustsEmpty = delivery.vouched,
): Promise<APIMessage | null> {
  const previous = delivery.joined === threadId ? delivery.lastMessageId : null;
  let oldest: string | undefined;
  for await (const page of pagesOf(rest, threadId)) {
    const found = page.find(
      ({ author, components }) => author.bot && isWanted(postNumberIn(game.id, components)),
    );
    if (found) return found;
    if (page.length === 0 && !oldest && previous && !trustsEmpty) throw new HiddenHistory();
    oldest = page.at(-1)?.id;
    if (!oldest || BigInt(oldest) <= BigInt(previous ?? 0)) break;
  }
  return null;
}

export const offerPostIn = (gameId: string, threadId: string, { id, components }: APIMessage): OfferPost => ({
  threadId,
  messageId: id,
  boardId: boardIdIn(gameId, components),
});

/** For an offer that was posted in format 1, which kept no note of where. */
export async function findOfferPost(
  rest: REST,
  { game }: OwedPost,
  threadId: string,
  closed: ClosedOffer,
): Promise<OfferPost | undefined> {
  let pages = 0;
  for await (const page of pagesOf(rest, threadId)) {
    const found = page.find((message) => message.author.bot && isPostOfOffer(game, closed, message));
    if (found) return offerPostIn(game.id, threadId, found);
    if (++pages === OFFER_PAGES) break;
  }
}
