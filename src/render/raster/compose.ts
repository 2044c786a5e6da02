import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { type Band, type Sprite, WIDTH } from '../picture.js';
import type { Palette } from './palette.js';

const MAX_SPRITE_HEIGHT = 480;

const easel = createCanvas(WIDTH, MAX_SPRITE_HEIGHT).getContext('2d');
/** Each sprite as its rows of palette indices. */
const sprites = new LRUCache<string, Uint8Array[]>({
  maxSize: 12 * 2 ** 20,
  sizeCalculation: (rows) => 1 + rows.length * (100 + (rows[0]?.length ?? 0)),
});

export function rowsOf(sprite: Sprite, palette: Palette): Uint8Array[] {
  const key = palette.id + sprite.key;
  const known = sprites.get(key);
  if (known) return known;
  const { width, height } = sprite;
  easel.save();
  easel.fillStyle = palette.theme.background;
  easel.fillRect(0, 0, width, height);
  sprite.paint(easel, palette.theme);
  easel.restore();
  const indices = palette.indicesOf(easel.getImageData(0, 0, width, height).data);
  const rows = Array.from({ length: height }, (_, row) => indices.subarray(row * width, (row + 1) * width));
  sprites.set(key, rows);
  return rows;
}

/** Copies a band's sprites into zeroed `pixels`, whose rows are `stride` apart, from `offset`. */
export function composeBand(
  band: Band,
  palette: Palette,
  pixels: Uint8Array,
  offset: number,
  stride: number,
): void {
  for (const { x, y, sprite } of band.tiles) {
    const rows = rowsOf(sprite, palette);
    const end = Math.min(rows.length, band.height - y);
    for (let row = Math.max(0, -y); row < end; row++) pixels.set(rows[row]!, offset + (y + row) * stride + x);
  }
}
