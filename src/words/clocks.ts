import { say } from './say.js';

const HOUR = 3600;

/** Time on a clock: "14:05" under an hour. A `bank` has it as one word, for a post. */
export function timeLeftWords(time: number, form: 'page-clock' | 'bank'): string {
  const seconds = Math.max(0, Math.ceil(time / 1000));
  const [days = 0, hours = 0, minutes = 0] = [
    seconds / (24 * HOUR),
    (seconds / HOUR) % 24,
    (seconds / 60) % 60,
  ].map(Math.floor);
  if (days) return say(`${form}-days`, { days, hours });
  return hours
    ? say(`${form}-hours`, { hours, minutes })
    : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
