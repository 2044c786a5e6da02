import { type APIMessage, type APIThreadChannel, type REST, Routes } from 'discord.js';
import { type Club, momentOf } from '../games/club.js';
import {
  beginErrand,
  beginOutage,
  type Errand,
  endOutage,
  finishPost,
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
  { game, delivery }: Errand,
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

async function isWorthPosting(rest: REST, errand: Errand, threadId: string): Promise<boolean> {
  const { news } = errand.post;
  if (news.kind === 'restored') {
    // This notice is not worth pausing a game for, so a history that looks hidden is taken as empty.
    return (await findPosted(rest, errand, threadId, (number) => number >= news.lostFrom, true)) !== null;
  }
  if (news.kind !== 'probe') return true;
  const thread = (await rest.get(Routes.channel(threadId))) as APIThreadChannel;
  if (thread.thread_metadata?.locked) throw new Blocked('locked');
  return false;
}

async function makePost(
  club: Club,
  rest: REST,
  { game, post, delivery }: Errand,
  threadId: string,
): Promise<string> {
  if (delivery.joined !== threadId) await addPlayers(rest, game, threadId);
  const [white, black, moment] = await Promise.all([
    settingsOf(club, game.seats.white.userId),
    settingsOf(club, game.seats.black.userId),
    momentOf(club),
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
async function deliver(club: Club, rest: REST, errand: Errand, threadId: string): Promise<string | null> {
  if (!(await isWorthPosting(rest, errand, threadId))) return null;
  const earlier =
    errand.isRetry && (await findPosted(rest, errand, threadId, (number) => number === errand.post.number));
  return earlier || makePost(club, rest, errand, threadId);
}

/** Returns whether more may be owed. */
async function runErrand(club: Club, rest: REST, errand: Errand): Promise<boolean> {
  const { threadId, pause } = errand.game;
  if (!threadId) {
    await recordThread(club, errand, await openThread(rest, errand));
    return true;
  }
  const messageId = await deliver(club, rest, errand, threadId);
  // This comes while the post is still owed, so that a crash cannot leave the clock stopped.
  if (pause) await endOutage(club, errand);
  return finishPost(club, errand, messageId);
}

/** Posts whatever a game owes, in order. It is safe to run again after being cut off anywhere. */
export async function postOwed(club: Club, rest: REST, gameId: string): Promise<void> {
  for (let more = true; more; ) {
    const errand = await beginErrand(club, gameId);
    if (!errand) return;
    try {
      more = await runErrand(club, rest, errand);
    } catch (error) {
      const obstacle = error instanceof Blocked ? error.obstacle : obstacleOf(error);
      if (!obstacle && errand.isRetry && !errand.game.pause) await beginOutage(club, errand);
      if (!obstacle) throw error;
      await recordRefusal(club, errand, obstacle);
    }
  }
}
