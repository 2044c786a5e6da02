import type { Dice } from '../dice/stream.js';
import type { Action } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import type { ActionRefusal, TurnRefusal } from '../state/refusals.js';
import type { GameState, Table } from '../state/table.js';
import { accept, type Color, type Result, refuse } from '../vocabulary.js';
import { Draft } from './draft.js';
import { makeMove } from './make-move.js';
import { mayPass, writtenMove } from './moves.js';
import { discardCard, playCard, useField } from './play-card.js';
import { chooseOrder, setUp } from './start.js';
import { finishTurn, standStill } from './turn.js';

export interface Step {
  state: GameState;
  events: GameEvent[];
  /** The action in its one written form. */
  action: Action;
}

/** Why this player cannot take any action of this type now, or null. */
export function obstacleTo(table: Table, color: Color, type: Action['type']): TurnRefusal | null {
  const waited = table.waitingOn.includes(color);
  if (table.phase === 'over') return { code: 'game-over' };
  if (table.phase === 'setup') {
    if (!waited) return { code: 'awaiting-army' };
    return type === 'setup' ? null : { code: 'set-up-first' };
  }
  if (type === 'setup') return { code: 'armies-placed' };
  if (table.phase === 'order') {
    if (!waited) return { code: 'awaiting-order' };
    return type === 'order' ? null : { code: 'choose-order-first' };
  }
  if (type === 'order') return { code: 'already-begun' };
  if (!waited) return { code: 'not-your-turn' };
  const due = table.discardsDue;
  return due > 0 && type !== 'discard' ? { code: 'discard-first', count: due } : null;
}

function apply(draft: Draft, action: Action): Result<Action, ActionRefusal> {
  switch (action.type) {
    case 'setup':
      return setUp(draft, action.formation);
    case 'order':
      chooseOrder(draft, action.first);
      return accept(action);
    case 'card':
      return playCard(draft, action);
    case 'use':
      return useField(draft, action);
    case 'discard':
      return discardCard(draft, action.card);
    case 'move': {
      const move = writtenMove(draft.table, action.move);
      if (!move.ok) return refuse({ code: 'illegal-move', why: move.reason });
      makeMove(draft, move.value);
      return accept({ type: 'move', move: move.value.san });
    }
    case 'pass':
      if (!mayPass(draft.table)) return refuse({ code: 'cannot-pass' });
      draft.events.push({ type: 'pass', color: draft.color });
      draft.table.lastMove = null;
      standStill(draft);
      finishTurn(draft, false);
      return accept(action);
  }
}

/** The state after an action, or why it is refused. Chance comes from the game's seed unless `dice` is given. */
export function act(
  state: GameState,
  color: Color,
  action: Action,
  dice?: Dice,
): Result<Step, ActionRefusal> {
  const obstacle = obstacleTo(state.table, color, action.type);
  if (obstacle) return refuse(obstacle);
  const draft = new Draft(state, color, dice);
  const applied = apply(draft, action);
  return applied.ok ? accept({ state: draft.state, events: draft.events, action: applied.value }) : applied;
}
