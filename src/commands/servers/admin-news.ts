import { ApplicationCommandOptionType } from 'discord.js';
import { OUTLETS, setOutlets } from '../../games/servers/servers.js';
import { newsMessage } from '../../messages/servers/news.js';
import { POSTABLE, requirePostable } from './postable.js';
import type { AdminCommand } from './admin-subcommand.js';

export const news: AdminCommand = {
  name: 'news',
  description: 'See or set where results and a weekly digest are posted',
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'results',
      description: "The channel for each game's result",
      channel_types: [...POSTABLE],
    },
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'digest',
      description: "The channel for each week's games, rating movers and upsets",
      channel_types: [...POSTABLE],
    },
  ],
  async run(call, options) {
    const named = OUTLETS.flatMap((outlet) => {
      const channel = options.getChannel(outlet);
      return channel ? [[outlet, requirePostable(call, channel, 'news')]] : [];
    });
    return newsMessage(await setOutlets(call.backend, call.actor, Object.fromEntries(named)));
  },
};
