import type { Outcome } from '../../engine/state/events.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../backend.js';
import { mayAbort } from '../clocks/deadlines.js';
import { EnglishRefusal } from '../refusal.js';
import { editAsPlayer, editGame, type GameEdit, GONE, requireGame } from './edit.js';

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
    if (edit.game.origin)
      throw new EnglishRefusal('a tournament game cannot be aborted; `/resign` gives it up');
    if (!mayAbort(edit.game, edit.game.state.table))
      throw new EnglishRefusal(
        'you have both moved, so it is too late to abort; `/resign` or `/draw` instead',
      );
    return giveUp(edit, color, true);
  });

export const CLOSED: Outcome = { winner: null, ending: 'closed' };
export const ALREADY_OVER = 'that game is already over; `/admin rule` can change its result';

/** Ends a game with no result. The caller must have checked that the actor manages the server. */
export async function closeGame(backend: Backend, manager: Actor, id: string): Promise<void> {
  const closed = await editGame(backend, id, (edit) => {
    requireGame(edit.game, manager);
    if (edit.isOver) throw new EnglishRefusal(ALREADY_OVER);
    return edit.end(CLOSED, COLORS);
  });
  if (closed === null) throw new EnglishRefusal(GONE);
}
