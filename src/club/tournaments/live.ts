import { isLiveClock } from '../../games/clocks/clocks.js';
import { DAY } from '../../games/time.js';
import type { Field } from './fixtures.js';

// With a live clock, a tournament is one evening, at which all its players must be.

const WEEK = 7 * DAY;

export const isOneEvening = ({ terms }: Pick<Field, 'terms'>): boolean =>
  terms !== undefined && isLiveClock(terms);

/** The same day and hour of a later week, with at least a day's notice. */
export const nextEvening = (wallLast: number, wall: number): number =>
  wallLast + WEEK * Math.max(1, Math.ceil((wall + DAY - wallLast) / WEEK));
