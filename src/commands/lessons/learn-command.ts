import { ApplicationCommandOptionType } from 'discord.js';
import { userOf } from '../../games/people/people.js';
import { guildOf } from '../../games/servers/servers.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { basesMessage, coursesMessage, lessonsMessage } from '../../messages/lessons/lists.js';
import { courseOf } from '../../study/lessons/catalog.js';
import { progressIn, unknownBases } from '../../study/lessons/progress.js';
import { openStudy } from '../boards/flow.js';
import { variantMeant } from '../challenges/variant-meant.js';
import type { Call, Reply, SlashCommand } from '../command.js';
import { gameHome } from '../play/game-home.js';

/** Goes on where the person stopped in this variant, or with none lists the variants. */
export async function showLessons(call: Call, variantId: string | undefined): Promise<Reply> {
  const { backend, actor } = call;
  const user = await userOf(backend, actor.id);
  if (!variantId) return coursesMessage(user, (await guildOf(backend, actor.guildId)).variant);
  const course = courseOf(variantId);
  const { isBegun, next } = progressIn(user, course);
  const unknown = isBegun ? [] : unknownBases(user, course);
  if (unknown.length > 0) return basesMessage(course, unknown);
  return next ? openStudy(call, 'lesson', variantId) : lessonsMessage(user, course, await gameHome(call));
}

export const learn: SlashCommand = {
  name: 'learn',
  description: 'command-learn',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-learn-variant',
      choices: VARIANT_CHOICES,
    },
  ],
  run: async (call, options) =>
    showLessons(call, (await variantMeant(call, options.getString('variant')))?.id),
};
