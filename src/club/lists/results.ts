import { hasResult } from '../../engine/state/events.js';
import type { Backend } from '../../games/backend.js';
import { editGame, type GameEdit } from '../../games/play/edit.js';
import { oweAnnouncements } from '../../games/posts/announcements.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { guildOf } from '../../games/servers/servers.js';
import type { Game, Guild, PostRef } from '../../store/records.js';

/** Where a result that has not been posted is to go. A game that ended before that channel was named goes nowhere. */
export function resultChannel({ results, removed }: Guild, { listing, state }: Game): string | null {
  const { outcome } = state.table;
  if (!results || removed || !outcome || !hasResult(outcome)) return null;
  return listing && listing.wallAt >= results.wallFrom ? results.channelId : null;
}

/** Has every message that tells of this game outside its thread say how it stands: after an ending or a reopening. */
export async function oweResults({ change, game }: GameEdit): Promise<void> {
  await oweAnnouncements(change, game);
  const { id, guildId, resultPost } = game;
  const channelId = resultPost?.channelId ?? resultChannel(await guildOf(change.backend, guildId), game);
  if (channelId)
    await oweBulletin(
      change,
      `result.${id}`,
      { guildId, channelId, ...resultPost },
      { kind: 'result', gameId: id },
    );
}

/** So that a ruling edits that message. */
export const recordResultPost = (backend: Backend, gameId: string, post: PostRef): Promise<unknown> =>
  editGame(backend, gameId, ({ game }) => {
    game.resultPost = post;
  });
