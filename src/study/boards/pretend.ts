import { type Deed, deedOf } from '../../engine/record/deeds.js';
import { discardUnknown, pretend } from '../../engine/rules/pretend.js';
import { imagine, UNKNOWN_CARD, type View, viewFor } from '../../engine/rules/view.js';
import type { ActionRefusal } from '../../engine/state/refusals.js';
import { accept, type Result } from '../../engine/vocabulary.js';
import type { PremoveStep } from '../../games/premove-list.js';
import type { Attempt, Start } from '../../store/boards/study-schema.js';

// A private board plays by the real rules, on a state that is made from a view. What the view hides is blank.

export { type Ending, endingsOf } from '../../engine/rules/pretend.js';
export type { Attempt, Start };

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
    const step = pretend(state, attempt.color, attempt.action, attempt.ending);
    if (!step.ok) return step;
    before.push(viewFor(state, viewer));
    deeds.push(deedOf(state.table, attempt.color, step.value.events));
    state = step.value.state;
  }
  const mover = viewFor(state, state.table.waitingOn[0] ?? state.table.turn);
  const hand = mover.hand.filter(({ id }) => id !== UNKNOWN_CARD);
  return accept({ view: viewFor(state, viewer), mover: { ...mover, hand }, before, deeds });
}

/** The moves that a line begins with. A card ends them, as a premove has none. */
export function movesOf(line: readonly Attempt[]): PremoveStep[] {
  const end = line.findIndex(({ action }) => action.type !== 'move');
  return line
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ action, ending }) => (action.type === 'move' ? { move: action.move, ending } : []));
}
