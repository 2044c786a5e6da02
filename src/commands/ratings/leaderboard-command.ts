import { ApplicationCommandOptionType } from 'discord.js';
import { variantOf } from '../../engine/variants/index.js';
import { leaderboard as topPlayers } from '../../games/ratings/standings.js';
import { guildOf } from '../../games/servers/servers.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { leaderboardMessage } from '../../messages/ratings/standings.js';
import { variantMeant } from '../challenges/variant-meant.js';
import type { Call, Reply, SlashCommand } from '../command.js';

export async function showLeaderboard(call: Call, variantId: string | null): Promise<Reply> {
  const { backend, actor } = call;
  const variant =
    (await variantMeant(call, variantId)) ?? variantOf((await guildOf(backend, actor.guildId)).variant);
  return leaderboardMessage(variant, await topPlayers(backend, actor, variant.id));
}

export const leaderboard: SlashCommand = {
  name: 'leaderboard',
  description: 'command-leaderboard',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-leaderboard-variant',
      choices: VARIANT_CHOICES,
    },
  ],
  run: (call, options) => showLeaderboard(call, options.getString('variant')),
};
