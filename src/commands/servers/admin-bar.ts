import { ApplicationCommandOptionType } from 'discord.js';
import { bar as barPerson, barredIn } from '../../games/people/blocks.js';
import { Refusal } from '../../games/refusal.js';
import { barredWords, barsMessage } from '../../messages/people/blocks.js';
import type { AdminCommand } from './admin-subcommand.js';

export const bar: AdminCommand = {
  name: 'bar',
  description: 'Bar someone from Knook in this server, see who is barred, or lift a bar',
  options: [
    {
      type: ApplicationCommandOptionType.User,
      name: 'player',
      description: 'Whom to bar. Leave it out to see the list, and to lift a bar',
    },
  ],
  async run({ backend, actor }, options) {
    const player = options.getUser('player');
    if (player?.bot) throw new Refusal('a bot cannot be barred; choose a person');
    if (player) await barPerson(backend, actor, player.id);
    return barsMessage(await barredIn(backend, actor.guildId), player ? barredWords(player.id) : undefined);
  },
};
