import type { StoredKind } from '../records.js';
import { FROM_1 } from './from-1.js';
import { FROM_2 } from './from-2.js';
import type { Steps, Unchecked } from './step.js';

/** The steps out of each older format, from format 1 on. */
const UPGRADES: Steps[] = [FROM_1, FROM_2];

/** Brings a value of this format up to the present one. */
export const upgrade = (kind: StoredKind, format: number, value: Unchecked): Unchecked =>
  UPGRADES.slice(format - 1).reduce((old, steps) => steps[kind]?.(old) ?? old, value);
