import type { Color } from '../engine/vocabulary.js';
import type { Clock } from '../games/clocks/clocks.js';
import type { Summary } from '../games/play/look.js';
import type { Moment } from '../games/time.js';
import { namelessNoun } from '../phrases/nouns.js';
import { clockPhrase } from '../phrases/times.js';
import { say } from '../words/say.js';
import { isolated, tidyName } from '../words/text.js';

export { clip, lines, shownName, tidyName } from '../words/text.js';

/** The name that someone gives a thing of theirs, as it is stored and compared. */
export const typedName = (typed: string): string => tidyName(typed.replace(/\s+/g, ' '));

/** Text that Discord shows as it is, with no formatting, mention or link. */
export const escaped = (text: string): string =>
  tidyName(text).replace(/[\\*_~`|<>#@[\]()]|:(?=\S)|^[-+]|(?<=^\d+)\./g, '\\$&');

/** A name or other words that someone chose, ready to put in a message. */
export const plain = (text: string): string => isolated(escaped(text));

/** Discord makes a list of a line that starts `12. `, even in bold, and numbers it afresh. Code is left alone. */
export const withoutNumberedLists = (text: string): string =>
  text.replace(/```[\s\S]*?```|^([ *_~|>#-]*\d+)\.(?= )/gm, (whole, lead) => (lead ? `${lead}\\.` : whole));

export const mention = (userId: string): string => `<@${userId}>`;

/** What a player may be called, the best first. */
export function seatNames({ seats }: Summary, color: Color): string[] {
  const { level, names } = seats[color];
  return level === null ? names : [say('computer-name', { level })];
}

export const seatName = (game: Summary, color: Color): string =>
  seatNames(game, color)[0] ?? say(namelessNoun(color));

/** A moment of Knook time, which each reader sees in their own time zone. `R` is "in 3 days". */
export const timestamp = (time: number, { now, wall }: Moment, style: 'R' | 'f' = 'R'): string =>
  `<t:${Math.floor((time + wall - now) / 1000)}:${style}>`;

export const clockWords = (clock: Clock): string => say(clockPhrase(clock));
