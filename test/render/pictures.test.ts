import { inflateSync } from 'node:zlib';
import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { viewFor } from '../../src/engine/rules/view.js';
import { THEME_IDS } from '../../src/engine/themes.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { cardsPicture } from '../../src/render/cards-picture.js';
import { drawableName } from '../../src/render/fonts.js';
import { LESSONS, lessonPicture } from '../../src/render/lessons.js';
import { heightOf, WIDTH } from '../../src/render/picture.js';
import { makeGif } from '../../src/render/raster/gif.js';
import { makePng } from '../../src/render/raster/png.js';
import { ratingPicture } from '../../src/render/rating-chart.js';
import { deckFaces } from '../../src/words/card-faces.js';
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

const tilesIn = ({ bands }) => bands.flatMap(({ tiles }) => tiles).length;
const fullest = (pictures) => pictures.reduce((a, b) => (tilesIn(b) > tilesIn(a) ? b : a));

test.each([
  ...THEME_IDS.flatMap((theme) =>
    ['chessplus', 'fusion'].map((id) => [`${id} in ${theme}`, () => fullest(picturesOf(id, { theme }, 90))]),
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
  const frames = picturesOf('skirmish', { events: [] }, 40).map((picture) => () => picture);
  expect(new Set(frames.map((frame) => heightOf(frame()))).size).toBe(1);
  const whole = makeGif(frames, Number.POSITIVE_INFINITY);
  const small = makeGif(frames, whole.length * 0.7);
  expect([small.length <= whole.length * 0.7, (await loadImage(small)).width]).toEqual([true, WIDTH]);
});
