import { describe, expect, test } from 'vitest';
import { CARDS, cardOf, isExtra } from '../../src/engine/cards/index.js';
import { winChance } from '../../src/engine/dice/odds.js';
import { kingThreats, threatsTo } from '../../src/engine/rules/danger.js';
import { pieceOn } from '../../src/engine/state/table.js';
import { pieceDiceWords } from '../../src/words/battles.js';
import { cardFace } from '../../src/words/card-faces.js';
import { eventWords } from '../../src/words/narration.js';
import { DiceGame } from '../support/dice-game.js';

const EXTRAS = CARDS.filter(({ id }) => isExtra(id));
const [BERSERKER, LAST_STAND, NO_QUARTER, SET_PIKES, WAKE] = [
  'berserker',
  'last-stand',
  'no-quarter',
  'set-pikes',
  'wake',
].map((id) => cardOf(null, id).power);
const PAWN_ON_PAWN = [[6, 6], [6]];
const QUEEN_ON_KING = [[12, 8], [20]];

const odds = (...battle) => expect.closeTo(winChance(...battle), 10);
const told = ({ events }) => events.map((event) => eventWords(event, { white: 'White', black: 'Black' }));
const movers = ({ moves }) => [...new Set(moves.map((san) => /^[A-Z]*/.exec(san)[0] || 'P'))].sort();
const diceOn = ({ table }, square) => pieceDiceWords(table, pieceOn(table, square));
const guarded = (game, card) =>
  game.table.pieces.flatMap(({ square }) => (diceOn(game, square).includes(card) ? square : [])).sort();

