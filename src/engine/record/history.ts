import { act, type Step } from '../rules/act.js';
import { openingOf, startGame } from '../rules/start.js';
import type { Action } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import type { GameState } from '../state/table.js';
import type { Color, Result } from '../vocabulary.js';

export interface LoggedAction {
  color: Color;
  action: Action;
  /** The mover's time bank after a turn, in milliseconds. */
  banked?: number;
}

export type PlayedStep = Step & { color: Color; before: GameState };

export interface History {
  start: { state: GameState; events: GameEvent[] };
  steps: PlayedStep[];
}

export class BrokenLog extends Error {
  constructor() {
    super("A game's log does not replay");
  }
}

function replayed<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new BrokenLog();
  return result.value;
}

/** Plays a stretch of a log from the state that it follows. */
export function stepsFrom(from: GameState, log: readonly LoggedAction[]): PlayedStep[] {
  let state = from;
  return log.map(({ color, action }) => {
    const step = { ...replayed(act(state, color, action)), color, before: state };
    state = step.state;
    return step;
  });
}

/** Plays a game's log again from its opening. */
export function historyOf(game: GameState, log: readonly LoggedAction[]): History {
  const start = replayed(startGame(openingOf(game)));
  return { start, steps: stepsFrom(start.state, log) };
}
