import { ApplicationCommandOptionType } from 'discord.js';
import { bar as barPerson, barredIn } from '../../games/people/blocks.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { barredWords, barsMessage } from '../../messages/people/blocks.js';
import type { AdminCommand } from './admin-subcommand.js';

export const bar: AdminCommand = {
  name: 'bar',
  description: 'command-admin-bar',
  options: [
    {
      type: ApplicationCommandOptionType.User,
      name: 'player',
      description: 'command-admin-bar-player',
    },
  ],
  async run({ backend, actor }, options) {
    const player = options.getUser('player');
    if (player?.bot) throw new EnglishRefusal('a bot cannot be barred; choose a person');
    if (player) await barPerson(backend, actor, player.id);
    return barsMessage(await barredIn(backend, actor.guildId), player ? barredWords(player.id) : undefined);
  },
};
