import { expect, test } from 'vitest';
import { CARDS } from '../../src/engine/cards/index.js';
import { moveTargets } from '../../src/engine/marks.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { startGame } from '../../src/engine/rules/start.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { layoutOf } from '../../src/render/board/layout.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { cardsPicture } from '../../src/render/cards-picture.js';
import { chancePicture } from '../../src/render/charts/chance.js';
import { LESSONS, lessonPicture } from '../../src/render/lessons.js';
import { MAX_HEIGHT, WIDTH } from '../../src/render/picture.js';
import { makePng } from '../../src/render/raster/png.js';
import { ratingPicture } from '../../src/render/rating-chart.js';
import { cardFace } from '../../src/words/card-faces.js';
import { inLanguage } from '../../src/words/language.js';
import { must } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { misplacedIn, scalesOf, squareIn, textsIn } from '../support/shown.js';
import { playOut } from '../support/whole-game.js';

const LEAST_TEXT = 9;
const names = { white: ['W'.repeat(100)], black: ['山田', 'Дмитрий'] };
const pictureOf = (view, scene = {}) =>
  boardPicture({ view, names, orientation: 'white', theme: 'classic', ...scene });
const wordsIn = (picture) =>
  textsIn(picture)
    .map(({ text }) => text)
    .join(' ');

function expectLegible(picture, png = makePng(picture)) {
  const { desktop, phone } = scalesOf(png);
  const unreadable = textsIn(picture).filter(
    ({ size, isCut }) => isCut || size * Math.min(desktop, phone) < LEAST_TEXT,
  );
  expect([...unreadable, ...misplacedIn(picture)]).toEqual([]);
}

function expectLargeSquares(picture, { ranks }) {
  const png = makePng(picture);
  const [side, { desktop, phone }] = [squareIn(png, picture.theme), scalesOf(png)];
  expect(side * desktop).toBeGreaterThanOrEqual(ranks <= 8 ? 38 : 30);
  expect(side * phone).toBeGreaterThanOrEqual(ranks <= 8 ? 32 : 24);
  expectLegible(picture, png);
}

/** One scene of each kind that a game comes to. */
function scenesOf(variant) {
  const scenes = new Map();
  const visit = (state, events) => {
    const kind = events.map(({ type, card, outcome, rolls }) => [type, card, outcome, rolls?.length]);
    scenes.set(`${state.table.phase} ${kind}`, { view: viewFor(state, 'spectator'), events });
  };
  const { state, events } = must(startGame({ variant, seed: 'seed' }));
  visit(state, events);
  playOut(variant.id, 1, { limit: 250, visit });
  return [...scenes.values()];
}

test.each(VARIANTS)('every kind of post in $id has large squares and legible text', (variant) => {
  const scenes = scenesOf(variant);
  for (const { view, events } of scenes) expectLargeSquares(pictureOf(view, { events }), variant);
  const { view } = scenes.findLast((scene) => scene.view.phase === 'play');
  expectLargeSquares(pictureOf(view, { marks: { targets: moveTargets(moveOffers(view)) } }), variant);
  expectLargeSquares(pictureOf(view, { isCompact: true, marks: { verdict: 'wrong' } }), variant);
  const events = scenes.flatMap((scene) => scene.events);
  for (const count of [3, 6, 12, events.length])
    expectLargeSquares(pictureOf(view, { events: events.slice(-count) }), variant);
});

test('the fullest strip keeps a name, the graveyard and the hand', () => {
  const { view, events } = new DiceGame('Ra1 pa2').move('Rxa2', 9, 7, 2);
  const lost = [
    'queen',
    ...['rook', 'bishop', 'knight', 'pikeman'].flatMap((role) => [role, role]),
    ...Array(10).fill('pawn'),
  ];
  const fields = CARDS.flatMap(({ id, kind }) => (kind === 'field' ? { id, owner: 'black' } : []));
  const full = {
    ...view,
    graveyards: { white: [], black: lost },
    fields: { white: [], black: fields },
    handSizes: { white: 0, black: 7 },
  };
  const picture = pictureOf(full, { events });
  expectLargeSquares(picture, variantOf('chess2'));
  expect(wordsIn(picture)).toMatch(/^Дмит\S+ To move Lost 2 2 2 2 10 \+5 7 /);
});

test.each(['chess', 'chess2'])('in %s a strip shows what its own side has lost', (id) => {
  const view = viewFor(must(startGame({ variant: variantOf(id), seed: 'seed' })).state, 'spectator');
  const { bands } = pictureOf({ ...view, graveyards: { white: ['rook'], black: [] } });
  const [top, bottom] = [bands[0], bands.at(-1)].map(({ tiles }) =>
    tiles.map(({ sprite }) => sprite.key).join(),
  );
  expect([/Lost/.test(top), /Lost.*white R/.test(bottom)]).toEqual([false, true]);
});

