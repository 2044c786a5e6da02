// Which English each translation was made from, so that one whose English has changed is caught.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Resource, serialize } from '@fluent/syntax';

const fileOf = (language) => new URL(`../../locales/${language}/sources.txt`, import.meta.url);

export const textOf = (message) => serialize(new Resource([message]), {});
const hashOf = (message) => createHash('sha256').update(textOf(message)).digest('hex').slice(0, 6);

/** By key, the hashes of the English and of its translation, as they were last noted. */
export function readSources(language) {
  const text = existsSync(fileOf(language)) ? readFileSync(fileOf(language), 'utf8') : '';
  return new Map([...text.matchAll(/(\S+) (\w+) (\w+)/g)].map(([, key, ...hashes]) => [key, hashes]));
}

/** The keys whose English has changed or gone, while their translation has stayed the same. */
export function staleIn(language, own, english) {
  const isStale = ([key, [source, translation]]) =>
    own.has(key) &&
    translation === hashOf(own.get(key)) &&
    (!english.has(key) || source !== hashOf(english.get(key)));
  return [...readSources(language)].filter(isStale).map(([key]) => key);
}

/** Notes every translation as made from today's English, but for those that are still stale. */
export function writeSources(language, own, english, stale) {
  const noted = readSources(language);
  const hashesOf = (key) =>
    stale.includes(key) ? noted.get(key) : [english.get(key), own.get(key)].map(hashOf);
  const keys = [...own.keys()].filter((key) => english.has(key) || stale.includes(key)).sort();
  writeFileSync(fileOf(language), keys.map((key) => `${key} ${hashesOf(key).join(' ')}\n`).join(''));
}
