// Checks locales/, and writes the catalog's types and one file for each language. With --types, only the types.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Resource, serialize } from '@fluent/syntax';
import { PSEUDO, pseudoOf } from './words/pseudo.js';
import { languages, readLanguage } from './words/read.js';
import { staleIn } from './words/sources.js';
import { typesOf, valuesOf } from './words/types.js';

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);
const faults = [];
const english = readLanguage('en', faults);

function withEnglishFallback(language) {
  const own = readLanguage(language, faults);
  // A sentence that may no longer be true is worse than an English one.
  for (const key of staleIn(language, own, english)) own.delete(key);
  for (const [key, message] of own) {
    if (key.startsWith('-')) continue;
    const known = english.has(key) && valuesOf(english.get(key));
    const unknown = known && [...valuesOf(message).keys()].find((name) => !known.has(name));
    if (!known) faults.push(`locales/${language}: English has no ${key}`);
    else if (unknown) faults.push(`locales/${language}: ${key} is given no $${unknown}`);
  }
  return new Map([...english, ...own]);
}

const catalogs = new Map(
  languages().map((each) => [each, each === 'en' ? english : withEnglishFallback(each)]),
);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}

const [typesFile, types] = [fromRoot('src/phrases/catalog.d.ts'), typesOf(english)];
// An untouched file does not cause another build.
if (!existsSync(typesFile) || readFileSync(typesFile, 'utf8') !== types) writeFileSync(typesFile, types);

if (!process.argv.includes('--types')) {
  mkdirSync(fromRoot('dist/locales'), { recursive: true });
  for (const [language, messages] of catalogs.set(PSEUDO, pseudoOf(english)))
    writeFileSync(
      fromRoot(`dist/locales/${language}.ftl`),
      serialize(new Resource([...messages.values()]), {}),
    );
}
