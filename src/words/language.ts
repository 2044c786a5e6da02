import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync } from 'node:fs';

// The touch board's page has its own version of this file, with one language.

/** The build writes a file for each language here, with English in place of any missing sentence. */
const FOLDER = new URL('../../dist/locales/', import.meta.url);

export const ENGLISH = 'en';
export const LANGUAGES: readonly string[] = readdirSync(FOLDER).map((file) => file.replace('.ftl', ''));

/** Without the tests' pseudo-language. */
export const OFFERED = LANGUAGES.filter((language) => language !== 'qps');

const baseOf = (locale: string) => locale.split('-')[0];

/** Ours that is nearest to a locale, such as `es-419`, if we have one. */
export const nearestTo = (locale: string): string | undefined =>
  LANGUAGES.find((language) => language === locale) ??
  LANGUAGES.find((language) => baseOf(language) === baseOf(locale));

export const languageOf = (locale: string | null | undefined): string =>
  (locale && nearestTo(locale)) || ENGLISH;

export const catalogText = (language: string): string =>
  readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8');

const spoken = new AsyncLocalStorage<{ language: string }>();

/** All that `work` says, also after an `await`, is in the language nearest to this locale. */
export const inLanguage = <T>(locale: string | null | undefined, work: () => T): T =>
  spoken.run({ language: languageOf(locale) }, work);

/** Changes the language for the rest of the present `inLanguage`. */
export function switchTo(locale: string | undefined): void {
  Object.assign(spoken.getStore() ?? {}, { language: languageOf(locale) });
}

/** English outside `inLanguage`, as in the host's command line. */
export const currentLanguage = (): string => spoken.getStore()?.language ?? ENGLISH;
