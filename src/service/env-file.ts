import { accept, type Result, refuse } from '../engine/vocabulary.js';

// dotenv and Node's own parser skip a broken line in silence, cut a password at "#" and mangle "C:\new".

const ASSIGNMENT = /^(?:(?:export|set)\s+|\$env:)?(\w+)\s*[=:]\s*(.*)$/is;

/** A value without the quotes, straight or curled, that someone put around it. */
export const unquoted = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'`“”‘’„](.*)["'`“”‘’]$/s, '$1')
    .trim();

function withoutComment(value: string): string {
  const closed = /^(["']).*?\1(?=\s*(#|$))/s.exec(value);
  return closed ? closed[0] : value.replace(/(^|\s)#.*$/s, '');
}

/** The values of a `.env` file, by name in capitals. A refusal never quotes a line, which may hold a secret. */
export function parseEnvFile(text: string): Result<Map<string, string>> {
  const values = new Map<string, string>();
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.replace(/[\p{Cf}\p{Cc}]/gu, (mark) => (mark === '\t' ? ' ' : '')).trim();
    if (line === '' || line.startsWith('#')) continue;
    const [, name, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return refuse(`line ${index + 1} is not NAME=value; mend it, or start it with # to skip it`);
    const value = unquoted(withoutComment(rest));
    if (value) values.set(name.toUpperCase(), value);
  }
  return accept(values);
}
