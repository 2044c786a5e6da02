import { COLORS, type Color } from '../../engine/vocabulary.js';
import { bankLeft } from '../../games/clocks/banks.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import type { Summary } from '../../games/play/look.js';
import { MINUTE, type Moment } from '../../games/time.js';
import { phrase } from '../../phrases/phrase.js';
import { timeLeftWords } from '../../words/clocks.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { timestamp } from '../text.js';

const DISCS = { white: '⚪', black: '⚫' };

/** Each person's bank, once a turn has drawn on one. */
function bankWords(game: Summary, { now }: Moment): string[] {
  if (COLORS.every((color) => game.seats[color].banked === undefined)) return [];
  return COLORS.flatMap((color) => {
    const left = bankLeft(game, game.seats[color], now);
    return left === null ? [] : DISCS[color] + timeLeftWords(left, 'bank');
  });
}

/** When these players' time runs out, as a sentence after a space. In a set-up, two may have different deadlines. */
export function deadlineWords(
  game: Summary,
  colors: readonly Color[],
  names: Names,
  moment: Moment,
  form: 'deadline' | 'deadline-brief' = 'deadline',
): string {
  const deadlines = colors.flatMap((color) => {
    const time = deadlineAsOf(game, game.seats[color], moment.now);
    return time === null ? [] : { color, time };
  });
  const [first] = deadlines;
  if (!first || game.terms.moveTime === null) return '';
  if (deadlines.every(({ time }) => Math.abs(time - first.time) < MINUTE))
    return [
      '',
      say(game.seats[first.color].crowd ? 'vote-closes' : form, {
        when: timestamp(first.time, moment),
      }),
      ...bankWords(game, moment),
    ].join(' ');
  const each = deadlines.map(({ color, time }) =>
    phrase('deadline-of', { when: timestamp(time, moment), name: names[color] }),
  );
  return ` ${say('deadline-each', { each })}`;
}
