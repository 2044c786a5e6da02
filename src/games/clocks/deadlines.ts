import { canEverWin } from '../../engine/rules/turn.js';
import type { Outcome } from '../../engine/state/events.js';
import type { Table } from '../../engine/state/table.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Game, Seat, Terms, User } from '../../store/records.js';
import { DAY, MINUTE } from '../time.js';
import { isLiveClock } from './clocks.js';

// The rule: a clock runs only while its player has been shown the position and can answer. So a game's clocks
// stand while a post that they must see is owed, and while the game is paused. `standingSince` says whether
// they do, and whatever lifts either cause first calls `giveTimeBack`.

/** A game with no clock is closed after this long with no move, and warned a week before. */
const SILENCE_LIMIT = 60 * DAY;
/** With a live clock, a player is warned when this much is left. */
export const LIVE_NOTICE = 2 * MINUTE;

export const isBarelyBegun = ({ turns, phase }: Table): boolean =>
  phase !== 'over' && (turns.white === 0 || turns.black === 0);

/** A tournament needs a result of every game, so there is no aborting one. */
export const mayAbort = ({ origin }: Pick<Game, 'origin'>, table: Table): boolean =>
  !origin && isBarelyBegun(table);

/** A vacation stops only clocks of a day or more. */
export const stopsForVacation = ({ moveTime }: Terms): boolean => (moveTime ?? SILENCE_LIMIT) >= DAY;

export const awayUntilIn = (terms: Terms, { vacation }: User): number =>
  stopsForVacation(terms) ? vacation.until : 0;

type Stops = Pick<Game, 'pause' | 'unshownSince'>;

/** When the game's clocks stopped, or null if they run. */
export function standingSince({ pause, unshownSince }: Stops): number | null {
  return pause ? Math.min(pause.since, unshownSince ?? pause.since) : (unshownSince ?? null);
}

/** A seat's deadline if the clocks ran from now on. Time that a vacation covered is not given twice. */
export function deadlineAsOf(
  game: Stops,
  { deadline, awayUntil }: Pick<Seat, 'deadline' | 'awayUntil'>,
  now: number,
): number | null {
  const since = standingSince(game);
  return deadline === null || since === null
    ? deadline
    : deadline + Math.max(0, now - Math.max(since, awayUntil));
}

/** Moves the deadlines on by the time for which the clocks have stood so far. */
export function giveTimeBack(game: Game, now: number): void {
  for (const seat of Object.values(game.seats)) seat.deadline = deadlineAsOf(game, seat, now);
  if (game.pause) game.pause.since = now;
  if (game.unshownSince !== undefined) game.unshownSince = now;
}

/** Stops the clocks until every post that the game owes is made. The caller must owe one. */
export function standUntilPosted(game: Game, now: number): void {
  if (COLORS.some((color) => game.seats[color].deadline !== null)) game.unshownSince ??= now;
}

/** How long a seat has when the game begins to wait on it. */
const timeAllowed = ({ terms }: Game, { banked }: Seat): number => banked ?? terms.moveTime ?? SILENCE_LIMIT;

/** Gives each person whom the game waits on their full time or their bank, from the next post or the end of their vacation. */
export function restartClocks(game: Game, now: number): void {
  for (const color of COLORS) {
    const seat = game.seats[color];
    const runs = game.state.table.waitingOn.includes(color) && seat.level === null;
    seat.deadline = runs ? Math.max(now, seat.awayUntil) + timeAllowed(game, seat) : null;
    // A live bank hovers around its warning, which is given again only once it has recovered.
    seat.reminded &&= isLiveClock(game.terms) && timeAllowed(game, seat) < 2 * LIVE_NOTICE;
    seat.returning = seat.awayUntil > now || undefined;
  }
  if (game.pause) game.pause.since = now;
  game.unshownSince = undefined;
  game.overdue = undefined;
  standUntilPosted(game, now);
}

/** How long before a deadline its reminder comes. */
function noticeOf(game: Game, seat: Seat): number {
  if (game.terms.moveTime === null) return 7 * DAY;
  return isLiveClock(game.terms) ? LIVE_NOTICE : Math.min(DAY, timeAllowed(game, seat) / 4);
}

/** Someone who comes back from a vacation with little time is reminded when half of it is gone. */
export function reminderTime(game: Game, seat: Seat): number | null {
  const { deadline, reminded, awayUntil } = seat;
  if (deadline === null || reminded) return null;
  return Math.max(deadline - noticeOf(game, seat), (awayUntil + deadline) / 2);
}

/** When to tell someone whom the game waits on that their vacation is over. */
export const returnTime = ({ terms }: Game, { deadline, returning, awayUntil }: Seat): number | null =>
  returning && deadline !== null && terms.moveTime !== null ? awayUntil : null;

/** When the game next needs attention that no player or post will bring about. */
export function nextDue(game: Game): number | null {
  if (standingSince(game) !== null || game.overdue) return null;
  const times = Object.values(game.seats).flatMap((seat) =>
    seat.deadline === null
      ? []
      : [seat.deadline, reminderTime(game, seat), returnTime(game, seat), game.probeAt],
  );
  return times.length === 0 ? null : Math.min(...times.flatMap((time) => time ?? []));
}

export const lateColor = (game: Game, now: number): Color | undefined =>
  standingSince(game) === null
    ? COLORS.find((color) => (game.seats[color].deadline ?? Number.POSITIVE_INFINITY) <= now)
    : undefined;

/** For a thread found out of reach at a deadline. It was last in reach at the reminder, so the time since is given back. */
export function reprieve(game: Game, now: number): void {
  for (const seat of Object.values(game.seats)) {
    if (seat.deadline === null || seat.deadline > now) continue;
    // A live turn may have had no warning of its own, but then it began with little.
    const lost = isLiveClock(game.terms)
      ? Math.min(timeAllowed(game, seat), 2 * LIVE_NOTICE)
      : noticeOf(game, seat);
    seat.deadline = Math.max(now, seat.awayUntil) + lost;
    seat.reminded = false;
  }
  game.overdue = undefined;
}

/** For a game that a restore has put back. Whoever must play again gets at least the time that a reminder leaves. */
export function allowForReplay(game: Game, now: number): void {
  giveTimeBack(game, now);
  for (const seat of Object.values(game.seats)) {
    const least = Math.max(now, seat.awayUntil) + noticeOf(game, seat);
    if (seat.deadline === null || seat.deadline >= least) continue;
    seat.deadline = least;
    seat.reminded = true;
  }
  game.overdue = undefined;
}

export function outcomeWhenLate(game: Game, late: Color, now: number): Outcome {
  const { state, terms, seats } = game;
  const { table } = state;
  if (mayAbort(game, table)) return { winner: null, ending: 'aborted' };
  if (table.turns[late] === 0) {
    // While armies are set up, both clocks run.
    const isLateToo = (seats[opposite(late)].deadline ?? Number.POSITIVE_INFINITY) <= now;
    return { winner: isLateToo ? null : opposite(late), ending: 'no-show' };
  }
  if (terms.moveTime === null) return { winner: null, ending: 'abandoned' };
  return { winner: canEverWin(table, opposite(late)) ? opposite(late) : null, ending: 'timeout' };
}
