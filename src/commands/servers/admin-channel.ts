import { ApplicationCommandOptionType, type ChannelType } from 'discord.js';
import type { Guild } from '../../games/records.js';
import { Refusal } from '../../games/refusal.js';
import { configureGuild } from '../../games/servers/servers.js';
import { button, buttonRows } from '../../messages/controls.js';
import { serverMessage } from '../../messages/people/preferences.js';
import { say } from '../../words/say.js';
import { holdsThreads } from '../place.js';
import type { AdminCommand } from './admin-subcommand.js';

const MAX_CHANNELS = 50;

function withChannel(
  { channels }: Guild,
  { id, type }: { id: string; type: ChannelType },
  allowed: boolean,
): Partial<Guild> {
  // The option cannot filter them: Discord's API description has no media channel among its `channel_types`.
  if (allowed && !holdsThreads(type)) throw new Refusal('server-no-threads');
  const others = channels.filter((each) => each !== id);
  if (allowed && others.length >= MAX_CHANNELS)
    throw new Refusal('server-channels-full', { most: MAX_CHANNELS });
  if (!allowed && channels.length === 0) throw new Refusal('server-all-allowed');
  // An empty list allows every channel, which is the opposite of what was asked.
  if (!allowed && others.length === 0) return {};
  return { channels: allowed ? [...others, id] : others };
}

export const channel: AdminCommand = {
  name: 'channel',
  description: 'command-admin-channel',
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'channel',
      description: 'command-admin-channel-channel',
      required: true,
    },
    {
      type: ApplicationCommandOptionType.Boolean,
      name: 'allowed',
      description: 'command-admin-channel-allowed',
    },
  ],
  async run({ backend, actor }, options) {
    const named = options.getChannel('channel', true);
    const allowed = options.getBoolean('allowed') ?? true;
    const guild = await configureGuild(backend, actor, (old) => withChannel(old, named, allowed));
    if (allowed || !guild.channels.includes(named.id)) return serverMessage(guild);
    return {
      content: say('server-last-channel', { channel: `<#${named.id}>` }),
      rows: buttonRows(
        button(say('server-allow-all'), ['all-channels'], 'danger'),
        button(say('server-leave-it'), ['dismiss']),
      ),
    };
  },
};
