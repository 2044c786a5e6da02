import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorOf, fit } from '../../scripts/dice/regression.js';
import { prospectOf } from '../../src/computer/chance.js';
import { actionWithin } from '../../src/computer/choose.js';
import { TEMPO, TERMS } from '../../src/computer/dice/terms.js';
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

test('learning finds a weight that was planted in made-up positions', () => {
  const random = seededRandom(1);
  const prior = { scale: 1000, weights: {} };
  const samples = Array.from({ length: 4000 }, () => {
    const counts = TERMS.map(() => 0);
    const queens = Math.round(2 * random() - 1);
    counts[TERMS.findIndex(([name]) => name === 'queen material')] = queens;
    counts[TEMPO] = 1;
    return { counts, phase: random(), target: prospectOf(960 * queens + 80, 1000) };
  });
  const learned = fit(samples, prior, prior);
  expect(Math.abs(learned.weights.tempo[0] / learned.scale - 80 / 1000)).toBeLessThan(0.01);
  expect(errorOf(samples, learned)).toBeLessThan(errorOf(samples, prior) / 10);
});
