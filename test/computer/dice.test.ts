import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { placesIn, Samples } from '../../scripts/dice/samples.js';
import { Student } from '../../scripts/dice/student.js';
import { actionWithin } from '../../src/computer/choose.js';
import { newThink, Plan } from '../../src/computer/dice/plans.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { stepsOf } from '../../src/engine/record/steps.js';
import { exposuresOf, leavesKingOpen } from '../../src/engine/rules/danger.js';
import { writtenMove } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { must, stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const choose = (view, level, seed = 1, steps = 6000) =>
  actionWithin(view, {
    level: LEVELS[level - 1],
    random: seededRandom(seed),
    deadline: Number.POSITIVE_INFINITY,
    steps,
  });

const choicesOf = (view, seeds) =>
  [1, 2, 3, 4, 5].flatMap((level) => Array.from({ length: seeds }, (_, seed) => choose(view, level, seed)));

test('no level leaves its king open when far ahead, where a bound was once taken for a score', () => {
  const [game] = readPgn(readFileSync('test/fixtures/open-king.pgn', 'utf8'));
  const view = viewFor(must(stepsOf(must(game))).at(-2).before, 'white');
  const isOpen = ({ move }) => leavesKingOpen(exposuresOf(view, must(writtenMove(view, move))));
  expect(choicesOf(view, 6).filter(isOpen)).toEqual([]);
});

test.each(['Pb9 rh10 Ra1', 'Pb9 na10 ra8 Ra1', 'Pi9'])(
  'no level under-promotes for nothing: %s',
  (pieces) => {
    expect(choicesOf(new DiceGame(pieces).view, 3).filter(({ move }) => /=[^Q]/.test(move))).toEqual([]);
  },
);

test('level 1 takes back a queen, makes pairs, and varies its moves', () => {
  const { view } = new DiceGame('Pd4 Pa3 Nb1 qe5 pa8');
  const start = viewFor(
    stateOf('fusion', 'rnmbqkbmnr/10/pppppppppp/10/10/10/10/PPPPPPPPPP/10/RNMBQKBMNR w - - 0 1'),
    'white',
  );
  const moves = (from) => Array.from({ length: 20 }, (_, seed) => choose(from, 1, seed).move);
  expect(new Set(moves(view))).toEqual(new Set(['dxe5']));
  expect(moves(start).filter((move) => move.includes('&')).length).toBeGreaterThan(2);
  expect(new Set(moves(start)).size).toBeGreaterThan(10);
});

test('it plays two cards that help only together', () => {
  const game = (...cards) =>
    new DiceGame('Ra1 Pc3 qa8 pa5 pi9 pj9 ni10').wear('a5', 'lucky-charm').deal('white', ...cards);
  const both = game('battle-cry', 'volley');
  for (let action = choose(both.view, 5); action.type === 'card'; action = choose(both.view, 5))
    both.act(action);
  expect(both.view.playedThisTurn.toSorted()).toEqual(['battle-cry', 'volley']);
  expect(choose(both.view, 5).move).toBe('Rxa8');
  expect(choose(game('battle-cry').view, 5).type).toBe('move');
});

const searchOf = ({ view }) => Plan.start(view, newThink({ deadline: Number.POSITIVE_INFINITY })).search;

test('the network judges both colours and both wings alike', () => {
  const leadsOf = (fen) => {
    const state = stateOf('fusion', fen);
    const { calm, outlook, passed } = searchOf({ view: viewFor(state, state.table.turn) }).survey;
    return [calm, outlook, passed];
  };
  const leads = leadsOf('2k4r2/1pp7/4n5/10/3(RP)2b3/10/1m3Q4/PP5N2/10/1K8 w - - 0 1');
  expect(leadsOf('1k8/10/pp5n2/1M3q4/10/3(rp)2B3/10/4N5/1PP7/2K4R2 b - - 0 1')).toEqual(leads);
  expect(leadsOf('2r4k2/7pp1/5n4/10/3b2(RP)3/10/4Q3m1/2N5PP/10/8K1 w - - 0 1')).toEqual(leads);
});

test('learning reaches the targets that it is given', () => {
  const samples = new Samples();
  for (const [pieces, target] of Object.entries({ 'Nd4 nf7': 0.4, 'Na1 ne5': -0.3, 'Qc2 ph8': 0 })) {
    const { offBoard } = searchOf(new DiceGame(pieces));
    samples.label(samples.add(1, 0, offBoard), target, 0);
  }
  const { all } = samples;
  const student = new Student(seededRandom(1));
  const worstError = () => Math.max(...Array.from(placesIn(all), (at) => student.study(all, at, false)));
  expect(worstError()).toBeGreaterThan(0.1);
  for (let step = 0; step < 200; step++) {
    student.step(0.005);
    worstError();
  }
  expect(worstError()).toBeLessThan(0.005);
});
