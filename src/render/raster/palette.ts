import type { Theme } from '../theme.js';

type Rgb = [number, number, number];

/** One index is left over, for an animation's transparency. */
export const PALETTE_SIZE = 255;
const BLEND_STEPS = 12;
/** Blends this close to a chosen colour look the same, and more colours compress worse. */
const CLOSE_ENOUGH = 14 ** 2;

const gapBetween = (a: Rgb, b: Rgb): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/** A theme's own colours, exactly, then the blends of them that are furthest from any so far: the edges of shapes. */
function coloursOf(theme: Theme): Rgb[] {
  const rgbOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')] as Rgb;
  const colours = [...new Set([theme.background, ...Object.values(theme)])].map(rgbOf);
  const blends = colours.flatMap((a, index) =>
    colours.slice(0, index).flatMap((b) =>
      Array.from({ length: BLEND_STEPS - 1 }, (_, step) => {
        const rgb = a.map((value, channel) =>
          Math.round(value + ((b[channel]! - value) * (step + 1)) / BLEND_STEPS),
        ) as Rgb;
        return { rgb, gap: Math.min(...colours.map((colour) => gapBetween(colour, rgb))) };
      }),
    ),
  );
  while (colours.length < PALETTE_SIZE) {
    const { rgb, gap } = blends.reduce((furthest, blend) => (blend.gap > furthest.gap ? blend : furthest));
    if (gap < CLOSE_ENOUGH) break;
    colours.push(rgb);
    for (const blend of blends) blend.gap = Math.min(blend.gap, gapBetween(blend.rgb, rgb));
  }
  return colours;
}

/** Index 0 is the background. */
export class Palette {
  private static readonly byTheme = new Map<Theme, Palette>();
  readonly id = Palette.byTheme.size;
  readonly colours: Rgb[];
  readonly bytes: Uint8Array;
  /** The nearest index plus one, by six bits of each channel. */
  private readonly nearest = new Uint8Array(1 << 18);

  private constructor(readonly theme: Theme) {
    this.colours = coloursOf(theme);
    this.bytes = Uint8Array.from(this.colours.flat());
  }

  static of(theme: Theme): Palette {
    const palette = Palette.byTheme.get(theme) ?? new Palette(theme);
    Palette.byTheme.set(theme, palette);
    return palette;
  }

  indicesOf(rgba: Uint8ClampedArray): Uint8Array {
    const indices = new Uint8Array(rgba.length >> 2);
    for (let n = 0; n < indices.length; n++) {
      const cube = ((rgba[4 * n]! >> 2) << 12) | ((rgba[4 * n + 1]! >> 2) << 6) | (rgba[4 * n + 2]! >> 2);
      indices[n] = (this.nearest[cube] || this.findNearest(cube)) - 1;
    }
    return indices;
  }

  private findNearest(cube: number): number {
    const centre: Rgb = [(cube >> 12) * 4 + 1.5, ((cube >> 6) & 63) * 4 + 1.5, (cube & 63) * 4 + 1.5];
    const gaps = this.colours.map((colour) => gapBetween(colour, centre));
    this.nearest[cube] = gaps.indexOf(Math.min(...gaps)) + 1;
    return this.nearest[cube]!;
  }
}
