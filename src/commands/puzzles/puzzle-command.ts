import { ApplicationCommandOptionType } from 'discord.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import type { SlashCommand } from '../command.js';
import { openStudy } from '../boards/flow.js';

export const puzzle: SlashCommand = {
  name: 'puzzle',
  description: 'Solve a puzzle at your level, in private',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'Which game (default: that of your last puzzle)',
      choices: VARIANT_CHOICES,
    },
  ],
  run: (call, options) => openStudy(call, 'puzzle', options.getString('variant') ?? 'usual'),
};
