import { afterEach, beforeEach, expect, test } from 'vitest';
import { Line } from '../../src/computer/alpha-beta/line.js';
import { acceptsDraw, chooseAction } from '../../src/computer/choose.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { Position } from '../../src/engine/board/position.js';
import { act } from '../../src/engine/rules/act.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { must, stateOf } from '../support/board.js';

// The clock is the work itself: it advances with every move that a search follows.
const MOVES_PER_MILLISECOND = 3;
/** For the timer's free steps, a glance over the moves, and naming the chosen one. */
const SLACK = 4000;
const { make } = Position.prototype;
const { push } = Line.prototype;
let made = 0;
let allowed = 0;
const now = () => made / MOVES_PER_MILLISECOND;

function count() {
  if (++made > allowed) throw new Error(`Still thinking after ${made} moves`);
}

beforeEach(() => {
  Line.prototype.push = function (move) {
    count();
    push.call(this, move);
  };
  Position.prototype.make = function (move) {
    if (!this.variant.check) count();
    make.call(this, move);
  };
});
afterEach(() => {
  Line.prototype.push = push;
  Position.prototype.make = make;
});

/** Fails as soon as the think overruns. */
function within(milliseconds, think) {
  made = 0;
  allowed = milliseconds * MOVES_PER_MILLISECOND + SLACK;
  const result = think();
  allowed = Number.POSITIVE_INFINITY;
  return result;
}

function game(variant, fen, hand = []) {
  allowed = Number.POSITIVE_INFINITY;
  const state = stateOf(variant, fen);
  state.secrets.hands.white = hand.map((id) => ({ id, owner: 'white' }));
  return state;
}

const QUEENS = 'rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1';
const PAIRS = `rnbqkbnr/${'(qn)'.repeat(8)}/8/8/8/8/${'(QN)'.repeat(8)}/RNBQKBNR w KQkq - 0 1`;
const MELEE = `rnmbqkbmnr/pppppppppp/10/${'(qn)'.repeat(10)}/10/10/${'(QN)'.repeat(10)}/10/PPPPPPPPPP/RNMBQKBMNR w - - 0 1`;
const CROWDS = [
  ['chess', QUEENS, []],
  ['chessplus', PAIRS, []],
  ['fusion', MELEE, []],
  ['fusion', MELEE, ['whetstone', 'barricade', 'shackles']],
];

test.each(CROWDS)('every level keeps its time in a crowded game of %s (%#)', (variant, fen, hand) => {
  const state = game(variant, fen, hand);
  for (const [index, { time }] of LEVELS.entries()) {
    const thinking = { level: index + 1, random: () => 0.9, now };
    const action = within(time, () => chooseAction(viewFor(state, 'white'), thinking));
    expect(act(state, 'white', action).ok).toBe(true);
  }
  expect(made, 'level 5 used its time').toBeGreaterThan((LEVELS[4].time * MOVES_PER_MILLISECOND) / 3);
});

test.each(CROWDS)('so does its answer to a draw in %s (%#)', (variant, fen, hand) => {
  const view = viewFor(game(variant, fen, hand), 'white');
  expect(within(LEVELS[3].time, () => acceptsDraw(view, { now, random: seededRandom(1) }))).toBe(false);
});

test('with no time for even the first round, it still sees a mate in one', () => {
  const state = game('chess', 'qqqqn1rk/qqqp2pp/qqq5/6N1/8/QQQ5/QQQQ2PP/QQQQ2RK w - - 0 1');
  const thinking = { level: 3, random: seededRandom(1), now, timeScale: 0 };
  const action = within(0, () => chooseAction(viewFor(state, 'white'), thinking));
  expect(must(act(state, 'white', action)).state.table.outcome.ending).toBe('checkmate');
});
