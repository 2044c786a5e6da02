import { ApplicationCommandOptionType } from 'discord.js';
import { findVariant } from '../../engine/variants/index.js';
import { CLOCKS } from '../../games/clocks/clocks.js';
import { configureGuild } from '../../games/servers/servers.js';
import { CLOCK_CHOICES, GAME_CHOICES } from '../../messages/challenges/challenge.js';
import { LANGUAGE_CHOICES, languageChosen } from '../../messages/people/languages.js';
import { serverMessage } from '../../messages/people/preferences.js';
import type { AdminCommand } from './admin-subcommand.js';

export const defaults: AdminCommand = {
  name: 'defaults',
  description: 'command-admin-defaults',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-admin-defaults-variant',
      choices: GAME_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'clock',
      description: 'command-admin-defaults-clock',
      choices: CLOCK_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'language',
      description: 'command-admin-defaults-language',
      choices: LANGUAGE_CHOICES,
    },
  ],
  async run({ backend, actor }, options) {
    const language = options.getString('language');
    return serverMessage(
      await configureGuild(backend, actor, (guild) => ({
        variant: findVariant(options.getString('variant') ?? '')?.id ?? guild.variant,
        ...CLOCKS[options.getString('clock') ?? ''],
        ...(language && { language: languageChosen(language) }),
      })),
    );
  },
};
