import { setImmediate as breathe } from 'node:timers/promises';
import { historyOf, type LoggedAction } from '../engine/record/history.js';
import { act } from '../engine/rules/act.js';
import type { GameState } from '../engine/state/table.js';

/** A few milliseconds of work. */
const SLICE = 20;

/** The state that the start of a game's log leads to. It replays in slices, as answers share this thread. */
export async function rewind(present: GameState, kept: readonly LoggedAction[]): Promise<GameState> {
  let { state } = historyOf(present, []).start;
  for (const [index, { color, action }] of kept.entries()) {
    if (index % SLICE === SLICE - 1) await breathe();
    const step = act(state, color, action);
    if (!step.ok) throw new Error("A game's log does not replay");
    state = step.value.state;
  }
  return state;
}
