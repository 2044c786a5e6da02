import { ApplicationCommandOptionType, type ChatInputCommandInteraction } from 'discord.js';
import type { Terms } from '../../games/records.js';
import { phrase } from '../../phrases/phrase.js';
import type { OptionDefinition } from '../definitions.js';

/** The options that a challenge and a tournament share. */
export const HOUSE_OPTIONS: OptionDefinition[] = [
  {
    type: ApplicationCommandOptionType.String,
    name: 'decks',
    description: 'command-terms-decks',
    choices: (['standard', 'own'] as const).map((value) => ({
      name: phrase(`option-decks-${value}`),
      value,
    })),
  },
  {
    type: ApplicationCommandOptionType.Integer,
    name: 'lives',
    description: 'command-terms-lives',
    choices: [1, 2].map((value) => ({ name: phrase('option-number', { value }), value })),
  },
];

export const houseTermsIn = (
  options: ChatInputCommandInteraction['options'],
): Pick<Terms, 'decks' | 'lives'> => ({
  decks: options.getString('decks') === 'own' ? 'own' : 'standard',
  lives: options.getInteger('lives') === 2 ? 2 : 1,
});
