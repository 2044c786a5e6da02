import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type ChatInputCommandInteraction,
} from 'discord.js';
import type { Terms } from '../../games/records.js';

/** The options that a challenge and a tournament share. */
export const HOUSE_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    type: ApplicationCommandOptionType.String,
    name: 'decks',
    description: 'With cards: the standard deck for both, or for each the one chosen with /deck',
    choices: ['standard', 'own'].map((value) => ({ name: value, value })),
  },
  {
    type: ApplicationCommandOptionType.Integer,
    name: 'lives',
    description: "With dice: each king's lives. With 2, its first lost defence only wounds it",
    choices: [1, 2].map((value) => ({ name: String(value), value })),
  },
];

export const houseTermsIn = (
  options: ChatInputCommandInteraction['options'],
): Pick<Terms, 'decks' | 'lives'> => ({
  decks: options.getString('decks') === 'own' ? 'own' : 'standard',
  lives: options.getInteger('lives') === 2 ? 2 : 1,
});
