import { chooseAction } from '../../src/computer/choose.js';
import { seededRandom } from '../../src/computer/levels.js';
import { act, type Step } from '../../src/engine/rules/act.js';
import { type GameOpening, startGame } from '../../src/engine/rules/start.js';
import { TURN_LIMIT } from '../../src/engine/rules/turn.js';
import { type View, viewFor } from '../../src/engine/rules/view.js';
import type { Action } from '../../src/engine/state/action.js';
import type { GameEvent } from '../../src/engine/state/events.js';
import { type GameState, turnsPlayed } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import type { ByColor, Color } from '../../src/engine/vocabulary.js';
import { must } from '../../test/support/board.js';
import { randomAction } from '../../test/support/random-play.js';

export type Player = (view: View, random: () => number, log: Action[]) => Action | Promise<Action>;

export const computer =
  (level: number, timeScale: number): Player =>
  (view, random) =>
    chooseAction(view, { level, random, timeScale });

/** Plays one game. Without dice, one random move each keeps the games apart. */
export async function playGame(
  variantId: string,
  players: ByColor<Player>,
  seed: number,
  watch?: (color: Color, action: Action, after: GameState, before: GameState, events: GameEvent[]) => void,
  {
    turnLimit = TURN_LIMIT,
    ...opening
  }: Pick<GameOpening, 'house' | 'ownDecks'> & { turnLimit?: number } = {},
): Promise<GameState> {
  const variant = variantOf(variantId);
  const random = seededRandom(seed);
  const log: Action[] = [];
  let state: GameState = must(startGame({ variant, seed: String(seed), ...opening })).state;
  for (let [color] = state.table.waitingOn; color; [color] = state.table.waitingOn) {
    if (turnsPlayed(state.table) >= turnLimit) break;
    const player = !variant.battles && turnsPlayed(state.table) < 2 ? randomAction : players[color];
    const action = await player(viewFor(state, color), random, log);
    const step: Step = must(act(state, color, action));
    log.push(action);
    watch?.(color, action, step.state, state, step.events);
    state = step.state;
  }
  return state;
}

export function scoreFor({ table }: GameState, color: Color): number {
  const winner = table.outcome?.winner;
  return winner ? Number(winner === color) : 0.5;
}

export const mean = (values: number[]): number =>
  values.reduce((total, value) => total + value, 0) / values.length;

/** A score with its 95% Wilson interval. Draws only narrow the true interval, so this errs wide. */
export function withInterval(scores: number[]): string {
  const score = mean(scores);
  const pull = 1.96 ** 2 / scores.length;
  const spread = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4);
  const [low, high] = [-spread, spread].map((side) =>
    ((100 * (score + pull / 2 + side)) / (1 + pull)).toFixed(0),
  );
  return `${(100 * score).toFixed(1)}% (${low}–${high})`.replace('(-0', '(0');
}
