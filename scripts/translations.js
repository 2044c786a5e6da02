// Lists what a language lacks, what is stale and what is wrong, and notes the rest as up to date.
// Usage: npm run translations -- [LANGUAGE…] [--keep KEY,KEY]. A kept translation still fits its changed English.
import { parseArgs } from 'node:util';
import { faultsOf } from './words/faults.js';
import { languages, readLanguage } from './words/read.js';
import { staleIn, textOf, writeSources } from './words/sources.js';

const { values, positionals } = parseArgs({
  options: { keep: { type: 'string', default: '' } },
  allowPositionals: true,
});
const english = readLanguage('en', []);
const all = languages().filter((language) => language !== 'en');

for (const language of positionals.length > 0 ? positionals : all) {
  if (!all.includes(language)) {
    console.error(`There is no translation in locales/${language}. There are: ${all.join(', ')}.`);
    process.exit(1);
  }
  const faults = [];
  const own = readLanguage(language, faults);
  const stale = staleIn(language, own, english).filter((key) => !values.keep.split(',').includes(key));
  const missing = [...english.keys()].filter((key) => !own.has(key));
  const unknown = [...own.keys()].filter((key) => !english.has(key) && !key.startsWith('-'));
  faults.push(...faultsOf(own, english), ...unknown.map((key) => `${key} is not in English, so delete it`));
  writeSources(language, own, english, stale);
  for (const [state, keys] of Object.entries({
    Missing: missing,
    Stale: stale.filter((key) => english.has(key)),
  }))
    for (const key of keys)
      process.stdout.write(`${state} from ${english.get(key).file}: ${textOf(english.get(key))}`);
  for (const fault of faults) console.log(fault);
  console.log(`${language}: ${missing.length} missing, ${stale.length} stale, ${faults.length} wrong`);
  if (stale.length + faults.length > 0) process.exitCode = 1;
}
