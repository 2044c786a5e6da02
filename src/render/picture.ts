import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Theme } from './theme.js';

export type Brush = SKRSContext2D;

export const WIDTH = 800;
/** A desktop fits a picture into 550×350, and a phone shows it 320 wide. Up to this height, both show about 0.4 of it. */
export const MAX_HEIGHT = 884;
/** A little over 9 pixels, as Discord shows it. */
export const SMALL_TEXT = 24;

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

/** A full-width strip. Its tiles do not overlap. One that runs past its edge is listed in each band that it crosses. */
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

/** Lays tiles over bands. Their `y` counts from the top of the first. */
export function overlay(bands: Band[], tiles: Tile[]): Band[] {
  let bottom = 0;
  return bands.map(({ height, tiles: own }) => {
    const top = bottom;
    bottom += height;
    const crossing = tiles.filter(({ y, sprite }) => y < bottom && y + sprite.height > top);
    return { height, tiles: [...own, ...crossing.map((tile) => ({ ...tile, y: tile.y - top }))] };
  });
}

/** Room between sprites. */
export const space = (width: number, height = 1): Sprite => ({
  key: `space ${width} ${height}`,
  width,
  height,
  paint() {},
});
