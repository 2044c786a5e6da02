import type { Outcome } from '../../engine/state/events.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../backend.js';
import { mayAbort } from '../clocks/deadlines.js';
import { Refusal } from '../refusal.js';
import { editAsPlayer, editGame, type GameEdit, requireGame } from './edit.js';

export function giveUp(edit: GameEdit, color: Color, abort: boolean): Promise<void> {
  const { origin, state } = edit.game;
  const ending = origin && state.table.turns[color] === 0 ? 'forfeit' : 'resignation';
  return edit.end(abort ? { winner: null, ending: 'aborted' } : { winner: opposite(color), ending }, [
    opposite(color),
  ]);
}

export const resign = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, (edit, color) => giveUp(edit, color, false));

export const abort = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, (edit, color) => {
    if (edit.game.origin) throw new Refusal('game-abort-tournament');
    if (!mayAbort(edit.game, edit.game.state.table)) throw new Refusal('game-abort-too-late');
    return giveUp(edit, color, true);
  });

export const CLOSED: Outcome = { winner: null, ending: 'closed' };

/** Ends a game with no result. The caller must have checked that the actor manages the server. */
export async function closeGame(backend: Backend, manager: Actor, id: string): Promise<void> {
  const closed = await editGame(backend, id, (edit) => {
    requireGame(edit.game, manager);
    if (edit.isOver) throw new Refusal('ruling-already-over');
    return edit.end(CLOSED, COLORS);
  });
  if (closed === null) throw new Refusal('game-gone');
}
