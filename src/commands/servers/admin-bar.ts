import { ApplicationCommandOptionType } from 'discord.js';
import { bar as barPerson, barredIn } from '../../games/people/blocks.js';
import { Refusal } from '../../games/refusal.js';
import { barsMessage } from '../../messages/people/blocks.js';
import { mention } from '../../messages/text.js';
import { say } from '../../words/say.js';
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
    if (player?.bot) throw new Refusal('bar-bot');
    if (player) await barPerson(backend, actor, player.id);
    return barsMessage(
      await barredIn(backend, actor.guildId),
      player ? say('bar-added', { person: mention(player.id) }) : undefined,
    );
  },
};
