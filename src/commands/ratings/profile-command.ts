import { ApplicationCommandOptionType } from 'discord.js';
import { profileOf } from '../../games/ratings/standings.js';
import { Refusal } from '../../games/refusal.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { profileMessage } from '../../messages/ratings/standings.js';
import { variantMeant } from '../challenges/variant-meant.js';
import type { SlashCommand } from '../command.js';

export const profile: SlashCommand = {
  name: 'profile',
  description: 'command-profile',
  options: [
    { type: ApplicationCommandOptionType.User, name: 'player', description: 'command-profile-player' },
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-profile-variant',
      choices: VARIANT_CHOICES,
    },
  ],
  async run(call, options) {
    const { backend, actor } = call;
    const userId = options.getUser('player')?.id ?? actor.id;
    if (userId === call.botId) throw new Refusal('rating-of-knook');
    return profileMessage(
      userId,
      await profileOf(backend, actor, userId),
      await variantMeant(call, options.getString('variant')),
      call.sight.sees,
    );
  },
};
