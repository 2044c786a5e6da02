import { inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { WIDTH } from '../../src/render/picture.js';

/** How much of its size a PNG is shown at: fitted into 550×350, and 320 wide. */
export function scalesOf(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  return { desktop: Math.min(550 / width, 350 / height), phone: 320 / width };
}

/** The side of a square in a PNG: the longest run of the dark squares' colour. */
export function squareIn(png, theme) {
  const palette = png.subarray(png.indexOf('PLTE') + 4);
  const dark = palette.indexOf(Buffer.from(theme.dark.slice(1), 'hex')) / 3;
  const pixels = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  let side = 0;
  while (pixels.includes(Buffer.alloc(side + 1, dark))) side++;
  return side;
}

const brush = createCanvas(1, 1).getContext('2d');
const fillText = brush.fillText.bind(brush);
const written = new Map();

function textsOf(sprite, theme) {
  if (!written.has(sprite.key)) {
    const texts = [];
    brush.fillText = (text, x, y, ...room) => {
      const { a: scale, e: left } = brush.getTransform();
      const width = scale * Math.min(brush.measureText(text).width, ...room);
      const start = left + scale * x - width * { left: 0, center: 0.5, right: 1 }[brush.textAlign];
      const isCut = start < -1 || start + width > sprite.width + 1;
      texts.push({ text, size: scale * Number.parseFloat(brush.font), isCut });
      fillText(text, x, y, ...room);
    };
    brush.save();
    sprite.paint(brush, theme);
    brush.restore();
    written.set(sprite.key, texts);
  }
  return written.get(sprite.key);
}

/** All that is written in a picture, with its size in the picture's own pixels. */
export const textsIn = ({ bands, theme }) =>
  bands.flatMap(({ tiles }) =>
    tiles.filter(({ y }) => y >= 0).flatMap(({ sprite }) => textsOf(sprite, theme)),
  );

/** The keys of sprites that overlap, or leave the picture. */
export function misplacedIn({ bands }) {
  return bands.flatMap(({ tiles, height }, index) => {
    const meet = (a, b) =>
      a.x < b.x + b.sprite.width &&
      b.x < a.x + a.sprite.width &&
      a.y < b.y + b.sprite.height &&
      b.y < a.y + a.sprite.height;
    const goesOn = ({ x, y, sprite }) =>
      bands[index + 1]?.tiles.some((next) => next.x === x && next.y === y - height && next.sprite === sprite);
    return tiles
      .filter(
        (tile, n) =>
          tile.x < 0 ||
          tile.x + tile.sprite.width > WIDTH ||
          (tile.y + tile.sprite.height > height && !goesOn(tile)) ||
          tiles.slice(n + 1).some((other) => meet(tile, other)),
      )
      .map(({ sprite }) => sprite.key);
  });
}
