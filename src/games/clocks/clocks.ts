import type { Clock } from '../../store/play/terms-schema.js';
import { DAY, HOUR, MINUTE, SECOND } from '../time.js';

export type { Clock };

export const eachMove = (moveTime: number | null): Clock => ({ moveTime, bank: null });

const banked = (moveTime: number, increment: number, cap: number | null): Clock => ({
  moveTime,
  bank: { increment, cap },
});

/** By the value of the `clock` option. */
export const CLOCKS: Record<string, Clock> = {
  '15m+10s': banked(15 * MINUTE, 10 * SECOND, null),
  '30m+30s': banked(30 * MINUTE, 30 * SECOND, null),
  '1h': eachMove(HOUR),
  '4h': eachMove(4 * HOUR),
  '12h': eachMove(12 * HOUR),
  '1d': eachMove(DAY),
  '2d': eachMove(2 * DAY),
  '3d': eachMove(3 * DAY),
  '5d': eachMove(5 * DAY),
  '7d': eachMove(7 * DAY),
  '14d': eachMove(14 * DAY),
  '3d+12h': banked(3 * DAY, 12 * HOUR, 7 * DAY),
  '7d+1d': banked(7 * DAY, DAY, 14 * DAY),
  none: eachMove(null),
};

/** The clock alone, of terms or anything else that has one. */
export const clockOf = ({ moveTime, bank }: Clock): Clock => ({ moveTime, bank });

/** The clock that was asked for, or else the usual one. The two are never mixed. */
export const clockOr = ({ moveTime, bank = null }: Partial<Clock>, usual: Clock): Clock =>
  moveTime === undefined ? clockOf(usual) : { moveTime, bank };

/** Whether the game is played at one sitting, with both players there. */
export const isLiveClock = ({ moveTime, bank }: Clock): boolean => Boolean(bank) && (moveTime ?? DAY) < DAY;
