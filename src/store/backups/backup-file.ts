import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FormatError, requireKnownFormat } from '../format.js';

// JSON lines: a heading, an entry for each key, and the SHA-256 of the lines before. docs/format.md has an example.

const MAX_HEADING = 1000;
const MAX_LINE = 256 * 2 ** 20;
/** Outside its strings, a line has commas and a few other marks. */
const MAX_MARKS = 100;

const heading = z.object({ knook: z.literal('backup'), format: z.number() });
const ending = z.object({ sha256: z.string() });
const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(text);
const entry = z
  .object({
    key: z.string().min(1).max(1000),
    type: z.enum(['string', 'hash', 'list', 'set', 'zset', 'none']),
    // A plain array schema would build a complaint for each of millions of bad items.
    value: z.custom<string[]>(
      (items) => Array.isArray(items) && items.every((each) => typeof each === 'string'),
    ),
  })
  .refine(({ key, type, value }) => {
    if (key === 'format') return false;
    if (type === 'string' || type === 'none') return value.length === Number(type === 'string');
    if (type === 'list' || type === 'set') return true;
    return (
      value.length % 2 === 0 && (type === 'hash' || value.every((text, n) => n % 2 === 0 || isNumber(text)))
    );
  });

/** One key. A hash lists each field and its value, and a sorted set each member and its score. */
export type Entry = z.infer<typeof entry>;

export async function* writeBackup(
  batches: AsyncIterable<Entry[]>,
  made: Date,
  format: number,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const linesOf = (values: object[]) => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield linesOf([{ knook: 'backup', format, made }]);
  for await (const batch of batches) yield linesOf(batch);
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

const refusal = (why: string): FormatError => new FormatError(`${why}. Nothing was changed.`);
const NOT_A_BACKUP = 'That file is not a Knook backup: give one that `knook backup` wrote';

/** Unlike `readline`, this gives up on an endless line. It forgives Windows' line ends and byte order mark. */
async function* linesIn(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let limit = MAX_HEADING;
  let unfinished = '';
  for await (const chunk of chunks) {
    const [rest = '', ...starts] = decoder.decode(chunk, { stream: true }).split('\n');
    unfinished += rest;
    for (const start of starts) {
      yield unfinished.trim();
      [unfinished, limit] = [start, MAX_LINE];
    }
    if (unfinished.length > limit)
      throw refusal(limit === MAX_LINE ? 'The backup has an endless line' : NOT_A_BACKUP);
  }
  yield unfinished.trim();
}

/** Parsing takes dozens of bytes for each bracket, so a line that is not mostly strings is never parsed. */
function isFlat(line: string): boolean {
  let inString = false;
  let marks = 0;
  for (let at = 0; at < line.length && marks <= MAX_MARKS; at++) {
    const mark = line[at];
    if (mark === '"') inString = !inString;
    else if (mark === '\\') at++;
    else if (!inString && mark !== ',' && mark !== ' ') marks++;
  }
  return marks <= MAX_MARKS;
}

function parsed(line: string): unknown {
  if (!isFlat(line)) return null;
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** A backup's entries. Only reaching the end proves it whole, so read it through before using any. */
export async function* readBackup(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  onHeading?: (format: number) => void,
): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  let number = 0;
  let stated: string | undefined;
  for await (const line of linesIn(chunks)) {
    if (++number > 1 && line === '') continue;
    const value = parsed(line);
    if (number === 1) {
      const format = heading.safeParse(value).data?.format;
      if (format === undefined) throw refusal(NOT_A_BACKUP);
      requireKnownFormat(String(format), 'That backup');
      onHeading?.(format);
    } else {
      const found = stated === undefined ? entry.safeParse(value).data : undefined;
      const sum = stated === undefined && !found ? ending.safeParse(value).data?.sha256 : undefined;
      if (!found && sum === undefined)
        throw refusal(`Line ${number} of the backup is damaged: use another copy`);
      stated = sum;
      if (!found) continue;
      yield found;
    }
    hash.update(`${line}\n`);
  }
  if (stated === undefined) throw refusal('The backup is cut short: use another copy');
  if (stated !== hash.digest('hex'))
    throw refusal('The backup does not match its checksum: use another copy');
}
