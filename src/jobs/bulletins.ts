import { createHash } from 'node:crypto';
import { type APIMessage, type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { recordResultPost } from '../club/results.js';
import type { Backend } from '../games/backend.js';
import { deferBulletin, finishBulletin, recordAttempt, takeBulletin } from '../games/bulletins.js';
import { summaryOf } from '../games/look.js';
import { earliestPostOf } from '../games/restored.js';
import { closedChallengeMessage } from '../messages/challenge.js';
import { dailyPuzzleMessage } from '../messages/daily-puzzle.js';
import type { Message } from '../messages/message.js';
import { closedOfferMessage } from '../messages/offers.js';
import { namesIn } from '../messages/posts.js';
import { sharedLineMessage } from '../messages/shared-line.js';
import type { Bulletin, Subject } from '../store/bulletin-schema.js';
import { dailyToShow, recordDailyPost } from '../study/puzzles/daily.js';
import {
  writeAnnouncement,
  writeChallenge,
  writeDeclined,
  writeDigest,
  writeResult,
} from './club-bulletins.js';
import { codeOf, LONGEST_DELAY, pastAutoMod, retryDelay, setbackOf } from './discord.js';
import { requestFor } from './pictures.js';
import { keepOpen } from './threads.js';
import { writeTournament } from './tournament-bulletins.js';

const PAGE = 100;
const MAX_PAGES = 20;
const MAX_HASHES = 8;

/** Null if there is no longer anything to tell. `anonymous` leaves names out, for when AutoMod refuses one. */
type Writer<S> = (
  subject: S,
  backend: Backend,
  anonymous: boolean,
  rest: REST,
  channelId: string,
) => Promise<Message | null>;

const WRITERS: { [K in Subject['kind']]: Writer<Extract<Subject, { kind: K }>> } = {
  async 'offer-closed'(closed, { store }, anonymous) {
    const game = await store.get('game', closed.gameId);
    return game && closedOfferMessage(closed, namesIn(summaryOf(game), anonymous), closed.boardId);
  },
  async 'shared-line'(shared, { store }) {
    const game = await store.get('game', shared.gameId);
    return game && sharedLineMessage(summaryOf(game), shared);
  },
  'challenge-closed': async ({ variant, fate }) => closedChallengeMessage(variant, fate),
  challenge: writeChallenge,
  'challenge-declined': writeDeclined,
  announcement: writeAnnouncement,
  result: writeResult,
  digest: writeDigest,
  async 'daily-puzzle'({ guildId, day }, backend) {
    const shown = await dailyToShow(backend, guildId, day);
    return shown && dailyPuzzleMessage(shown.puzzle, shown.post);
  },
  tournament: writeTournament,
};

const hashOf = (text: string): string => createHash('sha256').update(text.trim()).digest('hex').slice(0, 24);

/** The channel's messages after this id, newest first. */
async function messagesAfter(
  rest: REST,
  channelId: string,
  after: string,
): Promise<{ newest: string; found: APIMessage[] }> {
  const all: APIMessage[] = [];
  const isLater = ({ id }: APIMessage) => BigInt(id) > BigInt(after);
  for (let pages = 0; all.length === pages * PAGE && pages < MAX_PAGES && all.every(isLater); pages++) {
    const before = all.at(-1)?.id;
    const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
    all.push(...((await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[]));
  }
  return { newest: all[0]?.id ?? '0', found: all.filter(isLater) };
}

/** A nonce lasts only minutes, and a backup may not know of an attempt, so the channel is always read first. */
async function postOnce(
  backend: Backend,
  rest: REST,
  id: string,
  owed: Bulletin,
  message: Message,
): Promise<string> {
  const { channelId, attempt, subject } = owed;
  const { body, files } = requestFor(message);
  const hashes = [...new Set([hashOf(body.content), ...(attempt?.hashes ?? [])])].slice(0, MAX_HASHES);
  const since =
    attempt?.after ??
    String(SnowflakeUtil.generate({ timestamp: (await earliestPostOf(backend, owed)) - 1 }));
  const { newest, found } = await messagesAfter(rest, channelId, since);
  const isEdition = (text: string) =>
    hashes.includes(hashOf(text)) || text.split('\n')[0] === message.heading;
  // Two tournaments of one name have the same news, but for their buttons.
  const isOwn = ({ components = [] }: APIMessage) =>
    subject.kind !== 'tournament' ||
    components.length === 0 ||
    JSON.stringify(components).includes(subject.id);
  const earlier = found.find((each) => each.author.bot && isEdition(each.content) && isOwn(each));
  if (earlier)
    return hashOf(earlier.content) === hashes[0] ? earlier.id : edit(rest, channelId, earlier.id, message);
  await recordAttempt(backend, id, { after: attempt?.after ?? newest, hashes });
  const nonce = hashOf(`${id} ${attempt?.after ?? newest}`);
  const sent = await rest.post(Routes.channelMessages(channelId), {
    body: { ...body, nonce, enforce_nonce: true },
    files,
  });
  return (sent as APIMessage).id;
}

async function edit(rest: REST, channelId: string, messageId: string, message: Message): Promise<string> {
  const send = () => rest.patch(Routes.channelMessage(channelId, messageId), requestFor(message));
  await send().catch(async (error) => {
    if (codeOf(error) !== RESTJSONErrorCodes.InvalidActionOnArchivedThread) throw error;
    await keepOpen(rest, channelId);
    await send();
  });
  return messageId;
}

const deliver = (backend: Backend, rest: REST, id: string, owed: Bulletin): Promise<string | null> =>
  pastAutoMod(async (anonymous) => {
    const write = WRITERS[owed.subject.kind] as Writer<Subject>;
    const message = await write(owed.subject, backend, anonymous, rest, owed.channelId);
    if (!message) return null;
    return owed.messageId
      ? edit(rest, owed.channelId, owed.messageId, message)
      : postOnce(backend, rest, id, owed, message);
  });

/** Makes or edits a bulletin's message. It is safe to run again after being cut off anywhere. */
export async function postBulletin(
  backend: Backend,
  rest: REST,
  id: string,
  report: (error: unknown, what: string) => void,
): Promise<void> {
  const owed = await takeBulletin(backend, id);
  if (!owed) return;
  try {
    const { subject, channelId } = owed;
    const messageId = await deliver(backend, rest, id, owed);
    if (messageId && subject.kind === 'result')
      await recordResultPost(backend, subject.gameId, { channelId, messageId });
    if (messageId && subject.kind === 'daily-puzzle')
      await recordDailyPost(backend, subject.guildId, subject.day, messageId);
    await finishBulletin(backend, id, owed.edition, messageId);
  } catch (error) {
    const setback = setbackOf(error);
    if (setback.kind === 'wait')
      return deferBulletin(backend, id, Math.min(setback.time, LONGEST_DELAY), false);
    if (setback.kind === 'passing' && !setback.refusal) throw error;
    const isGone =
      setback.kind === 'lasting'
        ? setback.obstacle === 'deleted'
        : codeOf(error) === RESTJSONErrorCodes.UnknownMessage;
    if (isGone) return finishBulletin(backend, id, owed.edition, null);
    report(error, 'Discord refused a post to a channel, which will be tried again');
    await deferBulletin(backend, id, retryDelay(owed.refusals), true);
  }
}
