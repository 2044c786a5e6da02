import { type APIMessage, type APIThreadChannel, type REST, Routes } from 'discord.js';
import { type Backend, momentOf } from '../games/backend.js';
import {
  beginOutage,
  endOutage,
  finishPost,
  nextOwedPost,
  type OwedPost,
  recordRefusal,
  recordThread,
} from '../games/outbox.js';
import { settingsOf } from '../games/people.js';
import { postMessage, postNumberIn } from '../messages/posts.js';
import { obstacleOf, pastAutoMod } from './discord.js';
import { requestFor } from './pictures.js';
import { addPlayers, openThread } from './threads.js';

const PAGE = 100;

/** An obstacle that Discord shows without refusing a request. */
class Blocked extends Error {
  constructor(readonly obstacle: 'hidden' | 'locked') {
    super(obstacle);
  }
}

/** Looks back, as far as the previous post, for one of this game's with such a number. A nonce lasts only minutes. */
async function findPosted(
  rest: REST,
  { game, delivery }: OwedPost,
  threadId: string,
  isWanted: (number: number) => boolean,
  trustsEmpty = delivery.vouched,
): Promise<string | null> {
  const previous = delivery.joined === threadId ? delivery.lastMessageId : null;
  for (let before: string | undefined; ; ) {
    const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
    const page = (await rest.get(Routes.channelMessages(threadId), { query })) as APIMessage[];
    const found = page.find(
      ({ author, components }) => author.bot && isWanted(postNumberIn(game.id, components)),
    );
    if (found) return found.id;
    // Without Read Message History, Discord answers with an empty list rather than a refusal.
    if (page.length === 0 && !before && previous && !trustsEmpty) throw new Blocked('hidden');
    before = page.at(-1)?.id;
    if (page.length < PAGE || !before || BigInt(before) <= BigInt(previous ?? 0)) return null;
  }
}

async function isWorthPosting(rest: REST, owed: OwedPost, threadId: string): Promise<boolean> {
  const { news } = owed.post;
  if (news.kind === 'restored') {
    // This notice is not worth pausing a game for, so a history that looks hidden is taken as empty.
    return (await findPosted(rest, owed, threadId, (number) => number >= news.lostFrom, true)) !== null;
  }
  if (news.kind !== 'probe') return true;
  const thread = (await rest.get(Routes.channel(threadId))) as APIThreadChannel;
  if (thread.thread_metadata?.locked) throw new Blocked('locked');
  return false;
}

async function makePost(
  backend: Backend,
  rest: REST,
  { game, post, delivery }: OwedPost,
  threadId: string,
): Promise<string> {
  if (delivery.joined !== threadId) await addPlayers(rest, game, threadId);
  const [white, black, moment] = await Promise.all([
    settingsOf(backend, game.seats.white.userId),
    settingsOf(backend, game.seats.black.userId),
    momentOf(backend),
  ]);
  const sent = await pastAutoMod((anonymous) => {
    const { body, files } = requestFor(
      postMessage({ game, post, moment, settings: { white, black }, anonymous }),
    );
    const nonce = `${game.id}-${game.threads}-${post.number.toString(36)}`;
    return rest.post(Routes.channelMessages(threadId), {
      body: { ...body, nonce, enforce_nonce: true },
      files,
    });
  });
  return (sent as APIMessage).id;
}

/** The id of the post's message, or null if it needs none. */
async function deliver(
  backend: Backend,
  rest: REST,
  owed: OwedPost,
  threadId: string,
): Promise<string | null> {
  if (!(await isWorthPosting(rest, owed, threadId))) return null;
  const earlier =
    owed.isRetry && (await findPosted(rest, owed, threadId, (number) => number === owed.post.number));
  return earlier || makePost(backend, rest, owed, threadId);
}

/** Returns whether more may be owed. */
async function advance(backend: Backend, rest: REST, owed: OwedPost): Promise<boolean> {
  const { threadId, pause } = owed.game;
  if (!threadId) {
    await recordThread(backend, owed, await openThread(rest, owed));
    return true;
  }
  const messageId = await deliver(backend, rest, owed, threadId);
  // This comes while the post is still owed, so that a crash cannot leave the clock stopped.
  if (pause) await endOutage(backend, owed);
  return finishPost(backend, owed, messageId);
}

/** Posts whatever a game owes, in order. It is safe to run again after being cut off anywhere. */
export async function postOwed(backend: Backend, rest: REST, gameId: string): Promise<void> {
  for (let more = true; more; ) {
    const owed = await nextOwedPost(backend, gameId);
    if (!owed) return;
    try {
      more = await advance(backend, rest, owed);
    } catch (error) {
      const obstacle = error instanceof Blocked ? error.obstacle : obstacleOf(error);
      if (!obstacle && owed.isRetry && !owed.game.pause) await beginOutage(backend, owed);
      if (!obstacle) throw error;
      await recordRefusal(backend, owed, obstacle);
    }
  }
}
