import { expect, test } from 'vitest';
import { chooseAction } from '../../src/computer/choose.js';
import { playOf } from '../../src/computer/dice/turn.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { CARDS, isExtra } from '../../src/engine/cards/index.js';
import { DiceGame } from '../support/dice-game.js';

const board = (pieces) => new DiceGame(pieces);
const choose = ({ view }) =>
  chooseAction(view, { level: 3, random: seededRandom(1), timeScale: Number.POSITIVE_INFINITY });

function buried(pieces, ...roles) {
  const game = board(pieces);
  game.table.graveyards.white.push(...roles);
  return game;
}

/** By card: a moment for it, the targets that it should then have, and a moment at which it is legal but wasted. */
const MOMENTS = {
  berserker: [board('Pd4 re5 pa8'), 'd4', board('Pd4 re7 pa8')],
  'clean-sweep': [
    board('Ra1 qb10').wear('b10', 'lucky-charm').field('black', 'phalanx'),
    '',
    board('Qa1 rb10').wear('a1', 'lucky-charm').field('black', 'phalanx'),
  ],
  decoy: [board('Kj1 Ni1 Pi2 Pj2 Ra1 nh2 Pa2 Pb2'), /^(a1|i1)$/, board('Ra1 nh8 Pa3')],
  'last-stand': [board('Kj1 Ni1 Pi2 Pj2 nh2'), 'j1', board('Ra1 nh8 Pa3')],
  'no-quarter': [board('Pd4 re5 pa8'), '', board('Pd4 re7 pa8')],
  plunder: [
    board('Ra1 qb4').wear('b4', 'lucky-charm'),
    'b4.lucky-charm',
    board('Ra1 pb5').wear('b5', 'whetstone'),
  ],
  'powder-keg': [board('Pd4 Pa3 qd5'), 'd4', board('Pd4 Pa3 pd5')],
  ransom: [buried('Ra1 Mb1 pa8', 'queen', 'knight'), 'queen b1', buried('Ra1 Mb1 pa8', 'knight')],
  recall: [board('Qc4 Rg4 ne5 pi9 pj9 ni10'), /^(c4|g4) /, board('Qa4 Rh4 pb8')],
  rout: [board('Kj1 Ni1 Pi2 Pj2 nh2'), /^h2 /, board('Ra1 me5 Pa3')],
  'set-pikes': [board('Qc3 Re3 Md2 nd5 Pb3 Pf3'), '', board('Qc3 Re3 Md2 nd8')],
  skewer: [board('Md4 qe6 pc6'), 'd4 e6', board('Md4 pc6')],
  squire: [buried('Kj1 Ni1 Pi2 Pa3 rj8', 'pawn'), 'j2', null],
  wake: [buried('Ra1 pa8', ...Array(8).fill('pawn')), '', null],
};

test.each(CARDS.map(({ id }) => id).filter(isExtra))('the computer plays %s with purpose', (card) => {
  const [moment, targets, tooSoon] = MOMENTS[card];
  const play = choose(moment.deal('white', card));
  expect(play.card).toBe(card);
  expect(play.targets.join(' ')).toMatch(typeof targets === 'string' ? new RegExp(`^${targets}$`) : targets);
  if (!tooSoon) return;

  expect(choose(tooSoon.deal('white', card)).type).toBe('move');
  const budget = { level: LEVELS[2], random: seededRandom(1), deadline: Number.POSITIVE_INFINITY };
  expect(tooSoon.act(playOf(card, tooSoon.view, budget)).events[0]).toMatchObject({ type: 'card', card });
});