test.each([
  [
    'a win after a tie',
    (game) => game.move('Rxa2', 1, 2, 3, 9, 7, 2),
    /ATK 9 7 = 16.*DEF 2 .*= 2 .*destroyed.* after 1 tie/,
  ],
  ['highest faces', (game) => game.move('Rxa2', 9, 7, 6), /holds.* on top faces/],
  ['a save', (game) => game.wear('a2', 'lucky-charm').move('Rxa2', 9, 7, 2), /Saved by Lucky Charm/],
  ['a bonus', (game) => game.wear('a1', 'whetstone').move('Rxa2', 9, 7, 2), /\+2 = 18/],
  ['Thorn Mail', (game) => game.wear('a2', 'thorn-mail').move('Rxa2', 1, 1, 5), /holds.* Thorn Mail/],
])('the panel tells of %s', (_, play, told) => {
  const { view, events } = play(new DiceGame('Ra1 pa2'));
  const { bands, theme } = pictureOf(view, { events });
  const { left } = layoutOf(variantOf('chess2'), true).panel;
  const panel = bands.slice(1, -1).map(({ tiles }) => ({ tiles: tiles.filter(({ x }) => x >= left) }));
  const words = wordsIn({ bands: panel, theme });
  expect(words).toMatch(told);
  expect(words).not.toContain('wins');
});

test('a long Russian word is narrowed to fit the panel, and not cut', () => {
  const { view, events } = new DiceGame('Ra1 pa2').move('Rxa2', 9, 7, 2);
  const marks = { cards: { why: 'held', ids: ['redeploy', 'resurrection'] } };
  inLanguage('ru', () => {
    const pictures = [{ events }, { marks }].map((scene) => pictureOf(view, scene));
    for (const picture of pictures) expectLegible(picture);
    expect(pictures.map(wordsIn).join()).toMatch(/уничтожена.*Перестроение.*Воскрешение/);
  });
});

test('the panel shows every piece that a card destroyed', () => {
  const { view, events } = new DiceGame('Pd5 Nd4 qc5 re5 (bp)d6').play('powder-keg', 'd5');
  const picture = pictureOf(view, { events });
  const { left } = layoutOf(variantOf('fusion'), true).panel;
  const tiles = picture.bands.slice(1, -1).flatMap((band) => band.tiles.filter(({ x }) => x >= left));
  expect(new Set(tiles.map(({ sprite }) => sprite.key).filter((key) => key.startsWith('lost'))).size).toBe(5);
  expectLegible(picture);
});

test('hands of any size, lessons and charts are legible', () => {
  const faces = CARDS.map(({ id }) => cardFace(null, id)).toSorted((a, b) => b.text.length - a.text.length);
  // A turn begins with three cards, and no run of draws adds nearly so many.
  for (let count = 1; count <= 22; count++) expectLegible(cardsPicture(faces.slice(0, count), true));
  expect(wordsIn(cardsPicture(faces.slice(0, 4)))).toContain(faces[3].text);
  for (const lesson of Object.keys(LESSONS))
    for (const id of ['chessplus', 'fusion']) expectLegible(lessonPicture(lesson, variantOf(id)));
  expectLegible(ratingPicture('Chessplus', [1500, 2662, 590]));
});

test.each([2, 9, 81, 601])("a review's graph of %i points is legible, with its pins in a heap", (length) => {
  const graph = Array.from({ length }, (_, n) => ({ chance: (n * 37) % 101, number: 98 + Math.ceil(n / 2) }));
  const players = { white: { names: names.white, accuracy: 100 }, black: { names: [], accuracy: null } };
  for (const place of [1, length - 1]) {
    const picture = chancePicture({
      side: 'white',
      graph,
      players,
      pins: ['A', 'B', 'C', null].map((letter) => ({ place, letter })),
    });
    expectLegible(picture);
    expect(wordsIn(picture)).toMatch(/Black 100% accuracy No moves .* A B C /);
  }
});

test('every board up to 12×12 fits, with a panel or without', () => {
  for (let files = 4; files <= 12; files++)
    for (let ranks = 4; ranks <= 12; ranks++)
      for (const hasPanel of [false, true]) {
        const { size, left, strip, letters, panel } = layoutOf({ files, ranks }, hasPanel);
        expect(size).toBeGreaterThanOrEqual(50);
        expect(left + size * files + (hasPanel ? panel.width : 0)).toBeLessThanOrEqual(WIDTH);
        expect(size * ranks + 2 * strip + letters).toBeLessThanOrEqual(MAX_HEIGHT);
        if (hasPanel) expect(panel.width).toBeGreaterThan(150);
      }
});
