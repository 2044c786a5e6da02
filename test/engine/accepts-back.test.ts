import { expect, test } from 'vitest';
import { cardsNamed, isDiscard, offerNamed, targetsNamed } from '../../src/commands/cards/typed-cards.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { movesIn } from '../../src/engine/notation/read-move.js';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { capitalize } from '../../src/engine/vocabulary.js';
import { readLine } from '../../src/games/play/premove-line.js';
import { Refusal } from '../../src/games/refusal.js';
import { cardTaps } from '../../src/messages/cards/card-chooser.js';
import { targetLabel } from '../../src/messages/play/chooser.js';
import { offerLine } from '../../src/messages/play/picker.js';
import { readTyped } from '../../src/messages/play/typed-moves.js';
import { clip } from '../../src/messages/text.js';
import { troubleWords } from '../../src/messages/trouble.js';
import { cardNoun } from '../../src/phrases/nouns.js';
import { cardName } from '../../src/words/card-faces.js';
import { ENGLISH, inLanguage, OFFERED } from '../../src/words/language.js';
import { briefMovePhrase, moveWords, offerWords } from '../../src/words/moves.js';
import { premoveWords } from '../../src/words/premoves.js';
import { listOf, say } from '../../src/words/say.js';
import { cardTargetLabel, offerLabel, targetWords } from '../../src/words/targets.js';
import { currentDialect, inOwnLetters } from '../../src/words/typing.js';
import { stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { playOut } from '../support/whole-game.js';

/** Every `step`th state of a seeded game, and its log. */
function sample(variant, step, limit) {
  const states = [];
  const { log } = playOut(variant, 7, { limit, visit: (state) => states.push(state) });
  return { states: states.filter(({ table }, index) => table.phase === 'play' && index % step === 0), log };
}

/** The texts that Knook writes for these moves and does not read back, or writes for two moves. */
function misreadIn(table, isTried) {
  const read = (text) => movesIn(readTyped(table, text)).map(({ code }) => code);
  const offers = moveOffers(table);
  const inFull = offers.map((move) => `${moveWords(move, true)} (${move.to})`);
  const misread = offers.filter(isTried).flatMap((move) => {
    const label = targetLabel(move);
    const exact = [offerLine(move), clip(offerLine(move), 20), `- **${move.san}**: ${offerWords(move)}`];
    // Words and a button's label leave out the origin, so they may fit other moves too.
    const loose = [
      moveWords(move),
      say(briefMovePhrase(move)),
      `${capitalize(offerWords(move))}.`,
      `Play ${move.san}`,
      inOwnLetters(move.san),
    ];
    if (label !== move.to) loose.push(label);
    return [
      ...exact.filter((text) => read(text).join() !== `${move.code}`),
      ...loose.filter((text) => !read(text).includes(move.code)),
    ];
  });
  return [...misread, ...inFull.filter((text, index) => inFull.indexOf(text) < index)];
}

const isNotable = (move, index) => move.kind !== 'quiet' || move.promotion || index % 5 === 0;

const TABLES = Object.fromEntries(
  VARIANTS.map(({ id }) => [id, sample(id, 12, 120).states.map(({ table }) => table)]),
);

const RARE = [
  stateOf('chessplus', 'n1N4r/1P(RP)5/(PP)7/B2p(BP)1k1/8/8/8/R3K2R w KQ d6 0 2').table,
  stateOf('chess', '4k3/8/8/B7/8/8/8/BN2K3 w - - 0 1').table,
  new DiceGame('(QP)c9 nc10 Pa9 rb10').wear('c9', 'longbow').table,
];

test.each(VARIANTS)('every way in which Knook writes a move of $id is read back', ({ id }) => {
  expect(TABLES[id].flatMap((table) => misreadIn(table, isNotable))).toEqual([]);
});

test('so are castling, promotions, en passant, attacks from afar and moves like B1c3', () => {
  expect(RARE.flatMap((table) => misreadIn(table, isNotable))).toEqual([]);
});

test.each(OFFERED.filter((language) => language !== ENGLISH))(
  'so is every kind of move in %s',
  (language) => {
    const seen = new Set();
    const isNewKind = ({ kind, travels, splits, promotion, enPassant, battle, afar, wounds, san }) => {
      const mover = travels.length > 1 || splits ? travels.length : travels;
      const key = `${[kind, mover, splits, !promotion, enPassant, battle, afar, wounds, /[+#]/.test(san)]}`;
      return !seen.has(key) && seen.add(key);
    };
    const tables = [
      ...RARE,
      ...Object.values(TABLES).flatMap((all) => all.filter((_, index) => index % 3 === 1)),
    ];
    expect(inLanguage(language, () => tables.flatMap((table) => misreadIn(table, isNewKind)))).toEqual([]);
    expect(seen.size).toBeGreaterThan(40);
  },
);

function checkCards(mostPlays) {
  const game = new DiceGame('Ra1 (RR)b1 (RN)c1 Bd1 Me1 Pa3 (PP)b3 pb4 ne4 (rb)f9 (qn)d3 (bb)g2').wear(
    'c1',
    'whetstone',
    1,
  );
  game
    .wear('b1', 'whetstone')
    .field('black', 'war-drums')
    .field('white', 'open-grave')
    .deal('black', 'volley');
  game.table.graveyards.white.push('rook', 'knight', 'pawn');
  game.table.discards.white.push('battle-cry', 'volley');
  game.deal('white', ...CARDS.map(({ id }) => id));
  const views = [
    game.view,
    ...sample('fusion', 15, 90).states.map((state) => viewFor(state, state.table.turn)),
  ];
  let targets = 0;
  for (const view of views) {
    for (const { label, value } of cardTaps(view))
      expect(offerNamed(view, label)?.card, label).toBe(cardOffers(view)[value.split('-')[1]].card);
    for (const offer of cardOffers(view)) {
      expect(offerNamed(view, `${offerLabel(offer)}: Its te…`)).toMatchObject({
        type: offer.type,
        card: offer.card,
      });
      for (const play of offer.plays.filter((each) => each.length > 0).slice(0, mostPlays)) {
        const keys = play.map(({ key }) => key);
        const buttons = play.map((target) => cardTargetLabel(view, target)).join(', ');
        for (const text of [
          listOf(play.map(targetWords)),
          play.map(targetWords).join(' to '),
          keys.join(' '),
          buttons,
        ])
          expect(targetsNamed(offer, text, view.turn), text).toEqual([keys]);
        expect(targetsNamed(offer, capitalize(targetWords(play[0])))).toEqual([keys.slice(0, 1)]);
        targets++;
      }
    }
  }
  for (const { id } of CARDS) {
    const discard = say('label-discard', { card: cardNoun(id) });
    expect([isDiscard(discard), isDiscard(cardName(id))], discard).toEqual([true, false]);
    for (const text of [discard, cardName(id), inLanguage(ENGLISH, () => cardName(id))])
      expect(
        cardsNamed(
          text,
          CARDS.map((card) => card.id),
        ),
        text,
      ).toEqual([id]);
  }
  expect(targets).toBeGreaterThan(10 * mostPlays);
}

test.each(OFFERED)('every card and target is read back by its label in %s', (language) =>
  inLanguage(language, () => checkCards(language === ENGLISH ? 12 : 3)),
);

test.each([
  ['whetstone', 'my bishop', ['d1']],
  ['whetstone', 'Knight C1', ['c1.N']],
  ['whetstone', 'c1', ['c1.R', 'c1.N']],
  ['whetstone', 'knight on d1', []],
  ['redeploy', 'bishop with Knook', ['d1 c1']],
  ['redeploy', 'the bishop on d1 and the Kno…', ['d1']],
])('%s at "%s" means %j', (card, typed, keys) => {
  const [offer] = cardOffers(new DiceGame('(RN)c1 Bd1').deal('white', card).view);
  expect(targetsNamed(offer, typed).map((play) => play.join(' '))).toEqual(keys);
});

test('a part of a name finds the one card that has it, and guesses none of two', () => {
  const { view } = new DiceGame('Ra1 pb4').deal(
    'white',
    'puppet-strings',
    'war-drums',
    'warhorse',
    'last-stand',
  );
  expect(
    ['puppet', 'Strings', 'play pupp', 'drums', 'up', 'volley'].map((typed) => offerNamed(view, typed)?.card),
  ).toEqual(['puppet-strings', 'puppet-strings', 'puppet-strings', 'war-drums', undefined, undefined]);
  expect(() => offerNamed(view, 'war')).toThrow(Refusal);
});

const expectListed = (language, state, line) =>
  inLanguage(language, () => {
    const text = `- ${premoveWords(line)}`;
    expect(readLine(state, text, currentDialect()), text).toEqual(line);
  });

test.each(['chess', 'chessplus'])('a listed premove of %s is read back', (variant) => {
  const { states, log } = sample(variant, 1, 60);
  for (let index = 0; index + 7 < states.length; index += 6) {
    const line = log.slice(index + 1, index + 7).map(({ action }) => action.move);
    expect(readLine(states[index], line.join(' '))).toEqual(line);
    for (const language of index % 18 ? [ENGLISH] : OFFERED) expectListed(language, states[index], line);
  }
});

test.each(OFFERED)(
  'so is a premove with battles, or with a letter that means two pieces, in %s',
  (language) => {
    const battles = ['win', 'hold'].map((ending) => ({ move: 'Rxa5', ending }));
    expectListed(language, new DiceGame('Ra1 pa5 ra9').state, battles);
    expectListed(language, stateOf('chess', 'r3k1n1/8/8/8/8/8/8/4K2R w - - 0 1'), ['Rf1', 'Ke7']);
  },
);

test.each([
  'if e4 e5',
  'e2 e4, e7 e5',
  'E2 e4 e7 e5',
  'If e2 e4 then e7 e5.',
  '1. e4 e5',
  '1.e4 1...e5',
  'e4 -> e5',
  'e2 -> e4, e7 -> e5',
  'if pawn to e4, then pawn to e5',
  'if they play e4 I play e5',
  'e4 and e5',
])('the premove "%s" is e4 e5', (text) => {
  expect(readLine(stateOf('chessplus', undefined), text)).toEqual(['e4', 'e5']);
});

test.each([
  ['e4', 'and then your reply'],
  ['e2 e4', 'and then your reply'],
  ['e2 e4, e7 e4', '"e7 e4" does not work as your reply'],
  ['Nf3 d4 c4 e6', '"d4" does not work as your reply'],
  ['if knight to f4 then d5', '"knight to f4" does not work as your opponent\'s move'],
])('the premove "%s" is refused', async (text, cause) => {
  const reading = async () => readLine(stateOf('chess', undefined), text);
  expect(await reading().catch(troubleWords)).toContain(cause);
});
