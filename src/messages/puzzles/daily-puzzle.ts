import type { Puzzle } from '../../engine/puzzle.js';
import { variantOf } from '../../engine/variants/index.js';
import { capitalize } from '../../engine/vocabulary.js';
import { DAY } from '../../games/time.js';
import type { DailyPost, DailyStatus } from '../../study/puzzles/daily.js';
import { startOf } from '../../study/puzzles/solving.js';
import { taskWords } from '../../words/puzzles.js';
import { openId, studyPicture } from '../boards/study.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { cardLines, puzzleNames, targetMarks } from './puzzle.js';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const solverWords = (count: number): string =>
  count === 0 ? 'Nobody has solved it yet.' : `Solved by ${count} ${count === 1 ? 'person' : 'people'}.`;

/** The button names the puzzle, so it opens it for as long as Knook ships it. */
export function dailyPuzzleMessage(puzzle: Puzzle, { day, solvers }: DailyPost): Message {
  const view = startOf(puzzle);
  const heading = `**Daily puzzle, ${DATE.format(day * DAY)}**`;
  return {
    content: lines(
      heading,
      `${variantOf(puzzle.variant).name}, ${capitalize(view.turn)} to move: ${taskWords(puzzle, view)}.`,
      ...cardLines(view),
      solverWords(solvers),
    ),
    rows: buttonRows(button('Solve in private', openId('puzzle', `${puzzle.id}-${day}`), 'main')),
    picture: {
      ...studyPicture(view, view.turn, { theme: 'classic' }, puzzleNames(puzzle, view.turn)),
      marks: targetMarks(puzzle),
    },
  };
}

export function dailyStatusMessage({ plan, isPosting, wallNext }: DailyStatus): Message {
  if (!plan) return { content: 'The daily puzzle is off. `/admin puzzle` with a `channel` turns it on.' };
  const next = `<t:${wallNext / 1000}:f>`;
  return {
    content: lines(
      `A ${variantOf(plan.variant).name} puzzle is posted in <#${plan.channelId}> every day at ${plan.hour}:00 UTC.`,
      isPosting ? `Today's is on its way, and the next comes ${next}.` : `The next comes ${next}.`,
    ),
    rows: buttonRows(button('Turn it off', ['daily-off'], 'danger')),
  };
}
