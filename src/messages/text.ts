import { type Color, capitalize, counted } from '../engine/vocabulary.js';
import type { Summary } from '../games/look.js';
import { DAY, HOUR, type Moment } from '../games/time.js';

export { clip, lines, sentence } from '../words/text.js';

/** Someone's name without the characters that could break or reverse the line around it. */
export const tidyName = (name: string): string =>
  name.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '').trim();

/** The name that someone gives a thing of theirs, as it is stored and compared. */
export const typedName = (typed: string): string => tidyName(typed.replace(/\s+/g, ' '));

/** Text that Discord shows as it is, with no formatting, mention or link. */
export const plain = (text: string): string =>
  tidyName(text).replace(/[\\*_~`|<>#@[\]()]|:(?=\S)|^[-+]|(?<=^\d+)\./g, '\\$&');

/** Discord makes a list of a line that starts `12. `, even in bold, and numbers it afresh. Code is left alone. */
export const withoutNumberedLists = (text: string): string =>
  text.replace(/```[\s\S]*?```|^([ *_~|>#-]*\d+)\.(?= )/gm, (whole, lead) => (lead ? `${lead}\\.` : whole));

export const mention = (userId: string): string => `<@${userId}>`;

export const seatName = (game: Summary, color: Color): string =>
  game.seats[color].names[0] ?? capitalize(color);

/** A moment of Knook time, which each reader sees in their own time zone. `R` is "in 3 days". */
export const timestamp = (time: number, { now, wall }: Moment, style: 'R' | 'f' = 'R'): string =>
  `<t:${Math.floor((time + wall - now) / 1000)}:${style}>`;

export const duration = (time: number): string =>
  time < DAY ? counted(time / HOUR, 'hour') : counted(time / DAY, 'day');

export const clockWords = (moveTime: number | null): string =>
  moveTime === null ? 'no clock' : `${duration(moveTime)} a move`;
