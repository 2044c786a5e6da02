import type { Backend } from '../../games/backend.js';
import { type Recorded, readRecorded } from '../../games/play/export.js';
import { Refusal } from '../../games/refusal.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import type { PgnChore } from '../../messages/queued-reply.js';

const SLICE = 100;
/** Discord takes 10 MiB. */
const MAX_BYTES = 8 * 2 ** 20;

/** Adds the next games to a PGN of many. It is done when there are no more, or no more fit. */
export async function pgnSlice(
  backend: Backend,
  write: (games: Recorded[]) => Promise<string[]>,
  { gameIds, made: before }: PgnChore,
  maxBytes = MAX_BYTES,
): Promise<{ made: NonNullable<PgnChore['made']>; isDone: boolean }> {
  const made = { text: '', games: 0, looked: 0, ...before };
  const read = (id: string) =>
    readRecorded(backend, id).catch((error) => (error instanceof Refusal ? null : skipUnreadable(error)));
  const found = await Promise.all(gameIds.slice(made.looked, made.looked + SLICE).map(read));
  const records = await write(found.filter((each) => each !== null));
  let bytes = Buffer.byteLength(made.text);
  for (const game of found) {
    if (game) {
      const record = `${records.shift()}\n`;
      bytes += Buffer.byteLength(record);
      if (bytes > maxBytes) return { made, isDone: true };
      made.text += record;
      made.games++;
    }
    made.looked++;
  }
  return { made, isDone: made.looked === gameIds.length };
}
