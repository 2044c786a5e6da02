import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { heightOf, type Picture, type Sprite, WIDTH } from '../picture.js';
import type { Palette } from './palette.js';

const MAX_SPRITE_HEIGHT = 480;

const easel = createCanvas(WIDTH, MAX_SPRITE_HEIGHT).getContext('2d');
/** Each sprite as its rows of palette indices. */
const sprites = new LRUCache<string, Uint8Array[]>({
  maxSize: 28 * 2 ** 20,
  sizeCalculation: (rows) => 1 + rows.length * (100 + (rows[0]?.length ?? 0)),
});

function rowsOf(sprite: Sprite, palette: Palette): Uint8Array[] {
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

/** A fresh one for each picture would cost many full collections. */
let sheet = new Uint8Array();

/** A picture's palette indices, row by row, with `lead` zeros before each row. The next call overwrites them. */
export function pixelsOf(picture: Picture, palette: Palette, lead = 0): Uint8Array {
  const stride = lead + WIDTH;
  const size = stride * heightOf(picture);
  if (sheet.length < size) sheet = new Uint8Array(size);
  const pixels = sheet.subarray(0, size).fill(0);
  let top = 0;
  for (const { height, tiles } of picture.bands) {
    for (const { x, y, sprite } of tiles) {
      const rows = rowsOf(sprite, palette);
      const room = Math.max(0, WIDTH - x);
      for (let row = Math.max(0, -y); row < Math.min(rows.length, height - y); row++) {
        const shown = sprite.width > room ? rows[row]!.subarray(0, room) : rows[row]!;
        pixels.set(shown, (top + y + row) * stride + lead + WIDTH - room);
      }
    }
    top += height;
  }
  return pixels;
}
