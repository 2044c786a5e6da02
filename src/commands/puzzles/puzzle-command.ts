import { ApplicationCommandOptionType } from 'discord.js';
import { VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { openStudy } from '../boards/flow.js';
import type { SlashCommand } from '../command.js';

export const puzzle: SlashCommand = {
  name: 'puzzle',
  description: 'command-puzzle',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-puzzle-variant',
      choices: VARIANT_CHOICES,
    },
  ],
  run: (call, options) => openStudy(call, 'puzzle', options.getString('variant') ?? 'usual'),
};
