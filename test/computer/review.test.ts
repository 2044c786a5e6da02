import { expect, onTestFinished, test } from 'vitest';
import { playGame } from '../../scripts/arena/match.js';
import { chooseAction } from '../../src/computer/choose.js';
import { advanceReview, judgeRetry, reviewOf, reviewSize } from '../../src/computer/review/review.js';
import { Position } from '../../src/engine/board/position.js';
import { historyOf } from '../../src/engine/record/history.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { stepsOf } from '../../src/engine/record/steps.js';
import { act } from '../../src/engine/rules/act.js';
import { loadedDice } from '../../src/engine/rules/foresee.js';
import { writtenMove } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { explanationWords, luckWords } from '../../src/words/review.js';
import { must, stateOf } from '../support/board.js';
import { randomAction } from '../support/random-play.js';

const EFFORT = { steps: 3000 };
const move = (san) => ({ type: 'move', move: san });

function reviewed(steps, effort = EFFORT) {
  const findings = advanceReview(steps, [], reviewSize(steps), effort);
  return { steps, findings, ...reviewOf(steps, findings) };
}

function stepsFor(variant, moves, fen = '') {
  const [game] = readPgn(`[Variant "${variant}"]\n[FEN "${fen}"]\n\n${moves} *`);
  return must(stepsOf(must(game)));
}

const reviewFor = (variant, moves, fen = '') => reviewed(stepsFor(variant, moves, fen));

