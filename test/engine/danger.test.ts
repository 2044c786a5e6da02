import { describe, expect, test } from 'vitest';
import { dangerMarks, exposedMarks } from '../../src/engine/marks.js';
import {
  exposuresOf,
  holdRisks,
  kingDangers,
  kingThreats,
  threatsTo,
} from '../../src/engine/rules/danger.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { exposedWords, exposureWords, holdRiskWords, kingDangerWords } from '../../src/words/danger.js';
import { stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const warnings = ({ table }) => kingDangerWords(kingDangers(table));
const offer = ({ table }, san) => moveOffers(table).find((move) => move.san === san);
const after = (game, san) => exposureWords(exposuresOf(game.table, offer(game, san)));
const risks = (game, san) => holdRisks(game.table, offer(game, san)).map(holdRiskWords);
const exposed = (variant, fen, color) => exposedWords(threatsTo(stateOf(variant, fen).table, color));

describe('a king in danger', () => {
  test('is told with the published odds, whoever is on turn', () => {
    const game = new DiceGame('qa1 Pc5');
    const told = ["White's king can be attacked by the queen on a1 (53%)."];
    expect(warnings(game)).toEqual(told);
    expect(warnings(game.move('c6'))).toEqual(told);
  });

  test('has the odds that each way of attacking is then offered at', () => {
    const game = new DiceGame('(rn)h2 Pc5').wear('h2', 'whetstone').wear('j1', 'tower-shield');
    const threats = kingThreats(game.table, 'white');
    game.move('c6');
    expect(threats.map(({ chance }) => chance)).toEqual([game.chanceOf('RNxj1'), game.chanceOf('Nxj1')]);
    expect(warnings(game)[0]).toMatch(/the Knook on h2 \(whole [\d.]+%, knight alone [\d.]+%\)\.$/);
    expect(dangerMarks(threats)).toEqual([{ king: 'j1', from: 'h2', chance: threats[0].chance }]);
  });

  test('is not one that a card opened this turn, until the next', () => {
    const game = new DiceGame('Rh9').play('warhorse', 'h9');
    expect(warnings(game)).toEqual([]);
    expect(warnings(game.wait())[0]).toContain("Black's king can be attacked by the rook on h9");
  });

  test('counts a piece that thaws when the turn ends, and none in Shackles', () => {
    const game = new DiceGame('nh2');
    game.table.pieces.find(({ square }) => square === 'h2').parts[0].frozen = true;
    expect(warnings(game)).toHaveLength(1);
    expect(warnings(game.play('shackles', 'h2'))).toEqual([]);
  });

  test('tells first of the king that can be attacked this turn', () => {
    expect(warnings(new DiceGame('qa1 Qa10')).map((line) => line.slice(0, 5))).toEqual(['Black', 'White']);
  });
});

describe('a proposed move', () => {
  test('that uncovers the king is told, and a safe one is not', () => {
    const game = new DiceGame('qa1 Rc1');
    expect(after(game, 'Rc5')).toEqual([
      'After this move, your king can be attacked by the queen on a1 (53%).',
    ]);
    expect(after(game, 'Rd1')).toEqual([]);
  });

  test('on the enemy king ends the game, or leaves yours open', () => {
    expect(after(new DiceGame('qa1 Qb10'), 'Qxj10')).toEqual([
      'If the attack wins (53%), the game is over.',
      'If the defender holds (47%), your king can be attacked by the queen on a1 (53%).',
    ]);
  });

  test('loses the shield of the king to Thorn Mail on a hold', () => {
    const game = new DiceGame('qa1 Rc1');
    expect([after(game, 'Rxa1'), risks(game, 'Rxa1')]).toEqual([[], []]);
    game.wear('a1', 'thorn-mail');
    expect(after(game, 'Rxa1')).toEqual([
      expect.stringMatching(/wins .*your king is safe/),
      expect.stringMatching(/holds .*by the queen on a1/),
    ]);
    expect(risks(game, 'Rxa1')).toEqual([expect.stringContaining('Thorn Mail destroys your rook.')]);
  });

  test('risks only the part that travels, and never a king', () => {
    const game = new DiceGame('(RN)i5 pi2').wear('i2', 'thorn-mail');
    expect(risks(game, 'Rxi2')[0]).toContain('your rook.');
    expect(risks(game, 'RNxi2')[0]).toContain('your Knook.');
    expect(risks(game, 'Kxi2')).toEqual([]);
  });

  test('on Lucky Charm can only be held', () => {
    const game = new DiceGame('qa1 Ra5').wear('a1', 'lucky-charm');
    expect(exposuresOf(game.table, offer(game, 'Rxa1'))).toMatchObject([{ battle: 'held', chance: 1 }]);
  });
});

describe('pieces that can be taken', () => {
  test('include one taken en passant, on its own square', () => {
    const { table } = stateOf('chess', '4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1');
    expect(exposedMarks(threatsTo(table, 'white'))).toEqual(['e4']);
    expect(exposedWords(threatsTo(table, 'white'))).toEqual([
      'The pawn on e4, by the pawn on d4 (en passant).',
    ]);
  });

  test('include what a pinned pair takes by splitting, and not what a pinned piece eyes', () => {
    expect(exposed('chessplus', '4k3/4(bn)3/8/3P4/8/8/8/K3R3 w - - 0 1', 'white')).toEqual([
      'The pawn on d5, by the Bight on e7 (knight alone).',
    ]);
    expect(exposed('chess', '4k3/4n3/8/3P4/8/8/8/K3R3 w - - 0 1', 'white')).toEqual([]);
  });

  test('include a king checked by a pinned piece', () => {
    expect(exposed('chess', '4k3/4n3/8/3K4/8/8/8/4R3 w - - 0 1', 'white')).toEqual([
      'The king on d5, by the knight on e7.',
    ]);
  });
});
