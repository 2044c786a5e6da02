import { winChance } from '../dice/odds.js';
import { bonusOf } from '../dice/roll.js';
import type { Action, MoveOffer } from '../state/action.js';
import type { ActionRefusal } from '../state/refusals.js';
import type { GameState, Table } from '../state/table.js';
import { accept, type Color, type Result } from '../vocabulary.js';
import { act, type Step } from './act.js';
import { loadedDice, UNSEEDED_DICE } from './foresee.js';
import { matchUp } from './match-up.js';
import { sidesOf, writtenMove } from './moves.js';
import { UNKNOWN_CARD } from './view.js';

// Playing by the real rules on an imagined state, with each battle ending as it is told to.

export type Ending = 'win' | 'hold';

/** How this move's battle can end. None if it has no battle. A card may yet turn a `win` into a hold. */
export function endingsOf(table: Table, move: MoveOffer): Ending[] {
  const sides = move.battle ? sidesOf(table, move.code) : null;
  if (!sides) return [];
  const { attacker, defender } = matchUp(table, sides.attacker, sides.defender);
  const canWin = winChance(attacker.dice, defender.dice, bonusOf(attacker) - bonusOf(defender)) > 0;
  return canWin ? ['win', 'hold'] : ['hold'];
}

export function discardUnknown(from: GameState): GameState {
  const { turn, discardsDue } = from.table;
  const step = discardsDue > 0 ? act(from, turn, { type: 'discard', card: UNKNOWN_CARD }) : null;
  return step?.ok ? discardUnknown(step.value.state) : from;
}

function diceFor(table: Table, action: Action, ending: Ending) {
  // A roll-off needs dice that can differ.
  if (table.phase !== 'play') return undefined;
  const move = action.type === 'move' ? writtenMove(table, action.move) : null;
  if (!move?.ok || !move.value.battle) return UNSEEDED_DICE;
  return loadedDice(table, move.value, ending === 'win' && endingsOf(table, move.value).includes('win'));
}

export function pretend(
  state: GameState,
  color: Color,
  action: Action,
  ending: Ending = 'win',
): Result<Step, ActionRefusal> {
  const step = act(state, color, action, diceFor(state.table, action, ending));
  return step.ok ? accept({ ...step.value, state: discardUnknown(step.value.state) }) : step;
}
