import type { Moment } from '../store/clocks/clock.js';

export type { Moment };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Knook time stands still in an outage and the calendar does not, so the calendar is looked at this often. */
const LOOK_EVERY = HOUR / 4;

/** The Knook time at which to look again for something that is due by the calendar. */
export const nextLook = ({ now, wall }: Moment, wallDue: number): number =>
  now + Math.min(LOOK_EVERY, wallDue - wall);
