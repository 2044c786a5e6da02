import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEME_IDS } from '../../src/engine/themes.js';
import { label } from '../../src/render/art/text.js';
import { typicalBands } from '../../src/render/board/samples.js';
import { heightOf, WIDTH } from '../../src/render/picture.js';
import { composeBand } from '../../src/render/raster/compose.js';
import { compress } from '../../src/render/raster/compress.js';
import { codeLengths } from '../../src/render/raster/huffman.js';
import { Palette } from '../../src/render/raster/palette.js';
import { PixelStream } from '../../src/render/raster/pixel-stream.js';
import { RowCoder, STRIDE } from '../../src/render/raster/row-coder.js';
import { themeOf } from '../../src/render/theme.js';

const SEEDED = { seed: 1, numRuns: 60 };

test('zlib reads back any rows, in a code that was fitted to others', () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: 0, max: 255 }), fc.integer({ min: 1, max: 300 })), {
    minLength: 1,
  });
  const rowOf = (some, turn) =>
    Uint8Array.from(
      some
        .flatMap(([pixel, length]) => Array(1 + (length % turn)).fill(pixel))
        .concat(Array(STRIDE).fill(7))
        .slice(0, STRIDE),
    );
  fc.assert(
    fc.property(runs, runs, (sample, some) => {
      const coder = new RowCoder([[rowOf(sample, 300)]]);
      const rows = [300, 300, 299, 9, 2].map((turn) => rowOf(some, turn));
      const stream = new PixelStream(coder, rows.length * STRIDE);
      for (const [y, row] of rows.entries()) {
        stream.write(coder.code(row, rows[y - 1]));
        stream.endCopy();
      }
      expect(inflateSync(stream.finish()).equals(Buffer.concat(rows))).toBe(true);
    }),
    SEEDED,
  );
});

test('no code is longer than deflate allows, however uneven the counts', () => {
  const lengths = codeLengths(Array.from({ length: 40 }, (_, n) => 2 ** n));
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
  expect(lengths.reduce((total, length) => total + 2 ** -length, 0)).toBe(1);
});

test('a compressed picture holds exactly its sprites, also those that are cut or overlap', () => {
  const sprites = [...typicalBands()[2].tiles.map(({ sprite }) => sprite), label('Knook', 28)];
  const tile = fc.record({
    x: fc.integer({ min: 0, max: WIDTH - 100 }),
    y: fc.integer({ min: -90, max: 90 }),
    sprite: fc.constantFrom(...sprites),
  });
  const band = fc.record({
    height: fc.integer({ min: 1, max: 100 }),
    tiles: fc.array(tile, { maxLength: 8 }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...THEME_IDS),
      fc.array(band, { minLength: 1, maxLength: 3 }),
      (id, bands) => {
        const picture = { theme: themeOf(id, false), bands };
        const palette = Palette.of(picture.theme);
        const pixels = Buffer.alloc(STRIDE * heightOf(picture));
        let offset = 1;
        for (const { height, tiles } of bands) {
          // Where two overlap, the one further left is in front.
          composeBand(
            { height, tiles: tiles.toSorted((a, b) => a.x - b.x).reverse() },
            palette,
            pixels,
            offset,
            STRIDE,
          );
          offset += height * STRIDE;
        }
        expect(inflateSync(compress(picture, palette)).equals(pixels)).toBe(true);
      },
    ),
    SEEDED,
  );
});
