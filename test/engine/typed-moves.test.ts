import { expect, test } from 'vitest';
import { makeFen } from '../../src/engine/board/fen.js';
import { playTypedMove, readTypedMove } from '../../src/engine/notation/read-move.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { moveWords } from '../../src/engine/notation/words.js';
import cases from '../cases/typed-moves.json';
import { must, positionOf } from '../support/board.js';

function read(variant, fen, typed) {
  const position = positionOf(variant, fen);
  return readTypedMove(position, nameMoves(position), typed);
}

const OUR_WORDS = {
  'there is no bishop': 'you have no bishop',
  'pieces do not combine in this variant': 'pieces do not combine in Chess',
  'no such square': 'there is no square k4',
};

test.each(cases)('$variant: $typed', ({ variant, fen, typed, plays, after, choices, refused }) => {
  const reading = read(variant, fen, typed);
  if (refused) expect(reading.reason).toContain(OUR_WORDS[refused] ?? refused);
  else if (choices) expect(reading.choices.map(({ san }) => san).sort()).toEqual(choices.toSorted());
  else {
    const position = positionOf(variant, fen);
    expect(must(playTypedMove(position, typed)).san).toBe(plays);
    expect(makeFen(position)).toBe(after);
  }
});

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';

test.each([
  [undefined, '1...  N f3!?', 'Nf3'],
  [undefined, '1 e4', 'e4'],
  [undefined, 'e2 to e4', 'e4'],
  [undefined, 'e2–e4', 'e4'],
  [undefined, 'Ｎｆ３', 'Nf3'],
  [undefined, '♟️e4', 'e4'],
  [undefined, 'B4', 'b4'],
  [undefined, 'Nf3: knight moves to f3', undefined],
  [CASTLES, 'OO', 'O-O'],
  [CASTLES, '0 0 0', 'O-O-O'],
  [CASTLES, 'e1c1', 'O-O-O'],
  ['4k3/8/8/8/8/8/8/1N2B1K1 w - - 0 1', 'b1c3', 'Nc3'],
  ['4k3/8/8/8/8/8/8/4B1K1 w - - 0 1', 'b1c3', undefined],
  ['4k3/8/8/8/8/1P6/8/6K1 w - - 0 1', 'bb4', undefined],
  ['4k3/8/8/3p(BP)3/8/8/8/4K3 w - d6 0 2', 'BPd6 e.p.', 'BPxd6'],
])('in %s, "%s" plays %s', (fen, typed, san) => {
  expect(read('chessplus', fen, typed).move?.san).toBe(san);
});

test.each([
  ['4k3/8/8/b7/8/8/3N4/4K3 w - - 0 1', 'Nf3', 'the knight on d2 is pinned'],
  ['4k3/8/8/b7/8/8/7P/4K3 w - - 0 1', 'h3', 'your king is in check'],
  ['3rk3/8/8/8/8/8/8/4K3 w - - 0 1', 'Kd1', 'would be in check on d1'],
  [undefined, 'Bc4', 'the bishop on f1 is blocked by the pawn on e2'],
  [undefined, 'Nxf3', 'nothing on f3 to take'],
  [undefined, 'Bxe2', 'to join it, write B&e2'],
  [undefined, 'N&f3', 'nothing on f3 to join'],
  [undefined, 'e5', 'the pawn on e2 cannot reach e5'],
  [undefined, 'e4e5', 'you have no piece on e4'],
  [undefined, 'e4=Q', 'does not promote'],
  [undefined, 'O-O', 'a piece stands between'],
  [undefined, 'hello', '"hello" is not a move'],
  [CASTLES, 'Kg1', 'to castle, write O-O'],
  ['4kr2/8/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'through or into check'],
  ['4k3/8/8/8/8/8/8/(RN)1B1K3 w - - 0 1', 'RNc1', 'two pieces at most'],
])('in %s, "%s" is refused: %s', (fen, typed, cause) => {
  expect(read('chessplus', fen, typed).reason).toContain(cause);
});

test.each([
  [undefined, 'B&e2', 'bishop joins the pawn, making a Biawn'],
  ['4k3/8/8/8/8/1p6/8/(RN)3K3 w - - 0 1', 'Nxb3', 'knight splits off the Knook and takes the pawn on b3'],
  ['4k3/8/8/8/8/8/8/(RP)3K3 w - - 0 1', 'RPa8', 'Roawn moves to a8, becoming a queen, check'],
  ['N7/P7/8/7k/8/8/8/4K3 w - - 0 1', 'a8', 'pawn joins the knight, and both become one queen'],
])('in %s, %s is "%s"', (fen, typed, words) => {
  expect(moveWords(positionOf('chessplus', fen), read('chessplus', fen, typed).move)).toBe(words);
});
