import { canEverWin } from '../engine/rules/turn.js';
import type { Outcome } from '../engine/state/events.js';
import type { Table } from '../engine/state/table.js';
import { COLORS, type Color, opposite } from '../engine/vocabulary.js';
import type { Game, Seat } from '../store/records.js';
import { DAY } from './time.js';

/** A game with no clock is closed after this long with no move, and warned a week before. */
const SILENCE_LIMIT = 60 * DAY;

export const isAbortable = ({ turns, phase }: Table): boolean =>
  phase !== 'over' && (turns.white === 0 || turns.black === 0);

/** Gives each person whom the game waits on their full time, which begins when any vacation ends. */
export function restartClocks(game: Game, now: number): void {
  for (const color of COLORS) {
    const seat = game.seats[color];
    const runs = game.state.table.waitingOn.includes(color) && seat.level === null;
    seat.deadline = runs ? Math.max(now, seat.awayUntil) + (game.terms.moveTime ?? SILENCE_LIMIT) : null;
    seat.reminded = false;
  }
  if (game.pause) game.pause.since = now;
}

/** A seat's deadline if the game's pause, if any, ended now. Time that a vacation covered is not given twice. */
export const deadlineAsOf = (
  { pause }: Pick<Game, 'pause'>,
  { deadline, awayUntil }: Omit<Seat, 'premoves'>,
  now: number,
): number | null =>
  deadline !== null && pause ? deadline + Math.max(0, now - Math.max(pause.since, awayUntil)) : deadline;

export function reminderTime({ terms: { moveTime } }: Game, { deadline, reminded }: Seat): number | null {
  if (deadline === null || reminded) return null;
  return deadline - (moveTime === null ? 7 * DAY : Math.min(DAY, moveTime / 4));
}

/** When a reminder or a deadline next falls due. */
export function nextDue(game: Game): number | null {
  const times = COLORS.flatMap(
    (color) => reminderTime(game, game.seats[color]) ?? game.seats[color].deadline ?? [],
  );
  return game.pause || times.length === 0 ? null : Math.min(...times);
}

export const lateColor = (game: Game, now: number): Color | undefined =>
  game.pause
    ? undefined
    : COLORS.find((color) => (game.seats[color].deadline ?? Number.POSITIVE_INFINITY) <= now);

export function outcomeWhenLate({ state: { table }, terms }: Game, late: Color): Outcome {
  if (isAbortable(table)) return { winner: null, ending: 'aborted' };
  if (terms.moveTime === null) return { winner: null, ending: 'abandoned' };
  return { winner: canEverWin(table, opposite(late)) ? opposite(late) : null, ending: 'timeout' };
}
