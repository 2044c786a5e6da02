import { type Phrase, phrase } from './phrase.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "3 days", from milliseconds. */
export function durationNoun(time: number): Phrase {
  if (time < MINUTE) return phrase('time-seconds', { count: time / SECOND });
  if (time < HOUR) return phrase('time-minutes', { count: time / MINUTE });
  return time < DAY
    ? phrase('time-hours', { count: time / HOUR })
    : phrase('time-days', { count: time / DAY });
}

/** "3 days a move", or "15 minutes + 10 seconds a move" */
export function clockPhrase({
  moveTime,
  bank,
}: {
  moveTime: number | null;
  bank: { increment: number; cap: number | null } | null;
}): Phrase {
  if (moveTime === null) return phrase('time-no-clock');
  const time = durationNoun(moveTime);
  if (!bank) return phrase('time-a-move', { time });
  const increment = durationNoun(bank.increment);
  return bank.cap === null
    ? phrase('time-bank', { time, increment })
    : phrase('time-bank-capped', { time, increment, cap: durationNoun(bank.cap) });
}