test('a game that ends in mate blames the move that allowed it', () => {
  const { moves, graph, accuracy, turningPoints, luck } = reviewFor('chess', 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  expect(moves.slice(-2).map(({ judgement }) => judgement)).toEqual(['blunder', null]);
  expect([graph.length, graph.at(-1), luck]).toEqual([8, 100, null]);
  expect(accuracy.white).toBeGreaterThan(accuracy.black + 20);
  expect(explanationWords(turningPoints.at(-1)).fault).toBe(
    'White can answer Qxf7# (the queen takes the pawn on f7, checkmate).',
  );
});

test.each([
  [
    'a split that takes a piece',
    ['chessplus', 'Bc4', 'r2k4/5ppp/4p3/3(np)4/8/8/P3BPPP/3R2K1 w - - 0 1'],
    'fault',
    /^Black can answer dxc4 \(the pawn splits off the Knawn and takes the bishop on c4\), so White loses a bishop\.$/,
  ],
  [
    'a fork',
    ['chess', 'h6', 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1'],
    'fault',
    /^White can answer Nc7\+ .* After K.\d, Nxa8, Black loses a rook\.$/,
  ],
  [
    'a missed piece',
    ['chess', 'h3', '6k1/5ppp/8/3r4/8/8/5PPP/3R2K1 w - - 0 1'],
    'better',
    /^Better was Rxd5 .* White wins a rook\.$/,
  ],
  [
    'a missed mate',
    ['chess', 'h3', '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1'],
    'better',
    /^Better was Rd8# .* That wins at once\.$/,
  ],
  [
    'a stalemate',
    ['chess', 'Qf7', '7k/8/8/8/8/8/8/K4Q2 w - - 0 1'],
    'fault',
    /^It ends the game in a draw: .* stalemate\.$/,
  ],
  [
    'a king left open',
    ['chess2', 'a3', '4r1k3/10/10/10/10/10/10/10/PPP7/4K5 w - - 0 1'],
    'fault',
    /^It leaves the king on e1 open to the rook on e10 \(\d+%\)\.$/,
  ],
])('%s is put in plain words', (_, game, part, words) => {
  const { turningPoints } = reviewFor(...game);
  expect(explanationWords(turningPoints[0])[part]).toMatch(words);
});

test('coming back to a position once throws no win away, and a third time does', () => {
  const { moves } = reviewFor(
    'chess',
    'Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8 Ra2',
    '6k1/3b2pp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1',
  );
  expect(moves[4].after).toBeGreaterThan(90);
  expect(moves).toHaveLength(9);
  const drawn = reviewFor(
    'chess',
    'Kh8 Ra2 Kg8 Ra1 Kh8 Ra2 Kg8 Ra1',
    '3r2k1/6pp/8/8/8/8/1Q3PPP/R5K1 b - - 0 1',
  );
  expect(drawn.moves.at(-1)).toMatchObject({ judgement: 'blunder', after: 50 });
});

test('slices survive being stored, and a game with no move has an empty review', () => {
  const steps = stepsFor('chessplus', 'B&e2 e5 f3 Qh4+ g3');
  let findings = [];
  for (const size of [2, 4, 5, 5]) {
    findings = JSON.parse(JSON.stringify(advanceReview(steps, findings, 2, EFFORT)));
    expect(findings).toHaveLength(size);
  }
  expect(reviewOf(steps, findings).moves.map(({ played }) => played.move.san)).toEqual([
    'B&e2',
    'e5',
    'f3',
    'Qh4+',
    'g3',
  ]);
  expect(() => reviewOf(steps, findings.slice(1))).toThrow('not finished');
  expect(reviewOf([], [])).toMatchObject({ graph: [], accuracy: { white: null, black: null } });
});

test('a retry is judged like a move', () => {
  const { steps, findings, turningPoints } = reviewFor('chess', 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  const point = turningPoints.at(-1);
  const view = viewFor(steps[point.index].before, point.color);
  const known = { finding: findings[point.index], played: point.played.action };
  const retry = (action) => judgeRetry(view, point.index, action, known, EFFORT);
  expect(retry(point.best[0].action)).toMatchObject({ judgement: null, after: point.before, reasons: [] });
  expect(retry(move('Nf6'))).toEqual(point);
  expect(retry(move('Qe7')).judgement).toBeNull();
  expect(retry(move('a6')).reasons).toMatchObject([{ code: 'allows-win', moves: 1 }]);
});

test('the slicing does not change a review', () => {
  const steps = stepsFor('chessplus', 'B&e2 e5 f3 Qh4+ g3');
  const sliced = steps.reduce((found) => advanceReview(steps, found, 1, { steps: 5000 }), []);
  expect(sliced).toEqual(reviewed(steps, { steps: 5000 }).findings);
});

test('a crowded position without dice takes no more moves than a slow machine makes in half a second', () => {
  const fen = '(qr)(qn)(qb)1k(qr)(qn)(qb)/pppppppp/8/8/8/8/PPPPPPPP/(QR)(QN)(QB)1K(QR)(QN)(QB) w - - 0 1';
  const steps = stepsFor('chessplus', 'a2a3', fen);
  const made = countMoves();
  advanceReview(steps, [], 1);
  expect(made()).toBeGreaterThan(20_000);
  expect(made()).toBeLessThan(180_000);
});

function countMoves() {
  const { make } = Position.prototype;
  let made = 0;
  Position.prototype.make = function (code) {
    made++;
    make.call(this, code);
  };
  onTestFinished(() => {
    Position.prototype.make = make;
  });
  return () => made;
}

test('so does one with dice, whose review is always the same', () => {
  const fen =
    '(qr)(qn)(qb)2k1(qr)(qn)(qb)/4ppp3/10/10/10/10/10/10/P3PPP3/(QR)(QN)(QB)2K1(QR)(QN)(QB) w - - 0 1';
  const steps = stepsFor('fusion', 'a2a3', fen);
  const made = countMoves();
  advanceReview(steps, [], 1);
  expect(made()).toBeGreaterThan(10_000);
  expect(made()).toBeLessThan(30_000);
  expect(reviewed(steps).findings).toEqual(reviewed(steps).findings);
});

function attack(wins, otherHand = []) {
  const before = stateOf('chess2', '8k1/7ppp/10/10/10/3q6/10/10/7PPP/3R4K1 w - - 0 1');
  before.secrets.hands.black = otherHand.map((id) => ({ id, owner: 'black' }));
  const dice = loadedDice(before.table, must(writtenMove(before.table, 'Rxd5')), wins);
  return reviewed([{ ...must(act(before, 'white', move('Rxd5'), dice)), color: 'white', before }]);
}

test('an attack is judged the same however it is rolled, and whatever the other hand holds', () => {
  const [won, held] = [attack(true, ['whetstone']), attack(false, ['puppet-strings'])];
  expect(won.moves).toEqual(held.moves);
  expect(won.graph[1]).toBeGreaterThan(held.graph[1] + 10);
  const { chance } = won.luck.decidingRoll.battle;
  expect(won.luck.attacks.white).toEqual({ made: 1, won: 1, expected: chance });
  expect(chance * won.luck.swing + (1 - chance) * held.luck.swing).toBeCloseTo(0, 0);
  expect(luckWords(held.luck).join(' ')).toMatch(
    /^White won 0 of 1 attack, where the odds promised 0\.\d\. Black made no attack\./,
  );
});

test('a card that would have helped the attack is missed, and one that can wait is not', () => {
  const judged = (card, fen, san) => {
    const before = stateOf('chess2', fen);
    before.secrets.hands.white = [{ id: card, owner: 'white' }];
    return reviewed([{ ...must(act(before, 'white', move(san))), color: 'white', before }]).moves[0];
  };
  const missed = judged('battle-cry', '8k1/7ppp/10/10/10/3q6/10/10/7PPP/3R4K1 w - - 0 1', 'Rxd5');
  expect(missed.best).toMatchObject([{ card: 'battle-cry' }, { move: { san: 'Rxd5' } }]);
  expect(
    judged('puppet-strings', '8k1/7ppp/10/10/10/10/n9/10/7PPP/8K1 w - - 0 1', 'h3').judgement,
  ).toBeNull();
});

test.each(['chessplus', 'chess2', 'fusion', 'skirmish'])(
  'a whole game of %s is reviewed and worded',
  async (variant) => {
    const log = [];
    const player = (view, random) => chooseAction(view, { level: 1, random, now: () => 0 });
    const end = await playGame(variant, { white: randomAction, black: player }, 3, (color, action) =>
      log.push({ color, action }),
    );
    const { steps } = historyOf(end, log.slice(0, 40));
    const review = reviewed(steps, { ...EFFORT, steps: 500 });
    for (const { index, color, best, before, after } of review.moves) {
      expect(act(steps[index].before, color, best[0].action).ok).toBe(true);
      expect([after <= before, after >= 0, before <= 100]).toEqual([true, true, true]);
    }
    const words = review.turningPoints.flatMap((point) => Object.values(explanationWords(point)));
    expect(words.join(' ')).toMatch(/Better was/);
    expect(words.join(' ')).not.toMatch(/undefined|NaN|null| \./);
  },
);

test("an exported game shows each player's hand by its seed, and without that only the cards played", async () => {
  const log = [];
  const player = (view, random) => chooseAction(view, { level: 1, random, now: () => 0 });
  const end = await playGame('skirmish', { white: player, black: player }, 3, (color, action) =>
    log.push({ color, action }),
  );
  const pgn = makePgn(end, log, { event: 'Test', date: new Date(0), white: 'A', black: 'B' });
  const [seeded, blank] = [pgn, pgn.replace(/\[Seed .*\n/, '')].map((text) =>
    must(stepsOf(must([...readPgn(text)][0]))),
  );
  const handsIn = (steps) => steps.map(({ before }) => before.secrets.hands);
  expect(handsIn(seeded)).toEqual(handsIn(historyOf(end, log).steps));
  const { moves, luck } = reviewed(blank, { ...EFFORT, steps: 100 });
  const cardsIn = (choices) => choices.filter(({ type }) => type === 'card').map(({ card }) => card);
  expect(cardsIn(moves.map(({ played }) => played))).not.toEqual([]);
  expect(moves.filter(({ played, best }) => cardsIn(best).some((card) => card !== played.card))).toEqual([]);
  expect(luck.attacks.white.made + luck.attacks.black.made).toBeGreaterThan(0);
});
