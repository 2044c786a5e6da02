import {
  type APIApplicationCommandOption,
  type ApplicationCommandOptionType,
  type ChannelType,
  Locale,
} from 'discord.js';
import { type Phrase, type PlainKey, phraseById } from '../phrases/phrase.js';
import { ENGLISH, inLanguage, languageOf } from '../words/language.js';
import { say } from '../words/say.js';

export interface OptionChoice {
  name: Phrase;
  value: string | number;
}

/** A command, subcommand or option. Its name is English everywhere, and its description is in the catalog. */
export interface Described {
  name: string;
  description: PlainKey | Phrase;
  options?: OptionDefinition[];
}

export interface OptionDefinition extends Described {
  type: ApplicationCommandOptionType;
  required?: boolean;
  autocomplete?: boolean;
  choices?: readonly OptionChoice[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
  channel_types?: readonly ChannelType[];
}

const TRANSLATED = Object.values(Locale).filter((locale) => languageOf(locale) !== ENGLISH);

/** A field in English, and beside it in each other language that we have. */
function localized<Field extends string>(field: Field, words: PlainKey | Phrase) {
  const inLocale = (locale: string) =>
    inLanguage(locale, () => say(typeof words === 'string' ? phraseById(words) : words));
  const others = Object.fromEntries(TRANSLATED.map((locale) => [locale, inLocale(locale)]));
  return {
    ...({ [field]: inLocale(ENGLISH) } as Record<Field, string>),
    ...(TRANSLATED.length > 0 && { [`${field}_localizations`]: others }),
  };
}

const optionFor = ({ choices, ...option }: OptionDefinition) =>
  ({
    ...forDiscord(option),
    ...(choices && { choices: choices.map(({ name, value }) => ({ ...localized('name', name), value })) }),
  }) as APIApplicationCommandOption;

/** A definition as Discord registers it. */
export function forDiscord<Definition extends Described>({ description, options, ...rest }: Definition) {
  const worded: { options?: APIApplicationCommandOption[] } = options
    ? { options: options.map(optionFor) }
    : {};
  return { ...rest, ...localized('description', description), ...worded };
}
