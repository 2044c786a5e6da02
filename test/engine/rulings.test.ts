import { describe, expect, test } from 'vitest';
import { winChance } from '../../src/engine/dice/odds.js';
import { DiceGame } from '../support/dice-game.js';

describe('a battle', () => {
  test.each([
    ['highest faces hold against any total', [6, 6, 6], ['highest-faces']],
    ['a higher defence holds', [1, 1, 3], ['hold']],
    ['equal totals roll again', [2, 2, 4, 2, 2, 3], ['tie', 'win']],
    ['highest faces come before a tie', [3, 3, 6], ['highest-faces']],
  ])('%s', (_, faces, results) => {
    const game = new DiceGame('Pd4 pe5').move('dxe5', ...faces);
    expect(game.battle.rolls.map(({ result }) => result)).toEqual(results);
    expect(game.on('e5')).toBe(results.at(-1) === 'win' ? 'white pawn' : 'black pawn');
  });

  test('a hold promotes nothing and spends the turn', () => {
    const game = new DiceGame('Pa9 nb10').move('axb10=M', 1, 1, 7);
    expect([game.on('a9'), game.table.turn]).toEqual(['white pawn', 'black']);
  });

  test('destroying the king wins', () => {
    expect(new DiceGame('Ra10').move('Rxj10', 9, 8, 2).table.outcome).toEqual({
      winner: 'white',
      ending: 'king-destroyed',
    });
  });

  test('each hold costs a point of defence, with fatigue on', () => {
    const game = new DiceGame('Pd4 pe5', { fatigue: true })
      .move('dxe5', 1, 1, 6)
      .wait()
      .move('dxe5', 1, 1, 6)
      .wait();
    expect(game.chanceOf('dxe5')).toBeCloseTo(winChance([6, 6], [6], 2));
  });
});

describe('a turn', () => {
  test('begins by discarding down to three', () => {
    const game = new DiceGame('Pa3')
      .deal('black', 'volley', 'sunder', 'salvage', 'phalanx', 'longbow')
      .wait();
    expect(() => game.wait()).toThrow('first discard 2 cards');
    game.act({ type: 'discard', card: 'volley' }).act({ type: 'discard', card: 'phalanx' });
    expect(() => game.act({ type: 'discard', card: 'sunder' })).toThrow(
      'only when you begin a turn with too many',
    );
    expect(game.wait().hand('black')).toEqual(['sunder', 'salvage', 'longbow']);
  });

  test('may be passed only with no legal move', () => {
    expect(() => new DiceGame('Pa3').act({ type: 'pass' })).toThrow('no legal move');
    expect(new DiceGame('Wi1 Wi2 Wj2').act({ type: 'pass' }).table.turn).toBe('black');
  });

  test('allows no attack on the king that a card opened', () => {
    const game = new DiceGame('Ra10 we10').play('volley', 'e10');
    expect(() => game.move('Rxj10')).toThrow('open when your turn began');
    expect(new DiceGame('Rh9').play('warhorse', 'h9').moves).not.toContain('Rxj10');
    expect(new DiceGame('Ra10').play('whetstone', 'a10').moves).toContain('Rxj10');
  });

  test('does not move a piece that a card placed, swapped or handed over', () => {
    const game = new DiceGame('Ra1 Nb1 bc4')
      .play('redeploy', 'a1', 'b1')
      .play('puppet-strings', 'c4')
      .play('conscript', 'e3');
    expect(game.moves.filter((san) => san[0] !== 'K')).toEqual([]);
    expect(
      new Set(
        game
          .wait()
          .wait()
          .moves.map((san) => san[0]),
      ),
    ).toEqual(new Set('KRNBT'));
  });

  test('draws the game if it is the hundredth quiet one, and a card is not quiet', () => {
    const after = (deed) => {
      const game = new DiceGame('Pa3');
      game.table.halfmoves = 99;
      return deed(game).table.outcome?.ending;
    };
    const deeds = [
      (game) => game.wait(),
      (game) => game.move('a4'),
      (game) => game.play('battle-cry').wait(),
    ];
    expect(deeds.map(after)).toEqual(['no-progress', undefined, undefined]);
  });
});

