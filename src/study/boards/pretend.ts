import { winChance } from '../../engine/dice/odds.js';
import { bonusOf } from '../../engine/dice/roll.js';
import { type Deed, deedOf } from '../../engine/record/deeds.js';
import { act } from '../../engine/rules/act.js';
import { loadedDice, UNSEEDED_DICE } from '../../engine/rules/foresee.js';
import { matchUp } from '../../engine/rules/match-up.js';
import { sidesOf, writtenMove } from '../../engine/rules/moves.js';
import { imagine, UNKNOWN_CARD, type View, viewFor } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import type { ActionRefusal } from '../../engine/state/refusals.js';
import type { GameState, Table } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { accept, type Result } from '../../engine/vocabulary.js';
import type { Attempt, Start } from '../../store/boards/study-schema.js';

// A private board plays by the real rules, on a state that is made from a view. What the view hides is blank.

export type { Attempt, Start };
export type Ending = NonNullable<Attempt['ending']>;

/** How this move's battle can end. None if it has no battle. A card may yet turn a `win` into a hold. */
export function endingsOf(table: Table, move: MoveOffer): Ending[] {
  const sides = move.battle ? sidesOf(table, move.code) : null;
  if (!sides) return [];
  const { attacker, defender } = matchUp(table, sides.attacker, sides.defender);
  const canWin = winChance(attacker.dice, defender.dice, bonusOf(attacker) - bonusOf(defender)) > 0;
  return canWin ? ['win', 'hold'] : ['hold'];
}

function discardUnknown(from: GameState): GameState {
  const { turn, discardsDue } = from.table;
  const step = discardsDue > 0 ? act(from, turn, { type: 'discard', card: UNKNOWN_CARD }) : null;
  return step?.ok ? discardUnknown(step.value.state) : from;
}

function diceFor(table: Table, { action, ending = 'win' }: Attempt) {
  // A roll-off needs dice that can differ.
  if (table.phase !== 'play') return undefined;
  const move = action.type === 'move' ? writtenMove(table, action.move) : null;
  if (!move?.ok || !move.value.battle) return UNSEEDED_DICE;
  return loadedDice(table, move.value, ending === 'win' && endingsOf(table, move.value).includes('win'));
}

/** Where a line has led. */
export interface Played {
  /** As the start's viewer sees it. */
  view: View;
  /** As the side to act sees it, with only the cards that are known. */
  mover: View;
  /** The views before each attempt. */
  before: View[];
  /** One for each attempt. A battle's rolls are made up. */
  deeds: Deed[];
}

export function playLine(start: Start, line: readonly Attempt[]): Result<Played, ActionRefusal> {
  const { viewer } = start.view;
  let state = discardUnknown(imagine(start.view, start));
  const before: View[] = [];
  const deeds: Deed[] = [];
  for (const attempt of line) {
    const step = act(state, attempt.color, attempt.action, diceFor(state.table, attempt));
    if (!step.ok) return step;
    before.push(viewFor(state, viewer));
    deeds.push(deedOf(state.table, attempt.color, step.value.events));
    state = discardUnknown(step.value.state);
  }
  const mover = viewFor(state, state.table.waitingOn[0] ?? state.table.turn);
  const hand = mover.hand.filter(({ id }) => id !== UNKNOWN_CARD);
  return accept({ view: viewFor(state, viewer), mover: { ...mover, hand }, before, deeds });
}

export const mayPremove = ({ phase, viewer, turn, variant }: View): boolean =>
  phase === 'play' && viewer !== 'spectator' && viewer !== turn && !variantOf(variant).battles;
