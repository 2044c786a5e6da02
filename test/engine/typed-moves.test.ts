import { expect, test } from 'vitest';
import { makeFen } from '../../src/engine/board/fen.js';
import { factsOf } from '../../src/engine/notation/facts.js';
import { movesIn, playTypedMove, readTypedMove } from '../../src/engine/notation/read-move.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { moveWords } from '../../src/words/moves.js';
import typedMoves from '../cases/typed-moves.json';
import typedOrder from '../cases/typed-order.json';
import typedWords from '../cases/typed-words.json';
import { must, positionOf } from '../support/board.js';
import { moveRefusalWords, naming } from '../support/words.js';

function read(variant, fen, typed) {
  const position = positionOf(variant, fen);
  return readTypedMove(position, nameMoves(position), typed);
}

const OUR_WORDS = {
  'there is no bishop': 'you have no bishop',
  'pieces do not combine in this variant': 'pieces do not combine in Chess',
  'that is not one of our piece letters; name them': 'R for rook, B for bishop and N for knight',
  'no such square': 'there is no square k4',
};

test.each([...typedMoves, ...typedWords, ...typedOrder])(
  '$variant: $typed',
  ({ variant, fen, typed, plays, after, choices, refused }) => {
    const reading = read(variant, fen, typed);
    if (refused) expect(moveRefusalWords(reading.reason)).toMatch(naming(OUR_WORDS[refused] ?? refused));
    else if (choices) expect(reading.choices.map(({ san }) => san).sort()).toEqual(choices.toSorted());
    else {
      const position = positionOf(variant, fen);
      expect(reading.move?.san).toBe(plays);
      expect(must(playTypedMove(position, typed)).san).toBe(plays);
      expect(makeFen(position)).toBe(after);
    }
  },
);

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const OPEN = 'rnbqkbnr/ppp2ppp/8/3pp3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3';
const PROMOTES = '3r4/4P3/7k/8/8/8/8/4K3 w - - 0 1';
const KNOOK = '4k3/8/8/8/8/8/8/(RN)3K3 w - - 0 1';
const CENTRE = '4k3/8/8/8/3p4/2P2N2/8/4K3 w - - 0 1';
const BOTH = '4k3/8/8/B7/8/8/8/BN2K3 w - - 0 1';

