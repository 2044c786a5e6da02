import { expect, test } from 'vitest';
import { moveTargets } from '../../src/engine/marks.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { looksOf } from '../../src/render/board/grid.js';
import { oddsText } from '../../src/render/board/marks.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { makePng } from '../../src/render/raster/png.js';
import { stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { drawAfresh, psnrOf } from '../support/full-colour.js';
import { textsIn } from '../support/shown.js';

const names = { white: ['One'], black: ['Two'] };
const pictureOf = ({ view }, scene = {}) =>
  boardPicture({ view, names, orientation: 'white', theme: 'classic', ...scene });

/** Where two pictures differ, as fractions of the square at this column and row from the top left. */
function changesAt(column, row, a, b) {
  const [{ x, sprite }] = a.bands[1 + row].tiles.slice(1 + column);
  const { width } = sprite;
  const [before, after] = [a, b].map(
    (picture) =>
      drawAfresh(picture)
        .getContext('2d')
        .getImageData(x, a.bands[0].height + row * width, width, width).data,
  );
  const changed = Array.from({ length: width ** 2 }, (_, n) => n).filter(
    (n) => Math.abs(before[4 * n] - after[4 * n]) > 8,
  );
  return changed.map((n) => ({ x: (n % width) / width, y: n / width / width }));
}

test.each([
  ['(RN)a10', 0],
  ['(RN)a10', 1],
  ['(RR)a10', 0],
  ['(RR)a10', 1],
])("on %s, part %i's badge is at its own foot", (pair, part) => {
  const changes = changesAt(
    0,
    0,
    pictureOf(new DiceGame(pair)),
    pictureOf(new DiceGame(pair).wear('a10', 'whetstone', part)),
  );
  expect(changes.length).toBeGreaterThan(200);
  expect(changes.filter(({ x, y }) => y < 0.55 || x < 0.5 !== (part === 0))).toEqual([]);
});

test("a pair's targets say their kind, their odds, and which need a split", () => {
  const game = new DiceGame('(RN)a1 Pa2 pb3');
  const targets = moveTargets(moveOffers(game.table).filter(({ from }) => from === 'a1'));
  const on = (square) => targets.find((target) => target.square === square);
  expect([on('a2'), on('b1'), on('b3')]).toEqual([
    { square: 'a2', kind: 'combine', chance: null, splitOnly: true },
    { square: 'b1', kind: 'quiet', chance: null, splitOnly: false },
    { square: 'b3', kind: 'capture', chance: game.chanceOf('RNxb3'), splitOnly: false },
  ]);
});

test('marks differ in shape, with every colour of a mark the same', () => {
  const game = new DiceGame('Rc3');
  const target = (kind, splitOnly = false) => ({ targets: [{ square: 'c3', kind, splitOnly }] });
  const arrow = (kind) => ({ arrows: [{ from: 'c3', to: 'e4', kind }] });
  const all = [
    {},
    { selected: ['c3'] },
    { exposed: ['c3'] },
    ...['quiet', 'capture', 'combine'].flatMap((kind) => [target(kind), target(kind, true)]),
    ...['played', 'better', 'threat'].map(arrow),
  ];
  const { theme } = pictureOf(game);
  const grey = {
    ...theme,
    ...Object.fromEntries(['gold', 'good', 'bad', 'blue', 'violet'].map((tone) => [tone, theme.ink])),
  };
  const drawn = all.map((marks) =>
    makePng({ ...pictureOf(game, { marks }), theme: grey }).toString('base64'),
  );
  expect(new Set(drawn).size).toBe(all.length);
});

test.each(['white', 'black'])(
  'a king in danger shows its highest odds and its attackers, from the %s side',
  async (orientation) => {
    const game = new DiceGame('Ke1 re8 ba5');
    const dangers = [
      { king: 'e1', from: 'a5', chance: 0.4 },
      { king: 'e1', from: 'e8', chance: 0.526 },
    ];
    const picture = pictureOf(game, { orientation, marks: { dangers } });
    expect(textsIn(picture).flatMap(({ text }) => (text.endsWith('%') ? text : []))).toEqual(['53%']);
    const [column, row] = orientation === 'white' ? [2, 7] : [7, 2];
    expect(changesAt(column, row, pictureOf(game, { orientation }), picture).length).toBeGreaterThan(200);
    expect(await psnrOf(makePng(picture), picture)).toBeGreaterThan(40);
  },
);

test('odds never round to a certainty', () => {
  expect([0, 0.001, 0.526, 0.999, 1].map(oddsText)).toEqual(['0%', '1%', '53%', '99%', '100%']);
});

test.each([
  ['Thorn Mail', (game) => game.wear('a9', 'thorn-mail').move('Rxa9', 1, 1, 5), 0],
  ['Volley', (game) => game.play('volley', 'a9'), 1],
  ['Barricade', (game) => game.play('barricade', 'a5'), 5],
])('the square that %s changed is marked', (_, play, row) => {
  const game = play(new DiceGame('Ra10 pa9'));
  const [plain, marked] = [[{ ...game.events.find(({ changes }) => changes), changes: [] }], game.events].map(
    (events) => pictureOf(game, { events }),
  );
  expect(changesAt(0, row, plain, marked).length).toBeGreaterThan(200);
});

test('each arrow shows its votes, though two meet on one square', () => {
  const arrows = [
    { from: 'b1', to: 'c3', kind: 'better', count: 417 },
    { from: 'c2', to: 'c3', kind: 'played', count: 83 },
  ];
  const texts = textsIn(pictureOf(new DiceGame('Ra10'), { marks: { arrows } })).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['417', '83']));
});

test("a turn and the computer's reply both have their squares marked", () => {
  const view = viewFor(stateOf('chess', '4k3/8/8/4p3/4P3/8/8/4K3 w - - 0 2'), 'spectator');
  const events = [
    { type: 'move', from: 'e2', to: 'e4' },
    { type: 'move', from: 'e7', to: 'e5' },
  ];
  const lookOf = looksOf(view, 'white', 80, {}, events);
  expect(['e2', 'e3', 'e4', 'e5', 'e6', 'e7'].filter((square) => lookOf(square).moved).join()).toBe(
    'e2,e4,e5,e7',
  );
});
