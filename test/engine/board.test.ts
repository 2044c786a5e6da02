import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../src/engine/board/fen.js';
import { isDeadMaterial } from '../../src/engine/board/material.js';
import { playTypedMove, readTypedMove } from '../../src/engine/notation/read-move.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { must, positionOf } from '../support/board.js';
import { fenRefusalWords, naming } from '../support/words.js';

const picks = fc.array(fc.nat(9999), { minLength: 120, maxLength: 240 });

function walk(variant, choices, visit) {
  const position = positionOf(variant);
  for (const choice of choices) {
    const moves = nameMoves(position);
    const move = moves[choice % moves.length];
    if (!move) return;
    visit(position, moves, move);
    position.make(move.code);
  }
}

test.each(VARIANTS)('every $id move and position survives writing and reading', ({ id }) => {
  const check = (position, moves) => {
    const fen = makeFen(position);
    expect(makeFen(positionOf(id, fen))).toBe(fen);
    const misread = moves.filter((move) => {
      const sloppy = readTypedMove(position, moves, move.san.toUpperCase().replace(/[X&=]/g, ''));
      const bySquares = readTypedMove(position, moves, move.from + move.to);
      const offered = [sloppy, bySquares].every((each) => each.move === move || each.choices?.includes(move));
      return !offered || readTypedMove(position, moves, move.san).move !== move;
    });
    expect(misread, fen).toEqual([]);
  };
  fc.assert(
    fc.property(picks, (choices) => walk(id, choices, check)),
    { seed: 1, numRuns: 3, endOnFailure: true },
  );
});

test('chess agrees with chess.js over random games', () => {
  const property = fc.property(picks, (choices) => {
    const peer = new Chess();
    walk('chess', choices, (position, moves, move) => {
      expect(makeFen(position)).toBe(peer.fen());
      expect(moves.map(({ san }) => san).sort()).toEqual(peer.moves().sort());
      expect(isDeadMaterial(position)).toBe(peer.isInsufficientMaterial());
      peer.move(move.san);
    });
  });
  fc.assert(property, { seed: 2, numRuns: 12, endOnFailure: true });
});

test.each([
  [
    'a partner that splits off leaves the right',
    '4k3/8/8/8/8/8/8/(RN)3K3 w Q - 0 1',
    'Nb3',
    '4k3/8/8/8/8/1N6/8/R3K3 b Q - 1 1',
  ],
  [
    'a rook that splits off ends it',
    '4k3/8/8/8/8/8/8/(RN)3K3 w Q - 0 1',
    'Ra2',
    '4k3/8/8/8/8/8/R7/N3K3 b - - 1 1',
  ],
  [
    'the partner castles along',
    '4k3/8/8/8/8/8/8/(RN)3K3 w Q - 0 1',
    'O-O-O',
    '4k3/8/8/8/8/8/8/2K(RN)4 b - - 1 1',
  ],
  [
    'a pawn carried forward is progress',
    '4k3/8/8/8/8/(RP)7/8/4K3 w - - 9 9',
    'RPa5',
    '4k3/8/8/(RP)7/8/8/8/4K3 b - - 0 9',
  ],
  [
    'a pawn carried back is not',
    '4k3/8/8/8/8/(RP)7/8/4K3 w - - 9 9',
    'RPa1',
    '4k3/8/8/8/8/8/8/(RP)3K3 b - - 10 9',
  ],
  [
    'a DPawn is taken whole en passant',
    '4k3/8/8/8/1p6/8/(PP)7/4K3 w - - 0 1',
    'PPa4 bxa3',
    '4k3/8/8/8/8/p7/8/4K3 w - - 0 2',
  ],
])('%s', (_, fen, moves, after) => {
  const position = positionOf('chessplus', fen);
  for (const move of moves.split(' ')) must(playTypedMove(position, move));
  expect(makeFen(position)).toBe(after);
});

test.each([
  ['chess', '8/8/8/8/8/8/8/4K3 w - - 0 1', 'Black has no king'],
  ['chess', 'kk6/8/8/8/8/8/8/4K3 w - - 0 1', 'Black has 2 kings'],
  ['chess', 'k7/8/8/8/8/8/4K3 w - - 0 1', '7 ranks'],
  ['chess', 'k8/8/8/8/8/8/8/4K3 w - - 0 1', 'rank 8 has 9 squares'],
  ['chess', 'k6P/8/8/8/8/8/8/4K3 w - - 0 1', 'h8 stands on the far rank'],
  ['chess', 'k7/8/8/8/8/8/8/P3K3 w - - 0 1', 'a1 stands on its back rank'],
  ['chess', 'k7/8/8/8/8/8/8/R3K3 w - - 0 1', 'Black is in check, but it is the other side'],
  ['chess', 'k7/8/8/8/8/8/8/4K3 w - e6 0 1', 'en passant square e6'],
  ['chess', 'k7/8/8/8/8/8/8/4K2M w - - 0 1', '"M" is not a piece'],
  ['chess', 'k7/8/8/8/8/8/8/4K2(RN) w - - 0 1', 'do not combine'],
  ['chess', 'k7/8/8/8/8/8/8/4K3 w - - -1 1', 'counter'],
  ['chessplus', 'k7/8/8/8/8/8/8/7(KN) w - - 0 1', 'never combine'],
  ['chessplus', 'k7/8/8/8/8/8/8/4K2(Rn) w - - 0 1', 'mixes both colours'],
  ['chessplus', 'k7/8/8/8/8/8/8/4K2(RNB) w - - 0 1', 'two parts'],
])('%s refuses %s: %s', (variant, fen, cause) => {
  expect(fenRefusalWords(parseFen(variantOf(variant), fen).reason)).toMatch(naming(cause));
});
