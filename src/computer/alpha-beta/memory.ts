import type { Variant } from '../../engine/variants/index.js';
import type { Level } from '../levels.js';
import { Corrections } from './corrections.js';
import { Credits } from './ordering.js';
import { Transpositions } from './transpositions.js';

/** What a search learns on its way. */
export interface Memory {
  table: Transpositions;
  credits: Credits;
  corrections: Corrections;
}

/** With room for 2 ** `bits` positions, at 16 bytes each. It serves one variant. */
export const newMemory = (bits = 19): Memory => ({
  table: new Transpositions(bits),
  credits: new Credits(),
  corrections: new Corrections(),
});

const kept = new Map<Variant, Memory>();

/** A kept memory is only a cache: most of what one think found is still of use two turns on. */
export function memoryFor(variant: Variant, { depth, remembers }: Level): Memory {
  const memory = (remembers && kept.get(variant)) || newMemory(Math.min(19, 8 + 2 * depth));
  if (remembers) kept.set(variant, memory);
  memory.table.beginThink();
  return memory;
}
