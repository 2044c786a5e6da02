import { clearOwed, markOwed } from './owed.js';
import type { Transaction } from './transaction.js';

/** What can fall due: a game's clock, what follows its ending, a challenge's end, a server's purge, seeks, digest or daily puzzle, a tournament's next step, a vote's count, a message's removal, a look for a second copy, and the walk. */
export const DUE_KINDS = [
  'game',
  'finished',
  'challenge',
  'guild',
  'tournament',
  'digest',
  'daily',
  'walk',
  'pool',
  'vote',
  'removal',
  'suspicion',
] as const;
export type DueKind = (typeof DUE_KINDS)[number];

export const dueEntry = (kind: DueKind, id: string): string => `${kind}.${id}`;

/** Sets, or with null clears, the time at which something needs attention. */
export function writeDue(tx: Transaction, kind: DueKind, id: string, time: number | null): void {
  if (time === null) clearOwed(tx, 'due', dueEntry(kind, id));
  else markOwed(tx, 'due', dueEntry(kind, id), time);
}

/** Reads a member of `owed:due`. Null for a kind that this Knook does not know. */
export function parseDue(entry: string): { kind: DueKind; id: string } | null {
  const kind = DUE_KINDS.find((each) => entry.startsWith(`${each}.`));
  return kind ? { kind, id: entry.slice(kind.length + 1) } : null;
}
