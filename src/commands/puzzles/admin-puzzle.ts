import { ApplicationCommandOptionType } from 'discord.js';
import { findVariant } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { dailyStatusMessage } from '../../messages/puzzles/daily-puzzle.js';
import { dailyStatus, planDaily } from '../../study/puzzles/daily.js';
import type { AdminCommand } from '../servers/admin-subcommand.js';
import { POSTABLE, requirePostable } from '../servers/postable.js';

export const puzzle: AdminCommand = {
  name: 'puzzle',
  description: 'command-admin-puzzle',
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: 'channel',
      description: 'command-admin-puzzle-channel',
      channel_types: [...POSTABLE],
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-admin-puzzle-variant',
      choices: VARIANT_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'hour',
      description: 'command-admin-puzzle-hour',
      min_value: 0,
      max_value: 23,
    },
  ],
  async run(call, options) {
    const { backend, actor } = call;
    const [channel, variant, hour] = [
      options.getChannel('channel'),
      options.getString('variant'),
      options.getInteger('hour'),
    ];
    if (!channel && variant === null && hour === null)
      return dailyStatusMessage(await dailyStatus(backend, actor.guildId));
    if (variant !== null && !findVariant(variant)) throw new Refusal('daily-unknown-variant');
    if (hour !== null && (hour < 0 || hour > 23)) throw new Refusal('daily-bad-hour');
    const channelId = channel && requirePostable(call, channel, 'attach-files');
    return dailyStatusMessage(await planDaily(backend, actor, { channelId, variant, hour }));
  },
};
