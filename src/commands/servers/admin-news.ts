import { ApplicationCommandOptionType } from 'discord.js';
import { OUTLETS, setOutlets } from '../../games/servers/servers.js';
import { newsMessage } from '../../messages/servers/news.js';
import type { AdminCommand } from './admin-subcommand.js';
import { POSTABLE, requirePostable } from './postable.js';

export const news: AdminCommand = {
  name: 'news',
  description: 'command-admin-news',
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'results',
      description: 'command-admin-news-results',
      channel_types: [...POSTABLE],
    },
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'digest',
      description: 'command-admin-news-digest',
      channel_types: [...POSTABLE],
    },
  ],
  async run(call, options) {
    const named = OUTLETS.flatMap((outlet) => {
      const channel = options.getChannel(outlet);
      return channel ? [[outlet, requirePostable(call, channel)]] : [];
    });
    return newsMessage(await setOutlets(call.backend, call.actor, Object.fromEntries(named)));
  },
};
