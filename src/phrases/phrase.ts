import type { Catalog } from './catalog.js';

/** What a sentence of the catalog can be given. A list reads "a, b and c". */
export type Value = string | number | boolean | Phrase | readonly (string | Phrase)[];

/** A key of the catalog with its values: something to say, in no language yet. `say` puts it into words. */
export interface Phrase {
  key: string;
  values?: Readonly<Record<string, Value>> | undefined;
}

export type Key = keyof Catalog;

/** All that any of these keys needs. */
type Needs<K extends Key> = (K extends Key ? (values: Catalog[K]) => void : never) extends (
  values: infer All,
) => void
  ? All
  : never;

export type ValuesOf<K extends Key> = unknown extends Needs<K> ? [] : [values: Needs<K>];

/** The keys that need no value. */
export type PlainKey = { [K in Key]: unknown extends Catalog[K] ? K : never }[Key];

export const phrase = <K extends Key>(key: K, ...[values]: ValuesOf<K>): Phrase => ({
  key,
  values: values as Phrase['values'],
});

/** For a key that holds the id of a card, a variant or the like, which the compiler cannot list. A test checks these. */
export const phraseById = (key: string, values?: Phrase['values']): Phrase => ({ key, values });