describe('when cards meet', () => {
  const armoured = () =>
    new DiceGame('Pd4 pe5', { fatigue: true })
      .wear('e5', 'lucky-charm')
      .wear('e5', 'thorn-mail')
      .field('black', 'spoils-of-war');

  test('each Battle Cry rolls again, Lucky Charm meets the final loss, and a hold has its effects once', () => {
    const game = armoured().play('battle-cry').play('battle-cry').move('dxe5', 1, 1, 5, 1, 1, 5, 6, 6, 1);
    expect(game.battle).toMatchObject({ outcome: 'held', savedBy: 'lucky-charm' });
    expect([game.on('d4'), game.hand('black').length, game.table.discards.black]).toEqual([
      undefined,
      1,
      ['lucky-charm', 'thorn-mail'],
    ]);
    expect(game.table.pieces.find(({ square }) => square === 'e5').parts[0].fatigue).toBe(1);
  });

  test('an attacking king does not set off Thorn Mail', () => {
    const game = new DiceGame('pi2').wear('i2', 'thorn-mail').move('Kxi2', 1, 1, 6);
    expect([game.on('j1'), game.equipsOn('i2')]).toEqual(['white king', [['thorn-mail']]]);
  });

  test('limits on a target are checked only when the card is played', () => {
    expect(new DiceGame('nc5').play('puppet-strings', 'c5').wait().wait().move('Nd7').on('d7')).toBe(
      'white knight',
    );
    const game = new DiceGame('(RP)a9').play('longbow', 'a9.R').move('RPa10=Q');
    expect(game.equipsOn('a10')).toEqual([['longbow']]);
  });

  test('a card needs its target', () => {
    const game = new DiceGame('pi2').field('white', 'phalanx');
    game.state.secrets.decks.white = [];
    for (const card of ['scouting-report', 'pickpocket', 'volley', 'phalanx'])
      expect(game.targetsOf(card), card).toEqual([]);
    expect(game.targetsOf('battle-cry')).toEqual(['']);
    expect(new DiceGame('Ra1 pa7').wear('a1', 'shackles').targetsOf('volley')).toEqual([]);
  });

  test('with Longbow nothing moves, splits or promotes', () => {
    const whole = new DiceGame('(RP)a5 na10').wear('a5', 'longbow').move('RPxa10', 9, 8, 1);
    const part = new DiceGame('(RP)a5 na10').wear('a5', 'longbow').move('Rxa10', 9, 8, 1);
    for (const game of [whole, part])
      expect([game.on('a5'), game.on('a10')]).toEqual(['white rook+pawn', undefined]);
  });

  test('en passant is a battle, and ends when the pawn leaves or the square is filled', () => {
    const passed = () => new DiceGame('Pd6 pe8 Ra6 Nf4').wait().move('e6');
    expect(passed().enPassant).toBe('e7');
    expect(passed().move('dxe7', 6, 6, 1).on('e6')).toBeUndefined();
    expect(passed().play('battle-cry').enPassant).toBe('e7');
    expect(passed().play('volley', 'e6').moves).not.toContain('dxe7');
    // No card of today's deck reaches the other half, so the square is filled by hand.
    const filled = passed();
    filled.table.pieces.push({ square: 'e7', color: 'white', parts: [{ role: 'wall' }] });
    expect(filled.play('battle-cry').table.enPassant).toBeNull();
  });

  test('a promoted piece keeps its equips, and is buried as what it became', () => {
    const game = new DiceGame('Pa9 rc10').wear('a9', 'whetstone').move('a10=N');
    expect(game.equipsOn('a10')).toEqual([['whetstone']]);
    expect(game.move('Rxa10', 9, 8, 1).table).toMatchObject({
      graveyards: { white: ['knight'] },
      discards: { white: ['whetstone'] },
    });
  });

  test("a puppet goes to its controller's graveyard, and Resurrection makes it theirs", () => {
    const game = new DiceGame('nc5 rc9').play('puppet-strings', 'c5').wait().move('Rxc5', 9, 8, 1);
    expect(game.table.graveyards).toEqual({ white: ['knight'], black: [] });
    expect([game.play('resurrection', 'knight', 'a1').on('a1'), game.equipsOn('a1')]).toEqual([
      'white knight',
      [[]],
    ]);
  });
});

