import { expect, test } from 'vitest';
import { CARDS } from '../../../src/engine/cards/index.js';
import { cardOffers } from '../../../src/engine/rules/card-offers.js';
import { mayPass, moveOffers } from '../../../src/engine/rules/moves.js';
import { viewFor } from '../../../src/engine/rules/view.js';
import { VARIANTS } from '../../../src/engine/variants/index.js';
import { cardTaps } from '../../../src/messages/cards/card-chooser.js';
import { button, parseId } from '../../../src/messages/controls.js';
import { choiceRows } from '../../../src/messages/play/choice-rows.js';
import { movePanel } from '../../../src/messages/play/picker.js';
import { actionChosen, choiceFor } from '../../../src/messages/play/turn-chooser.js';
import { checked, messageBody } from '../../../src/sandbox/limits.js';
import { stateOf } from '../../support/board.js';
import { DiceGame } from '../../support/dice-game.js';
import { controlsOf, labelsOf, optionsOf } from '../../support/discord.js';
import { shareWithin, tapsOfGame } from '../../support/tap-counts.js';
import { lookOf, walk } from '../../support/taps.js';
import { playOut } from '../../support/whole-game.js';

const viewOf = (state) => viewFor(state, state.table.turn);
const panelOf = (view, choice) => {
  const { content, rows, picture } = movePanel(lookOf(view), choice);
  return { content, rows, components: rows, marks: picture.marks };
};

function actionsIn(view) {
  if (view.discardsDue > 0) return view.hand.map(({ id }) => ({ type: 'discard', card: id }));
  return [
    ...moveOffers(view).map(({ san }) => ({ type: 'move', move: san })),
    ...cardOffers(view).flatMap(({ type, card, plays }) =>
      plays.map((play) => ({ type, card, targets: play.map(({ key }) => key) })),
    ),
    ...(mayPass(view) ? [{ type: 'pass' }] : []),
  ];
}

/** Each legal action is reached by its labels, in messages that Discord takes. Gives how many there are. */
function checkEveryAction(view) {
  const panels = new Map();
  function panelFor(choice) {
    if (!panels.has(choice)) {
      const panel = panelOf(view, choice);
      checked(messageBody, panel);
      expect(controlsOf(panel).filter(({ custom_id }) => !parseId(custom_id))).toEqual([]);
      panels.set(choice, panel);
    }
    return panels.get(choice);
  }
  const actions = actionsIn(view);
  expect(actions.map((action) => walk(view, action, panelFor).played)).toEqual(actions);
  return actions.length;
}

test.each(VARIANTS)(
  'in random games of $id, every action is reached and is what its labels say',
  ({ id }) => {
    const states = [];
    for (const seed of [1, 2]) playOut(id, seed, { limit: 130, visit: (state) => states.push(state) });
    const sample = states.filter(({ table }, index) => table.phase === 'play' && index % 17 === 0);
    expect(sample.map(viewOf).reduce((sum, view) => sum + checkEveryAction(view), 0)).toBeGreaterThan(200);
  },
);

test('so are castling, promotions, en passant, a pass, and every card in a crowded position', () => {
  checkEveryAction(viewOf(stateOf('chessplus', 'n1N4r/1P(RP)5/(PP)7/B2p(BP)1k1/8/8/8/R3K2R w KQ d6 0 2')));
  const walled = new DiceGame('Ka1 Pa2 Pb2 pa3 pb3 Nb1').wear('a2', 'shackles').wear('b2', 'shackles');
  Object.assign(
    walled.table.pieces.find(({ square }) => square === 'b1'),
    { parts: [{ role: 'wall' }] },
  );
  expect(actionsIn(walled.view)).toEqual([{ type: 'pass' }]);
  checkEveryAction(walled.view);

  const pawns = [...'cdefghij'].map((file) => `P${file}3`).join(' ');
  const cards = CARDS.map(({ id }) => id);
  for (let start = 0; start < cards.length; start += 8) {
    const game = new DiceGame(
      `Ra1 (RR)b1 (RN)c1 Bd1 Me1 (QN)e5 Ng1 Mh1 Bi1 (PP)b3 ${pawns} pb4 ne4 (rb)f9 (qn)g2 (bb)a5`,
    );
    game
      .wear('c1', 'whetstone', 1)
      .wear('b1', 'whetstone')
      .wear('b1', 'whetstone', 1)
      .wear('e4', 'thorn-mail');
    game.field('black', 'war-drums').field('white', 'open-grave').deal('black', 'volley');
    game.table.graveyards.white.push('rook', 'knight', 'pawn', 'pawn');
    game.table.discards.white.push('battle-cry', 'volley');
    const { view } = game.deal('white', ...cards.slice(start, start + 8));
    checkEveryAction(view);
    const plays = actionsIn(view).filter(({ type }) => type !== 'move');
    expect(plays.map((action) => actionChosen(view, choiceFor(view, action)))).toEqual(plays);
  }
});

