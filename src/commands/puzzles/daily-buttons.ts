import { dailyStatusMessage } from '../../messages/puzzles/daily-puzzle.js';
import { planDaily } from '../../study/puzzles/daily.js';
import type { Components } from '../command.js';
import { requireManager } from '../servers/admin-subcommand.js';

export const dailyPuzzle: Components = {
  async 'daily-off'(call) {
    requireManager(call);
    return dailyStatusMessage(await planDaily(call.backend, call.actor, null));
  },
};
