import type { Choice } from '../../engine/review.js';
import { act } from '../../engine/rules/act.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import { writtenMove } from '../../engine/rules/moves.js';
import { imagine, type View, viewFor } from '../../engine/rules/view.js';
import type { Action, MoveOffer } from '../../engine/state/action.js';
import type { GameState, Table } from '../../engine/state/table.js';

export const isDecision = ({ type }: Action): boolean => ['move', 'card', 'use', 'pass'].includes(type);

export function offerFor(table: Table, action: Action | undefined): MoveOffer | null {
  const move = action?.type === 'move' ? writtenMove(table, action.move) : null;
  return move?.ok ? move.value : null;
}

/** The imagined game after a card that is known to be playable. */
function afterCard(state: GameState, action: Action): GameState {
  const step = act(state, state.table.turn, action);
  if (!step.ok) throw new Error(`A reviewed card is refused: ${step.reason.code}`);
  return step.value.state;
}

function choiceOf(view: View, action: Action): Choice {
  if (action.type === 'card' || action.type === 'use') {
    const { type, card } = action;
    const targets = cardOffers(view)
      .find((offer) => offer.type === type && offer.card === card)
      ?.plays.find((play) => play.every(({ key }, place) => key === action.targets[place]));
    return { action, type, card, targets: targets ?? [] };
  }
  const offer = offerFor(view, action);
  if (!offer) return { action, type: 'pass' };
  const { code, travels, splits, chance, ...move } = offer;
  return { action, type: 'move', move };
}

/** The choices that the viewer makes in a line, up to the end of the turn, and the table that the last is made on. */
export function turnOf(view: View, [action, ...rest]: Action[]): { choices: Choice[]; table: Table } {
  const choices = action ? [choiceOf(view, action)] : [];
  if (action?.type !== 'card' || rest.length === 0) return { choices, table: view };
  const later = turnOf(viewFor(afterCard(imagine(view), action), view.turn), rest);
  return { choices: [...choices, ...later.choices], table: later.table };
}
