import { counted } from '../../engine/vocabulary.js';
import type { VacationStatus } from '../../games/clocks/vacation.js';
import type { Intent } from '../../games/records.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, timestamp } from '../text.js';

export const vacationMessage = ({ until, daysLeft, unstopped, moment }: VacationStatus): Message => ({
  content: lines(
    until === null
      ? 'Your clocks are running. `/vacation` with a number of days stops them, in games with a day or more for each move.'
      : `Your clocks are stopped until ${timestamp(until, moment, 'f')}, in games with a day or more for each move.`,
    until !== null &&
      unstopped > 0 &&
      `⚠️ You have ${counted(unstopped, 'game')} with a shorter clock, which **keeps running**. \`/games\` shows your deadlines.`,
    until !== null &&
      'Moving, starting a game or `/vacation days:0` ends the vacation, and gives back the rest.',
    `-# You have ${counted(daysLeft, 'day')} left this year.`,
  ),
});

export const vacationQuestion = ({ kind }: Intent, id: string): Message => ({
  content: lines(
    kind === 'action'
      ? 'You are on vacation, so that was **not played yet**. End your vacation and play it?'
      : 'You are on vacation, so **nothing has started yet**. End your vacation and go on?',
    '-# All your clocks then run again, and you keep the days that you have not used.',
  ),
  rows: buttonRows(
    button('End my vacation', ['end-vacation', id], 'main'),
    button('Stay on vacation', ['dismiss']),
  ),
});

export const VACATION_ENDED = 'Your vacation has ended.';
