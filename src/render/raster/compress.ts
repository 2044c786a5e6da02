import { LRUCache } from 'lru-cache';
import { typicalBands } from '../board/samples.js';
import { type Band, heightOf, type Picture, type Sprite, WIDTH } from '../picture.js';
import { composeBand, rowsOf } from './compose.js';
import type { Palette } from './palette.js';
import { PixelStream } from './pixel-stream.js';
import { type CodedRow, RowCoder, STRIDE } from './row-coder.js';

/** A theme's code, and each length of bare background in it. */
interface Coding {
  palette: Palette;
  coder: RowCoder;
  gaps: { fresh: CodedRow[]; asAbove: CodedRow[] };
}

const codings = new Map<Palette, Coding>();
const codedSprites = new LRUCache<string, CodedRow[]>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (rows) => rows.reduce((total, { bits }) => total + 150 + 8 * bits.length, 1),
});

function linesOf(band: Band, palette: Palette): Uint8Array[] {
  const pixels = new Uint8Array(band.height * STRIDE);
  composeBand(band, palette, pixels, 1, STRIDE);
  return Array.from({ length: band.height }, (_, line) =>
    pixels.subarray(line * STRIDE, (line + 1) * STRIDE),
  );
}

function codingOf(palette: Palette): Coding {
  const known = codings.get(palette);
  if (known) return known;
  const coder = new RowCoder(typicalBands().map((band) => linesOf(band, palette)));
  const blanks = Array.from({ length: STRIDE + 1 }, (_, length) => new Uint8Array(length));
  const gaps = {
    fresh: blanks.map((row) => coder.code(row)),
    asAbove: blanks.map((row) => coder.code(row, row)),
  };
  codings.set(palette, { palette, coder, gaps });
  return { palette, coder, gaps };
}

function codedRowsOf(sprite: Sprite, { palette, coder }: Coding): CodedRow[] {
  const key = palette.id + sprite.key;
  const known = codedSprites.get(key);
  if (known) return known;
  const coded = rowsOf(sprite, palette).map((row, y, rows) => coder.code(row, rows[y - 1]));
  codedSprites.set(key, coded);
  return coded;
}

function writeBand(stream: PixelStream, { height, tiles }: Band, coding: Coding): void {
  const placed = tiles
    .toSorted((a, b) => a.x - b.x)
    .map(({ x, y, sprite }) => ({ x, y, sprite, rows: codedRowsOf(sprite, coding), wasWhole: y >= 0 }));
  const edges = new Set([0, ...placed.map(({ y, rows }) => y + rows.length)]);
  for (let line = 0; line < height; line++) {
    const gaps = edges.has(line) ? coding.gaps.fresh : coding.gaps.asAbove;
    // The filter's byte is 0, as the background is, so it counts as a pixel before the first.
    let reached = -1;
    for (const tile of placed) {
      const { x, y, sprite, rows } = tile;
      if (line < y || line - y >= rows.length) continue;
      const from = Math.min(WIDTH, Math.max(x, reached, 0));
      const to = Math.max(from, Math.min(WIDTH, x + sprite.width));
      const isWhole = to - from === sprite.width;
      if (from > reached) stream.write(gaps[from - reached]!);
      // A row that is cut, or that follows a cut, cannot copy from the one above.
      if (isWhole && tile.wasWhole) stream.write(rows[line - y]!);
      else
        stream.write(coding.coder.code(rowsOf(sprite, coding.palette)[line - y]!.subarray(from - x, to - x)));
      tile.wasWhole = isWhole;
      reached = to;
    }
    stream.write(gaps[WIDTH - reached]!);
    stream.endCopy();
  }
}

/** A picture's pixels as a PNG holds them. The next call overwrites them. */
export function compress(picture: Picture, palette: Palette): Uint8Array {
  const coding = codingOf(palette);
  const stream = new PixelStream(coding.coder, STRIDE * heightOf(picture));
  for (const band of picture.bands) writeBand(stream, band, coding);
  return stream.finish();
}
