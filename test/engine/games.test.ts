import { expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { DICE_TABLE } from '../../src/engine/dice/dice-table.js';
import { percent, winChance } from '../../src/engine/dice/odds.js';
import { rollBattle } from '../../src/engine/dice/roll.js';
import { seededDice } from '../../src/engine/dice/stream.js';
import { act } from '../../src/engine/rules/act.js';
import { randomFormation } from '../../src/engine/rules/formation.js';
import { parseFormation } from '../../src/engine/rules/parse-formation.js';
import { currentHouse, startGame } from '../../src/engine/rules/start.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { must, stateOf } from '../support/board.js';
import { checkRandomGame } from '../support/whole-game.js';
import { formationRefusalWords, naming } from '../support/words.js';

test.each(VARIANTS)('random games of $id end, keep their cards and replay', ({ id, cards }) => {
  const actions = Array.from({ length: 8 }, (_, seed) => checkRandomGame(id, seed)).flat();
  const played = new Set(actions.flatMap(({ action }) => (action.type === 'card' ? action.card : [])));
  expect(played.size).toBe(cards ? new Set(STANDARD_DECK).size : 0);
});

test.each([
  ['checkmate', 'white', '7k/8/6K1/8/8/8/8/(RN)7 w - - 99 9', 'RNa8'],
  ['stalemate', null, '7k/8/6K1/8/8/8/8/5Q2 w - - 0 9', 'Qf7'],
  ['repetition', null, undefined, 'N&d2 Nf6 Nb1 Ng8 N&d2 Nf6 Nb1 Ng8'],
  ['repetition', null, '7k/8/8/8/8/8/(RP)7/7K w - - 0 9', 'RPa3 Kg8 RPa2 Kh8 RPa3 Kg8 RPa2 Kh8'],
  ['no-progress', null, '7k/8/8/8/8/(RP)7/8/7K w - - 99 9', 'RPa2'],
  ['dead-material', null, '6k1/8/8/8/8/8/6p1/(BB)6K w - - 0 9', 'Kxg2'],
  [undefined, undefined, '6k1/8/8/8/8/8/6p1/(BN)6K w - - 0 9', 'Kxg2'],
])('Chessplus ends by %s', (ending, winner, fen, moves) => {
  const play = (state, move) => must(act(state, state.table.turn, { type: 'move', move })).state;
  const { outcome } = moves.split(' ').reduce(play, stateOf('chessplus', fen)).table;
  expect(outcome).toEqual(ending ? { ending, winner } : null);
});

test('any game is drawn at 2,000 turns', () => {
  const state = stateOf('chess', undefined, { turns: { white: 999, black: 1000 } });
  expect(must(act(state, 'white', { type: 'move', move: 'e4' })).state.table.outcome.ending).toBe(
    'turn-limit',
  );
});

test.each([
  ['queen', 'king', '52.60%'],
  ['queen', 'queen', '84.04%'],
  ['pawn', 'pawn', '77.67%'],
  ['pawn', 'rook', '49.96%'],
  ['king', 'king', '57.57%'],
])('%s on %s wins %s', (attacker, defender, chance) => {
  expect(percent(winChance(DICE_TABLE[attacker].attack, DICE_TABLE[defender].defence))).toBe(chance);
});

test('200,000 rolled battles agree with the exact odds', () => {
  const dice = seededDice({ seed: 'odds', draws: 0 });
  const fights = [
    ['queen', 'king', 0, 0],
    ['pawn', 'rook', 2, 0],
    ['militia', 'pikeman', -2, 1],
    ['knight', 'wall', -4, 0],
  ];
  for (const [attacking, defending, amount, rerolls] of fights) {
    const attacker = { dice: DICE_TABLE[attacking].attack, bonuses: [{ amount }] };
    const defender = { dice: DICE_TABLE[defending].defence, bonuses: [] };
    const chance = 1 - (1 - winChance(attacker.dice, defender.dice, amount)) ** (rerolls + 1);
    let wins = 0;
    for (let n = 0; n < 50_000; n++)
      if (rollBattle(attacker, defender, rerolls, dice).at(-1).result === 'win') wins++;
    expect(Math.abs(wins / 50_000 - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / 50_000));
  }
});

const chess2 = variantOf('chess2');

test.each([
  ['white', 'rnmbqkbmnr', 'RNMBQKBMNR/..........'],
  ['black', 'Ra9 Rb9, Nc9 Nd9 Be9 Bf9 Mg9 Mh9', '....QK..../RRNNBBMM..'],
  ['white', 'RNMBQKBMNR/10', 'RNMBQKBMNR/..........'],
])('for %s, the formation %s is %s', (color, typed, formation) => {
  expect(must(parseFormation(chess2, color, typed))).toBe(formation);
});

test.each([
  ['black', 'RNRBQKBMNM', 'the rook on a10 and the rook on c10 stand on the same colour'],
  ['white', 'RNMBKQBMNR', 'your king must stand on f1'],
  ['white', 'RNMBQKBMN', '10 squares, not 9'],
  ['white', 'RNMBQKBMNN', 'an army has 2 of the rook'],
  ['white', 'Ra3 Rb2 Nc2 Nd2 Be2 Bf2 Mg2 Mh2', 'a3 is outside your spawning area, which is ranks 1 and 2'],
  ['black', 'Ra1 Rb2 Nc2 Nd2 Be2 Bf2 Mg2 Mh2', 'a1 is outside your spawning area, which is ranks 9 and 10'],
  ['black', 'RNMBKQBMNR', 'your king must stand on f10'],
  ['white', 'what?', 'like RNMBQKBMNR (M is the pikeman), or pieces and squares, like Ra1 Nb1'],
  ['black', 'what?', 'like RNMBQKBMNR (M is the pikeman), or pieces and squares, like Ra10 Nb10'],
  ['black', 'RNWBQKBWNR', 'is not a formation'],
  ['white', 'rnpbqkbpnr', 'The pikeman is M'],
  ['black', 'Ra9 Rb9 Nc9 Nd9 Be9 Bf9 Pg9 Ph9', 'The pikeman is M'],
])('for %s, the formation %s is refused: %s', (color, typed, cause) => {
  expect(formationRefusalWords(parseFormation(chess2, color, typed).reason)).toMatch(naming(cause));
});

test('a random formation is legal', () => {
  const random = seededRandom(1);
  for (let n = 0; n < 100; n++) {
    const formation = randomFormation(chess2, { pick: (count) => Math.floor(random() * count) });
    expect(must(parseFormation(chess2, 'black', formation))).toBe(formation);
  }
});

test('a game keeps the dice and deck that it began with', () => {
  const house = structuredClone(currentHouse(chess2));
  house.dice.pawn.attack = [20];
  house.powers.whetstone = 7;
  const deck = ['whetstone', 'whetstone', 'whetstone'];
  const { state } = must(
    startGame({ variant: chess2, seed: 's', house, deck, fen: '9k/10/10/10/10/1p8/P9/10/10/9K w - - 0 1' }),
  );
  expect(state.secrets.decks.white).toHaveLength(3);
  state.secrets.hands.white.push({ id: 'whetstone', owner: 'white' });
  const armed = must(act(state, 'white', { type: 'card', card: 'whetstone', targets: ['a4'] })).state;
  const [, battle] = must(act(armed, 'white', { type: 'move', move: 'axb5' })).events;
  expect(battle.attacker).toMatchObject({ dice: [20], bonuses: [{ amount: 7 }] });
});
