import type { Dice } from '../../engine/dice/stream.js';
import type { Arrow } from '../../engine/marks.js';
import { act } from '../../engine/rules/act.js';
import { loadedDice, UNSEEDED_DICE } from '../../engine/rules/foresee.js';
import { writtenMove } from '../../engine/rules/moves.js';
import { imagine, UNKNOWN_CARD, type View, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { Table } from '../../engine/state/table.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { RuleRefusal } from '../../games/refusal.js';
import type { Plan } from './count.js';

// A proposal is tried on what its side can see, so proposing tells nobody what a card will draw or the dice will do.

export interface Tried {
  /** Each in its one written form, so that two people's same turn is one proposal. */
  actions: Action[];
  /** With only the cards that are known. */
  view: View;
  isWholeTurn: boolean;
}

/** A battle and a roll-off roll again after a tie, so they need dice that can differ. */
function diceFor(table: Table, action: Action): Dice | undefined {
  if (table.phase !== 'play') return undefined;
  const move = action.type === 'move' ? writtenMove(table, action.move) : null;
  return move?.ok && move.value.battle ? loadedDice(table, move.value, false) : UNSEEDED_DICE;
}

export function tryActions(from: View, color: Color, wanted: readonly Action[]): Tried {
  let state = imagine(from);
  const actions = wanted.map((action) => {
    const step = act(state, color, action, diceFor(state.table, action));
    if (!step.ok) throw new RuleRefusal(step.reason);
    state = step.value.state;
    return step.value.action;
  });
  const view = viewFor(state, color);
  return {
    actions,
    view: { ...view, hand: view.hand.filter(({ id }) => id !== UNKNOWN_CARD), stolen: from.stolen },
    isWholeTurn: view.phase === 'over' || actions.some(({ type }) => type !== 'card' && type !== 'discard'),
  };
}

/** The game after the cards that a voter has chosen so far, for choosing the rest of their turn. */
export const drafted = (look: Look): Look =>
  look.voter?.draft.length
    ? { ...look, view: tryActions(look.voter.view, look.voter.color, look.voter.draft).view }
    : look;

/** Where a proposal's move goes, after its cards. Null if it has none. */
export function arrowOf(view: View, color: Color, plan: Plan): Pick<Arrow, 'from' | 'to'> | null {
  const last = plan === 'resign' ? undefined : plan.at(-1);
  if (plan === 'resign' || last?.type !== 'move') return null;
  const before = plan.length > 1 ? tryActions(view, color, plan.slice(0, -1)).view : view;
  const move = writtenMove(before, last.move);
  return move.ok ? { from: move.value.from, to: move.value.to } : null;
}
