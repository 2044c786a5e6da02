import type { Subject } from '../../store/posts/bulletin-schema.js';
import type { Game, PostRef } from '../../store/records.js';
import type { Backend } from '../backend.js';
import type { Change } from '../change.js';
import { editGame } from '../play/edit.js';
import { oweBulletin } from './bulletins.js';

/** Owes an edit of one of our messages, in place of any other that it is owed. */
export const oweEdit = (current: Change, guildId: string, post: PostRef, subject: Subject): Promise<void> =>
  oweBulletin(current, `edit.${post.messageId}`, { guildId, ...post }, subject);

/** Has the messages that announced a game say how it stands. */
export async function oweAnnouncements(current: Change, game: Game): Promise<void> {
  for (const post of game.announcements ?? [])
    await oweEdit(current, game.guildId, post, { kind: 'announcement', gameId: game.id });
}

export const refreshAnnouncements = (backend: Backend, id: string): Promise<unknown> =>
  editGame(backend, id, ({ change, game }) => oweAnnouncements(change, game));

/** Discord names a message only once it is sent, and by then the game may be over. */
export const recordAnnouncement = (backend: Backend, id: string, post: PostRef): Promise<unknown> =>
  editGame(backend, id, async ({ change, game, isOver }) => {
    game.announcements = [...(game.announcements ?? []), post];
    if (isOver) await oweAnnouncements(change, game);
  });
