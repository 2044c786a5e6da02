import { expect, test } from 'vitest';
import { accuracyOf } from '../../src/computer/review/accuracy.js';
import { judgementOf } from '../../src/computer/review/judgement.js';
import { advanceReview, reviewOf, reviewSize } from '../../src/computer/review/review.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { stepsOf } from '../../src/engine/record/steps.js';
import { act } from '../../src/engine/rules/act.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { reportFor } from '../../src/study/reviews/reviews.js';
import { explanationWords } from '../../src/words/review.js';
import { must } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const reviewed = (steps, effort = { steps: 8000 }) =>
  reviewOf(steps, advanceReview(steps, [], reviewSize(steps), effort));

const stepsFor = (variant, moves, fen = '') =>
  must(stepsOf(must([...readPgn(`[Variant "${variant}"]\n[FEN "${fen}"]\n\n${moves} *`)][0])));

const faultsIn = ({ moves }) => moves.flatMap(({ judgement, played }) => (judgement ? played.move.san : []));

test.each([
  ['chess', 'e4 c6 d4 d5'],
  ['chess', 'd4 Nf6 c4 g6'],
  ['chessplus', 'e4 e5 Nf3 Nc6'],
])('a main line of %s has no fault: %s', (variant, moves) => {
  expect(faultsIn(reviewed(stepsFor(variant, moves), {}))).toEqual([]);
});

test.each([
  [
    'for being mated',
    'Kd5 Rb5+ Kc6 Rh5 Kb6 Rg4 Ka6 Rg6+ Ka7 Rh7+ Ka8 Rg8#',
    '8/8/8/4k3/R7/8/1R6/4K3 b - - 0 1',
  ],
  ['for a quicker mate by a lone rook', 'Kh8 Ra8#', '6k1/8/6K1/8/8/8/R7/8 b - - 0 1'],
  ['where two knights cannot force mate', 'Nc4 Kxc4', '8/8/8/3k4/8/8/3N1N2/4K3 w - - 0 1'],
])('nobody is blamed %s', (_, moves, fen) => {
  expect(faultsIn(reviewed(stepsFor('chess', moves, fen)))).toEqual([]);
});

test('a move in a record that plays on past a draw is judged by what follows', () => {
  const { turningPoints } = reviewed(stepsFor('chess', 'Kg6 Kh8 Ra8#', '6k1/8/8/6K1/8/8/8/R7 w - - 100 120'));
  expect(turningPoints.map((point) => explanationWords(point).fault)).toEqual([
    'White can answer Ra8# (the rook moves to a8, checkmate).',
  ]);
});

test('a review names no under-promotion where a queen does as well', () => {
  const moves = 'Q&e2 c6 B&b2 R&a7 N&d2 R&h7 Ngf3 Qc7 B&g2 Q&b8 BPe5 d6 exd6 RPh6 dxe7 QNa8 exf8=Q+ Kxf8';
  const steps = stepsFor('chessplus', moves);
  for (const effort of [2000, 8000, 30_000])
    expect(JSON.stringify(advanceReview(steps, [], 5, { steps: effort }))).not.toMatch(/=[RBN]/);
});

test('with dice, a side that is behind is still faulted for giving a rook away', () => {
  const judged = (best, played) => judgementOf(variantOf('chess2'), { best, played });
  // From 20% to 17%, and from 80% to 76%.
  expect([judged(-1650, -2150), judged(1650, 1150)]).toEqual(['mistake', null]);
});

function faultWithDice({ state }, move) {
  const step = must(act(state, 'white', { type: 'move', move }));
  return explanationWords(reviewed([{ ...step, color: 'white', before: state }]).turningPoints[0]).fault;
}

test('with dice, the piece that a move gives away is named, though another was in danger anyway', () => {
  expect(
    faultWithDice(new DiceGame('Ra4 Qd2 Pj3 pb5 pe6 pj8 nb8 Ni1').wear('a4', 'shackles'), 'Qd5'),
  ).toMatch(/^It leaves the queen on d5 open to the pawn on e6/);
  expect(
    faultWithDice(
      new DiceGame('Qd2 Pj3 Ra2 md7 pj8').wear('d7', 'thorn-mail').wear('d7', 'lucky-charm'),
      'Qxd7',
    ),
  ).toMatch(/Thorn Mail destroys the queen on d2\./);
});

test("each side's worst move is a turning point, and comes first for that side", () => {
  const review = reviewed(stepsFor('chess', 'e4 e5 Ba6 c6 Qh5 Nf6 Nf3 d6 Nc3 Ng8'));
  const { turningPoints } = review;
  expect(turningPoints.every(({ reasons }) => reasons.some(({ code }) => code !== 'allows-reply'))).toBe(
    true,
  );
  for (const side of ['white', 'black']) {
    const losses = review.moves
      .filter(({ color }) => color === side)
      .map(({ before, after }) => before - after);
    const [first] = reportFor(review, side).turningPoints;
    expect([first.color, first.before - first.after]).toEqual([side, Math.max(...losses)]);
  }
  expect(reportFor(review, 'spectator').turningPoints).toEqual(turningPoints);
});

test('a side that goes on giving pieces away earns no accuracy for having lost already', () => {
  const giving = Array.from({ length: 11 }, (_, n) => ({ best: -300 * n, played: -300 * (n + 1) }));
  const lost = Array(30).fill({ best: -3300, played: -3300 });
  expect(accuracyOf(variantOf('fusion'), giving)).toBeLessThan(70);
  expect(accuracyOf(variantOf('chess'), [...giving, ...lost])).toBeLessThan(50);
});
