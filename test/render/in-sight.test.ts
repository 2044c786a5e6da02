// A phone shows a tall message from its foot, and a screen reader gets 1,024 characters: what matters must be there.

import { expect, test } from 'vitest';
import { CARDS } from '../../src/engine/cards/index.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { withoutRolls } from '../../src/messages/boards/study.js';
import { MAX_ALT_TEXT } from '../../src/messages/message.js';
import { movePanel } from '../../src/messages/play/picker.js';
import { describedBoard, positionWords } from '../../src/messages/play/position.js';
import { dailyPuzzleMessage } from '../../src/messages/puzzles/daily-puzzle.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { heightOf } from '../../src/render/picture.js';
import { puzzlesOf } from '../../src/study/puzzles/catalog.js';
import { cardName } from '../../src/words/card-faces.js';
import { cardEventWords } from '../../src/words/cards.js';
import { DiceGame } from '../support/dice-game.js';
import { labelsOf } from '../support/discord.js';
import { misplacedIn, textsIn } from '../support/shown.js';
import { lookOf } from '../support/taps.js';

const scene = { names: { white: ['One'], black: ['Two'] }, orientation: 'white', theme: 'classic' };
const wordsIn = (order) =>
  textsIn(boardPicture(order))
    .map(({ text }) => text)
    .filter((text) => !/^\d+$/.test(text))
    .join(' ');
const labelsAt = ({ view }, choice) => labelsOf({ components: movePanel(lookOf(view), choice).rows });

test('the picture of the panel names the hand, the cards just gained, and the one being aimed', () => {
  const look = lookOf(new DiceGame('Ra1').deal('white', 'whetstone').view);
  expect(wordsIn(movePanel(look).picture)).toContain('Hand Whetstone');
  expect(wordsIn(movePanel(look, 'card-0').picture)).toContain('To play Whetstone Your piece');
  const two = movePanel(look, undefined, '', ['volley', 'whetstone']).picture;
  expect(wordsIn(two)).toContain('You got Volley Whetstone');
  for (const { id } of CARDS) {
    const { picture } = movePanel(look, undefined, '', [id]);
    expect(wordsIn(picture)).toContain(`You got ${cardName(id)}`);
    expect(misplacedIn(boardPicture(picture))).toEqual([]);
  }
});

test("no puzzle's task is cut short, however much has been taken", () => {
  for (const puzzle of VARIANTS.flatMap(({ id }) => puzzlesOf(id).slice(0, 25))) {
    const { picture } = dailyPuzzleMessage(puzzle, { day: 0, solvers: 0 });
    const drawn = boardPicture({ ...picture, isCompact: true });
    const strip = { ...drawn, bands: drawn.bands.slice(-1) };
    expect(textsIn(strip).map(({ text }) => text)).toContain(picture.names[picture.view.turn][0]);
    expect(misplacedIn(strip)).toEqual([]);
  }
});

test('a verdict is at the foot of the picture, which is no taller for it', () => {
  const { picture } = movePanel(lookOf(new DiceGame('Ra1').view));
  const judged = { ...picture, marks: { verdict: 'wrong' } };
  expect(wordsIn(judged)).toMatch(/Not right\. Try again\.$/);
  expect(heightOf(boardPicture(judged))).toBe(heightOf(boardPicture(picture)));
});

test("a crowded panel gives up its cards' texts and its pawns' pictures, but never its news", () => {
  const army = [...'abcdefghij'].map((file) => `P${file}4`).join(' ');
  const panelOf = (pieces) =>
    movePanel(lookOf(new DiceGame(pieces).deal('white', 'whetstone', 'longbow').view), undefined, 'News.');
  const [roomy, crowded] = [panelOf('Ra1 Pa4'), panelOf(`Ra1 Nb1 Mc1 Bd1 Qe1 Bg1 Mh1 Ni1 Rj1 Kf1 ${army}`)];
  expect(roomy.content).toMatch(/Whetstone.*Longbow.*News\./s);
  expect(labelsOf({ components: roomy.rows })).toContain('Pawn a4');
  expect(crowded.content).toMatch(/^News\.\nChoose a piece/);
  expect(labelsOf({ components: crowded.rows }).slice(0, 4)).toEqual(['Rook a1', 'a4', 'Knight b1', 'b4']);
});

