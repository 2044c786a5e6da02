import './all.js';
import { expect, test } from 'vitest';
import { chooseAction } from '../../src/computer/choose.js';
import { seededRandom } from '../../src/computer/levels.js';
import { act } from '../../src/engine/rules/act.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { must, stateOf } from '../support/board.js';
import { randomAction } from '../support/random-play.js';
import { playOut } from '../support/whole-game.js';

const choose = (view, level, random = seededRandom(1)) =>
  chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY });

test.each([
  ['takes a hanging archbishop, not a rook', 'cathedral', '9k/8p1/10/3a6/r9/2N7/7PP1/8K1 w - - 0 1', /^Nxd5/],
  ['gives a rook for one', 'cathedral', '9k/7ppp/4p5/3a6/10/10/PPP7/K2R6 w - - 0 1', /^Rxd5/],
  ['does not give its own for a rook', 'cathedral', '9k/7ppp/4p5/3r6/10/2A7/PPP7/K9 w - - 0 1', /^(?!Axd5)/],
  ['forks with its leap', 'cathedral', 'r3k5/pp8/10/3A6/10/10/PPP7/K9 w - - 0 1', /^Ac7\+/],
  ['mates with it', 'cathedral', 'k9/10/1K8/A9/10/10/10/10 w - - 0 1', /^Ac6#/],
  ['takes one with dice', 'crusade', '5k/6/6/1n1a2/6/2N3/6/K5 w - - 0 1', /^Nxd5/],
  ['prefers the hill to a queen', 'hill', '7k/8/8/8/8/4K3/q7/R7 w - - 0 1', /^K[de]4/],
  ['bars the hill rather than take a knight', 'hill', 'n7/8/4k3/8/8/8/8/R6K w - - 0 1', /^Ra5/],
  ['prefers the hill to a queen, with dice', 'dicehill', '5k/6/6/6/6/2K3/q5/Q5 w - - 0 1', /^K[cd]4/],
  [
    'attacks a king that is next to the hill, with dice',
    'dicehill',
    '6/6/2k3/6/1N4/6/6/K5 w - - 0 1',
    /^Nxc6/,
  ],
])('it %s', (_, variant, fen, move) => {
  const view = viewFor(stateOf(variant, fen), 'white');
  for (const level of [3, 4]) expect(choose(view, level).move).toMatch(move);
});

test.each([
  ['hill', 'k7/pp6/8/8/8/8/6PP/7K w - - 0 1'],
  ['dicehill', 'k5/pp4/6/6/6/6/4PP/5K w - - 0 1'],
])('in %s it runs for the hill from further than it can see', (variant, fen) => {
  let state = stateOf(variant, fen);
  const dawdling = ['a6', 'a5', 'a4', 'a3', 'b6'];
  for (const move of dawdling) {
    state = must(act(state, 'white', choose(viewFor(state, 'white'), 4))).state;
    if (state.table.outcome) break;
    state = must(act(state, 'black', { type: 'move', move })).state;
  }
  expect(state.table.outcome).toEqual({ winner: 'white', ending: 'goal' });
});

test('it gives a queen for the third check, and only then', () => {
  const state = stateOf('threecheck', '6k1/5ppp/8/8/8/1Q6/5PPP/6K1 w - - 0 1');
  state.table.pieces.push({ square: 'a8', color: 'black', parts: [{ role: 'rook' }] });
  const moveAt = (white) =>
    choose(viewFor({ ...state, table: { ...state.table, tallies: { white, black: 0 } } }, 'white'), 3).move;
  expect([moveAt(0), moveAt(2)]).toEqual([
    expect.not.stringMatching(/\+/),
    expect.stringMatching(/^Q(b8|xf7)#/),
  ]);
});

test.each(['cathedral', 'hill', 'threecheck', 'dicehill', 'crusade'])(
  'it beats random play at %s',
  (variant) => {
    const asBlack = (view, random) =>
      view.viewer === 'black' ? choose(view, 3, random) : randomAction(view, random);
    for (const seed of [1, 2])
      expect(playOut(variant, seed, { choose: asBlack }).state.table.outcome.winner).toBe('black');
  },
);
