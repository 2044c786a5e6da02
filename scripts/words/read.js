import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@fluent/syntax';

const LOCALES = new URL('../../locales/', import.meta.url);

export const languages = () =>
  readdirSync(LOCALES, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** A language's messages and terms by key, without comments. What is wrong with its files is added to `faults`. */
export function readLanguage(language, faults) {
  const messages = new Map();
  for (const file of readdirSync(new URL(language, LOCALES)).filter((name) => name.endsWith('.ftl'))) {
    const text = new TextDecoder().decode(readFileSync(new URL(`${language}/${file}`, LOCALES)));
    const fault = ({ span }, cause) =>
      faults.push(`locales/${language}/${file}:${text.slice(0, span.start).split('\n').length}: ${cause}`);
    for (const entry of parse(text, { withSpans: true }).body) {
      if (entry.type === 'Junk') fault(entry.annotations[0], entry.annotations[0].message);
      if (!entry.id) continue;
      const key = (entry.type === 'Term' ? '-' : '') + entry.id.name;
      if (messages.has(key)) fault(entry.id, `${key} is there twice`);
      messages.set(key, Object.assign(entry, { comment: null, file }));
    }
  }
  return messages;
}
