import { expect, test } from 'vitest';
import { isCardId } from '../../src/engine/cards/index.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { winChance } from '../../src/engine/dice/odds.js';
import { deckFaces } from '../../src/words/card-faces.js';
import { DiceGame } from '../support/dice-game.js';

const PAWN_ON_PAWN = [[6, 6], [6]];

const TESTS = {
  whetstone() {
    const game = new DiceGame('Pd4 pe5');
    expect(game.targetsOf('whetstone')).toEqual(['d4', 'j1']);
    expect(game.play('whetstone', 'd4').chanceOf('dxe5')).toBeCloseTo(winChance(...PAWN_ON_PAWN, 2));
    expect(game.targetsOf('whetstone')).toEqual(['j1']);
    expect(game.move('dxe5', 1, 1, 3).on('e5')).toBe('white pawn');
  },
  'tower-shield'() {
    const game = new DiceGame('Pd4 pe5').play('tower-shield', 'd4').wait().move('exd4', 2, 2, 3);
    expect(game.battle).toMatchObject({ outcome: 'held', rolls: [{ attackTotal: 4, defenceTotal: 5 }] });
  },
  warhorse() {
    const game = new DiceGame('Ra1 Nb1 Bc1 Md1 Qe1');
    expect(game.targetsOf('warhorse')).toEqual(['a1', 'c1', 'd1']);
    expect(game.play('warhorse', 'a1').moves).toEqual(expect.arrayContaining(['Rb3', 'Rc2', 'Ra9']));
  },
  'thorn-mail'() {
    const game = new DiceGame('Pd4 pe5').play('thorn-mail', 'd4').wait().move('exd4', 1, 1, 6);
    expect([game.on('e5'), game.equipsOn('d4'), game.hand('white')]).toEqual([undefined, [[]], []]);
    expect(game.table).toMatchObject({
      graveyards: { black: ['pawn'] },
      discards: { white: ['thorn-mail'] },
    });
  },
  longbow() {
    const game = new DiceGame('Ra1 Nb1 pa7');
    expect(game.targetsOf('longbow')).toEqual(['a1']);
    game.play('longbow', 'a1').move('Rxa7', 8, 8, 1);
    expect([game.on('a1'), game.on('a7'), game.hand('white').length]).toEqual(['white rook', undefined, 1]);
  },
  'lucky-charm'() {
    const game = new DiceGame('Pd4 pe5').play('lucky-charm', 'd4').wait();
    expect(game.chanceOf('exd4')).toBe(0);
    expect(game.move('exd4', 1, 1, 5).equipsOn('d4')).toEqual([['lucky-charm']]);
    expect(game.wait().move('exd4', 6, 6, 1).battle).toMatchObject({
      outcome: 'held',
      savedBy: 'lucky-charm',
    });
    expect(game.wait().move('exd4', 6, 6, 1).on('d4')).toBe('black pawn');
  },
  shackles() {
    const game = new DiceGame('Pa4 ra8');
    expect(game.targetsOf('shackles')).toEqual(['a8']);
    const { moves } = game.play('shackles', 'a8').wait();
    expect([moves.includes('Ra5'), moves.includes('Rxa4')]).toEqual([true, false]);
  },
  'puppet-strings'() {
    const game = new DiceGame('nc5 nc6 rd4 ba1');
    expect(game.targetsOf('puppet-strings')).toEqual(['a1', 'c5']);
    expect(game.play('puppet-strings', 'c5').on('c5')).toBe('white knight');
    expect(game.wait().play('sunder', 'c5.puppet-strings').on('c5')).toBe('black knight');
    expect(game.table.discards).toEqual({ white: ['puppet-strings'], black: ['sunder'] });
  },
  'open-grave'() {
    const game = new DiceGame('Pa3').play('open-grave');
    const use = (square) => game.act({ type: 'use', card: 'open-grave', targets: [square] });
    expect(() => use('b3')).toThrow('needs a pawn in your graveyard');
    game.table.graveyards.white.push('pawn');
    expect(() => use('a3')).toThrow('not a legal target');
    expect(use('b3').on('b3')).toBe('white pawn');
    expect(game.table).toMatchObject({ turn: 'black', halfmoves: 0, graveyards: { white: [] } });
  },
  'war-drums'() {
    const game = new DiceGame('Pd4 pd5 Tf4 pf5');
    expect(game.moves.filter((san) => san.includes('x'))).toEqual([]);
    expect(game.play('war-drums').moves.filter((san) => san.includes('x'))).toEqual(['dxd5', 'Txf5']);
    expect(game.wait().moves.filter((san) => san.includes('x'))).toEqual([]);
  },
  phalanx() {
    const bonus = (pieces) =>
      new DiceGame(`Nd4 rd9 ${pieces}`).play('phalanx').wait().move('Rxd4', 10, 8, 1).battle.defender
        .bonuses[0]?.amount;
    expect(['Pc3 Te4 Bd3 pc4', 'Pc4', 'Pc4 Me4 Pd3'].map(bonus)).toEqual([undefined, 1, 2]);
  },
  'spoils-of-war'() {
    const game = new DiceGame('Ka1 ra9').play('spoils-of-war').move('Ka2').move('Rxa2', 1, 1, 9);
    expect([game.hand('white').length, game.hand('black').length]).toEqual([1, 0]);
  },
  conscript() {
    const game = new DiceGame('Pa3');
    expect(game.targetsOf('conscript')).toEqual([...'bcdefghij'].map((file) => `${file}3`));
    expect(
      game
        .play('conscript', 'b3')
        .wait()
        .wait()
        .moves.filter((san) => san[0] === 'T'),
    ).toEqual(['Tb4']);
  },
  barricade() {
    const game = new DiceGame('ra9');
    expect(game.targetsOf('barricade')).toHaveLength(49);
    expect(() => game.play('barricade', 'a6')).toThrow('not a legal target');
    game.play('barricade', 'a5').wait().move('Rxa5', 9, 8, 1);
    expect([game.on('a5'), game.hand('black'), game.table.graveyards.white]).toEqual(['black rook', [], []]);
  },
  'scouting-report'() {
    const game = new DiceGame('Pa3');
    const top = game.state.secrets.decks.white.slice(-2).reverse();
    expect(game.play('scouting-report').hand('white')).toEqual(top);
  },
  'battle-cry'() {
    const game = new DiceGame('Pd4 pe5').play('battle-cry');
    expect(game.chanceOf('dxe5')).toBeCloseTo(1 - (1 - winChance(...PAWN_ON_PAWN)) ** 2);
    expect(game.move('dxe5', 6, 6, 6, 3, 3, 1).battle).toMatchObject({
      outcome: 'destroyed',
      rerolledBy: 'battle-cry',
    });
    expect(new DiceGame('Pd4 ke5').play('battle-cry').move('dxe5', 1, 1, 9).battle.rolls).toHaveLength(1);
  },
  volley() {
    const game = new DiceGame('Ra1 pa7 pb7 wc1 Nf5 ng7 pi2');
    expect(game.targetsOf('volley')).toEqual(['a7', 'c1']);
    expect([game.play('volley', 'a7').on('a7'), game.hand('white'), game.table.graveyards.black]).toEqual([
      undefined,
      [],
      ['pawn'],
    ]);
  },
  sunder() {
    const game = new DiceGame('pe5').wear('e5', 'tower-shield').field('black', 'phalanx');
    expect(game.targetsOf('sunder')).toEqual(['black.phalanx', 'e5.tower-shield']);
    game.play('sunder', 'black.phalanx').play('sunder', 'e5.tower-shield');
    expect([game.table.discards.black, game.targetsOf('sunder')]).toEqual([['phalanx', 'tower-shield'], []]);
  },
  redeploy() {
    const game = new DiceGame('Ra1 Nb1 Pc3 Td3 ra9').wear('a1', 'whetstone');
    expect(game.targetsOf('redeploy')).toEqual(['a1 b1', 'b1 a1']);
    expect([game.play('redeploy', 'a1', 'b1').on('a1'), game.equipsOn('b1')]).toEqual([
      'white knight',
      [['whetstone']],
    ]);
  },
  resurrection() {
    const game = new DiceGame('Pa3');
    game.table.graveyards.white.push('queen', 'pawn', 'rook');
    expect(game.targetsOf('resurrection')).toHaveLength(19);
    expect([game.play('resurrection', 'rook', 'c2').on('c2'), game.table.graveyards.white]).toEqual([
      'white rook',
      ['queen', 'pawn'],
    ]);
  },
  pickpocket() {
    const game = new DiceGame('Pa3').deal('black', 'battle-cry').play('pickpocket');
    expect([game.hand('white'), game.hand('black')]).toEqual([['battle-cry'], []]);
    expect(JSON.stringify(game.events)).not.toMatch(/battle.cry/i);
    game.act({ type: 'card', card: 'battle-cry', targets: [] }).wait();
    expect(game.view).toMatchObject({ stolen: ['battle-cry'], discards: { black: ['battle-cry'] } });
  },
  salvage() {
    const game = new DiceGame('Pa3');
    game.table.discards = { white: ['volley', 'salvage', 'volley'], black: ['sunder'] };
    expect(game.targetsOf('salvage')).toEqual(['volley']);
    expect([game.play('salvage', 'volley').hand('white'), game.table.discards.white]).toEqual([
      ['volley'],
      ['volley', 'salvage', 'salvage'],
    ]);
  },
};

test.each(deckFaces(null))('$name does what it says', ({ id }) => {
  expect.hasAssertions();
  TESTS[id]();
});

test('the standard deck is 30 known cards', () => {
  expect(STANDARD_DECK.filter(isCardId)).toHaveLength(30);
  expect(STANDARD_DECK).toHaveLength(30);
});

test.each([
  [0, 0],
  [1, 1],
  [45, 30],
])('Scouting Report with a power of %i draws %i of 30 cards', (power, drawn) => {
  const game = new DiceGame('Pa3');
  game.table.house.powers['scouting-report'] = power;
  expect(game.play('scouting-report').hand('white')).toHaveLength(drawn);
  expect(game.view.deckSizes.white).toBe(30 - drawn);
});
