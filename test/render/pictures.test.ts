import { inflateSync } from 'node:zlib';
import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { deckFaces } from '../../src/engine/cards/index.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { THEME_IDS } from '../../src/engine/themes.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { drawableName } from '../../src/render/fonts.js';
import { cardsPicture, LESSONS, lessonPicture } from '../../src/render/lessons.js';
import { heightOf, WIDTH } from '../../src/render/picture.js';
import { makeGif } from '../../src/render/raster/gif.js';
import { makePng } from '../../src/render/raster/png.js';
import { ratingPicture } from '../../src/render/rating-chart.js';
import { psnrOf } from '../support/full-colour.js';
import { playOut } from '../support/whole-game.js';

function picturesOf(variant, scene = {}, limit = 300) {
  const pictures = [];
  const names = { white: ['W'.repeat(100)], black: ['山田', 'yamada'] };
  const visit = (state, events) =>
    pictures.push(
      boardPicture({
        view: viewFor(state, 'spectator'),
        names,
        orientation: 'white',
        theme: 'classic',
        events,
        ...scene,
      }),
    );
  playOut(variant, 1, { limit, visit });
  return pictures;
}

const tallest = (pictures) => pictures.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));

test.each([
  ...THEME_IDS.flatMap((theme) =>
    ['chessplus', 'fusion'].map((id) => [`${id} in ${theme}`, () => tallest(picturesOf(id, { theme }, 90))]),
  ),
  ...Object.keys(LESSONS).map((lesson) => [lesson, () => lessonPicture(lesson, variantOf('fusion'))]),
  ['the cards', () => cardsPicture(deckFaces(null))],
  ['a chart', () => ratingPicture('Chess', [1500, 1662, 1590])],
])('the PNG of %s is within 40 dB of the full-colour drawing', async (_, make) => {
  const picture = make();
  const png = makePng(picture);
  // Unlike a viewer, zlib checks the sum that is put together from the bands.
  expect(inflateSync(png.subarray(png.indexOf('IDAT') + 4))).toHaveLength((WIDTH + 1) * heightOf(picture));
  expect(await psnrOf(png, picture)).toBeGreaterThan(40);
});

test.each(VARIANTS)(
  'in $id nothing overlaps or leaves its band, and the board is most of the picture',
  ({ id, files }) => {
    for (const picture of picturesOf(id)) {
      const misplaced = picture.bands.flatMap(({ tiles, height }) =>
        tiles
          .toSorted((a, b) => a.x - b.x)
          .filter(
            ({ x, y, sprite }, n, row) =>
              x < 0 || y < 0 || y + sprite.height > height || x + sprite.width > (row[n + 1]?.x ?? WIDTH),
          ),
      );
      expect(misplaced.map(({ sprite }) => sprite.key)).toEqual([]);
      const ranks = picture.bands.filter(
        ({ tiles }) => tiles.filter(({ sprite }) => sprite.key.startsWith('square')).length === files,
      );
      expect(heightOf({ bands: ranks }) / heightOf(picture)).toBeGreaterThan(0.5);
    }
  },
);

test.each([
  [['Zoë Ελένη Дима'], 'Zoë Ελένη Дима'],
  [['山田太郎', 'yamada'], 'yamada'],
  [['🔥 Max 🔥', 'max'], 'Max'],
  [['𝓐𝓷𝓷𝓪'], 'Anna'],
  [['محمد', '😀'], ''],
])('the names %j are drawn as "%s"', (names, drawn) => {
  expect(drawableName(names)).toBe(drawn);
});

test('an animation skips frames until it fits', async () => {
  const frames = picturesOf('skirmish', { steady: true, events: [] }, 40).map((picture) => () => picture);
  expect(new Set(frames.map((frame) => heightOf(frame()))).size).toBe(1);
  const whole = await makeGif(frames, Number.POSITIVE_INFINITY);
  const small = await makeGif(frames, whole.length * 0.7);
  expect([small.length <= whole.length * 0.7, (await loadImage(small)).width]).toEqual([true, WIDTH]);
});
