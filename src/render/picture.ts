import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Theme } from './theme.js';

export type Brush = SKRSContext2D;

export const WIDTH = 800;

/** Something to draw, from its own top left corner, on the theme's background. */
export interface Sprite {
  /** Sprites of one theme with the same key must look the same: each is drawn once and then copied. */
  key: string;
  width: number;
  height: number;
  paint(brush: Brush, theme: Theme): void;
}

export interface Tile {
  x: number;
  y: number;
  sprite: Sprite;
}

/** A full-width strip. Its tiles stay inside it and do not overlap. */
export interface Band {
  height: number;
  tiles: Tile[];
}

/** The one description of a picture: bands from top to bottom. */
export interface Picture {
  theme: Theme;
  bands: Band[];
}

export const heightOf = ({ bands }: Picture): number => bands.reduce((total, band) => total + band.height, 0);

export const gap = (height: number): Band => ({ height, tiles: [] });

/** Sprites side by side from `x`, centred on a band's height. Those that would pass `end` are left out. */
export function inRow(sprites: Sprite[], x: number, height: number, spacing = 0, end = WIDTH): Tile[] {
  const tiles: Tile[] = [];
  for (const sprite of sprites) {
    if (x + sprite.width > end) break;
    tiles.push({ x, y: (height - sprite.height) >> 1, sprite });
    x += sprite.width + spacing;
  }
  return tiles;
}

export const rowWidth = (sprites: Sprite[], spacing = 0): number =>
  sprites.reduce((total, { width }) => total + width + spacing, -spacing);

export const centred = (sprites: Sprite[], height: number, spacing = 0): Band => ({
  height,
  tiles: inRow(sprites, Math.max(0, (WIDTH - rowWidth(sprites, spacing)) >> 1), height, spacing),
});
