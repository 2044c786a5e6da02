import './all.js';
import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../src/engine/board/fen.js';
import { perft } from '../../src/engine/board/perft.js';
import { PIECES } from '../../src/engine/pieces.js';
import { makeHouseTags } from '../../src/engine/record/house-tags.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { act } from '../../src/engine/rules/act.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { canEverWin } from '../../src/engine/rules/turn.js';
import { checked } from '../../src/engine/variants/check.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { must, positionOf, stateOf } from '../support/board.js';
import { checkRandomGame, playOut } from '../support/whole-game.js';
import { pieceName } from '../support/words.js';

const play = (state, move) => act(state, state.table.turn, { type: 'move', move });
const after = (variant, fen, moves) =>
  moves.split(' ').reduce((state, move) => must(play(state, move)).state, stateOf(variant, fen)).table;
const fenOf = (table) => makeFen(layOut(table).position);

test.each(['cathedral', 'hill', 'dicehill', 'crusade'])(
  'a game of %s is stored, exported and replayed',
  (id) => {
    checkRandomGame(id, 1);
    const { state, log } = playOut(id, 2);
    const pgn = makePgn(state, log, { event: 'Test', date: new Date(0), white: 'a', black: 'b' });
    const record = must([...readPgn(pgn)][0]);
    expect(must(replayGame(record))).toBe(fenOf(state.table));
    expect(verifyGame(record).ok).toBe(true);
  },
);

test('the archbishop board has the move counts of Janus chess, its mirror image', () => {
  expect(perft(positionOf('cathedral'), 4)).toBe(772_074);
});

test.each([
  ['a2a4', 'a4'],
  ['a4', 'a4'],
  ['Ac3', 'Ac3'],
  ['b1a3', 'Aa3'],
  ['archbishop to c3', 'Ac3'],
])('on it, %s is %s', (typed, san) => {
  expect(must(play(stateOf('cathedral', variantOf('cathedral').startFen), typed)).action.move).toBe(san);
});

test('an archbishop mates alone, pins, and is a promotion', () => {
  expect(after('cathedral', 'k9/10/1K8/A9/10/10/10/10 w - - 0 1', 'Ac6#').outcome.ending).toBe('checkmate');
  const pinned = moveOffers(stateOf('cathedral', 'k9/1n8/10/10/4A5/10/10/9K b - - 0 1').table);
  expect(pinned.map(({ san }) => san).sort()).toEqual(['Ka7', 'Kb8']);
  expect(fenOf(after('cathedral', '9k/P9/10/10/10/10/10/K9 w - - 0 1', 'a8=A'))).toMatch(/^A8k/);
});

test('it pairs with no name of its own, and is written before a pawn', () => {
  expect(pieceName(['pawn', 'archbishop'])).toBe('archbishop-pawn');
  const table = after('crusade', '5k/6/6/6/6/6/1P4/A4K w - - 0 1', 'A&b2 Ke8 APf6');
  expect(fenOf(table)).toContain('5(AP)');
});

test('its row changes nothing in the other variants', () => {
  const chess = stateOf('chess', variantOf('chess').startFen);
  expect(['a2a4', 'A4', 'A2A4'].map((typed) => must(play(chess, typed)).action.move)).toEqual([
    'a4',
    'a4',
    'a4',
  ]);
  expect(parseFen(variantOf('chess'), 'k7/8/8/8/8/8/8/KA6 w - - 0 1').ok).toBe(false);
  expect(after('chessplus', variantOf('chessplus').startFen, 'R&a2').seen).toBe('02ef8hgafht 09a94jbtkcp ');
  const state = stateOf('chess2', variantOf('chess2').startFen);
  expect(makeHouseTags(state.table.house, state).Dice).toBe(
    'K:1d12+1d10/1d20 Q:1d12+1d8/1d6+1d4 R:1d10+1d8/2d6 B:2d8/1d8 N:1d10+1d6/1d8 M:1d8+1d6/1d6+1d4 P:2d6/1d6 T:1d8/1d4 W:none/1d8',
  );
});

const RACE = '7k/8/8/8/8/4K3/8/8 w - - 0 1';

test('a king on the hill wins, with no material and before any draw', () => {
  expect(stateOf('hill', RACE).table.outcome).toBeNull();
  expect(canEverWin(stateOf('hill', RACE).table, 'black')).toBe(true);
  expect(after('hill', RACE.replace('0 1', '99 80'), 'Ke4').outcome).toEqual({
    winner: 'white',
    ending: 'goal',
  });
  expect(perft(positionOf('hill', '4k2r/8/8/8/4K3/8/8/8 b k - 0 1'), 1)).toBe(0);
});

test('but it may not step into check there', () => {
  expect(play(stateOf('hill', '7k/8/8/8/r7/4K3/8/8 w - - 0 1'), 'Ke4').ok).toBe(false);
});

test('a time-out is a draw when the late player could only step onto the hill', () => {
  const { table } = stateOf('hill', '3R4/8/8/8/7K/R3k3/7R/5R2 b - - 0 1');
  expect(moveOffers(table).map(({ san }) => san)).toEqual(['Ke4']);
  expect(canEverWin(table, 'white')).toBe(false);
});

test.each([
  ['chess', { cards: true }, 'cards do nothing without battles'],
  ['chess', { setup: true }, 'setup does nothing without battles'],
  ['chess', { battles: true }, 'check cannot go with battles'],
  ['skirmish', { cards: false }, 'tokens do nothing without cards'],
  ['skirmish', { roles: ['king', 'queen', 'knight', 'pikeman', 'pawn'] }, 'cards need militia and wall'],
  ['skirmish', { setup: true, startFen: '2qk2/pppppp/6/6/6/6/PPPPPP/2QK2 w - - 0 1' }, 'setup does nothing'],
  [
    'skirmish',
    { setup: true, startFen: 'nnqknn/pppppp/6/6/6/6/PPPPPP/NNQKNN w - - 0 1' },
    'three like pieces',
  ],
  ['chessplus', { promotions: ['rook'] }, 'pairs need the queen'],
  ['chess', { promotions: ['pikeman'] }, 'cannot promote to the pikeman'],
  ['chess', { files: 13 }, 'from 4 to 12 files'],
  ['chess', { pawnRank: 0 }, 'pawnRank'],
  ['chess', { files: 10 }, 'startFen is refused'],
  ['hill', { startFen: '7k/8/8/8/4K3/8/8/8 w - - 0 1' }, 'already over'],
])('%s with %j is refused: %s', (id, changes, cause) => {
  expect(() => checked({ ...variantOf(id), ...changes })).toThrow(cause);
});

test.each([
  [{ letter: 'B' }, 'a capital letter of its own'],
  [{ code: 7 }, 'a code of its own'],
  [{ leaps: [[2, 2]] }, 'one square in two ways'],
  [{ leaps: [[5, 1]] }, 'from 1 to 4 squares'],
])('a row with %j is refused: %s', (changes, cause) => {
  const row = PIECES.archbishop;
  PIECES.archbishop = { ...row, ...changes };
  try {
    expect(() => checked(variantOf('cathedral'))).toThrow(cause);
  } finally {
    PIECES.archbishop = row;
  }
});
