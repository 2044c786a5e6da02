import { ApplicationCommandOptionType } from 'discord.js';
import { configureGuild, guildOf } from '../../games/servers/servers.js';
import { linksMessage } from '../../messages/play/touch-board.js';
import type { AdminCommand } from './admin-subcommand.js';

export const links: AdminCommand = {
  name: 'links',
  description: 'command-admin-links',
  options: [
    {
      type: ApplicationCommandOptionType.Boolean,
      name: 'allowed',
      description: 'command-admin-links-allowed',
    },
  ],
  async run({ backend, actor }, options) {
    const allowed = options.getBoolean('allowed');
    const { linksOff = false } = await (allowed === null
      ? guildOf(backend, actor.guildId)
      : configureGuild(backend, actor, () => ({ linksOff: !allowed || undefined })));
    return linksMessage(linksOff, backend.publicUrl !== undefined);
  },
};
