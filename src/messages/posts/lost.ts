import type { Message } from '../message.js';

// For what Discord still shows of the time that a restore lost.

const CAUSE = '⚠️ Knook had to go back to an older backup.';

export const LOST_GAME: Message = {
  content: `${CAUSE} The game in this thread no longer exists, and does not count.`,
};

export const LOST_TOURNAMENT: Message = {
  content: `${CAUSE} The tournament that was here no longer exists.`,
};

export const LOST_NEWS: Message = {
  content: `${CAUSE} The tournament result that was here no longer counts. \`/tournament show\` has the standings.`,
};
