import { createRequire } from 'node:module';
import { heightOf, type Picture, WIDTH } from '../picture.js';
import { pixelsOf } from './compose.js';
import { PALETTE_SIZE, Palette } from './palette.js';

// Loaders disagree on what importing gifenc gives; requiring it gives the same everywhere.
const { GIFEncoder }: typeof import('gifenc') = createRequire(import.meta.url)('gifenc');

const MAX_FRAMES = 300;
const UNCHANGED = PALETTE_SIZE;
const KEEP_FRAME = 1;

function encode(frames: (() => Picture)[]): Buffer {
  const gif = GIFEncoder();
  let previous: Uint8Array | null = null;
  for (const [index, frame] of frames.entries()) {
    const picture = frame();
    const palette = Palette.of(picture.theme);
    const pixels = pixelsOf(picture, palette).slice();
    const changes = pixels.slice();
    if (previous)
      for (let n = 0; n < pixels.length; n++) if (pixels[n] === previous[n]) changes[n] = UNCHANGED;
    gif.writeFrame(changes, WIDTH, heightOf(picture), {
      ...(!previous && { palette: Array.from({ length: 256 }, (_, n) => palette.colours[n] ?? [0, 0, 0]) }),
      delay: index === frames.length - 1 ? 4000 : 900,
      transparent: previous !== null,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    previous = pixels;
  }
  gif.finish();
  return Buffer.from(gif.bytesView());
}

/** Animates pictures of one size and theme. A long run skips frames evenly, keeping the first and last, until it fits. */
export function makeGif(frames: (() => Picture)[], maxBytes: number): Buffer {
  for (let stride = Math.ceil(frames.length / MAX_FRAMES); ; stride *= 2) {
    const gif = encode(frames.filter((_, index) => index % stride === 0 || index === frames.length - 1));
    if (gif.length <= maxBytes || stride >= frames.length) return gif;
  }
}
