import { type View, viewFor } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import { clearOwed } from '../store/owed.js';
import type { Backend } from './backend.js';
import { change } from './change.js';
import { computerToAct, editGame } from './edit.js';
import { settleOffer } from './offers.js';
import { applyAction } from './turns.js';

/** The computer, as the games see it: it is told one view and nothing else. */
export interface Mind {
  choose(view: View, level: number): Promise<Action>;
  acceptsDraw(view: View): Promise<boolean>;
}

/** Plays until the game no longer waits on the computer. A thought counts only in the position that it was for. */
export async function playComputer(backend: Backend, gameId: string, mind: Mind): Promise<void> {
  for (;;) {
    const game = await change(backend, null, async ({ tx }) => {
      const current = await tx.get('game', gameId);
      if (!current || !computerToAct(current)) clearOwed(tx, 'computer', gameId);
      return current;
    });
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
}
