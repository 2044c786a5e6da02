import { type APIMessage, type REST, Routes } from 'discord.js';
import { type Backend, momentOf } from '../games/backend.js';
import { publicLink } from '../games/links.js';
import { offerPostOf } from '../games/offer-posts.js';
import {
  deferPost,
  finishPost,
  type Handling,
  isOfThisTurn,
  nextOwedPost,
  type OwedPost,
  recordRefusal,
  recordThread,
} from '../games/outbox.js';
import { settingsOf } from '../games/people.js';
import { prepareNotice } from '../games/restored.js';
import { postMessage } from '../messages/posts.js';
import { evenWithoutLink, LONGEST_DELAY, pastAutoMod, retryDelay, SHORT_WAIT, setbackOf } from './discord.js';
import { requestFor } from './pictures.js';
import { findOfferPost, findPosted, HiddenHistory, offerPostIn } from './thread-history.js';
import { addPlayers, keepOpen, openThread } from './threads.js';

type Report = (error: unknown, what: string) => void;

async function isWorthPosting(rest: REST, owed: OwedPost, threadId: string): Promise<boolean> {
  const { game, post } = owed;
  const { news } = post;
  if (news.kind === 'restored' && !news.unsure) {
    // This notice is not worth pausing a game for, so a history that looks hidden is taken as empty.
    return (await findPosted(rest, owed, threadId, (number) => number >= news.lostFrom, true)) !== null;
  }
  // A reminder that has been overtaken by a move or a set-up would no longer be true.
  return news.kind !== 'reminder' || (isOfThisTurn(game, post) && game.seats[news.color].deadline !== null);
}

async function makePost(
  backend: Backend,
  rest: REST,
  { game, post, delivery }: OwedPost,
  threadId: string,
  report: Report,
): Promise<APIMessage> {
  if (delivery.joined !== threadId) await addPlayers(rest, game, threadId);
  const [white, black, moment, link] = await Promise.all([
    settingsOf(backend, game.seats.white.userId),
    settingsOf(backend, game.seats.black.userId),
    momentOf(backend),
    publicLink(backend, game.guildId, game.id),
  ]);
  const send = (link: string | null) =>
    pastAutoMod((anonymous) => {
      const { body, files } = requestFor(
        postMessage({ game, post, moment, settings: { white, black }, anonymous, link }),
      );
      const nonce = `${game.id}-${game.threads}-${post.number.toString(36)}`;
      return rest.post(Routes.channelMessages(threadId), {
        body: { ...body, nonce, enforce_nonce: true },
        files,
      });
    });
  return (await evenWithoutLink(link, report, send)) as APIMessage;
}

async function deliver(
  backend: Backend,
  rest: REST,
  owed: OwedPost,
  threadId: string,
  report: Report,
): Promise<Handling> {
  const { news, number } = owed.post;
  if (news.kind === 'probe') {
    await keepOpen(rest, threadId);
    return { how: 'reached' };
  }
  if (news.kind === 'offer-closed') {
    const offerPost = offerPostOf(owed.delivery, news) ?? (await findOfferPost(rest, owed, threadId, news));
    return { how: 'skipped', offerPost };
  }
  if (!(await isWorthPosting(rest, owed, threadId))) return { how: 'skipped' };
  const told = news.kind === 'restored' ? await prepareNotice(backend, owed) : owed;
  const earlier = owed.isRetry && (await findPosted(rest, owed, threadId, (each) => each === number));
  const message = earlier || (await makePost(backend, rest, told, threadId, report));
  const offerPost = news.kind === 'offer' ? offerPostIn(owed.game.id, threadId, message) : undefined;
  return { how: 'posted', messageId: message.id, offerPost };
}

/** Returns whether more may be owed. */
async function advance(backend: Backend, rest: REST, owed: OwedPost, report: Report): Promise<boolean> {
  const { threadId } = owed.game;
  if (threadId) return finishPost(backend, owed, await deliver(backend, rest, owed, threadId, report));
  await recordThread(backend, owed, await openThread(rest, owed));
  return true;
}

/** Deals with a step that failed. Returns whether to go on now: a job never waits, but leaves that to the sweep. */
async function recover(backend: Backend, owed: OwedPost, error: unknown, report: Report): Promise<boolean> {
  const setback = setbackOf(error);
  if (error instanceof HiddenHistory || setback.kind === 'lasting') {
    await recordRefusal(backend, owed, setback.kind === 'lasting' ? setback.obstacle : 'hidden');
    return true;
  }
  if (setback.kind === 'wait') {
    const isLong = setback.time > SHORT_WAIT;
    if (isLong) report(error, `Discord makes posts wait for up to ${Math.ceil(setback.time / 60_000)} min`);
    const delay = Math.min(setback.time, LONGEST_DELAY);
    await deferPost(backend, owed, { delay, unsent: 'limited', ...(isLong && { obstacle: 'outage' }) });
  } else if (setback.refusal) {
    report(error, 'Discord refused a post, which will be tried again');
    await deferPost(backend, owed, {
      delay: retryDelay(owed.delivery.refusals ?? 0),
      unsent: 'refused',
      obstacle: setback.refusal === 'blocked' ? 'outage' : 'refused',
    });
  } else {
    if (owed.isRetry && !owed.game.pause) await deferPost(backend, owed, { obstacle: 'outage' });
    throw error;
  }
  return false;
}

/** Posts whatever a game owes, in order. It is safe to run again after being cut off anywhere. */
export async function postOwed(backend: Backend, rest: REST, gameId: string, report: Report): Promise<void> {
  for (let more = true; more; ) {
    const owed = await nextOwedPost(backend, gameId);
    if (!owed) return;
    more = await advance(backend, rest, owed, report).catch((error) => recover(backend, owed, error, report));
  }
}
