import { constants, crc32, deflateSync } from 'node:zlib';
import { heightOf, type Picture, WIDTH } from '../picture.js';
import { pixelsOf } from './compose.js';
import { Palette } from './palette.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Each row starts with its filter, and 0 is none. */
const FILTER_BYTES = 1;
/** Our pictures are mostly runs of one colour, so looking for nothing else is both faster and smaller. */
const RUNS_ONLY = { strategy: constants.Z_RLE };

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
  const eightBitsWithPalette = Uint8Array.of(8, 3, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', [uint32(WIDTH), uint32(heightOf(picture)), eightBitsWithPalette]),
    ...chunk('PLTE', [palette.bytes]),
    ...chunk('IDAT', [deflateSync(pixelsOf(picture, palette, FILTER_BYTES), RUNS_ONLY)]),
    ...chunk('IEND', []),
  ]);
}
