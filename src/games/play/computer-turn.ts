import { type View, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { clearOwed } from '../../store/owed.js';
import type { Game } from '../../store/records.js';
import type { Backend } from '../backend.js';
import { change } from '../change.js';
import { computerToAct, editGame } from './edit.js';
import { settleOffer } from './offers.js';
import { applyAction } from './turns.js';

/** The computer, as the games see it: it is told one view and nothing else. */
export interface Mind {
  choose(view: View, level: number): Promise<Action>;
  acceptsDraw(view: View): Promise<boolean>;
}

/** The game, if it waits on the computer. If it does not, nothing is owed. */
const awaitingComputer = (backend: Backend, gameId: string): Promise<Game | null> =>
  change(backend, null, async ({ tx }) => {
    const game = await tx.get('game', gameId);
    if (game && computerToAct(game)) return game;
    clearOwed(tx, 'computer', gameId);
    return null;
  });

/**
 * Takes one action, or answers one offer. Saving the game owes the next, if there is one.
 * A thought counts only in the position that it was for.
 */
export async function playComputer(backend: Backend, gameId: string, mind: Mind): Promise<void> {
  const game = await awaitingComputer(backend, gameId);
  const color = game && computerToAct(game);
  if (!game || !color) return;
  const view = viewFor(game.state, color);
  const offer = game.offers.find(({ open }) => open);
  if (offer) {
    const accepted = offer.kind === 'takeback' || (await mind.acceptsDraw(view));
    await editGame(backend, gameId, async (edit) => {
      const stands =
        edit.game.version === game.version &&
        edit.game.offers.some(({ open, kind }) => open && kind === offer.kind);
      if (stands) await settleOffer(edit, color, offer.kind, accepted);
    });
  } else {
    const action = await mind.choose(view, game.seats[color].level ?? 1);
    await editGame(backend, gameId, async (edit) => {
      // An offer made during the thought is answered first, or the move would sweep it away.
      if (edit.game.version === game.version && !edit.game.offers.some(({ open }) => open))
        await applyAction(edit, color, action);
    });
  }
}
