import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { WIDTH } from '../../src/render/picture.js';
import { makePng } from '../../src/render/raster/png.js';
import { themeOf } from '../../src/render/theme.js';

const block = {
  key: 'test block',
  width: 20,
  height: 20,
  paint(brush, theme) {
    brush.fillStyle = theme.text;
    brush.fillRect(0, 0, 20, 20);
  },
};

test('a sprite is cut at the edges of its band and of the picture', async () => {
  const tiles = [
    { x: WIDTH - 5, y: 0, sprite: block },
    { x: 40, y: -17, sprite: block },
  ];
  const bands = [
    { height: 4, tiles: [] },
    { height: 10, tiles },
    { height: 4, tiles: [] },
  ];
  const brush = createCanvas(WIDTH, 18).getContext('2d');
  brush.drawImage(await loadImage(makePng({ theme: themeOf('classic', false), bands })), 0, 0);
  const pixels = new Uint32Array(brush.getImageData(0, 0, WIDTH, 18).data.buffer);
  expect(pixels.filter((pixel) => pixel !== pixels[0]).length).toBe(5 * 10 + 20 * 3);
});
