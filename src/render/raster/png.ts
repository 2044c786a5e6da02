import { constants, crc32, deflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { type Band, heightOf, type Picture, WIDTH } from '../picture.js';
import { composeBand } from './compose.js';
import { Palette } from './palette.js';

// Each band is deflated alone and ends on a byte, so the bands that a move left alone are reused as they are.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const ZLIB_HEADER = Buffer.from('789c', 'hex');
const LAST_BLOCK = Buffer.from('0300', 'hex');
const ADLER_BASE = 65_521;
/** So many bytes keep both sums within 31 bits. */
const SUMS_FIT = 2048;
/** A row starts with its filter, which is always 0. */
const STRIDE = WIDTH + 1;

/** Flat colours are runs. Looking for other repeats takes half as long again, and saves nothing. */
const DEFLATE = { strategy: constants.Z_RLE, finishFlush: constants.Z_SYNC_FLUSH };

interface Strip {
  deflated: Uint8Array;
  /** The two Adler-32 sums of its bytes, both started from 0. */
  sum: number;
  sumOfSums: number;
}

const strips = new LRUCache<string, Strip>({
  maxSize: 6 * 2 ** 20,
  sizeCalculation: ({ deflated }, key) => deflated.length + 2 * key.length + 300,
});
let scratch = new Uint8Array(0);

/** Takes four bytes at a time: a product's upper half is a weighted sum of the two bytes in its factor. */
function sumsOf(bytes: Uint8Array): Pick<Strip, 'sum' | 'sumOfSums'> {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const whole = bytes.length & ~3;
  let sum = 0;
  let sumOfSums = 0;
  for (let start = 0; start < whole; start += SUMS_FIT) {
    for (let n = start, end = Math.min(whole, start + SUMS_FIT); n < end; n += 4) {
      const word = words.getInt32(n, true);
      const even = word & 0xff00ff;
      const odd = (word >> 8) & 0xff00ff;
      sumOfSums = (sumOfSums + (sum << 2) + ((Math.imul(even, 0x40002) + Math.imul(odd, 0x30001)) >> 16)) | 0;
      sum = (sum + (Math.imul(even + odd, 0x10001) >> 16)) | 0;
    }
    sum %= ADLER_BASE;
    sumOfSums %= ADLER_BASE;
  }
  for (const byte of bytes.subarray(whole)) {
    sum += byte;
    sumOfSums += sum;
  }
  return { sum, sumOfSums };
}

function makeStrip(band: Band, palette: Palette): Strip {
  const length = band.height * STRIDE;
  if (scratch.length < length) scratch = new Uint8Array(length);
  const pixels = scratch.subarray(0, length).fill(0);
  composeBand(band, palette, pixels, 1, STRIDE);
  // The copy lets go of zlib's larger buffer.
  const deflated = new Uint8Array(deflateRawSync(pixels, DEFLATE));
  return { deflated, ...sumsOf(pixels) };
}

function stripOf(band: Band, palette: Palette): Strip {
  const key = `${palette.id} ${band.height} ${band.tiles.map(({ x, y, sprite }) => `${x} ${y} ${sprite.key}`).join('\n')}`;
  const known = strips.get(key);
  if (known) return known;
  const strip = makeStrip(band, palette);
  strips.set(key, strip);
  return strip;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(type: string, parts: Uint8Array[]): Uint8Array[] {
  const body = [Buffer.from(type), ...parts];
  const length = parts.reduce((total, part) => total + part.length, 0);
  return [uint32(length), ...body, uint32(body.reduce((crc, part) => crc32(part, crc), 0))];
}

export function makePng(picture: Picture): Buffer {
  const palette = Palette.of(picture.theme);
  let sum = 1;
  let sumOfSums = 0;
  const deflated = picture.bands.map((band) => {
    const strip = stripOf(band, palette);
    sumOfSums = (sumOfSums + strip.sumOfSums + sum * band.height * STRIDE) % ADLER_BASE;
    sum = (sum + strip.sum) % ADLER_BASE;
    return strip.deflated;
  });
  const eightBitsWithPalette = Uint8Array.of(8, 3, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', [uint32(WIDTH), uint32(heightOf(picture)), eightBitsWithPalette]),
    ...chunk('PLTE', [Uint8Array.from(palette.colours.flat())]),
    ...chunk('IDAT', [ZLIB_HEADER, ...deflated, LAST_BLOCK, uint32((sumOfSums << 16) | sum)]),
    ...chunk('IEND', []),
  ]);
}
