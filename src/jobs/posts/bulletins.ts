import { createHash } from 'node:crypto';
import { type APIMessage, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { recordResultPost } from '../../club/lists/results.js';
import { recordFirstPost } from '../../club/tournaments/edit.js';
import type { Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import {
  concedeBulletin,
  deferBulletin,
  finishBulletin,
  holdsBulletin,
  keepBulletinPlace,
  Overtaken,
  recordAttempt,
  takeBulletin,
} from '../../games/posts/bulletins.js';
import { earliestPostOf } from '../../games/posts/restored.js';
import { removeLater } from '../../games/posts/tidying.js';
import type { Message } from '../../messages/message.js';
import { postNumbersIn } from '../../messages/posts/posts.js';
import type { Bulletin, Doubles } from '../../store/posts/bulletin-schema.js';
import { recordDailyPost } from '../../study/puzzles/daily.js';
import { codeOf, LONGEST_DELAY, reportLongWait, retryDelay, setbackOf } from '../discord/discord.js';
import { whileHeld } from '../discord/fence.js';
import { pastFilters } from '../discord/filters.js';
import { requestFor } from '../discord/pictures.js';
import { writeBulletin } from './bulletin-writers.js';
import { inServerLanguage } from './language.js';
import { idBefore, lookBack, type Search } from './look-back.js';
import { hasMark, marked, markOf } from './marks.js';
import { reopening } from './threads.js';
import { tidy } from './tidying.js';

/** One worker's try at a bulletin. */
interface Try {
  backend: Backend;
  rest: REST;
  id: string;
  owed: Bulletin;
  report(error: unknown, what: string): void;
  /** Whether Discord has been asked to make or change the message. */
  hasSent?: true;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24);

function search({ backend, rest, id, owed }: Try, after: string, isWanted: Search['isWanted']) {
  const { channelId, searched } = owed;
  const name = `${channelId} ${after}`;
  const keep = (place: string) => keepBulletinPlace(backend, id, name, place);
  return lookBack(rest, { channelId, after, isWanted, bookmark: { place: searched?.[name], keep } });
}

/** A nonce lasts only minutes, and a backup may not know of an attempt, so the channel is always read first. */
async function findEarlier(current: Try, mark: number): Promise<string | null> {
  const { backend, id, owed } = current;
  const since = owed.attempt?.after ?? idBefore(await earliestPostOf(backend, owed));

  const { found, newest } = await search(current, since, (message) => hasMark(message, mark));
  if (found) return found.id;
  owed.attempt ??= { after: newest ?? '0' };
  await recordAttempt(backend, id, owed.attempt);
  return null;
}

async function send(current: Try, message: Message, messageId: string | null): Promise<string> {
  const { backend, rest, id, owed } = current;
  const { channelId, attempt } = owed;
  const { body, files } = requestFor(message);
  async function holds(): Promise<boolean> {
    const isHeld = await holdsBulletin(backend, id, owed);
    if (isHeld) current.hasSent = true;
    return isHeld;
  }
  const nonce = hashOf(`${id} ${attempt?.after}`);
  const sent = await whileHeld(holds, () =>
    messageId
      ? reopening(rest, channelId, () =>
          rest.patch(Routes.channelMessage(channelId, messageId), { body, files }),
        )
      : rest.post(Routes.channelMessages(channelId), {
          body: { ...body, nonce, enforce_nonce: true },
          files,
        }),
  );
  return (sent as APIMessage).id;
}

/** The earliest stays, as that is the one that a look back finds. So does one that was edited, as Knook knows of it. */
async function deleteDoubles(current: Try, { after, of }: Doubles): Promise<null> {
  const { rest, owed } = current;
  const isCopy = (message: APIMessage) =>
    'mark' in of
      ? hasMark(message, of.mark)
      : postNumbersIn(of.gameId, message.components).includes(of.number);
  const first = (await search(current, after, isCopy)).found;
  while (first) {
    const double = (await search(current, first.id, (each) => isCopy(each) && !each.edited_timestamp)).found;
    if (!double) break;
    await reopening(rest, owed.channelId, () =>
      rest.delete(Routes.channelMessage(owed.channelId, double.id)),
    );
  }
  return null;
}

function deliver(current: Try): Promise<string | null> {
  const { backend, rest, id, owed, report } = current;
  const { subject, guildId, channelId, messageId } = owed;
  if (subject.kind === 'doubles') return deleteDoubles(current, subject);
  if (subject.kind === 'removal' || subject.kind === 'thread-life' || subject.kind === 'spare-threads')
    return tidy(backend, rest, owed, subject);
  const mark = markOf(id, subject);
  let earlier: Promise<string | null> | undefined;
  return pastFilters({
    write: ({ names = false }) => writeBulletin(subject, backend, names, rest, channelId),
    async send(message) {
      if (messageId) return send(current, marked(message, mark, false), messageId);
      earlier ??= findEarlier(current, mark);
      return send(current, marked(message, mark, true), await earlier);
    },
    report,
    guildId,
  });
}

async function recover({ backend, id, owed, report }: Try, error: unknown): Promise<void> {
  const setback = setbackOf(error);
  if (setback.kind === 'wait') {
    reportLongWait(report, error, setback.time);
    return deferBulletin(backend, id, Math.min(setback.time, LONGEST_DELAY), false);
  }
  if (setback.kind === 'passing' && !setback.refusal) throw error;
  const isGone =
    setback.kind === 'lasting'
      ? setback.obstacle === 'deleted'
      : codeOf(error) === RESTJSONErrorCodes.UnknownMessage;
  if (isGone) return finishBulletin(backend, id, owed, null);
  report(error, 'Discord refused a post to a channel, which will be tried again');
  await deferBulletin(backend, id, retryDelay(owed.refusals), true);
}

/** Makes or edits a bulletin's message. It is safe to run again after being cut off, or frozen, anywhere. */
export async function postBulletin(
  backend: Backend,
  rest: REST,
  id: string,
  report: Try['report'],
): Promise<void> {
  const owed = await takeBulletin(backend, id, markOf);
  if (!owed) return;
  const current: Try = { backend, rest, id, owed, report };
  const { subject, channelId } = owed;
  try {
    const messageId = await inServerLanguage(backend, owed.guildId, () => deliver(current));
    if (!(await holdsBulletin(backend, id, owed))) throw new Overtaken();
    if (messageId && subject.kind === 'result')
      await recordResultPost(backend, subject.gameId, { channelId, messageId });
    if (messageId && subject.kind === 'daily-puzzle')
      await recordDailyPost(backend, subject.guildId, subject.day, messageId);
    if (messageId && subject.kind === 'tournament' && subject.news.kind === 'first')
      await recordFirstPost(backend, subject.id, { channelId, messageId });
    if (messageId && subject.kind === 'challenge-declined')
      await change(backend, null, async (current) =>
        removeLater(current, owed.guildId, { channelId, messageId }, 'declined'),
      );
    await finishBulletin(backend, id, owed, messageId);
  } catch (error) {
    if (await holdsBulletin(backend, id, owed)) await recover(current, error);
    else if (current.hasSent) await concedeBulletin(backend, id, owed, markOf(id, subject));
  }
}
