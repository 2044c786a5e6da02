import { chess } from './chess.js';
import { chess2 } from './chess2.js';
import { chessplus } from './chessplus.js';
import { fusion } from './fusion.js';
import { skirmish } from './skirmish.js';
import type { Variant } from './variant.js';

export type { Variant };

/** The first is a server's default until it chooses another. */
export const VARIANTS: readonly [Variant, ...Variant[]] = [chessplus, chess2, fusion, skirmish, chess];

export const findVariant = (id: string): Variant | undefined => VARIANTS.find((variant) => variant.id === id);

/** For an id that has already been checked, such as that of a game or a view. */
export function variantOf(id: string): Variant {
  const variant = findVariant(id);
  if (!variant) throw new Error(`There is no variant "${id}"`);
  return variant;
}
