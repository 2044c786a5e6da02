import { type ParsedResult, parse } from 'chrono-node/en';
import { Refusal } from '../../games/refusal.js';
import { DAY, MINUTE } from '../../games/time.js';
import { phrase } from '../../phrases/phrase.js';
import { currentLanguage, ENGLISH } from '../../words/language.js';
import { timeInEnglish } from './time-words.js';

const MAX_LENGTH = 200;
const TIMESTAMP = /^<t:(\d+)(?::[a-z])?>$/;
const DATE_ALONE = /^(\d{4}-\d\d-\d\d)(?= ?(?:z|utc|gmt)?$)/;
/** A minus with a space on both sides, or on neither, may be a range's dash, and is left for `RANGE`. */
const OFFSET =
  /(?: ?(?:utc|gmt) ?([+-])| ?(\+)|(?: |(?<=\dt[\d:.]+|:\d\d:[\d.]+))(-))(\d\d?)(?::?([0-5]\d))?$/;
const RANGE = /(\d\d?):\d\d ?- ?(\d\d?)(?::?\d\d)?$/;
const DAY_AND_MONTH = /(?<![\d:./-])(\d\d?)(?:\/(\d\d?)(?!\d)|[.-](\d\d?)[.-]\d)/;
const SHARED_ZONE_NAMES = /\b(?:a[dms]t|bst|cdt|cst|ect|gst|ist|sst)\b/;

/** Why a text has no one meaning. */
type Doubt = 'unread' | 'order' | 'dash' | 'zone' | 'hour' | 'midnight' | 'weekday' | 'span';

function doubtIn(text: string, { start }: ParsedResult, zone: number): Doubt | null {
  const [, first, second, dotted] = DAY_AND_MONTH.exec(text) ?? [];
  const [one, other] = [Number(first), Number(second ?? dotted)];
  if (one !== other && Math.max(one, other) <= 12) return 'order';
  const [, from, to] = RANGE.exec(text) ?? [];
  if (Number(to) < Number(from) && Number(to) <= 14) return 'dash';
  if (SHARED_ZONE_NAMES.test(text)) return 'zone';
  if (text.includes('midnight') && text !== 'midnight') return 'midnight';
  const weekday = new Date(start.date().getTime() + zone * MINUTE).getUTCDay();
  if (start.tags().has('result/relativeDate') && !start.isCertain('hour')) return null;
  if (text === 'tomorrow' || start.tags().has('result/relativeDateAndTime')) return null;
  if (start.isCertain('weekday') && start.get('weekday') !== weekday) return 'weekday';
  const isPlain = /\d:\d\d|\d ?[ap]\.?m|noon|midday|midnight/.test(text) || (start.get('hour') ?? 0) > 12;
  return start.isCertain('hour') && isPlain ? null : 'hour';
}

function readWhole(text: string, wall: number, zone: number): ParsedResult | undefined {
  const [found] = parse(text, { instant: new Date(wall), timezone: zone }, { forwardDate: true });
  return found && ['', 'at', 'on', 'from'].includes(text.replace(found.text, '').trim()) ? found : undefined;
}

function timeIn(typed: string, wall: number): number | Doubt {
  const seconds = TIMESTAMP.exec(typed)?.[1];
  if (seconds) return 1000 * Number(seconds);
  const [offset = '', named, plus, minus, hours = 0, minutes = 0] = OFFSET.exec(typed) ?? [];
  if (Number(hours) > 14) return 'unread';
  const given = ((named ?? plus ?? minus) === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
  const text = typed
    .slice(0, typed.length - offset.length)
    .replace(DATE_ALONE, '$1 00:00')
    // chrono would round to whole days.
    .replace(/(\d+\.\d+) ?w(?:eeks?)?\b/, (_, weeks) => `${Math.round(Number(weeks) * 7 * 24)} hours`);
  // "Tomorrow" is the next day in the zone that the text names.
  const zone = readWhole(text, wall, given)?.start.get('timezoneOffset') ?? given;
  const found = readWhole(text, wall, zone);
  if (!found || Number.isNaN(found.start.date().getTime())) return 'unread';
  return doubtIn(text, found, zone) ?? found.start.date().getTime();
}

/** In the typist's language or in English. Where both can read the text, they must agree. */
function timeInAnyLanguage(typed: string, wall: number): number | Doubt {
  const english = timeIn(typed, wall);
  if (currentLanguage() === ENGLISH || typed.length > MAX_LENGTH) return english;
  const own = timeInEnglish(typed, wall);
  if ('doubt' in own) return own.doubt === 'hour' && typeof english === 'number' ? english : own.doubt;
  const time = timeIn(own.text, wall);
  if (typeof english !== 'number') return time === 'unread' ? english : time;
  return typeof time === 'number' && time !== english ? 'span' : english;
}

/** Reads a span, a date and time, or a timestamp of Discord's, in UTC unless it names a zone. Gives wall time. */
export function parseStartTime(typed: string, wall: number): number {
  const time = timeInAnyLanguage(
    typed.trim().toLowerCase().replace(/\s+/g, ' ').replace(/[–—−]/g, '-'),
    wall,
  );
  if (typeof time === 'number') return time;
  const day = new Date(wall + 7 * DAY).toISOString().slice(0, 10);
  throw new Refusal('tournament-time-help', { doubt: phrase(`tournament-time-${time}`), day });
}
