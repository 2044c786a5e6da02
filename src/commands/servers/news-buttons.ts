import { OUTLETS, setOutlets } from '../../games/servers/servers.js';
import { newsMessage } from '../../messages/servers/news.js';
import type { Components } from '../command.js';
import { requireManager } from './admin-subcommand.js';

export const news: Components = {
  async 'stop-news'(call, { args: [name] }) {
    requireManager(call);
    const outlet = OUTLETS.find((each) => each === name);
    return newsMessage(await setOutlets(call.backend, call.actor, outlet ? { [outlet]: null } : {}));
  },
};
