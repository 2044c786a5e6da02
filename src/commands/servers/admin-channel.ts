import { ApplicationCommandOptionType, type ChannelType } from 'discord.js';
import type { Guild } from '../../games/records.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { configureGuild } from '../../games/servers/servers.js';
import { button, buttonRows } from '../../messages/controls.js';
import { serverMessage } from '../../messages/people/preferences.js';
import { holdsThreads } from '../place.js';
import type { AdminCommand } from './admin-subcommand.js';

const MAX_CHANNELS = 50;

function withChannel(
  { channels }: Guild,
  { id, type }: { id: string; type: ChannelType },
  allowed: boolean,
): Partial<Guild> {
  // The option cannot filter them: Discord's API description has no media channel among its `channel_types`.
  if (allowed && !holdsThreads(type))
    throw new EnglishRefusal(
      'that kind of channel cannot hold a thread; choose a text channel, a forum or a media channel',
    );
  const others = channels.filter((each) => each !== id);
  if (allowed && others.length >= MAX_CHANNELS)
    throw new EnglishRefusal(`at most ${MAX_CHANNELS} channels can be listed; take one off first`);
  if (!allowed && channels.length === 0)
    throw new EnglishRefusal(
      'every channel is allowed now; list the ones that you want, and the rest are closed',
    );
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
      content: `<#${named.id}> is the only channel on the list, and with none listed, games may start in **every** channel. To move them elsewhere, list the new channel first.`,
      rows: buttonRows(
        button('Allow every channel', ['all-channels'], 'danger'),
        button('Leave it', ['dismiss']),
      ),
    };
  },
};
