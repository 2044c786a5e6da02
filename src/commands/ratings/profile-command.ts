import { ApplicationCommandOptionType } from 'discord.js';
import { Refusal } from '../../games/refusal.js';
import { profileOf } from '../../games/ratings/standings.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { profileMessage } from '../../messages/ratings/standings.js';
import type { SlashCommand } from '../command.js';
import { variantMeant } from '../challenges/variant-meant.js';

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
  async run(call, options) {
    const { backend, actor } = call;
    const userId = options.getUser('player')?.id ?? actor.id;
    if (userId === call.botId)
      throw new Refusal(
        'I have no rating, and games against me are not counted; `/games` with me as its `player` lists them',
      );
    return profileMessage(
      userId,
      await profileOf(backend, actor, userId),
      await variantMeant(call, options.getString('variant')),
    );
  },
};
