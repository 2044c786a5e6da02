import { ApplicationCommandOptionType, type ChannelType, PermissionFlagsBits } from 'discord.js';
import { findVariant } from '../../engine/variants/index.js';
import type { Guild } from '../../games/records.js';
import { Refusal } from '../../games/refusal.js';
import { configureGuild } from '../../games/servers.js';
import { CLOCK_CHOICES, CLOCKS, VARIANT_CHOICES } from '../../messages/challenge.js';
import { button, buttonRows } from '../../messages/controls.js';
import { serverMessage } from '../../messages/preferences.js';
import type { Call, SlashCommand } from '../command.js';
import { gameHere } from '../find-game.js';
import { holdsThreads } from '../place.js';

const MAX_CHANNELS = 50;

/** A server can open a command to anyone, and anyone can press a button, so the permission is checked here. */
export function requireManager({ managesServer }: Call): void {
  if (!managesServer) throw new Refusal('this needs the Manage Server permission');
}

function withChannel(
  { channels }: Guild,
  { id, type }: { id: string; type: ChannelType },
  allowed: boolean,
): Partial<Guild> {
  // The option cannot filter them: Discord's API description has no media channel among its `channel_types`.
  if (allowed && !holdsThreads(type))
    throw new Refusal(
      'that kind of channel cannot hold a thread; choose a text channel, a forum or a media channel',
    );
  const others = channels.filter((each) => each !== id);
  if (allowed && others.length >= MAX_CHANNELS)
    throw new Refusal(`at most ${MAX_CHANNELS} channels can be listed; take one off first`);
  if (!allowed && channels.length === 0)
    throw new Refusal('every channel is allowed now; list the ones that you want, and the rest are closed');
  return { channels: allowed ? [...others, id] : others };
}

export const admin: SlashCommand = {
  name: 'admin',
  description: 'Manage Knook in this server',
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: [
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'defaults',
      description: 'See or set the default variant and clock',
      options: [
        {
          type: ApplicationCommandOptionType.String,
          name: 'variant',
          description: 'The default game',
          choices: VARIANT_CHOICES,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'clock',
          description: 'The default time for each move',
          choices: CLOCK_CHOICES,
        },
      ],
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'channel',
      description: 'List a channel in which games may start. With none listed, all are allowed',
      options: [
        {
          type: ApplicationCommandOptionType.Channel,
          name: 'channel',
          description: 'A text channel, a forum or a media channel',
          required: true,
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'allowed',
          description: 'False takes it off the list',
        },
      ],
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'end',
      description: "End this thread's game with no result",
    },
  ],
  async run(call, options) {
    requireManager(call);
    const { backend, actor } = call;
    if (options.getSubcommand() === 'end') {
      const { game } = await gameHere(call);
      return {
        content: 'End this game with no result? It cannot be undone.',
        rows: buttonRows(
          button('End the game', ['close', game.id], 'danger'),
          button('Leave it', ['dismiss']),
        ),
      };
    }
    const edit = (guild: Guild): Partial<Guild> => {
      if (options.getSubcommand() === 'channel')
        return withChannel(guild, options.getChannel('channel', true), options.getBoolean('allowed') ?? true);
      const moveTime = CLOCKS[options.getString('clock') ?? ''];
      return {
        variant: findVariant(options.getString('variant') ?? '')?.id ?? guild.variant,
        moveTime: moveTime === undefined ? guild.moveTime : moveTime,
      };
    };
    return serverMessage(await configureGuild(backend, actor, edit));
  },
};
