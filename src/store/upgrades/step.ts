import type { StoredKind } from '../records.js';

/** A stored value as JSON gives it, before any schema has seen it. */
export type Unchecked = Record<string, unknown>;

/**
 * How each kind of value gets from one format to the next. A kind that is left out needs no change.
 * A step that throws makes its value unreadable, so it may parse what it needs with a schema of its own.
 */
export type Steps = Partial<Record<StoredKind, (old: Unchecked) => Unchecked>>;