test('the panel holds a hand of any size, with its cards as buttons while there is room', () => {
  const pawns = [...'abcdefghij'].map((file) => `P${file}4`).join(' ');
  const game = new DiceGame(`Ra1 Nb1 Mc1 Bd1 Qe1 Kf1 Bg1 Mh1 Ni1 Rj1 Ta2 Tb2 Tc2 ${pawns}`);
  game.bury('white', 'pawn').field('white', 'open-grave');
  const playable = CARDS.map(({ id }) => id).filter((id) => game.targetsOf(id).length > 0);
  // More than four rows of buttons hold.
  expect(playable.length).toBeGreaterThan(20);
  for (const [held, card] of playable.entries()) {
    const { view } = game.deal('white', card);
    expect(view.hand).toHaveLength(held + 1);
    const panel = panelOf(view);
    checked(messageBody, panel);
    const cards = cardTaps(view).map(({ label }) => label);
    const inMenus = optionsOf(panel).map(({ label }) => label);
    expect([...labelsOf(panel), ...inMenus]).toEqual(expect.arrayContaining(cards));
    if (held < 12) expect(labelsOf(panel)).toEqual(expect.arrayContaining(cards));
  }
  checkEveryAction(game.view);
});

test('any number of choices is laid out whole, with the other buttons, as far as five rows can hold it', () => {
  for (let count = 1; count <= 100; count++) {
    for (const others of [0, 1, 5]) {
      const labels = Array.from({ length: count }, (_, n) => `${n}`);
      const extras = Array.from({ length: others }, (_, n) => button('x', ['x', n]));
      const groups = [labels.slice(0, 7), labels.slice(7)].map((some) =>
        some.map((label) => ({ label, value: label })),
      );
      const message = {
        components: choiceRows({ groups, idFor: (value) => ['a', value], more: '…', extras: [extras] }),
      };
      checked(messageBody, message);
      const inMenus = optionsOf(message).map(({ label }) => label);
      expect([...labelsOf(message).filter((label) => label !== 'x'), ...inMenus]).toEqual(labels);
      expect(labelsOf(message).filter((label) => label === 'x')).toHaveLength(others);
      expect(inMenus.length > 0).toBe(count + others > 25);
    }
  }
});

test('a capturing promotion names both the victim and the new piece', () => {
  const view = viewOf(stateOf('chess', '3r3k/4P3/8/8/8/8/8/K7 w - - 0 1'));
  expect(labelsOf(panelOf(view, 'at-e7'))).toEqual(
    expect.arrayContaining(['Take rook d8, become queen', 'Knight e8']),
  );
});

test('Danger marks what can be taken, also by a split', () => {
  const view = viewOf(stateOf('chessplus', '7k/8/8/3(np)4/2B5/4R3/8/K6N w - - 0 1'));
  const { content, marks } = panelOf(view, 'danger');
  expect(marks.exposed.toSorted()).toEqual(['c4', 'e3']);
  expect(content).toContain('The bishop on c4, by the Knawn on d5 (whole, pawn alone)');
  expect(panelOf(viewOf(stateOf('chess', undefined)), 'danger').content).toContain('None of your pieces');
});

test.each(VARIANTS)(
  'nine in ten actions of a self-play game of $id take no more taps than they should',
  ({ id }) => {
    const counts = tapsOfGame(id, 1, 1, 60);
    expect(counts.length).toBeGreaterThan(15);
    expect(shareWithin(counts, false)).toBeGreaterThanOrEqual(0.9);
  },
);
