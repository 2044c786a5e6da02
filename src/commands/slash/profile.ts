import { ApplicationCommandOptionType } from 'discord.js';
import { profileOf } from '../../games/standings.js';
import { VARIANT_CHOICES } from '../../messages/challenge.js';
import { profileMessage } from '../../messages/standings.js';
import type { SlashCommand } from '../command.js';

export const profile: SlashCommand = {
  name: 'profile',
  description: "See a player's ratings, and your record against them",
  options: [
    { type: ApplicationCommandOptionType.User, name: 'player', description: 'You by default' },
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'Which rating to chart',
      choices: VARIANT_CHOICES,
    },
  ],
  async run({ backend, actor }, options) {
    const userId = options.getUser('player')?.id ?? actor.id;
    return profileMessage(userId, await profileOf(backend, actor, userId), options.getString('variant'));
  },
};
