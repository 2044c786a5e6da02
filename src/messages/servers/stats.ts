import type { WeekCounts } from '../../games/servers/activity.js';
import { say } from '../../words/say.js';
import { dayWords } from '../lists/game-links.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const statsMessage = (weeks: WeekCounts[]): Message => ({
  content: lines(
    say('stats-heading'),
    ...weeks.map(
      ({ week, ...counts }) => `- ${say('stats-week', { day: dayWords(Date.parse(week)), ...counts })}`,
    ),
    `-# ${say('stats-small-print')}`,
  ),
});
