import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Game, LogEntry, Seat } from '../../store/records.js';
import { deadlineAsOf } from './deadlines.js';

// Only turns draw on a bank. The set-up and the choice of who starts each have as long as a full one.

type Timed = Pick<Game, 'terms' | 'pause' | 'unshownSince'>;

/** What a person has in their bank now. Null with no bank, and for the computer. */
export function bankLeft(game: Timed, seat: Omit<Seat, 'premoves'>, now: number): number | null {
  if (!game.terms.bank || seat.level !== null) return null;
  const deadline = deadlineAsOf(game, seat, now);
  if (deadline === null) return seat.banked ?? game.terms.moveTime;
  return Math.max(0, deadline - Math.max(now, seat.awayUntil));
}

/** Charges a turn that ends now, and adds the increment. Time that a manager gave above the cap is kept. */
export function settleTurn(game: Game, color: Color, now: number): number | undefined {
  const seat = game.seats[color];
  const { bank } = game.terms;
  const left = bankLeft(game, seat, now);
  if (!bank || left === null) return undefined;
  seat.banked = Math.max(left, Math.min(left + bank.increment, bank.cap ?? Number.POSITIVE_INFINITY));
  return seat.banked;
}

/** Puts the banks back to where the kept turns left them. Time that a manager has given since is kept. */
export function rewindBanks(game: Game, kept: readonly LogEntry[], now: number): void {
  const { bank, moveTime } = game.terms;
  for (const color of COLORS) {
    const left = bankLeft(game, game.seats[color], now);
    if (!bank || left === null) continue;
    const then = kept.findLast((entry) => entry.color === color)?.banked ?? moveTime ?? 0;
    game.seats[color].banked = Math.max(then, left - bank.increment);
  }
}

/** For a reopened game. Each has what they had when their last turn began, or enough to play on with. */
export function refillBanks({ terms: { bank, moveTime }, seats }: Game): void {
  for (const seat of Object.values(seats))
    if (bank && seat.banked !== undefined) seat.banked = Math.max(seat.banked, (moveTime ?? 0) / 4);
}
