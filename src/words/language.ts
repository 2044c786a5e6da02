import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync } from 'node:fs';

// The touch board's page has its own version of this file, with one language.

/** The build writes a file for each language here, with English in place of any missing sentence. */
const FOLDER = new URL('../../dist/locales/', import.meta.url);

export const ENGLISH = 'en';
export const LANGUAGES: readonly string[] = readdirSync(FOLDER).map((file) => file.replace('.ftl', ''));

const baseOf = (locale: string) => locale.split('-')[0];

/** Our nearest language to one of Discord's locales, such as `es-419`. */
export const languageOf = (locale: string | null | undefined): string =>
  LANGUAGES.find((language) => language === locale) ??
  LANGUAGES.find((language) => locale && baseOf(language) === baseOf(locale)) ??
  ENGLISH;

export const catalogText = (language: string): string =>
  readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8');

const spoken = new AsyncLocalStorage<string>();

/** All that `work` says, also after an `await`, is in the language nearest to this locale. */
export const inLanguage = <T>(locale: string | null | undefined, work: () => T): T =>
  spoken.run(languageOf(locale), work);

/** English outside `inLanguage`, as in the host's command line. */
export const currentLanguage = (): string => spoken.getStore() ?? ENGLISH;
