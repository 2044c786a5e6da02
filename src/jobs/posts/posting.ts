import { type APIMessage, type REST, Routes } from 'discord.js';
import { voteOf } from '../../club/votes/sides.js';
import type { ByColor } from '../../engine/vocabulary.js';
import { type Backend, momentOf } from '../../games/backend.js';
import { settingsByPerson, settingsOfPlayers } from '../../games/people/people.js';
import { isVoteGame } from '../../games/play/edit.js';
import { publicLink } from '../../games/play/links.js';
import { offerPostOf } from '../../games/posts/offer-posts.js';
import {
  concedePost,
  deferPost,
  finishPost,
  type Handling,
  holdsPost,
  isOfThisTurn,
  nextOwedPost,
  type OwedPost,
  recordRefusal,
  recordThread,
} from '../../games/posts/outbox.js';
import { prepareNotice } from '../../games/posts/restored.js';
import type { Settings } from '../../games/records.js';
import { postMessage, postNumberIn } from '../../messages/posts/posts.js';
import { pingedVoters } from '../../messages/votes/posts.js';
import { LONGEST_DELAY, reportLongWait, retryDelay, SHORT_WAIT, setbackOf } from '../discord/discord.js';
import { whileHeld } from '../discord/fence.js';
import { pastFilters } from '../discord/filters.js';
import { requestFor } from '../discord/pictures.js';
import { inGameLanguage } from './language.js';
import { findPosted, HiddenHistory, offerPostIn } from './thread-history.js';
import { addPlayers, keepOpen, openThread } from './threads.js';

type Report = (error: unknown, what: string) => void;

/** The players' settings decide both the post's language and its look, and are read once. */
type Posting = OwedPost & { settings: ByColor<Settings> };

async function isWorthPosting(
  backend: Backend,
  rest: REST,
  owed: OwedPost,
  threadId: string,
): Promise<boolean> {
  const { game, post } = owed;
  const { news } = post;
  if (news.kind === 'restored' && !news.unsure)
    return (await findPosted(backend, rest, owed, threadId, news.lostFrom)) !== null;
  // A reminder that has been overtaken by a move or a set-up would no longer be true.
  return news.kind !== 'reminder' || (isOfThisTurn(game, post) && game.seats[news.color].deadline !== null);
}

async function makePost(
  backend: Backend,
  rest: REST,
  owed: Posting,
  threadId: string,
  report: Report,
): Promise<APIMessage> {
  const { game, delivery, settings } = owed;
  const post = owed.joint ?? owed.post;
  const firstNumber = owed.post.number;
  if (delivery.joined !== threadId) await addPlayers(rest, game, threadId);
  const [moment, link, vote] = await Promise.all([
    momentOf(backend),
    publicLink(backend, game.guildId, game.id),
    isVoteGame(game) ? voteOf(backend, game.id) : null,
  ]);
  const nonce = `${game.id}-${game.threads}-${firstNumber.toString(36)}`;
  const context = { game, post, firstNumber, moment, settings, link, vote };
  const voters = await settingsByPerson(backend, pingedVoters(context));
  const sent = await pastFilters({
    write: ({ names: anonymous = false }) => postMessage({ ...context, voters, anonymous }),
    send(message) {
      const { body, files } = requestFor(message);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files };
      return whileHeld(
        () => holdsPost(backend, owed),
        () => rest.post(Routes.channelMessages(threadId), request),
      );
    },
    report,
    guildId: game.guildId,
  });
  return sent as APIMessage;
}

async function deliver(
  backend: Backend,
  rest: REST,
  owed: Posting,
  threadId: string,
  report: Report,
): Promise<Handling> {
  const { news } = owed.post;
  if (news.kind === 'probe') {
    await keepOpen(rest, threadId);
    return { how: 'reached' };
  }
  if (news.kind === 'offer-closed') return { how: 'skipped', offerPost: offerPostOf(owed.delivery, news) };
  if (!(await isWorthPosting(backend, rest, owed, threadId))) return { how: 'skipped' };
  const told = news.kind === 'restored' ? { ...owed, ...(await prepareNotice(backend, owed)) } : owed;
  const earlier = owed.isRetry && (await findPosted(backend, rest, owed, threadId));
  const message = earlier || (await makePost(backend, rest, told, threadId, report));
  const offerPost = news.kind === 'offer' ? offerPostIn(owed.game.id, threadId, message) : undefined;
  const hasReply = postNumberIn(owed.game.id, message.components) > owed.post.number;
  // A restore has lost the reply that it shows. The notice of that must be able to find it.
  if (hasReply && !owed.joint) return { how: 'reached' };
  return { how: 'posted', messageId: message.id, offerPost, hasReply };
}

/** Returns whether more may be owed. */
async function advance(backend: Backend, rest: REST, owed: Posting, report: Report): Promise<boolean> {
  const { threadId } = owed.game;
  if (threadId) return finishPost(backend, owed, await deliver(backend, rest, owed, threadId, report));
  const made = await openThread(backend, rest, owed);
  if ((await recordThread(backend, owed, made)) === false) await concedePost(backend, owed);
  return true;
}

/** Deals with a step that failed. Returns whether to go on now: a job never waits, but leaves that to the sweep. */
async function recover(backend: Backend, owed: OwedPost, error: unknown, report: Report): Promise<boolean> {
  if (!(await holdsPost(backend, owed))) {
    await concedePost(backend, owed);
    return false;
  }
  const setback = setbackOf(error);
  if (error instanceof HiddenHistory || setback.kind === 'lasting') {
    await recordRefusal(backend, owed, setback.kind === 'lasting' ? setback.obstacle : 'hidden');
    return true;
  }
  if (setback.kind === 'wait') {
    const isLong = setback.time > SHORT_WAIT;
    reportLongWait(report, error, setback.time);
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

/** Posts whatever a game owes, in order. It is safe to run again after being cut off, or frozen, anywhere. */
export async function postOwed(backend: Backend, rest: REST, gameId: string, report: Report): Promise<void> {
  for (let more = true; more; ) {
    const owed = await nextOwedPost(backend, gameId);
    if (!owed) return;
    more = await settingsOfPlayers(backend, owed.game.seats)
      .then((settings) =>
        inGameLanguage(backend, owed.game, settings, () =>
          advance(backend, rest, { ...owed, settings }, report),
        ),
      )
      .catch((error) => recover(backend, owed, error, report));
  }
}
