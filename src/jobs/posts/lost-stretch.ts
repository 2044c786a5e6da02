import {
  type APIMessage,
  type REST,
  type RESTGetAPIChannelThreadsArchivedPublicResult,
  Routes,
} from 'discord.js';
import { doubtThreads, oweSearch } from '../../club/lost-stretch.js';
import { advanceTournament } from '../../club/tournaments/advance.js';
import { isUnderWay } from '../../club/tournaments/fixtures.js';
import { stampOf, winnersOf } from '../../club/tournaments/standings.js';
import type { Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { oweEdit } from '../../games/posts/announcements.js';
import type { Message } from '../../messages/message.js';
import { lostMessage } from '../../messages/posts/lost.js';
import { ON_POST } from '../../messages/tournaments/message.js';
import { END } from '../../messages/tournaments/news.js';
import type { LostSubject } from '../../store/backups/restore-schema.js';
import { setbackOf } from '../discord/discord.js';
import { handleFinished } from '../play/finished.js';
import { idBefore, PAGE } from './look-back.js';

interface Context {
  backend: Backend;
  rest: REST;
  channelId: string;
}
type Step<K> = Extract<LostSubject, { kind: K }>;

/** Each button's id, as its name and its arguments. */
const buttonsOf = ({ components = [] }: APIMessage): string[][] =>
  components
    .flatMap((row) => ('components' in row ? [...row.components] : []))
    .flatMap((each) => ('custom_id' in each ? [each.custom_id.split(':')] : []));

const pageAfter = ({ rest, channelId }: Context, after: string) =>
  rest.get(Routes.channelMessages(channelId), {
    query: new URLSearchParams({ limit: String(PAGE), after }),
  }) as Promise<APIMessage[]>;

async function checkThread(
  context: Context,
  { parentId, ...search }: Step<'lost-thread'>,
): Promise<Message | null> {
  const { backend, channelId } = context;
  const posts = (await pageAfter(context, idBefore(search.wallFrom))).filter(
    ({ author }) => author.id === search.botId,
  );
  const [, gameId] = posts.flatMap(buttonsOf).find(([name]) => name === 'board') ?? [];
  if (!gameId) return null;
  const game = await backend.store.get('game', gameId);
  // A game that has no thread yet is about to find this one again.
  if (game && (game.threadId ?? channelId) === channelId) return null;
  // The game may have been of a tournament that is gone too.
  await oweSearch(backend, parentId, { ...search, kind: 'lost-news' });
  return lostMessage('game');
}

async function checkArchive(
  { backend, rest, channelId }: Context,
  step: Step<'lost-archive'>,
): Promise<null> {
  const { before, ...search } = step;
  const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
  const page = (await rest.get(Routes.channelThreads(channelId, 'public'), {
    query,
  })) as RESTGetAPIChannelThreadsArchivedPublicResult;
  const threads = page.threads.flatMap((thread) => {
    const archivedAt = 'thread_metadata' in thread && thread.thread_metadata?.archive_timestamp;
    return archivedAt && Date.parse(archivedAt) >= step.wallFrom ? { ...thread, archivedAt } : [];
  });
  await doubtThreads(backend, search, threads);
  const next = page.has_more && threads.length === page.threads.length && threads.at(-1);
  if (next) await oweSearch(backend, channelId, { ...step, before: next.archivedAt }, next.id);
  return null;
}

/** What a post says of a tournament that may be untrue: its winners, its table, or that it exists. */
async function doubtIn({ store }: Backend, message: APIMessage): Promise<Step<'lost-post'> | null> {
  const buttons = buttonsOf(message);
  const [, id, page, stamp] = buttons.find(([name]) => name === 'standings' || name === 'join') ?? [];
  if (!id || buttons.some(([name]) => name === 'board')) return null;
  const tournament = await store.get('tournament', id);
  const showsTable = buttons.some((parts) => parts[0] === 'tournament-pgn' || parts.at(-1) === ON_POST);
  const isStray = showsTable && (tournament?.post.messageId ?? message.id) !== message.id;
  return !tournament || isStray || page === END ? { kind: 'lost-post', id, stamp } : null;
}

async function checkNews(context: Context, step: Step<'lost-news'>): Promise<null> {
  const { backend, channelId } = context;
  const page = await pageAfter(context, step.after ?? idBefore(step.wallFrom));
  for (const message of page.filter(({ author }) => author.id === step.botId)) {
    const doubt = await doubtIn(backend, message);
    const post = { channelId, messageId: message.id };
    if (doubt) await change(backend, null, (current) => oweEdit(current, step.guildId, post, doubt));
  }
  const after = page.length === PAGE && page[0]?.id;
  if (after) await oweSearch(backend, channelId, { ...step, after }, after);
  return null;
}

async function checkPost({ backend }: Context, { id, stamp }: Step<'lost-post'>): Promise<Message | null> {
  // The backup may hold the last result, and lack only what follows from it.
  for (const { gameId } of (await backend.store.get('tournament', id))?.fixtures.filter(isUnderWay) ?? [])
    await handleFinished(backend, gameId ?? '');
  await advanceTournament(backend, id);
  const tournament = await backend.store.get('tournament', id);
  if (!tournament) return lostMessage('tournament');
  return tournament.phase === 'finished' && stampOf(winnersOf(tournament)) === stamp
    ? null
    : lostMessage('news');
}

function check(context: Context, step: LostSubject): Promise<Message | null> {
  switch (step.kind) {
    case 'lost-thread':
      return checkThread(context, step);
    case 'lost-archive':
      return checkArchive(context, step);
    case 'lost-news':
      return checkNews(context, step);
    case 'lost-post':
      return checkPost(context, step);
  }
}

/** A channel that the bot may not read is passed over. */
export const writeLost = (
  step: LostSubject,
  backend: Backend,
  _: boolean,
  rest: REST,
  channelId: string,
): Promise<Message | null> =>
  check({ backend, rest, channelId }, step).catch((error) =>
    setbackOf(error).kind === 'lasting' ? null : Promise.reject(error),
  );
