import { createCanvas, loadImage } from '@napi-rs/canvas';
import { heightOf, WIDTH } from '../../src/render/picture.js';

/** The same description of a picture, drawn afresh on a canvas in full colour. */
export function drawAfresh(picture) {
  const canvas = createCanvas(WIDTH, heightOf(picture));
  const brush = canvas.getContext('2d');
  brush.fillStyle = picture.theme.background;
  brush.fillRect(0, 0, canvas.width, canvas.height);
  let top = 0;
  for (const { tiles, height } of picture.bands) {
    for (const { x, y, sprite } of tiles) {
      // It began in a band above, and is drawn already.
      if (y < 0) continue;
      brush.save();
      brush.translate(x, top + y);
      sprite.paint(brush, picture.theme);
      brush.restore();
    }
    top += height;
  }
  return canvas;
}

/** How near a PNG is to the full-colour drawing, in decibels. */
export async function psnrOf(png, picture) {
  const canvas = drawAfresh(picture);
  const brush = canvas.getContext('2d');
  const pixels = () => brush.getImageData(0, 0, canvas.width, canvas.height).data;
  const exact = pixels();
  brush.drawImage(await loadImage(png), 0, 0);
  const squares = pixels().reduce((total, value, n) => total + (value - exact[n]) ** 2, 0);
  return 10 * Math.log10(255 ** 2 / (squares / (0.75 * exact.length)));
}
