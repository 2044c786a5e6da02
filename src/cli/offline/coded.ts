import { type Result, refuse } from '../../engine/vocabulary.js';
import type { Phrase } from '../../phrases/phrase.js';
import { say } from '../../words/say.js';

/** English for every member of a union that `Key` tells apart. The compiler refuses a table that misses one. */
export type Wording<Union extends Record<Key, string>, Key extends string = 'code'> = {
  [Tag in Union[Key]]: (member: Union & Record<Key, Tag>) => string;
};

/** Makes one function of such a table. */
export const wordedBy =
  <Union extends Record<Key, string>, Key extends string>(key: Key, table: Wording<Union, Key>) =>
  (member: Union): string =>
    table[member[key]](member);

/** The result, with any refusal in English. */
export const inWords = <T, Why>(result: Result<T, Why>, words: (why: Why) => string): Result<T> =>
  result.ok ? result : refuse(words(result.reason));

/** A sentence of the catalog, to stand inside one of the command line's own. */
export const clause = (why: Phrase): string =>
  say(why)
    .replace(/^(?!White|Black)[A-Z](?=[a-z ])/, (first) => first.toLowerCase())
    .replace(/\.$/, '');
