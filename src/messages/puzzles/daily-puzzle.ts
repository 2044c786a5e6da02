import type { Puzzle } from '../../engine/puzzle.js';
import { DAY } from '../../games/time.js';
import { colorNoun, variantNoun } from '../../phrases/nouns.js';
import type { DailyPost, DailyStatus } from '../../study/puzzles/daily.js';
import { startOf } from '../../study/puzzles/solving.js';
import { currentLanguage } from '../../words/language.js';
import { taskWords } from '../../words/puzzles.js';
import { bundleOf, say } from '../../words/say.js';
import { openId, studyPicture } from '../boards/study.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { cardLines, puzzleNames, targetMarks } from './puzzle.js';

const dateOf = (day: number): string =>
  new Intl.DateTimeFormat(bundleOf(currentLanguage()).locales, { dateStyle: 'long', timeZone: 'UTC' }).format(
    day * DAY,
  );

/** The button names the puzzle, so it opens it for as long as Knook ships it. */
export function dailyPuzzleMessage(puzzle: Puzzle, { day, solvers }: DailyPost): Message {
  const view = startOf(puzzle);

  return {
    content: lines(
      say('daily-heading', { date: dateOf(day) }),
      say('daily-task', {
        variant: variantNoun(puzzle.variant),
        color: colorNoun(view.turn),
        task: taskWords(puzzle, view),
      }),
      ...cardLines(view),
      say(solvers === 0 ? 'daily-unsolved' : 'daily-solvers', { count: solvers }),
    ),
    rows: buttonRows(button(say('daily-button-solve'), openId('puzzle', `${puzzle.id}-${day}`), 'main')),
    picture: {
      ...studyPicture(view, view.turn, { theme: 'classic' }, puzzleNames(puzzle, view.turn)),
      marks: targetMarks(puzzle),
      hasCaptions: true,
    },
  };
}

export function dailyStatusMessage({ plan, isPosting, wallNext }: DailyStatus): Message {
  if (!plan) return { content: say('daily-off') };
  const next = `<t:${wallNext / 1000}:f>`;
  return {
    content: lines(
      say('daily-plan', {
        variant: variantNoun(plan.variant),
        channel: `<#${plan.channelId}>`,
        hour: plan.hour,
      }),
      say(isPosting ? 'daily-on-its-way' : 'daily-next', { next }),
    ),
    rows: buttonRows(button(say('daily-button-off'), ['daily-off'], 'danger')),
  };
}
