import * as all from './all.js';
import { checked } from './check.js';
import type { Goal, Variant } from './variant.js';

export type { Goal, Variant };

/** A server's default until it chooses another. */
export const DEFAULT_VARIANT: Variant = all.chessplus;

/** In the order of menus: the default first. */
export const VARIANTS: readonly Variant[] = Object.values(all)
  .map(checked)
  .sort(
    (a, b) => Number(b === DEFAULT_VARIANT) - Number(a === DEFAULT_VARIANT) || a.id.localeCompare(b.id, 'en'),
  );

export const findVariant = (id: string): Variant | undefined => VARIANTS.find((variant) => variant.id === id);

/** For an id that has already been checked, such as that of a game or a view. */
export function variantOf(id: string): Variant {
  const variant = findVariant(id);
  if (!variant) throw new Error(`There is no variant "${id}"`);
  return variant;
}
