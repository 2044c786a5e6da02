import { expect, test } from 'vitest';
import { analyse } from '../../src/computer/alpha-beta/analysis.js';
import { searchForMate } from '../../src/computer/alpha-beta/choice.js';
import { newMemory } from '../../src/computer/alpha-beta/memory.js';
import { chooseAction } from '../../src/computer/choose.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { act } from '../../src/engine/rules/act.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { must, positionOf, stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { playOut } from '../support/whole-game.js';

/** With no time limit the level's depth alone bounds the search, so the choice is repeatable. */
const choose = (view, level = 3, random = seededRandom(1)) =>
  chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY });

test('level 3 and up never miss a mate in one, by a pair or a split, even with no time', () => {
  const chances = [];
  const visit = (state) => {
    const mates = moveOffers(state.table).filter(({ san }) => san.endsWith('#'));
    if (mates.length > 0) chances.push({ view: viewFor(state, state.table.turn), mates });
  };
  for (let seed = 0; seed < 60; seed++)
    playOut(seed % 4 ? 'chessplus' : 'chess', seed, { limit: 120, visit });
  expect(chances.some(({ mates }) => mates.every(({ splits }) => splits))).toBe(true);
  expect(chances.some(({ mates }) => mates.every(({ travels }) => travels.length === 2))).toBe(true);
  for (const { view } of chances)
    for (const level of [3, 4, 5])
      expect(chooseAction(view, { level, random: seededRandom(level), timeScale: 0 }).move).toMatch(/#$/);
});

test('level 5 mates a lone king, with what it remembers from its earlier turns', () => {
  let state = stateOf('chess', '8/8/8/4k3/8/8/8/KQ6 w - - 0 1');
  const level = { ...LEVELS[4], depth: 7 };
  const memory = newMemory();
  while (!state.table.outcome) {
    const view = viewFor(state, state.table.turn);
    const budget = { level, random: () => 0.5, deadline: Number.POSITIVE_INFINITY };
    const { move } = searchForMate(layOut(view).position, view.seen, budget, memory);
    const { san } = moveOffers(view).find(({ code }) => code === move);
    state = must(act(state, view.turn, { type: 'move', move: san })).state;
  }
  expect(state.table.outcome).toEqual({ winner: 'white', ending: 'checkmate' });
});

test.each([
  ['carries a pawn to promotion', '1r6/6pk/7p/8/8/8/1(RP)6/K7 w - - 0 1', /^RPxb8=Q/],
  ['takes a pair rather than a piece', '6k1/5ppp/8/1(rn)1r4/8/2N5/5PPP/2R3K1 w - - 0 1', /^Nxb5/],
])('it %s', (_, fen, move) => {
  expect(choose(viewFor(stateOf('chessplus', fen), 'white'), 2).move).toMatch(move);
});

test('with dice it attacks a king, and takes its own out of reach', () => {
  expect(choose(new DiceGame('Qa10 pa5').view).move).toBe('Qxj10');
  const game = new DiceGame('Ke1 qe8 Pa3');
  expect(game.act(choose(game.view)).moves.filter((san) => san.includes('x'))).not.toContain('Qxe1');
});

test('in self-play it plays every kind of card', () => {
  const logs = Array.from(
    { length: 14 },
    (_, seed) =>
      playOut('skirmish', seed, { limit: 200, choose: (view, random) => choose(view, 2, random) }).log,
  );
  const played = new Set(logs.flat().flatMap(({ action }) => (action.type === 'card' ? action.card : [])));
  expect(new Set(CARDS.filter(({ id }) => played.has(id)).map(({ kind }) => kind)).size).toBe(3);
  expect(played.size).toBeGreaterThan(17);
});

test.each(['chessplus', 'skirmish'])('level 3 beats level 1 at %s', (variant) => {
  const strongWhite = (view, random) => choose(view, view.viewer === 'white' ? 3 : 1, random);
  // A deck of its own keeps the seeded dice the same when the standard deck changes.
  const opening = { deck: ['whetstone', 'tower-shield', 'volley', 'conscript', 'battle-cry', 'sunder'] };
  const winners = [1, 2, 3, 4].map(
    (seed) => playOut(variant, seed, { choose: strongWhite, opening }).state.table.outcome.winner,
  );
  expect(winners.filter((winner) => winner === 'white').length).toBeGreaterThan(2);
});

test('no first move of Chessplus, a combine included, is taken for a gain of a pawn', () => {
  expect(analyse(positionOf('chessplus'), { depth: 1 }).moves[0].score).toBeLessThan(60);
});
