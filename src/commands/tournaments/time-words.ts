import { Glossary, wordsIn } from '../../engine/notation/glossary.js';
import { currentLanguage } from '../../words/language.js';
import { entriesOf, perLanguage, rewritesOf, stemOf } from '../../words/typing.js';

// chrono has other languages, but each with its own gaps and guesses. In English one reader keeps one standard of care.

/** Each month and weekday, in the forms that a date gives it, with its English. */
function calendarEntries(): [string, string][] {
  const named = (type: 'month' | 'weekday', date: Date) => {
    const write = (language: string, options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' })
        .formatToParts(date)
        .find((part) => part.type === type)?.value ?? '';
    const english = write('en', { [type]: 'long' }).toLowerCase();
    return (['long', 'short'] as const)
      .flatMap((width) => [{ [type]: width }, { [type]: width, day: 'numeric' as const }])
      .map((options) => write(currentLanguage(), options))
      .flatMap((name) => [name, name.replace(/-.*/, '')])
      .map((name): [string, string] => [name, english]);
  };
  return Array.from({ length: 12 }, (_, index) => [
    ...named('month', new Date(Date.UTC(2001, index, 1))),
    ...named('weekday', new Date(Date.UTC(2001, 0, 1 + index))),
  ]).flat();
}

const glossaries = perLanguage(() => {
  const calendar = calendarEntries();
  return {
    words: new Glossary([
      ...entriesOf({
        'typing-time-in': 'in',
        'typing-time-at': 'at',
        'typing-time-today': 'today',
        'typing-time-tomorrow': 'tomorrow',
        'typing-time-noon': 'noon',
        'typing-time-midnight': 'midnight',
        'typing-time-minutes': 'minutes',
        'typing-time-hours': 'hours',
        'typing-time-days': 'days',
        'typing-time-weeks': 'weeks',
        'typing-time-morning': 'morning',
        'typing-time-afternoon': 'afternoon',
        'typing-time-evening': 'evening',
        'typing-time-o-clock': 'oclock',
        'typing-time-hour-mark': 'mark',
        'typing-time-next': 'coming',
        'typing-time-filler': '',
      }),
      ...rewritesOf('typing-time-other'),
      ...calendar,
    ]),
    stems: new Glossary(calendar.map(([name, english]) => [wordsIn(name).map(stemOf).join(' '), english])),
  };
});

const DAY_PART = / ?\b(morning|afternoon|evening)\b/;
const HOURS_OF: Record<string, number[]> = {
  morning: [1, 11],
  afternoon: [12, 19],
  evening: [16, 23],
};

function wordByWord(typed: string): string {
  const { words, stems } = glossaries();
  const spaced = typed.replace(/(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/gu, ' ').replace(/\b([ap])\. m\./, '$1m');
  let english = '';
  for (const { text, meanings } of words.gloss(spaced)) {
    const isAfterHour = /\bat \d[\d:]*( hours)? $/.test(english);
    const known =
      meanings.length > 0 || text.length < 4
        ? meanings
        : stems.meaningsOf(wordsIn(text).map(stemOf).join(' '));
    const part = isAfterHour && known.find((each) => DAY_PART.test(each));
    // "mar" is both Tuesday and March in Spanish.
    const isUnclear = known.filter((each) => !/^(|morning|afternoon|evening|oclock)$/.test(each)).length > 1;
    english += part || (isUnclear ? '?' : (known[0] ?? text));
  }
  return english
    .replace(/(?<=[a-z])\.|,(?!\d)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** "At 8" and "evening" make 20:00. Null if the part of the day has no such hour. */
function withDayPart(text: string): string | null {
  const [words = '', part = ''] = DAY_PART.exec(text) ?? [];
  const [earliest, latest = 0] = HOURS_OF[part] ?? [];
  if (!earliest) return text;
  const [clock, hour, minutes = ':00'] =
    /\bat (\d\d?)(:\d\d)?/.exec(text) ?? /(\d\d?)(:\d\d)/.exec(text) ?? [];
  const meant = [Number(hour), Number(hour) + 12].find((each) => each >= earliest && each <= latest);
  return clock && meant ? text.replace(words, '').replace(clock, `at ${meant}${minutes}`).trim() : null;
}

const SPAN = /^in(?: [\d.]+ (?:minutes|min|hours|mark|days|weeks))+(?: \d\d$)?/;
const SPAN_ALONE = /^([\d.]+ (minutes|min|m|hours|mark|days|d|weeks|w)( |$))+$/;
/** 18.30 can be no date, and 18-30 no range of hours. */
const DOTTED_TIME =
  /(?<![\d.:/-])(\d\d?)(?:(?<=\bat \d+)\.|\.(?=00|1[3-9]|[2-5]\d|\d\d oclock)|(?<=\bat \d+)-(?=00|2[5-9]|[3-5]\d))(\d\d)(?![.\d])/;
const DOTTED_DATE = /(?<![\d.:])(\d\d?)\.(\d\d?)\.?(?= |$)/;
/** "18 h 30", where 30 is not the start of a date. */
const WORDED_TIME =
  /(?:\bat )?\b(\d\d?)(?::(\d\d))? (mark|hours|oclock)(?: (\d\d)(?![\d.:/-]| (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))(?: min(?:utes)?)?)?/;

/** Only the hour mark says that 8 is on the 24-hour clock. */
function clockTime(_: string, hour: string, before?: string, word?: string, after?: string): string {
  const minutes = before ?? after ?? (word === 'mark' ? '00' : '');
  return `at ${hour}${minutes && `:${minutes}`}`;
}

const asEnglishDate = (text: string): string =>
  text
    .replace(/\bat (?=(next )?[a-z]+day\b)|\bdays (?=\d)|^in (?=\d+ [a-z])/g, '')
    .replace(DOTTED_TIME, '$1:$2')
    .replace(WORDED_TIME, clockTime)
    .replace(DOTTED_DATE, '$1/$2')
    .replace(/(?<=\d)\.(?= [a-z])/, '');

/** To chrono, "next Saturday" is in next week, which is right only on a Saturday. */
function withComingDay(text: string, wall: number): string {
  const today = new Date(wall).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }).toLowerCase();
  const plain = text.replace(/coming | coming/, '');
  return plain === text ? text : plain.replace(today, `next ${today}`);
}

/** A start time in the typist's language, put into English, or why it is unclear. */
export function timeInEnglish(typed: string, wall: number): { text: string } | { doubt: 'span' | 'hour' } {
  const words = withComingDay(wordByWord(typed), wall)
    .replace(/^in (?=minutes|hours|days|weeks)/, 'in 1 ')
    .replace(/(\d),(\d)/, '$1.$2');
  // Alone, 18h, 2h30 and "18 heures" may be either.
  const [, hour, unit, minutes] = /^(\d\d?) (mark|hours)(?: (\d\d))?$/.exec(words) ?? [];
  const isEither =
    unit === 'mark' || glossaries().words.meaningsOf(typed.replace(/\d/g, '')).includes('oclock');
  if (isEither && Number(hour) < (minutes ? 13 : 24)) return { doubt: 'span' };
  const [span = ''] = SPAN_ALONE.exec(words) ?? SPAN.exec(words) ?? [];
  const length = span.replace('mark', 'hours').replace(/ \d\d$/, '$& minutes');
  const text = withDayPart(length + asEnglishDate(words.slice(span.length)));
  return text === null || /\bat \d\d?-\d/.test(text) ? { doubt: 'hour' } : { text };
}
