import { abort, closeGame, resign as resignGame } from '../../games/play/endings.js';
import { say } from '../../words/say.js';
import type { Components } from '../command.js';
import { requireManager } from '../servers/admin-subcommand.js';
import { gamePressed } from './find-game.js';
import { askToQuit } from './resign-command.js';

export const endings: Components = {
  quit: async (call, press) => askToQuit(await gamePressed(call, press)),
  async resign(call, press) {
    await resignGame(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: say('done-resigned') };
  },
  async abort(call, press) {
    await abort(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: say('done-aborted') };
  },
  async close(call, press) {
    requireManager(call);
    await closeGame(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: say('done-closed') };
  },
  dismiss: async () => ({ content: say('done-nothing') }),
};
