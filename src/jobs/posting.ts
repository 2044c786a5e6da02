import { type APIMessage, type REST, Routes } from 'discord.js';
import { type Club, momentOf } from '../games/club.js';
import { beginErrand, type Errand, finishPost, recordRefusal, recordThread } from '../games/outbox.js';
import { settingsOf } from '../games/people.js';
import { postMarker, postMessage } from '../messages/posts.js';
import { obstacleOf, pastAutoMod } from './discord.js';
import { requestFor } from './pictures.js';
import { addPlayers, openThread } from './threads.js';

const PAGE = 100;

/** Discord will not show the thread's history, so it cannot be known whether a post was made. */
class HistoryHidden extends Error {}

/** Looks back, as far as the previous post, for one whose answer never came. A nonce lasts only minutes. */
async function findPosted(
  rest: REST,
  { game, post, delivery }: Errand,
  threadId: string,
): Promise<string | null> {
  const marker = JSON.stringify(postMarker(game.id, post.number));
  const previous = delivery.joined === threadId ? delivery.lastMessageId : null;
  for (let before: string | undefined; ; ) {
    const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
    const page = (await rest.get(Routes.channelMessages(threadId), { query })) as APIMessage[];
    const found = page.find(
      ({ author, components }) => author.bot && JSON.stringify(components ?? []).includes(marker),
    );
    if (found) return found.id;
    // Without Read Message History, Discord answers with an empty list rather than a refusal.
    if (page.length === 0 && !before && previous && !delivery.vouched) throw new HistoryHidden();
    before = page.at(-1)?.id;
    if (page.length < PAGE || !before || BigInt(before) <= BigInt(previous ?? 0)) return null;
  }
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
    const nonce = `${game.id}-${game.threads}-${post.number}`;
    return rest.post(Routes.channelMessages(threadId), {
      body: { ...body, nonce, enforce_nonce: true },
      files,
    });
  });
  return (sent as APIMessage).id;
}

/** Returns whether more may be owed. */
async function runErrand(club: Club, rest: REST, errand: Errand): Promise<boolean> {
  const { threadId } = errand.game;
  if (!threadId) {
    await recordThread(club, errand, await openThread(rest, errand));
    return true;
  }
  const earlier = errand.isRetry ? await findPosted(rest, errand, threadId) : null;
  return finishPost(club, errand, earlier ?? (await makePost(club, rest, errand, threadId)));
}

/** Posts whatever a game owes, in order. It is safe to run again after being cut off anywhere. */
export async function postOwed(club: Club, rest: REST, gameId: string): Promise<void> {
  for (let more = true; more; ) {
    const errand = await beginErrand(club, gameId);
    if (!errand) return;
    try {
      more = await runErrand(club, rest, errand);
    } catch (error) {
      const obstacle = error instanceof HistoryHidden ? 'hidden' : obstacleOf(error);
      if (!obstacle) throw error;
      await recordRefusal(club, errand, obstacle);
    }
  }
}