const TESTS = {
  berserker() {
    const game = new DiceGame('Pd4 pe5');
    expect(game.targetsOf('berserker')).toEqual(['d4']);
    expect(game.play('berserker', 'd4').chanceOf('dxe5')).toEqual(odds(...PAWN_ON_PAWN, BERSERKER));
    expect(game.wait().chanceOf('exd4')).toEqual(odds(...PAWN_ON_PAWN, 2));
  },
  'last-stand'() {
    const game = new DiceGame('Pa3 qj9');
    expect(game.targetsOf('last-stand')).toEqual(['j1']);
    expect(game.play('last-stand', 'j1').targetsOf('last-stand')).toEqual([]);
    expect(game.move('a4').chanceOf('Qxj1')).toEqual(odds(...QUEEN_ON_KING, -LAST_STAND));
    expect(told(game.wait()).at(-1)).toBe("White's **Last Stand** ends, and is discarded.");
    expect([game.equipsOn('j1'), game.table.discards.white]).toEqual([[[]], ['last-stand']]);
  },
  'no-quarter'() {
    const game = new DiceGame('Pd4 pe5 Wa1').play('no-quarter');
    expect(guarded(game, 'No Quarter')).toEqual(['a1', 'd4', 'e5']);
    expect([game.chanceOf('dxe5'), game.wait().chanceOf('exd4')]).toEqual(
      Array(2).fill(odds(...PAWN_ON_PAWN, NO_QUARTER)),
    );
  },
  'set-pikes'() {
    const game = new DiceGame('Kb3 Mb2 Pd4 Wa1 Pe2 Nb5 pe5 pc3 me6').play('set-pikes');
    expect(guarded(game, 'Set Pikes')).toEqual(['a1', 'b2', 'd4']);
    expect(game.wait().chanceOf('exd4')).toEqual(odds(...PAWN_ON_PAWN, -SET_PIKES));
    expect(game.wait().table).toMatchObject({ fields: { white: [] }, discards: { white: ['set-pikes'] } });
  },
  'clean-sweep'() {
    const game = new DiceGame('Pd4 pe5').wear('j10', 'tower-shield');
    expect(game.targetsOf('clean-sweep')).toEqual([]);
    game.wear('d4', 'whetstone').wear('e5', 'whetstone').wear('e5', 'longbow');
    game.field('white', 'phalanx').field('black', 'phalanx').field('black', 'war-drums').play('clean-sweep');
    expect(['d4', 'e5', 'j10'].map((square) => game.equipsOn(square).flat())).toEqual([
      [],
      [],
      ['tower-shield'],
    ]);
    expect(game.table).toMatchObject({
      fields: { white: [], black: [] },
      discards: {
        white: ['whetstone', 'phalanx', 'clean-sweep'],
        black: ['whetstone', 'longbow', 'phalanx', 'war-drums'],
      },
    });
  },
  decoy() {
    const game = new DiceGame('Ra5 Ra6 Pb3 Tc3 Wd3 nc4');
    expect(game.targetsOf('decoy')).toEqual(['a5']);
    expect([game.play('decoy', 'a5').on('a5'), game.on('j1')]).toEqual(['white king', 'white rook']);
  },
  plunder() {
    const game = new DiceGame('Pd4 pe5 Pa6 kj5')
      .wear('a6', 'whetstone')
      .wear('d4', 'berserker')
      .wear('e5', 'whetstone')
      .wear('j5', 'whetstone');
    expect(game.field('black', 'phalanx').targetsOf('plunder')).toEqual(['d4.berserker', 'e5.whetstone']);
    expect([game.play('plunder', 'e5.whetstone').hand('white'), game.equipsOn('e5')]).toEqual([
      ['whetstone'],
      [[]],
    ]);
  },
  'powder-keg'() {
    const game = new DiceGame('Pd5 Nd4 qc5 we5 kd6 pe6 Ta3 Wb3');
    expect(game.targetsOf('powder-keg')).toEqual(['a3', 'b3', 'd5']);
    game.play('powder-keg', 'd5');
    expect(game.table.pieces.map(({ square }) => square).sort()).toEqual(['a3', 'b3', 'd6', 'e6', 'j1']);
    expect(game.table.graveyards).toEqual({ white: ['pawn', 'knight'], black: ['queen'] });
    expect([game.hand('white').length, game.hand('black').length]).toEqual([0, 2]);
  },
  ransom() {
    const game = new DiceGame('Nd7 Ra1 Qb1 Pc3')
      .bury('white', 'queen', 'knight', 'pawn')
      .bury('black', 'bishop');
    expect(game.targetsOf('ransom')).toEqual(['knight a1', 'queen a1', 'queen d7']);
    expect(game.wear('d7', 'whetstone').play('ransom', 'queen', 'd7').on('d7')).toBe('white queen');
    expect([game.equipsOn('d7'), game.table.discards.white, game.table.graveyards.white]).toEqual([
      [[]],
      ['whetstone', 'ransom'],
      ['knight', 'pawn', 'knight'],
    ]);
    expect([game.hand('white').length, game.hand('black').length]).toEqual([0, 1]);
  },
  recall() {
    const game = new DiceGame('Nd7 Pa2 Tb3 nb1');
    expect(game.targetsOf('recall').map((play) => play.slice(0, 2))).toEqual(Array(17).fill('d7'));
    expect(() => game.play('recall', 'd7', 'c3')).toThrow('not a legal target');
    expect([game.play('recall', 'd7', 'c2').on('c2'), game.on('d7')]).toEqual(['white knight', undefined]);
  },
  rout() {
    const game = new DiceGame('qd5 nd6 pe4 tf4 Ra1');
    expect(game.targetsOf('rout').map((play) => play.slice(0, 2))).toEqual(Array(19).fill('d5'));
    expect(() => game.play('rout', 'd5', 'a2')).toThrow('not a legal target');
    expect([game.play('rout', 'd5', 'a9').on('a9'), game.on('d5')]).toEqual(['black queen', undefined]);
  },
  skewer() {
    const game = new DiceGame('Md4 Nd5 qd6 wf6 pb3 rg4 kc5');
    expect(game.targetsOf('skewer')).toEqual(['d4 b3', 'd4 d6', 'd4 f6']);
    expect([game.play('skewer', 'd4', 'd6').on('d4'), game.on('d6')]).toEqual([undefined, undefined]);
    expect(game.table.graveyards).toEqual({ white: ['pikeman'], black: ['queen'] });
  },
  squire() {
    const game = new DiceGame('Ke1 Nd2');
    expect(game.targetsOf('squire')).toEqual([]);
    expect(game.bury('white', 'pawn').targetsOf('squire')).toEqual(['e2', 'f2']);
    expect([game.play('squire', 'f2').on('f2'), game.table.graveyards.white]).toEqual(['white pawn', []]);
  },
  wake() {
    const drawn = (dead) =>
      new DiceGame('Pa3')
        .bury('white', ...Array(dead).fill('pawn'))
        .play('wake')
        .hand('white').length;
    expect([4, 7, 8, 20].map(drawn)).toEqual([1, 1, 2, WAKE]);
    expect(
      new DiceGame('Pa3').bury('white', 'rook', 'pawn', 'pawn').bury('black', 'rook').targetsOf('wake'),
    ).toEqual([]);
  },
};

