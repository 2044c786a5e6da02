import type { Variant } from '../../engine/variants/index.js';
import { MAX_HEIGHT, SMALL_TEXT, WIDTH } from '../picture.js';

/** Where the parts of a board's picture go. */
export interface Layout {
  /** A square's side. */
  size: number;
  /** The board's left edge. */
  left: number;
  /** The height of each player's strip. */
  strip: number;
  /** The height of the files' letters. */
  letters: number;
  panel: { left: number; width: number; height: number };
}

/** For the ranks' numbers. */
export const GUTTER = 30;
const PANEL_WIDTH = 170;
const TALLEST_BATTLE = 540;
const LARGEST_SQUARE = 96;
const ROOMY = { strip: 44, letters: 26 };
const TIGHT = { strip: 38, letters: SMALL_TEXT };
const COMPACT = { strip: 36, letters: SMALL_TEXT };

/**
 * As Discord shows it, a square must measure 38 pixels on a desktop and 32 on a phone with 8 ranks, and 30 and 24
 * on 10×10. Beside a panel, 10×10 meets both exactly: 60 to a square, in a picture of 800 by 700.
 * A compact picture has the smallest squares that meet them.
 */
export function layoutOf(
  { files, ranks }: Pick<Variant, 'files' | 'ranks'>,
  hasPanel: boolean,
  isCompact = false,
): Layout {
  const across = WIDTH - GUTTER - (hasPanel ? PANEL_WIDTH : 0);
  const down = MAX_HEIGHT - 2 * ROOMY.strip - ROOMY.letters;
  const largest = !isCompact ? LARGEST_SQUARE : ranks > 8 ? 60 : 80;
  const size = Math.min(largest, Math.floor(across / files), Math.floor(down / ranks));
  const left = hasPanel ? GUTTER : Math.max(GUTTER, (WIDTH - size * files) >> 1);
  const right = left + size * files;
  const isNarrowed = hasPanel && size < Math.min(LARGEST_SQUARE, Math.floor(down / ranks));
  return {
    size,
    left,
    ...(isCompact ? COMPACT : isNarrowed ? TIGHT : ROOMY),
    panel: { left: right + 6, width: WIDTH - right - 12, height: Math.max(TALLEST_BATTLE, size * ranks) },
  };
}
