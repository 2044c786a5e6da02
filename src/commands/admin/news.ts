import { ApplicationCommandOptionType, ChannelType } from 'discord.js';
import { Refusal } from '../../games/refusal.js';
import { OUTLETS, setOutlets } from '../../games/servers.js';
import { newsMessage } from '../../messages/news.js';
import { lackingWords, type Permission } from '../../messages/trouble.js';
import type { Call } from '../command.js';
import type { AdminCommand } from './subcommand.js';

const KINDS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;
/** Reading the history is how a post is known not to have been made already. */
const TO_POST: Permission[] = ['View Channel', 'Send Messages', 'Read Message History'];

function requirePostable({ sight }: Call, { id, type }: { id: string; type: ChannelType }): string {
  if (!KINDS.some((kind) => kind === type))
    throw new Refusal('news needs a text channel or an announcement channel; choose one of those');
  const lacking = sight.botLacks(id).filter((name) => TO_POST.includes(name));
  if (lacking.length > 0) throw new Refusal(lackingWords(lacking, `in <#${id}>`));
  return id;
}

export const news: AdminCommand = {
  name: 'news',
  description: 'See or set where results and a weekly digest are posted',
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'results',
      description: "The channel for each game's result",
      channel_types: [...KINDS],
    },
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'digest',
      description: "The channel for each week's games, rating movers and upsets",
      channel_types: [...KINDS],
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
