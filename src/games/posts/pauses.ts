import { personalIndex } from '../../store/indexes.js';
import { clearOwed } from '../../store/owed.js';
import { unlinkThread } from '../../store/play/threads.js';
import type { Obstacle } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { change, owe } from '../change.js';
import { giveTimeBack, reprieve } from '../clocks/deadlines.js';
import { probeThread } from '../clocks/timekeeping.js';
import { editGame, type GameEdit, keepsPosting, requirePlayer } from '../play/edit.js';
import { gameIdIn, type Summary, summaryOf } from '../play/look.js';
import { Refusal } from '../refusal.js';

/** Stops the game's clocks, and its posting too if trying again would be of no use. */
export function pause(edit: GameEdit, obstacle: Obstacle): void {
  const { game, change } = edit;
  edit.list('paused', true);
  if (game.overdue) reprieve(game, change.now);
  game.pause = { obstacle, since: game.pause?.since ?? change.now };
  if (!keepsPosting(game)) clearOwed(change.tx, 'posts', game.id);
}

/** Gives the paused time back, for a game whose thread has just been reached. */
export function unpause(edit: GameEdit): void {
  edit.list('paused', false);
  giveTimeBack(edit.game, edit.change.now);
  edit.game.pause = null;
}

/** Tries a paused game again. Its clocks run once its thread has been reached. */
export function resume(edit: GameEdit): void {
  if (!edit.game.pause) return;
  unpause(edit);
  probeThread(edit);
  owe(edit.change, 'posts', edit.game.id);
}

export const resumeGame = (backend: Backend, gameId: string): Promise<unknown> =>
  editGame(backend, gameId, resume);

export async function pausedGames({ store }: Backend, { id, guildId }: Actor): Promise<Summary[]> {
  const ids = await personalIndex('paused', guildId, id).ids(store);
  const games = await Promise.all(ids.map((gameId) => store.getIfSound('game', gameId)));
  return games.flatMap((game) => (game ? summaryOf(game) : []));
}

export async function pausedGameIn(backend: Backend, threadId: string): Promise<Summary | null> {
  const id = await gameIdIn(backend, threadId);
  const game = id ? await backend.store.getIfSound('game', id) : null;
  return game?.pause ? summaryOf(game) : null;
}

export type ThreadState = 'deleted' | 'locked' | 'archived' | 'open';

/** Follows what Discord tells of a thread. */
export async function threadChanged(backend: Backend, threadId: string, state: ThreadState): Promise<void> {
  const id = await gameIdIn(backend, threadId);
  const game = id && (await backend.store.get('game', id));
  if (!game || (state === 'open' ? game.pause?.obstacle !== 'locked' : game.state.table.phase === 'over'))
    return;
  await editGame(backend, game.id, (edit) => {
    if (edit.game.threadId !== threadId) return;
    if (state === 'open') resume(edit);
    else if (state !== 'archived') pause(edit, state);
    else if (edit.game.pause?.obstacle === 'locked') resume(edit);
    else probeThread(edit);
  });
}

/** Moves a paused game, finished or not, to a new thread in this channel. Its owed posts follow it. */
export function rehouse(edit: GameEdit, channelId: string): void {
  const { game, change } = edit;
  if (game.threadId) unlinkThread(change.tx, game.threadId);
  Object.assign(game, { channelId, threadId: null, anchorId: null, threads: game.threads + 1 });
  if (!edit.isOver) edit.postBeforeClocksRun({ kind: 'new-thread' }, game.state.table.waitingOn);
  resume(edit);
}

export async function giveNewThread(
  backend: Backend,
  actor: Actor,
  id: string,
  channelId: string,
): Promise<void> {
  const moved = await editGame(backend, id, (edit) => {
    if (!requirePlayer(edit.game, actor).game.pause) throw new Refusal('game-has-thread');
    rehouse(edit, channelId);
  });
  if (moved === null) throw new Refusal('game-gone');
}

/** Takes a finished game off this person's list, though its last posts were never made. */
export const dismissPaused = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  change(backend, actor, async ({ tx }) => {
    if ((await tx.get('game', id))?.state.table.phase === 'over')
      personalIndex('paused', actor.guildId, actor.id).remove(tx, id);
  });
