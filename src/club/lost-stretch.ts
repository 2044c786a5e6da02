import type { Backend } from '../games/backend.js';
import { change } from '../games/change.js';
import { oweBulletin } from '../games/posts/bulletins.js';
import { isSearched, lostStretchStart, markSearched } from '../store/backups/lost-stretch.js';
import type { LostSubject } from '../store/backups/restore-schema.js';
import { gameInThread } from '../store/play/threads.js';
import { tournamentsOf } from './tournaments/look.js';

export type SearchStep = Exclude<LostSubject, { kind: 'lost-post' }>;
export type LostSearch = Pick<SearchStep, 'guildId' | 'botId' | 'wallFrom'>;

export interface SeenThread {
  id: string;
  parent_id?: string | null;
  owner_id?: string;
}

export function oweSearch(backend: Backend, channelId: string, step: SearchStep, page = ''): Promise<void> {
  const id = `${step.kind}.${channelId}${page && `.${page}`}`;
  return change(backend, null, (current) =>
    oweBulletin(current, id, { guildId: step.guildId, channelId }, step),
  );
}

/** Has each of the bot's own threads that no game knows of looked into. */
export async function doubtThreads(
  backend: Backend,
  search: LostSearch,
  threads: SeenThread[],
): Promise<void> {
  for (const { id, parent_id: parentId, owner_id: ownerId } of threads)
    if (parentId && ownerId === search.botId && !(await gameInThread(backend.store, id)))
      await oweSearch(backend, id, { ...search, kind: 'lost-thread', parentId });
}

/**
 * Once after a restore, has a server searched for what happened since the backup. It starts from what Discord tells,
 * as the backup may know nothing of the server.
 */
export async function searchLostStretch(
  backend: Backend,
  { guildId, botId }: Omit<LostSearch, 'wallFrom'>,
  homeIds: string[],
  openThreads: SeenThread[],
): Promise<void> {
  const wallFrom = await lostStretchStart(backend.store);
  if (wallFrom === null || (await isSearched(backend.store, guildId))) return;
  const search = { guildId, botId, wallFrom };
  await doubtThreads(backend, search, openThreads);
  for (const id of homeIds) await oweSearch(backend, id, { ...search, kind: 'lost-archive' });
  for (const id of new Set((await tournamentsOf(backend, guildId)).map(({ post }) => post.channelId)))
    await oweSearch(backend, id, { ...search, kind: 'lost-news' });
  await markSearched(backend.store, guildId);
}
