import { ApplicationCommandOptionType } from 'discord.js';
import { configureGuild, guildOf } from '../../games/servers/servers.js';
import { linksMessage } from '../../messages/play/touch-board.js';
import type { AdminCommand } from './admin-subcommand.js';

export const links: AdminCommand = {
  name: 'links',
  description: 'See or set whether boards link to the touch board, a page in the browser',
  options: [
    {
      type: ApplicationCommandOptionType.Boolean,
      name: 'allowed',
      description: 'False also closes the links that are already posted',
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
