import { layOut } from '../engine/rules/layout.js';
import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import { variantOf } from '../engine/variants/index.js';
import { searchForMate } from './alpha-beta/choice.js';
import { chooseFormation } from './dice/army.js';
import { actionOf, chooseDiscard, chooseWithDice, searchDiceMove } from './dice/turn.js';
import { type Budget, LEVELS, type Verdict } from './levels.js';
import { timeOn } from './timer.js';

export interface Thinking {
  /** From 1 to 5. */
  level: number;
  random?: () => number;
  /** Multiplies the think time. */
  timeScale?: number;
  /** The clock, in milliseconds: `performance.now()` unless given. */
  now?: () => number;
}

function budgetOf({ level: number, random = Math.random, timeScale = 1, now }: Thinking): Budget {
  const level = LEVELS[number - 1] ?? LEVELS[0];
  return { level, random, now, deadline: timeOn({ now }) + level.time * timeScale };
}

const searchMove = (view: View, budget: Budget): Verdict =>
  variantOf(view.variant).check
    ? searchForMate(layOut(view).position, view.seen, budget)
    : searchDiceMove(view, budget);

/** The viewer's next action. The game must be waiting on them. */
export const chooseAction = (view: View, thinking: Thinking): Action =>
  actionWithin(view, budgetOf(thinking));

export function actionWithin(view: View, budget: Budget): Action {
  if (view.viewer === 'spectator') throw new Error('A spectator has no action');
  if (view.phase === 'setup') return { type: 'setup', formation: chooseFormation(view, view.viewer, budget) };
  if (view.phase === 'order') return { type: 'order', first: true };
  if (view.discardsDue > 0) return chooseDiscard(view, budget);
  if (!variantOf(view.variant).check) return chooseWithDice(view, budget);
  return actionOf(view, searchMove(view, budget).move);
}

/** It takes a draw when it is clearly behind, or level in a long game. */
export function acceptsDraw(view: View, thinking: Omit<Thinking, 'level'> = {}): boolean {
  if (view.phase !== 'play') return false;
  const { score } = searchMove(view, budgetOf({ ...thinking, level: 4 }));
  const lead = view.turn === view.viewer ? score : -score;
  return lead < -200 || (lead < 40 && view.moveNumber > 40);
}
