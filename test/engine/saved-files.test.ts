import { expect, test } from 'vitest';
import { recordRefusalWords } from '../../src/cli/offline/record-faults.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { decodeText } from '../../src/service/files.js';
import flawed from '../cases/flawed-files.json';
import cases from '../cases/saved-files.json';
import { must, positionOf } from '../support/board.js';

const saved = (text, encoding) =>
  encoding ? Buffer.from(text.replaceAll('–', '\x96'), 'latin1') : Buffer.from(text);
const gamesOf = (pgn) => [...readPgn(pgn)].map(must);

test.each(cases)('saved file %#', ({ pgn, fen, encoding, fens, refused }) => {
  if (fen) return expect([makeFen(positionOf('chess', fen))]).toEqual(fens);
  const replayed = gamesOf(decodeText(saved(pgn, encoding))).map((game) => replayGame(game));
  if (refused)
    expect(recordRefusalWords(replayed[0].reason)).toMatch(/^move 2\. "Ff4": "F" is not a piece letter/);
  else expect(replayed.map(must)).toEqual(fens);
});

test.each([
  ['[Result "0-0"] 1. e4 e5 2. 0-0', ['e4 e5 0-0']],
  ['[Result "0-0"] 1. e4 0-0 0-0', ['e4 0-0']],
  ['[Result "0-0"] 1. e4 0-0 {both late}', ['e4']],
  ['1. e4 0-0', ['e4 0-0']],
  ['1. e4 e5 0-0\n1. d4', ['e4 e5', 'd4']],
  ['1. e4\n1. d4\n1 c4 c5', ['e4', 'd4', 'c4 c5']],
  ['01. e4 e5\n01. d4', ['e4 e5', 'd4']],
  ['e4 e5\r\nNf3\r\n\r\nd4 d5\n\n1-0', ['e4 e5 Nf3', 'd4 d5']],
  ['1. e4\n\ne5', ['e4 e5']],
  ['1. e4 {a} 1... e5 (1. d4) 2. Nf3', ['e4 e5 Nf3']],
  ['1. e4\n1. ... e5\n2… Nc6', ['e4 e5 Nc6']],
  ['1) e4 e5 2) N f3 N', ['e4 e5 Nf3']],
  ['1. ♘ f3 ± ♞ f6 =/∞ 1 - 0', ['♘f3 ♞f6']],
  ['1. e4 ½:½ 1. d4 0.5-0.5 1. c4 +:- 1. b3 0:1. 1. a3 1-0 1-0', ['e4', 'd4', 'c4', 'b3', 'a3']],
  ['1. exd6 en passant Qxf2 mate', ['exd6 e.p. Qxf2']],
])('%j holds the games %j', (pgn, games) => {
  expect(gamesOf(pgn).map(({ entries }) => entries.map(({ text }) => text).join(' '))).toEqual(games);
});

const outcomesOf = (pgn) =>
  [...readPgn(pgn)].map((game) =>
    game.ok ? game.value.entries.map(({ text }) => text).join(' ') : game.reason.code,
  );

test.each(flawed)('flawed file %#', ({ pgn, encoding, fens, refused }) => {
  const replayed = gamesOf(decodeText(saved(pgn, encoding))).map((game) => replayGame(game));
  expect(replayed.filter(({ ok }) => ok).map(must)).toEqual(fens);
  expect(replayed.findIndex(({ ok }) => !ok)).toBe(refused ? 1 : -1);
});

test.each([
  ['1. e4 e52. Nf3 O-O1/2-1/2', ['e4 e5 Nf3 O-O']],
  ['1. Qa100-1 1. Qa10-1 1. e8=Q#1-0', ['Qa10', 'Qa1', 'e8=Q#']],
  ['Our games, 2026\n\n[Event "A"]\n1. e4 *\n\nSent from my phone\n', ['e4']],
  ['[Event "A"\n[Round 1"]\n1. e4 *', ['e4']],
  [
    '[Event "A"]\n1. e4 {oh *\n\n[Event "B"]\n1. d4 *\n\n[Event "C"]\n1. c4 {ah} *',
    ['unclosed-comment', 'd4', 'c4'],
  ],
  ['[Event "A"]\n1. e4 {as in\n[Event "B"]} *', ['e4']],
  ['[Event "A"]\n1. e4 (1. d4 *\n[Event "B"]\n1. d4 *', ['unclosed-variation', 'd4']],
  ['[Event "A"]\r\n1. e4 ) e5 *\r\n[Event "B"]\r\n1. d4 *', ['unopened-variation', 'd4']],
  ['[Event "A"]\r\n[?]\r\n[Round "1"]\r\n\r\n1. e4 *\r\n\r\n[Event "B"]\r\n1. d4 *', ['not-a-tag', 'd4']],
])('a flaw in %j costs no other game', (pgn, outcomes) => {
  expect(outcomesOf(pgn)).toEqual(outcomes);
});

test('tags are read without their quotes, with curly ones, and in any case', () => {
  const [{ tags }] = gamesOf('[Round 3]\n[White “Ann Lee”]\n[variant "chessplus"]\n*');
  expect(Object.fromEntries(tags)).toEqual({ Round: '3', White: 'Ann Lee', Variant: 'chessplus' });
});

const FEN = 'r3k3/8/8/8/8/8/8/4K3 b q - 0 1';

test.each([
  `"${FEN}"`,
  `[FEN "${FEN}"]`,
  `FEN: ${FEN}.`,
  FEN.replaceAll(' ', '%20'),
  FEN.replace('-', '–'),
  FEN.replace(' b q ', ' B kq '),
  `${FEN.replace(' q ', ' kq ')};`,
  FEN.replace('0 1', 'bm Ra1+; id "one";'),
])('the FEN in %j is read', (text) => {
  expect(makeFen(positionOf('chess', text))).toBe(FEN);
});
