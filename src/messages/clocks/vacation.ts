import type { VacationStatus } from '../../games/clocks/vacation.js';
import type { Intent } from '../../games/records.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, timestamp } from '../text.js';

export const vacationMessage = ({ until, daysLeft, unstopped, moment }: VacationStatus): Message => ({
  content: lines(
    until === null
      ? say('vacation-not-away')
      : say('vacation-until', { until: timestamp(until, moment, 'f') }),
    until !== null && unstopped > 0 && `⚠️ ${say('vacation-unstopped', { count: unstopped })}`,
    until !== null && say('vacation-how-to-end'),
    `-# ${say('vacation-days-left', { count: daysLeft })}`,
  ),
});

export const vacationQuestion = ({ kind }: Intent, id: string): Message => ({
  content: lines(
    say(kind === 'action' ? 'vacation-ask-move' : 'vacation-ask-start'),
    `-# ${say('vacation-ask-note')}`,
  ),
  rows: buttonRows(
    button(say('vacation-end'), ['end-vacation', id], 'main'),
    button(say('vacation-stay'), ['dismiss']),
  ),
});
