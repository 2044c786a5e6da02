import { FluentBundle, FluentNumber, FluentResource, FluentType, type FluentValue } from '@fluent/bundle';
import { capitalize } from '../engine/vocabulary.js';
import type { Key, Phrase, Value, ValuesOf } from '../phrases/phrase.js';
import { catalogText, currentLanguage } from './language.js';

/** What `$form` is when a sentence asks for none. */
const PLAIN = 'plain';

/** A phrase or a list inside a sentence, which chooses its form. */
class Nested extends FluentType<Phrase | readonly (string | Phrase)[]> {
  constructor(
    value: Phrase | readonly (string | Phrase)[],
    readonly form = PLAIN,
    readonly joint: Intl.ListFormatType = 'conjunction',
  ) {
    super(value);
  }

  override toString(): string {
    const { value, form, joint } = this;
    if ('key' in value) return inForm(value, form);
    return listOf(
      value.map((item) => (typeof item === 'string' ? item : inForm(item, form))),
      joint,
    );
  }
}

/** What a sentence may call, besides Fluent's `NUMBER`. docs/languages.md explains them. */
const FUNCTIONS: Record<string, (values: FluentValue[]) => FluentValue> = {
  FORM: ([value = '', form]) =>
    value instanceof Nested ? new Nested(value.value, String(form), value.joint).toString() : value,
  OR: ([value = '']) =>
    value instanceof Nested ? new Nested(value.value, value.form, 'disjunction') : value,
  CAPITAL: ([value = '']) => capitalize(String(value)),
  PERCENT: ([value], { digits = '0' }: { digits?: FluentValue } = {}) =>
    new FluentNumber(Number(value), {
      style: 'percent',
      minimumFractionDigits: Number(digits),
      maximumFractionDigits: Number(digits),
    }),
};

/** Our English is British. The pseudo-language borrows Greek lists, so that none of them reads as English. */
const INTL_LOCALES: Record<string, string> = { en: 'en-GB', qps: 'el' };

const bundles = new Map<string, FluentBundle>();

export function bundleOf(language: string): FluentBundle {
  let bundle = bundles.get(language);
  if (!bundle) {
    // Names are isolated where they need it, not every value.
    bundle = new FluentBundle(INTL_LOCALES[language] ?? language, {
      functions: FUNCTIONS,
      useIsolating: false,
    });
    bundle.addResource(new FluentResource(catalogText(language)));
    bundles.set(language, bundle);
  }
  return bundle;
}

function fluentValue(value: Value): FluentValue {
  if (typeof value === 'object') return new Nested(value);
  // A rating of 1500 has no comma.
  return typeof value === 'number' ? new FluentNumber(value, { useGrouping: 'min2' }) : String(value);
}

function inForm({ key, values }: Phrase, form: string): string {
  const bundle = bundleOf(currentLanguage());
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`The catalog has no "${key}"`);
  const given: Record<string, FluentValue> = { form };
  for (const [name, value] of Object.entries(values ?? {})) given[name] = fluentValue(value);
  return bundle.formatPattern(pattern, given);
}

/** A sentence of the catalog, in the current language. */
export function say(phrase: Phrase): string;
export function say<K extends Key>(key: K, ...values: ValuesOf<K>): string;
export function say(what: Phrase | string, values?: unknown): string {
  return inForm(typeof what === 'string' ? { key: what, values: values as Phrase['values'] } : what, PLAIN);
}

/** For a label or a heading: "Knight". */
export const sayTitle = (phrase: Phrase): string => capitalize(say(phrase));

/** Whether there is such a key, for words that only some cards or variants have. */
export const hasWords = (key: string): boolean => bundleOf(currentLanguage()).hasMessage(key);

const lists = new Map<string, Intl.ListFormat>();

/** "a, b and c", for a list that stands alone. Inside a sentence, pass the list as a value. */
export function listOf(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  const { locales } = bundleOf(currentLanguage());
  const key = `${locales} ${type}`;
  const format = lists.get(key) ?? new Intl.ListFormat(locales, { type });
  lists.set(key, format);
  return format.format(items);
}

/** "Volley: one pawn attacks", with the language's own spacing. */
export const labelled = (label: string, text: string): string => say('labelled', { label, text });

/** "a; b; c", likewise. */
export const clauses = (parts: readonly string[]): string =>
  parts.reduce((first, second) => (first ? say('clauses', { first, second }) : second), '');
