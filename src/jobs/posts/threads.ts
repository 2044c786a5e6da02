import {
  type APIChannel,
  type APIThreadChannel,
  ChannelFlags,
  ChannelType,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Backend } from '../../games/backend.js';
import type { Summary } from '../../games/play/look.js';
import { holdsPost, type OwedPost } from '../../games/posts/outbox.js';
import { bodyOf } from '../../messages/message.js';
import { threadMarker, threadName } from '../../messages/posts/posts.js';
import { Blocked, codeOf, pastAutoMod, setbackOf } from '../discord/discord.js';
import { whileHeld } from '../discord/fence.js';
import type { Bookmark } from './look-back.js';
import { bookmarkOf } from './thread-history.js';

const UNKNOWN_MESSAGE = 10_008;
const ARCHIVED = 50_083;
const ALREADY_HAS_THREAD = 160_004;

type Thread = { id: string; name: string; parent_id: string };

function create(rest: REST, route: `/${string}`, game: Summary, details: object = {}): Promise<Thread> {
  const body = (anonymous: boolean) => ({
    name: threadName(game, anonymous),
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    ...details,
  });
  return pastAutoMod((anonymous) => rest.post(route, { body: body(anonymous) })) as Promise<Thread>;
}

/** Null if the message has been deleted. A thread from a message has that message's id, so a repeat is harmless. */
async function fromAnchor(rest: REST, game: Summary, anchorId: string): Promise<string | null> {
  try {
    return (await create(rest, Routes.threads(game.channelId, anchorId), game)).id;
  } catch (error) {
    if (codeOf(error) === ALREADY_HAS_THREAD) return anchorId;
    if (codeOf(error) === UNKNOWN_MESSAGE) return null;
    throw error;
  }
}

/** What a new thread needs in this kind of channel. */
export function detailsFor(parent: APIChannel): object {
  if (parent.type === ChannelType.GuildAnnouncement) return { type: ChannelType.AnnouncementThread };
  if (parent.type !== ChannelType.GuildForum && parent.type !== ChannelType.GuildMedia)
    return { type: ChannelType.PublicThread };
  const tag =
    (parent.flags ?? 0) & ChannelFlags.RequireTag
      ? parent.available_tags.find(({ moderated }) => !moderated)
      : undefined;
  return {
    message: bodyOf({ content: 'A game is played in this post. Anyone may watch.' }),
    ...(tag && { applied_tags: [tag.id] }),
  };
}

const ownAmong = (threads: Thread[], game: Summary): string[] =>
  threads.flatMap(({ id, name, parent_id }) =>
    parent_id === game.channelId && name.endsWith(threadMarker(game)) ? id : [],
  );

/** The open threads that were made for a game, which should be one. */
export async function openThreadsOf(rest: REST, game: Summary): Promise<string[]> {
  const { threads } = (await rest.get(Routes.guildActiveThreads(game.guildId))) as { threads: Thread[] };
  return ownAmong(threads, game);
}

/** They come latest archived first, so the search ends at those from before the game. */
async function findArchived(rest: REST, game: Summary, bookmark: Bookmark): Promise<string | undefined> {
  for (let before = bookmark.place; ; ) {
    const query = new URLSearchParams({ limit: '100', ...(before && { before }) });
    const page = (await rest.get(Routes.channelThreads(game.channelId, 'public'), { query })) as {
      threads: (Thread & APIThreadChannel)[];
      has_more: boolean;
    };
    const [found] = ownAmong(page.threads, game);
    before = page.threads.at(-1)?.thread_metadata?.archive_timestamp;
    if (found || !page.has_more || !before || Date.parse(before) < game.wallStartedAt) return found;
    await bookmark.keep(before);
  }
}

async function findMade(backend: Backend, rest: REST, owed: OwedPost): Promise<string | undefined> {
  const { game, post, delivery } = owed;
  const [open] = await openThreadsOf(rest, game);
  // A backup can be older than the week for which a thread stays open.
  const isFromBackup = post.number < (delivery.doubtfulBelow ?? 0);
  return open ?? (isFromBackup ? findArchived(rest, game, bookmarkOf(backend, owed, 'thread')) : undefined);
}

/** Makes the game's thread, or finds the one that an earlier try made. */
export async function openThread(backend: Backend, rest: REST, owed: OwedPost): Promise<string> {
  const { game, isRetry } = owed;
  const made =
    (game.anchorId && (await fromAnchor(rest, game, game.anchorId))) ||
    (isRetry && (await findMade(backend, rest, owed)));
  if (made) return made;
  const parent = (await rest.get(Routes.channel(game.channelId))) as APIChannel;
  const make = () => create(rest, Routes.threads(game.channelId), game, detailsFor(parent));
  return (await whileHeld(() => holdsPost(backend, owed), make)).id;
}

/** Finds out that a thread is in reach, and reopens it if it is archived, as commands fail there. */
export async function keepOpen(rest: REST, threadId: string): Promise<void> {
  const { thread_metadata: state } = (await rest.get(Routes.channel(threadId))) as APIThreadChannel;
  if (state?.locked) throw new Blocked('locked');
  if (state?.archived) await rest.patch(Routes.channel(threadId), { body: { archived: false } });
}

/** For a request that an archived thread refuses. */
export const reopening = <T>(rest: REST, threadId: string, request: () => Promise<T>): Promise<T> =>
  request().catch((error) =>
    codeOf(error) === ARCHIVED ? keepOpen(rest, threadId).then(request) : Promise.reject(error),
  );

/** Deleting a thread needs Manage Threads, but its maker may archive it. */
export const archive = (rest: REST, threadId: string): Promise<unknown> =>
  rest.patch(Routes.channel(threadId), { body: { archived: true } });

/** A player who cannot be added, as one who has left the server, does not hold up the game. */
export async function addPlayers(rest: REST, { seats }: Summary, threadId: string): Promise<void> {
  for (const { userId } of Object.values(seats)) {
    if (!userId) continue;
    await rest.put(Routes.threadMembers(threadId, userId)).catch((error) => {
      const setback = setbackOf(error);
      if (setback.kind === 'wait' || (setback.kind === 'passing' && setback.refusal !== 'unknown'))
        throw error;
    });
  }
}
