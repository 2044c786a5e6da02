import { type Phrase, phrase } from './phrase.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "3 days", from milliseconds. */
export function durationNoun(time: number): Phrase {
  if (time < HOUR) return phrase('time-minutes', { count: time / MINUTE });
  return time < DAY
    ? phrase('time-hours', { count: time / HOUR })
    : phrase('time-days', { count: time / DAY });
}

/** "3 days a move" */
export const clockPhrase = (moveTime: number | null): Phrase =>
  moveTime === null ? phrase('time-no-clock') : phrase('time-a-move', { time: durationNoun(moveTime) });
