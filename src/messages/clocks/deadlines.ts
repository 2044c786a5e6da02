import type { Color } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import type { Summary } from '../../games/play/look.js';
import type { Moment } from '../../games/time.js';
import { phrase } from '../../phrases/phrase.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { timestamp } from '../text.js';

const MINUTE = 60_000;

/** When these players' time runs out, as a sentence after a space. In a set-up, two may have different deadlines. */
export function deadlineWords(game: Summary, colors: readonly Color[], names: Names, moment: Moment): string {
  const deadlines = colors.flatMap((color) => {
    const time = deadlineAsOf(game, game.seats[color], moment.now);
    return time === null ? [] : { color, time };
  });
  const [first] = deadlines;
  if (!first || game.terms.moveTime === null) return '';
  if (deadlines.every(({ time }) => Math.abs(time - first.time) < MINUTE))
    return ` ${say('deadline', { when: timestamp(first.time, moment) })}`;
  const each = deadlines.map(({ color, time }) =>
    phrase('deadline-of', { when: timestamp(time, moment), name: names[color] }),
  );
  return ` ${say('deadline-each', { each })}`;
}
