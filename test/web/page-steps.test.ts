import { expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { act } from '../../src/engine/rules/act.js';
import { cardOffers, keysOf } from '../../src/engine/rules/card-offers.js';
import { standardFormation } from '../../src/engine/rules/formation.js';
import { mayPass, moveOffers } from '../../src/engine/rules/moves.js';
import { parseFormation } from '../../src/engine/rules/parse-formation.js';
import { startGame } from '../../src/engine/rules/start.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { cardStep } from '../../src/web/page/steps/cards.js';
import { afterDrop, afterTap, firstStep } from '../../src/web/page/steps/turn.js';
import { must, stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { randomAction } from '../support/random-play.js';

const turnOf = (view, settings = {}) => ({
  view,
  waiting: null,
  isTried: false,
  settings: { confirm: false, warn: false, ...settings },
  armies: [],
});

const tapped = (turn, ...squares) =>
  squares.reduce((step, square) => afterTap(turn, step, square), firstStep(turn));
const labelsOf = ({ options }) => options.map(({ label }) => label);
const nameOf = ({ type, move, card, targets }) => [type, move, card, targets].join(' ');

/** Every action that marked squares and buttons lead to, with the fewest taps. */
function reachable(turn) {
  const { view } = turn;
  const found = new Map();
  const follow = (next, taps) => {
    const action = next?.action ?? next?.due?.action;
    if (action) found.set(nameOf(action), Math.min(taps, found.get(nameOf(action)) ?? taps));
    if (!next || action) return;
    const ways = next.isQuestion || next.held || taps === 0 ? (next.options ?? []) : [];
    for (const way of ways.filter(({ label }) => !/^(Back|Play anyway)$/.test(label)))
      follow(way.next(), taps + 1);
    for (const way of ways.filter(({ label }) => label === 'Play anyway')) follow(way.next(), taps);
    if (!next.isQuestion)
      for (const { square } of next.marks?.targets ?? []) follow(afterTap(turn, next, square), taps + 1);
  };
  follow(firstStep(turn), 0);
  for (const { square, color } of view.pieces)
    if (color === view.turn && !view.discardsDue) follow(tapped(turn, square), 1);
  for (const offer of cardOffers(view)) follow(cardStep(turn, offer), 1);
  return found;
}

function legalActions(view) {
  if (view.discardsDue > 0) return view.hand.map(({ id }) => ({ type: 'discard', card: id }));
  return [
    ...moveOffers(view).map(({ san }) => ({ type: 'move', move: san })),
    ...cardOffers(view).flatMap(({ type, card, plays }) =>
      plays.map((play) => ({ type, card, targets: keysOf(play) })),
    ),
    ...(mayPass(view) ? [{ type: 'pass' }] : []),
  ];
}

test.each(VARIANTS.map(({ id }) => id))(
  'in %s the page offers just the legal actions, and a move in three taps',
  (id) => {
    const random = seededRandom(id.length);
    const variant = variantOf(id);
    const unseen = variant.cards ? CARDS.map((card) => card.id) : [];
    let { state } = must(startGame({ variant, seed: id }));
    for (let count = 0; count < 60 || unseen.length > 0; count++) {
      if (state.table.outcome) ({ state } = must(startGame({ variant, seed: `${count}` })));
      const {
        waitingOn: [color],
        phase,
        discardsDue,
      } = state.table;
      // Each card of the pool passes through the hand.
      if (unseen.length > 0 && phase === 'play' && discardsDue === 0 && count % 2 === 0)
        state.secrets.hands[color].push({ id: unseen.pop(), owner: color });
      const view = viewFor(state, color);
      if (view.phase === 'play' && count % 2 === 0) {
        const found = reachable(turnOf(view));
        expect(new Set(found.keys())).toEqual(new Set(legalActions(view).map(nameOf)));
        expect([...found].filter(([name, taps]) => name.startsWith('move') && taps > 3)).toEqual([]);
      }
      ({ state } = must(act(state, color, randomAction(view, random))));
    }
  },
);

test('so it does where every card of the pool can be played, among pairs', () => {
  const game = new DiceGame('Ke2 Md4 Pd5 Nc5 (RR)a1 Pa3 (qn)e5 (bb)g4 nb4 pc6')
    .wear('c6', 'thorn-mail')
    .wear('a1', 'whetstone', 0)
    .wear('a1', 'whetstone', 1)
    .field('black', 'phalanx')
    .bury('white', 'queen', 'knight', ...Array(4).fill('pawn'))
    .deal('black', 'volley')
    .deal('white', ...CARDS.map(({ id }) => id));
  game.table.discards.white.push('volley');
  const legal = legalActions(game.view);
  expect(new Set(legal.flatMap(({ card }) => card ?? [])).size).toBe(CARDS.length);
  expect(new Set(reachable(turnOf(game.view)).keys())).toEqual(new Set(legal.map(nameOf)));
});

test('one question covers whole or part, promotion and en passant', () => {
  const turnAt = (fen) => turnOf(viewFor(stateOf('chessplus', fen), 'white'));
  expect(labelsOf(tapped(turnAt('8/(RP)7/7k/8/8/8/8/K7 w - - 0 1'), 'a7', 'a8'))).toEqual([
    'Move it whole, become queen',
    'Split off the rook',
    ...['queen', 'rook', 'bishop', 'knight'].map((role) => `Split off the pawn, become ${role}`),
    'Cancel',
  ]);
  expect(labelsOf(tapped(turnAt('k7/8/8/3p(BP)3/8/8/8/K7 w - d6 0 1'), 'e5', 'd6')).sort()).toEqual([
    'Cancel',
    'Move it whole, take en passant',
    'Move it whole, without taking',
    'Split off the bishop, without taking',
    'Split off the pawn, take en passant',
  ]);
});

test('a tap on a friend combines if it is marked, with time to undo, and otherwise chooses it', () => {
  const turn = turnOf(viewFor(stateOf('chessplus', undefined), 'white'));
  const combining = tapped(turn, 'b1', 'd2');
  expect(combining.due.action.move).toBe('N&d2');
  expect(labelsOf(combining)).toEqual(['Undo']);
  expect(tapped(turn, 'b1', 'e2').marks.selected).toEqual(['e2']);
  expect(tapped(turn, 'b1', 'b1')).toBeNull();
});

test.each([
  ['chess', 'r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1', 'black', { a8: 'O-O-O', h8: 'O-O', h1: undefined }],
  ['chess', '4k3/8/8/8/8/8/8/R3K2R w Q - 0 1', 'white', { a1: 'O-O-O', h1: undefined }],
  ['chessplus', '4k3/8/8/8/8/8/8/R2NK2(RN) w KQ - 0 1', 'white', { h1: 'O-O', a1: undefined, d1: undefined }],
])(
  'in %s at %s, a king dropped on its rook castles if it may, and a tap chooses the rook',
  (id, fen, color, drops) => {
    const turn = turnOf(viewFor(stateOf(id, fen), color));
    const king = color === 'white' ? 'e1' : 'e8';
    for (const [square, move] of Object.entries(drops)) {
      expect(afterDrop(tapped(turn, king), square).action?.move).toBe(move);
      expect(tapped(turn, king, square).marks.selected).toEqual([square]);
    }
  },
);

test('a move that leaves the king open is asked about, unless the player has turned that off', () => {
  const { view } = new DiceGame('Ka1 Ra2 qa9');
  const question = tapped(turnOf(view, { warn: true }), 'a2', 'b2');
  expect(question.warnings).toEqual(['After this move, your king can be attacked by the queen on a9 (53%).']);
  expect(labelsOf(question)).toEqual(['Play anyway', 'Cancel']);
  expect(tapped(turnOf(view), 'a2', 'b2').action.move).toBe('Rb2');
});

test('an army is only ever arranged legally, and a wrong square is explained', () => {
  const variant = variantOf('chess2');
  const turn = turnOf(viewFor(must(startGame({ variant, seed: 'army' })).state, 'black'));
  const formationOf = (step) => step.options[0].next().action.formation;
  for (const { square: from } of firstStep(turn).pieces)
    for (const { square: to } of tapped(turn, from).marks.targets) {
      const formation = formationOf(tapped(turn, from, to));
      expect(must(parseFormation(variant, 'black', formation))).not.toBe(standardFormation(variant));
    }
  expect(tapped(turn, 'a10', 'a9').warnings[0]).toContain('different colours');
  expect(tapped(turn, 'a10', 'a6').warnings[0]).toContain('behind your pawns');
  expect(tapped(turn, 'a10', 'e10').warnings[0]).toContain('fixed');
});