test.each(EXTRAS)('$name does what it says', ({ id }) => {
  expect.hasAssertions();
  TESTS[id]();
});

test('every card has an emblem of its own, and two short sentences at most', () => {
  expect(new Set(CARDS.map(({ emblem }) => emblem)).size).toBe(CARDS.length);
  const texts = CARDS.map(({ id }) => cardFace(null, id).text);
  expect(texts.filter((text) => text.length > 130 || !/^([^.{]+\.){1,2}$/.test(text))).toEqual([]);
});

describe('destroying by a card', () => {
  test.each([
    ['Pd4', ['powder-keg', 'd4'], 2],
    ['Md4', ['skewer', 'd4', 'd5'], 0],
  ])('is no battle: %s and %j', (piece, play, price) => {
    const game = new DiceGame(`${piece} qd5`).wear('d5', 'lucky-charm').wear('d5', 'thorn-mail');
    game.field('black', 'spoils-of-war').play(...play);
    expect([game.on('d5'), game.hand('white'), game.hand('black').length, game.table.turn]).toEqual([
      undefined,
      [],
      price,
      'white',
    ]);
    expect(game.table.discards.black).toEqual(['lucky-charm', 'thorn-mail']);
  });

  test('may be paid for with a piece that a card has just placed or handed over', () => {
    expect(new DiceGame('qd6').play('barricade', 'd5').play('powder-keg', 'd5').on('d6')).toBeUndefined();
    const puppet = () => new DiceGame('md5 qd7').bury('white', 'rook').play('puppet-strings', 'd5');
    expect(puppet().play('skewer', 'd5', 'd7').table.graveyards.white).toEqual(['rook', 'pikeman']);
    expect(puppet().play('ransom', 'rook', 'd5').on('d5')).toBe('white rook');
  });

  test('ends en passant on the pawn destroyed, as a pawn on the square passed does', () => {
    const passed = () => new DiceGame('Kf6 Pd6 Pa3 Mg4 pe8').bury('white', 'pawn').move('a4').move('e6');
    expect(passed().moves).toContain('dxe7');
    expect(passed().play('skewer', 'g4', 'e6').table.enPassant).toBeNull();
    expect(passed().play('squire', 'e7').table.enPassant).toBeNull();
  });
});

test('an opponent who is given cards discards only as their own turn begins', () => {
  const game = new DiceGame('Pd5 Ra1').bury('white', 'queen').deal('black', 'volley', 'volley', 'sunder');
  game.play('powder-keg', 'd5').play('ransom', 'queen', 'a1');
  expect(game.table).toMatchObject({ waitingOn: ['white'], discardsDue: 0 });
  expect(game.wait().table).toMatchObject({
    waitingOn: ['black'],
    discardsDue: cardOf(null, 'powder-keg').power + 1,
  });
});

test('several losses to one card are told together, and by side', () => {
  expect(told(new DiceGame('Pd5 Nd4 qc5').play('powder-keg', 'd5'))).toEqual([
    'White plays **Powder Keg**: White loses the pawn on d5 and the knight on d4; Black loses the queen on c5.',
    'Black draws 2 cards.',
  ]);
  expect(
    told(new DiceGame('nc5').play('puppet-strings', 'c5').field('black', 'phalanx').play('clean-sweep')),
  ).toEqual([
    "White plays **Clean Sweep**: Puppet Strings on the knight on c5 and Black's Phalanx are destroyed; the knight on c5 changes sides.",
  ]);
});

describe('a card that lasts one enemy turn', () => {
  test('is counted in the warnings, until Sunder or its own end', () => {
    const game = new DiceGame('Pa3 qj9').play('last-stand', 'j1');
    const chance = () => kingThreats(game.table, 'white')[0].chance;
    expect(chance()).toEqual(odds(...QUEEN_ON_KING, -LAST_STAND));
    game.move('a4').play('sunder', 'j1.last-stand');
    expect([chance(), game.chanceOf('Qxj1')]).toEqual(Array(2).fill(odds(...QUEEN_ON_KING)));

    const pikes = new DiceGame('Md3 Pd4 pe5').play('set-pikes');
    const danger = () => threatsTo(pikes.table, 'white').map((threat) => threat.chance);
    expect(danger()).toEqual([odds(...PAWN_ON_PAWN, -SET_PIKES)]);
    pikes.wait().wait();
    expect(danger()).toEqual([odds(...PAWN_ON_PAWN)]);
    expect(pikes.play('set-pikes').wait().play('sunder', 'white.set-pikes').table.fields.white).toEqual([]);
  });

  test('ends after a pass too, and Salvage can then bring it back', () => {
    const game = new DiceGame('wi10 wi9 wj9').play('last-stand', 'j1').wait().act({ type: 'pass' });
    expect(game.play('salvage', 'last-stand').hand('white')).toEqual(['last-stand']);
  });

  test('stays through a wound, and guards the second life of a king', () => {
    const game = new DiceGame('Pa3 qj9', { lives: 2 })
      .play('last-stand', 'j1')
      .move('a4')
      .move('Qxj1', 12, 8, 1);
    expect(game.battle).toMatchObject({ outcome: 'wounded', rolls: [{ defenceTotal: 1 + LAST_STAND }] });
    expect(game.events.map(({ type }) => type)).toEqual(['move', 'battle', 'lapse']);
    game.play('last-stand', 'j1').move('a5').move('Qxj1', 2, 1, 2);
    expect([game.battle.outcome, game.table.outcome]).toEqual(['held', null]);
  });

  test('does not end once the game has', () => {
    const game = new DiceGame('Pa3 qj9').play('set-pikes').move('a4').move('Qxj1', 12, 8, 1);
    expect(game.events.map(({ type }) => type)).toEqual(['move', 'battle']);
  });
});

describe('DEF', () => {
  const weak = () => new DiceGame('Pd4 pe5').field('black', 'no-quarter').play('no-quarter');

  test('falls below zero with both No Quarters, and highest faces still hold', () => {
    expect(weak().chanceOf('dxe5')).toEqual(odds(...PAWN_ON_PAWN, 2 * NO_QUARTER));
    expect(told(weak().move('dxe5', 1, 1, 1))[1]).toContain(
      `1 −${2 * NO_QUARTER} = **−${2 * NO_QUARTER - 1}**`,
    );
    expect(weak().move('dxe5', 6, 6, 6).battle.outcome).toBe('held');
  });

  test('adds up with the released cards', () => {
    const game = new DiceGame('Nd4 Md3 rd9').wear('d4', 'tower-shield').field('white', 'phalanx');
    game.play('set-pikes').play('berserker', 'd4').play('no-quarter').wait().move('Rxd4', 1, 1, 8);
    expect(game.battle.rolls[0].defenceTotal).toBe(8 + 2 + 1 + SET_PIKES - 2 - NO_QUARTER);
  });
});

test("Berserker is shown in a piece's dice, and left out against a king", () => {
  const game = new DiceGame('Qa10').play('berserker', 'a10');
  expect(diceOn(game, 'a10')).toBe(`ATK 1d12+1d8, Berserker +${BERSERKER} · DEF 1d6+1d4, Berserker −2`);
  expect([game.chanceOf('Qxj10'), kingThreats(game.table, 'black')[0].chance]).toEqual(
    Array(2).fill(odds(...QUEEN_ON_KING)),
  );
  expect(game.move('Qxj10', 1, 1, 3).battle.attacker.bonuses).toEqual([]);
});

describe('Clean Sweep and Plunder', () => {
  test.each([[['clean-sweep']], [['plunder', 'd7.puppet-strings']]])('%j hands a puppet back', (play) => {
    const game = new DiceGame('nc5').play('puppet-strings', 'c5').wait().wait().move('Nd7');
    expect([game.play(...play).on('d7'), movers(game)]).toEqual(['black knight', ['K']]);
  });

  test.each([[['clean-sweep']], [['plunder', 'j5.shackles']]])(
    '%j ends Shackles, but opens the king only for the next turn',
    (play) => {
      const game = new DiceGame('Rj5 pa5 ph8')
        .wait()
        .play('shackles', 'j5')
        .move('h7')
        .play(...play);
      expect(game.moves.filter((san) => san.includes('x'))).toEqual(['Rxa5']);
    },
  );

  test("a plundered card is public, can be played at once, and goes to its owner's discard pile", () => {
    const game = new DiceGame('Pd4 pe5').wear('e5', 'whetstone').play('plunder', 'e5.whetstone');
    expect(told(game)).toEqual([
      'White plays **Plunder**: Whetstone is taken from the pawn on e5 into the hand.',
      'Black draws 1 card.',
    ]);
    game.act({ type: 'card', card: 'whetstone', targets: ['d4'] }).play('clean-sweep');
    expect(game.table.discards).toEqual({ white: ['plunder', 'clean-sweep'], black: ['whetstone'] });
  });
});

describe('a piece that a card moves', () => {
  test('waits a turn, with a king that was far away and wounded', () => {
    const game = new DiceGame('Kd9 Ra1 Pb3', { lives: 2 });
    pieceOn(game.table, 'd9').parts[0].wounded = true;
    expect(movers(game.play('decoy', 'a1'))).toEqual(['P']);
    expect(pieceOn(game.move('b4').table, 'a1').parts).toEqual([{ role: 'king', wounded: true }]);
  });

  test('may leave its player with nothing to do but pass', () => {
    expect(new DiceGame('Ra1').play('decoy', 'a1').act({ type: 'pass' }).table.turn).toBe('black');
  });

  test('keeps its equips and fatigue, and an enemy moves on its own next turn', () => {
    const game = new DiceGame('Nd7 bd4').wear('d7', 'whetstone').wear('d4', 'shackles');
    for (const square of ['d7', 'd4']) pieceOn(game.table, square).parts[0].fatigue = 1;
    expect(movers(game.play('recall', 'd7', 'a1').play('rout', 'd4', 'a9'))).toEqual(['K']);
    expect(movers(game.wait())).toEqual(['B', 'K']);
    expect(['a1', 'a9'].map((square) => pieceOn(game.table, square).parts)).toMatchObject([
      [{ fatigue: 1, equips: [{ id: 'whetstone' }] }],
      [{ fatigue: 1, equips: [{ id: 'shackles' }] }],
    ]);
  });

  test("goes, as a puppet, to its controller's spawning area", () => {
    const game = new DiceGame('nc5').play('puppet-strings', 'c5').wait().wait().move('Nd7');
    expect(game.play('rout', 'd7', 'a1').on('a1')).toBe('white knight');
  });
});

test('Squire keeps a lone pawn off the last rank, and it double-steps only from the pawn rank', () => {
  const game = (king) => new DiceGame(king).bury('white', 'pawn');
  expect(game('Ka9').targetsOf('squire')).toEqual(['a8', 'b8', 'b9']);
  const steps = (square) =>
    game('Ka2')
      .play('squire', square)
      .move('Ka1')
      .wait()
      .moves.filter((san) => san[0] === 'b');
  expect(['b2', 'b3'].map(steps)).toEqual([['b3'], ['b4', 'b5']]);
});

test('Wake draws what the deck still has, and needs one card there', () => {
  const game = new DiceGame('Pa3').bury('white', ...Array(6).fill('pawn'));
  game.state.secrets.decks.white = ['volley'];
  expect([game.play('wake').hand('white'), game.targetsOf('wake')]).toEqual([['volley'], []]);
});

describe('in Fusion', () => {
  test('only a lone piece pays, and a pair is destroyed whole and counts as two for Wake', () => {
    const pairs = new DiceGame('(MP)d4 (RN)a1 pd5').bury('white', 'queen');
    expect(['powder-keg', 'ransom', 'skewer'].flatMap((card) => pairs.targetsOf(card))).toEqual([]);
    const game = new DiceGame('Md4 (qr)d6 Pa3 (np)b3').play('skewer', 'd4', 'd6').play('powder-keg', 'a3');
    expect(game.table.graveyards.black).toEqual(['queen', 'rook', 'knight', 'pawn']);
    expect(told(game.wait().play('wake')).join(' ')).toContain('Black draws 1 card');
  });

  test('Decoy and Recall move a pair whole, and none that holds a pawn', () => {
    const game = new DiceGame('(RN)a4 (BP)b4');
    expect([game.targetsOf('decoy'), game.targetsOf('recall').filter((play) => play[0] !== 'a')]).toEqual([
      ['a4'],
      [],
    ]);
    expect(game.play('decoy', 'a4').play('recall', 'j1', 'c2').on('c2')).toBe('white rook+knight');
  });

  test('Rout takes one part with its equips, never a pawn, and of like parts the last', () => {
    const game = new DiceGame('(qn)a4 (bp)b4 (rr)c4 (pp)d4')
      .wear('a4', 'whetstone', 0)
      .wear('c4', 'longbow', 1);
    expect(game.targetsOf('rout').filter((play) => play.endsWith('a9'))).toEqual(
      ['a4.N', 'a4.Q', 'b4.B', 'c4.R'].map((part) => `${part} a9`),
    );
    expect(told(game.play('rout', 'a4.Q', 'a9'))).toEqual([
      'White plays **Rout**: the queen on a4 goes to a9.',
    ]);
    game.play('rout', 'c4.R', 'c9');
    expect(['a4', 'a9', 'c4', 'c9'].map((square) => [game.on(square), ...game.equipsOn(square)])).toEqual([
      ['black knight', []],
      ['black queen', ['whetstone']],
      ['black rook', []],
      ['black rook', ['longbow']],
    ]);
  });

  test("Squire's pawn joins a lone piece in your half that could combine, and the pair waits a turn", () => {
    const game = new DiceGame('Ra1 Pb5 Nc6 (BN)d3 Te3 Wi2 Wj2 nf4').bury('white', 'pawn', 'pawn');
    expect(game.play('puppet-strings', 'f4').targetsOf('squire')).toEqual(['a1', 'b5']);
    expect(told(game.play('squire', 'a1'))).toEqual([
      'White plays **Squire**: a pawn returns and joins the rook on a1.',
    ]);
    expect([game.on('a1'), game.moves.filter((san) => /^R|a2/.test(san))]).toEqual(['white rook+pawn', []]);
    expect(game.wait().wait().moves).toEqual(expect.arrayContaining(['RPb1', 'a2']));
  });

  test('a pikeman in a pair sets pikes, field cards count once, and Berserker leaves with its part', () => {
    const game = new DiceGame('(RM)d3 (NP)d4 pe5')
      .play('set-pikes')
      .play('no-quarter')
      .play('berserker', 'd4.N');
    expect(diceOn(game, 'd4')).toContain(
      `DEF 1d8, Berserker −2, Set Pikes +${SET_PIKES}, No Quarter −${NO_QUARTER}`,
    );
    expect(game.chanceOf('dxe5')).toEqual(odds(...PAWN_ON_PAWN, NO_QUARTER));
    expect(game.chanceOf('NPxe5')).toEqual(odds([10, 6], [6], NO_QUARTER + BERSERKER));
  });
});

test("in Skirmish the zones are the small board's", () => {
  const game = new DiceGame('Kd1 kd8 Na4 Nb5 Mf3 qe4 ne5', { variant: 'skirmish' }).bury('white', 'pawn');
  const squares = (card) => [...new Set(game.targetsOf(card).map((play) => play.slice(-2)))].join(' ');
  expect(['decoy', 'recall', 'rout', 'squire', 'skewer'].map(squares)).toEqual([
    'a4 f3',
    'a1 b1 c1 e1 f1',
    'a8 b8 c8 e8 f8',
    'c2 d2 e2',
    'e4 e5',
  ]);
  expect(game.targetsOf('rout').filter((play) => !play.startsWith('e4'))).toEqual([]);
  expect(guarded(game.play('set-pikes'), 'Set Pikes')).toEqual(['f3']);
});