describe('in Fusion', () => {
  test('a whole pair fights with its better dice and all its bonuses, and earns one card', () => {
    const game = new DiceGame('(RP)a1 (qr)a7')
      .wear('a1', 'whetstone', 0)
      .wear('a1', 'whetstone', 1)
      .move('RPxa7', 9, 8, 1, 1);
    expect(game.battle).toMatchObject({
      attacker: { dice: [10, 8] },
      defender: { dice: [6, 6] },
      rolls: [{ attackTotal: 21 }],
    });
    expect([game.table.graveyards.black, game.hand('white').length]).toEqual([['queen', 'rook'], 1]);
  });

  test('a part attacks with its own dice and bonuses, and stays in the pair if it fails', () => {
    const game = new DiceGame('(RP)d4 pe5').wear('d4', 'whetstone', 0).move('dxe5', 1, 1, 3);
    expect([game.battle.attacker, game.on('d4')]).toMatchObject([
      { dice: [6, 6], bonuses: [] },
      'white rook+pawn',
    ]);
  });

  test('an equip leaves with its part, and a promoting pair keeps one copy', () => {
    expect(new DiceGame('(RN)a1').play('whetstone', 'a1.N').move('Nb3').equipsOn('b3')).toEqual([
      ['whetstone'],
    ]);
    const game = new DiceGame('(RP)a9').wear('a9', 'whetstone', 0).wear('a9', 'whetstone', 1).move('RPa10');
    expect([game.equipsOn('a10'), game.table.discards.white, game.table.graveyards.white]).toEqual([
      [['whetstone']],
      ['whetstone'],
      [],
    ]);
  });

  test('Volley and Puppet Strings spare a pair, Redeploy one with a pawn, and a puppet never combines', () => {
    const game = new DiceGame('Ra1 (pp)a7 (bn)c4 (NP)e2 (QB)f2 nb2');
    expect(['volley', 'puppet-strings', 'redeploy'].map((card) => game.targetsOf(card))).toEqual([
      [],
      ['b2'],
      ['a1 f2', 'f2 a1'],
    ]);
    const { moves } = new DiceGame('Rb1 nb2 Bd3', { variant: 'fusion' })
      .play('puppet-strings', 'b2')
      .wait()
      .wait();
    expect(moves.filter((san) => /&b2|N&/.test(san))).toEqual([]);
  });

  test('of two like parts, the last to arrive takes an equip and splits off', () => {
    const game = new DiceGame('Ra1 Ra5', { variant: 'fusion' }).wear('a1', 'longbow').move('R&a5').wait();
    game.play('whetstone', 'a5.R').move('Rc5');
    expect([game.equipsOn('a5'), game.equipsOn('c5')]).toEqual([[[]], [['longbow', 'whetstone']]]);
  });

  test('Phalanx counts once for a pair and for each square', () => {
    const game = new DiceGame('Rd1 (nn)d7 (mp)c7').field('black', 'phalanx').move('Rxd7', 9, 8, 1);
    expect(game.battle.defender.bonuses).toEqual([{ source: 'phalanx', amount: 1 }]);
  });

  test('Thorn Mail destroys what travelled', () => {
    const after = (move) => new DiceGame('(RN)a1 pa7').wear('a7', 'thorn-mail').move(move, 1, 1, 6).on('a1');
    expect(['Rxa7', 'RNxa7'].map(after)).toEqual(['white knight', undefined]);
  });
});
