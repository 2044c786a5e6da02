import { expect, test } from 'vitest';
import { act } from '../../src/engine/rules/act.js';
import { canEverWin } from '../../src/engine/rules/turn.js';
import { must, stateOf } from '../support/board.js';

function whiteWinsOnTime(variant, fen, move) {
  const state = stateOf(variant, fen);
  const { table } = move ? must(act(state, 'white', { type: 'move', move })).state : state;
  expect([table.turn, table.outcome]).toEqual(['black', null]);
  return canEverWin(table, 'white');
}

test.each([
  ['the only move takes the last piece', 'chess', '4R3/5K1k/6p1/6p1/8/8/8/8 w - - 0 1', 'Rh8+'],
  ['the only move takes a whole pair', 'chessplus', '4(RB)3/5K1k/6p1/6p1/8/8/8/8 w - - 0 1', 'RBh8+'],
  ['each of two moves takes the last piece', 'chess', '6kn/6Q1/5b2/5K2/8/8/8/8 b - - 0 1', null],
  ['the only move stalemates', 'chess', '6kq/5P2/6K1/4r3/8/8/8/8 b - - 0 1', null],
  ['a forced line (Qg8+ Rxg8+ Kxg8) ends so', 'chess', '4R2k/8/6K1/8/2q3n1/6n1/8/8 b - - 0 1', null],
  ['the other side has a lone king', 'chess', '7k/8/8/8/2q5/8/8/K7 b - - 0 1', null],
])('a time-out is a draw when %s', (_, variant, fen, move) => {
  expect(whiteWinsOnTime(variant, fen, move)).toBe(false);
});

test.each([
  ['one move leaves the last piece alone', 'chess', '4R3/5K1k/8/6p1/8/8/8/8 w - - 0 1', 'Re7'],
  ['the king has a way out of the forced line', 'chess', '4R2k/8/6K1/8/2q3n1/8/8/8 b - - 0 1', null],
  ['a part of the pair stays behind', 'chessplus', '4(RB)3/5K1k/6p1/6p1/8/8/8/8 w - - 0 1', 'Rh8+'],
  ['a lone king can fight', 'skirmish', '5k/6/6/6/2q3/6/6/K5 b - - 0 1', null],
])('a time-out loses when %s', (_, variant, fen, move) => {
  expect(whiteWinsOnTime(variant, fen, move)).toBe(true);
});
