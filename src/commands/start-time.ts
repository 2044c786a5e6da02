import { Refusal } from '../games/refusal.js';
import { DAY, HOUR } from '../games/time.js';

const UNITS: Record<string, number> = { m: HOUR / 60, h: HOUR, d: DAY, w: 7 * DAY };
const SPAN =
  /(\d{1,9}(?:\.\d{1,9})?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z])/g;
const DATE =
  /^(\d{4}-\d\d-\d\d)(?:[ t](\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:z|utc|gmt)?(?:([+-])(\d\d?)(?::?([0-5]\d))?)?$/;

function dateIn(text: string): number | null {
  const [, day, hour = '0', minute = '00', sign, hours = '0', minutes = '0'] = DATE.exec(text) ?? [];
  const stamp = `${day}T${hour.padStart(2, '0')}:${minute}`;
  const time = Date.parse(`${stamp}Z`);
  // The 30th of February would be taken for a day in March.
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(stamp) || Number(hours) > 14)
    return null;
  return time - (sign === '-' ? -1 : 1) * (Number(hours) + Number(minutes) / 60) * HOUR;
}

function spanIn(text: string): number | null {
  const spans = [...text.matchAll(SPAN)];
  if (spans.length === 0 || !/^(in )?[ ,]*$/.test(text.replace(SPAN, '').replace(' and ', ' '))) return null;
  return spans.reduce(
    (total, [, count, unit = '']) => total + Number(count) * (UNITS[unit.charAt(0)] ?? 0),
    0,
  );
}

/** Reads "in 3 days", "2h 30m", a date and time in UTC or with an offset, or a timestamp of Discord's. Gives wall time. */
export function parseStartTime(typed: string, wall: number): number {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const seconds = /^<t:(\d+)(?::[a-z])?>$/.exec(text)?.[1];
  const span = spanIn(text);
  const time = seconds ? 1000 * Number(seconds) : span === null ? dateIn(text) : wall + span;
  if (time !== null) return Math.round(time);
  const day = new Date(wall + 7 * DAY).toISOString().slice(0, 10);
  throw new Refusal(
    `I cannot read that start time; write \`in 3 days\`, \`12h\`, \`${day} 18:00\` for UTC, or \`${day} 18:00 +2\` for your own zone`,
  );
}