test.each([
  [undefined, '1...  N f3!?', 'Nf3'],
  [undefined, '1 e4', 'e4'],
  [undefined, 'e2 to e4', 'e4'],
  [undefined, 'e2–e4', 'e4'],
  [undefined, 'Ｎｆ３', 'Nf3'],
  [undefined, '♟️e4', 'e4'],
  [undefined, 'B4', 'b4'],
  [undefined, 'Nf3: knight moves to f4', undefined],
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
  [undefined, 'Tf3', '"T" is not a piece letter'],
  [undefined, 'Сc4', '"С" is not a piece letter'],
  [undefined, 'Кf3', '"К" is not a piece letter'],
  [undefined, 'Cg1-f3', '"C" is not a piece letter'],
  [undefined, 'knight on g1', 'say where the knight on g1 goes'],
  [undefined, 'knight takes pawn', 'no legal move fits'],
  [undefined, 'promote', 'no legal move fits'],
  [undefined, 'ef3', 'goes diagonally only to take'],
  [
    undefined,
    'castle',
    'kingside while a piece stands between the king and the rook. You cannot castle queenside',
  ],
  [OPEN, 'knight takes the queen on e5', 'the piece on e5 is a pawn'],
  ['4k3/8/8/8/3p4/5N2/2P5/4K3 w - - 0 1', 'Cxd4', '"C" is not a piece letter'],
  [OPEN, 'd5', 'to take it, write exd5'],
  [OPEN, 'e5', 'the pawn on e4 is blocked by the pawn on e5'],
  [PROMOTES, 'e8=D', '"D" is not a piece letter'],
  [PROMOTES, 'e8 king', 'a pawn promotes to a queen, a rook, a bishop or a knight'],
  [CASTLES, 'Kg1', 'to castle, write O-O'],
  ['4kr2/8/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'through or into check'],
  ['4k3/8/8/8/8/8/8/(RN)1B1K3 w - - 0 1', 'RNc1', 'two pieces at most'],
])('in %s, "%s" is refused: %s', (fen, typed, cause) => {
  expect(moveRefusalWords(read('chessplus', fen, typed).reason)).toMatch(naming(cause));
});

test.each([
  [undefined, 'B&e2', 'bishop joins the pawn, making a Biawn'],
  ['4k3/8/8/8/8/1p6/8/(RN)3K3 w - - 0 1', 'Nxb3', 'knight splits off the Knook and takes the pawn on b3'],
  ['4k3/8/8/8/8/8/8/(RP)3K3 w - - 0 1', 'RPa8', 'Roawn moves to a8, becoming a queen, check'],
  ['N7/P7/8/7k/8/8/8/4K3 w - - 0 1', 'a8', 'pawn joins the knight, and both become one queen'],
])('in %s, %s is "%s"', (fen, typed, words) => {
  expect(moveWords(factsOf(positionOf('chessplus', fen), read('chessplus', fen, typed).move))).toBe(words);
});

test.each([
  [
    undefined,
    'Nf3',
    ['Move my knight to F3.', 'g1 knight to f3', 'horse f3', 'KNIGHT F3', 'knightf3', 'N to f3'],
  ],
  [
    undefined,
    'Nf3',
    ['knight from g1 to f3', 'Knight g1 f3', '**Nf3**', 'Play Nf3', 'g1 → f3', 'g1>f3', '/move Nf3'],
  ],
  [
    undefined,
    'e4',
    ['E2e4', 'e pawn to e4', 'the e-pawn to e4', 'play e4', 'E 4', 'Е4', 'pawn e2-e4', 'to e4'],
  ],
  [undefined, 'b4', ['B pawn to b4', 'B2 to b4', 'B2B4']],
  [undefined, 'B&e2', ['bishop joins e2', 'combine bishop with the pawn on e2', 'bishop to e2', 'f1 & e2']],
  [undefined, 'Nc3 Nf3', ['Nf3: knight moves to c3']],
  [undefined, 'Nf3', ['Try **Nf3**, from g1: knight moves to f3.', 'Play **Nf3**? Knight moves to f3.']],
  [undefined, 'Nf3 f3', ['to f3']],
  [undefined, '', ['Ff3', 'FF3', 'ff3', 'Aa3', 'C-c3', 'knight', 'knight bishop f3', 'e4 e5 Nf3']],
  [
    OPEN,
    'exd5',
    ['Exd5', 'Ed5', 'e takes d5', 'pawn takes pawn', 'take d5 with the e pawn', 'pawn x d5', 'e:d5'],
  ],
  [OPEN, 'Nxe5', ['N takes e5', 'knight captures a pawn', 'take e5', 'takes on e5 with knight', 'e5 · take']],
  [OPEN, 'Nxe5', ['knight takes e5 pawn', 'N:e5', 'f3 takes e5', 'knight x e5', 'f3: e5']],
  [OPEN, 'Bb5+', ['Bb5 check', 'bishop to b5, check!', 'Bb5ch', 'Bb5+-']],
  [OPEN, 'Nxe5 exd5', ['take a pawn']],
  [
    PROMOTES,
    'e8=N',
    ['e8 knight', 'pawn to e8, promote to a knight', 'e8(N)', 'e8 = Knight', 'e7 e8 knight'],
  ],
  [PROMOTES, 'exd8=R', ['pawn takes rook, becoming a rook', 'exd8 promoting to R', 'd8 · take · rook']],
  [PROMOTES, 'e8=Q exd8=Q', ['promote to queen', 'e7 promotes to queen']],
  [KNOOK, 'RNb3', ['knook b3', 'rook and knight to b3', 'the whole Knook to b3', 'a1 b3 whole']],
  [KNOOK, 'Nb3', ['knight b3', 'split off the knight to b3', 'split a1 b3']],
  [CASTLES, 'O-O', ['Castle short', 'short castle', "castles king's side", 'kingside', 'g1 · castle', 'ο-ο']],
  [CASTLES, 'O-O-O', ['long castling', 'castle on the queen side', 'O-O-O: king castles queenside']],
  [CENTRE, 'Nxd4 cxd4', ['Cxd4', 'CXD4', 'Cd4', 'C:d4', '5. Cxd4!']],
  [CENTRE, 'cxd4', ['cxd4', 'C takes d4', 'C3xd4', '♙xd4']],
  [undefined, 'Nf3 f3', ['Pf3']],
  [undefined, 'e4', ['Pe4']],
  [BOTH, 'B1c3 Nc3', ['B1c3', 'B1 c3']],
  [BOTH, 'Nc3', ['b1c3', 'knight c3']],
  [BOTH, 'B1c3', ['B1c3: bishop moves to c3', 'a1c3', 'bishop 1 to c3']],
])('in %s, %j is meant by %j', (fen, sans, texts) => {
  const meant = (text) =>
    movesIn(read('chessplus', fen, text))
      .map(({ san }) => san)
      .sort()
      .join(' ');
  expect(texts.map((text) => [text, meant(text)])).toEqual(texts.map((text) => [text, sans]));
});

test('in a record, a move’s own notation is never two squares', () => {
  expect(must(playTypedMove(positionOf('chess', BOTH), 'B1c3')).from).toBe('a1');
});