test('Danger says on its button when it has nothing to mark', () => {
  expect(labelsAt(new DiceGame('Ra1'), 'danger')).toContain('Nothing in danger');
  expect(labelsAt(new DiceGame('Ra1 ra5'), 'danger')).toContain('Hide danger');
});

test('an attack that Lucky Charm leaves no chance says so', () => {
  const game = new DiceGame('Ra1 pa2');
  const text = () => movePanel(lookOf(game.view), 'at-a1').content;
  expect(text()).not.toContain('⚠️');
  game.wear('a2', 'lucky-charm');
  expect(text()).toContain('**a2**: Lucky Charm saves the defender once.');
});

test("Sunder tells the player's own field card from the opponent's", () => {
  const game = new DiceGame('Ra1')
    .field('white', 'phalanx')
    .field('black', 'phalanx')
    .deal('white', 'sunder');
  expect(labelsAt(game, 'card-0')).toEqual(['Your Phalanx', "Black's Phalanx", 'Back']);
});

test.each(CARDS.filter(({ kind, bindsBoth }) => kind === 'field' && !bindsBoth))(
  "$name is told as its owner's",
  ({ id }) => {
    expect(cardEventWords(new DiceGame('Ra1').play(id).events[0])).toContain('its owner');
  },
);

test('a hold with made-up rolls has its shield, and no dice', () => {
  const { view, events } = new DiceGame('Ra1 pa2').move('Rxa2', 1, 1, 6);
  const squaresWith = (shown) =>
    boardPicture({ ...scene, view, events: shown }).bands.flatMap(({ tiles }) =>
      tiles.map(({ sprite }) => sprite.key),
    );
  const bare = squaresWith([]);
  const changed = squaresWith(withoutRolls(events)).filter((key, index) => key !== bare[index]);
  expect(changed).toEqual([expect.stringContaining('held')]);
});

test('a crowded position is described within the limit, losing the least urgent first', () => {
  const rank = (letters, number) =>
    [...letters].map((letter, file) => `${letter}${'abcdefghij'[file]}${number}`);
  const pieces = [
    ...rank('RNMBQKBMNR', 1),
    ...rank('PPPPPPPPPP', 5),
    ...rank('rnmbqkbmnr', 10),
    ...rank('pppppppppp', 6),
  ];
  const game = new DiceGame([...pieces, 'ne3', 'ng3', 'rf2'].join(' '));
  game.wear('a5', 'thorn-mail').field('black', 'phalanx');
  const whole = positionWords(game.view);
  expect(whole).toMatch(/rook on f2.*knight on e3.*knight on g3.*Cards in hand/);
  const shorter = positionWords(game.view, whole.length - 1);
  expect(shorter).toMatch(/rook on f2 \(\S+\) and 2 more pieces\..*pawn a6, b6.* j6\.$/);
  expect(positionWords(game.view, shorter.length - 1)).toMatch(
    /Phalanx.*pawn a5 \(Thorn Mail\); 9 plain pawns\..*; 10 plain pawns\.$/,
  );

  for (const { square, parts } of game.table.pieces) {
    game.wear(square, 'tower-shield').wear(square, 'whetstone');
    parts[0].fatigue = 1;
  }
  expect(positionWords(game.view, Number.POSITIVE_INFINITY).length).toBeGreaterThan(MAX_ALT_TEXT);
  const { alt } = describedBoard({ ...scene, view: game.view });
  expect(alt.length).toBeLessThanOrEqual(MAX_ALT_TEXT);
  expect(alt).toMatch(
    /White to move\. White's king can be attacked.*Phalanx.*White: king f1.*Black: king f10/,
  );
});
