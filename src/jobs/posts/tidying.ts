import { type REST, RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { Backend } from '../../games/backend.js';
import { summaryOf } from '../../games/play/look.js';
import type { Bulletin, Tidying } from '../../store/posts/bulletin-schema.js';
import { codeOf, setbackOf } from '../discord/discord.js';
import { archive, openThreadsOf } from './threads.js';

/** Discord takes a thread off the sidebar once it has been silent this long, so talk after a game keeps it there. */
async function setThreadLife(
  { store }: Backend,
  rest: REST,
  gameId: string,
  threadId: string,
): Promise<void> {
  const game = await store.getIfSound('game', gameId);
  const isRunning = game && game.state.table.phase !== 'over';
  const life = isRunning ? ThreadAutoArchiveDuration.OneWeek : ThreadAutoArchiveDuration.OneDay;
  await rest.patch(Routes.channel(threadId), { body: { auto_archive_duration: life } });
}

async function closeSpareThreads({ store }: Backend, rest: REST, gameId: string): Promise<void> {
  const game = await store.getIfSound('game', gameId);
  if (!game?.threadId) return;
  for (const id of await openThreadsOf(rest, summaryOf(game)))
    if (id !== game.threadId) await archive(rest, id);
}

/** What is archived or out of reach is out of the way already, and is left alone. */
export async function tidy(
  backend: Backend,
  rest: REST,
  { channelId, messageId }: Bulletin,
  subject: Tidying,
): Promise<null> {
  try {
    if (subject.kind === 'thread-life') await setThreadLife(backend, rest, subject.gameId, channelId);
    else if (subject.kind === 'spare-threads') await closeSpareThreads(backend, rest, subject.gameId);
    else if (messageId) await rest.delete(Routes.channelMessage(channelId, messageId));
  } catch (error) {
    const isArchived = codeOf(error) === RESTJSONErrorCodes.InvalidActionOnArchivedThread;
    if (!isArchived && setbackOf(error).kind !== 'lasting') throw error;
  }
  return null;
}
