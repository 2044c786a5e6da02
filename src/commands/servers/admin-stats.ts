import { latestWeeks } from '../../games/servers/activity.js';
import { statsMessage } from '../../messages/servers/stats.js';
import type { AdminCommand } from './admin-subcommand.js';

const WEEKS = 8;

export const stats: AdminCommand = {
  name: 'stats',
  description: 'command-admin-stats',
  run: async ({ backend, actor }) => statsMessage(await latestWeeks(backend, [actor.guildId], WEEKS)),
};
