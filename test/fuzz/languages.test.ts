// What people type in each language, made from that language's own lists of words.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsNamed, targetsNamed } from '../../src/commands/cards/typed-cards.js';
import { parseStartTime } from '../../src/commands/tournaments/start-time.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { movesIn } from '../../src/engine/notation/read-move.js';
import { act } from '../../src/engine/rules/act.js';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { parseTypedFormation } from '../../src/engine/rules/parse-formation.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { readLine } from '../../src/games/play/premove-line.js';
import { Refusal } from '../../src/games/refusal.js';
import { offerLine } from '../../src/messages/play/picker.js';
import { readTyped } from '../../src/messages/play/typed-moves.js';
import { formationRefusal } from '../../src/words/action-refusals.js';
import { cardName } from '../../src/words/card-faces.js';
import { catalogText, inLanguage, OFFERED } from '../../src/words/language.js';
import { moveRefusal } from '../../src/words/move-refusals.js';
import { moveWords } from '../../src/words/moves.js';
import { premoveWords } from '../../src/words/premoves.js';
import { say } from '../../src/words/say.js';
import { targetWords } from '../../src/words/targets.js';
import { currentDialect, inOwnLetters, typedWords } from '../../src/words/typing.js';
import { must, stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { FUZZ, mangled } from '../support/fuzz.js';

/** Discord's limit for an option. */
const MAX_OPTION = 6000;
const SCRAPS = ['e4', 'f3', 'c1', 'x', '&', '=', ',', '3', '18', '18:00', '20.03.', '+2'];
const START = stateOf('chessplus', undefined);

/** The languages share half the usual runs, as each text is read several ways. A reader may throw only a refusal. */
function fuzz(samples, check) {
  const keys = catalogText('en').match(/^typing-\S+/gm);
  const inputs = OFFERED.map((language) =>
    inLanguage(language, () => {
      const word = fc.oneof(fc.constantFrom(...keys.flatMap(typedWords)), fc.constantFrom(...SCRAPS));
      const salad = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
      return fc.tuple(fc.constant(language), fc.oneof(mangled(samples()), salad));
    }),
  );
  const property = fc.property(fc.oneof(...inputs), ([language, text]) => {
    try {
      inLanguage(language, () => check(text.slice(0, MAX_OPTION)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 2) });
}

const expectSaid = (refusal) => expect(say(refusal)).toMatch(/^(?!.*(undefined|NaN|\[object)).{10,500}$/s);

test('a move is refused with a cause, or is legal', () => {
  const { table } = stateOf('chessplus', 'n1N4r/1P(RP)5/(PP)7/B2p(BP)1k1/8/8/8/R3K2R w KQ d6 0 2');
  const offers = moveOffers(table);
  fuzz(
    () => offers.flatMap((move) => [inOwnLetters(move.san), moveWords(move), offerLine(move)]),
    (text) => {
      const reading = readTyped(table, text);
      if (reading.kind === 'refused') expectSaid(moveRefusal(reading.reason));
      else for (const { san } of movesIn(reading)) expect(offers.map((move) => move.san)).toContain(san);
    },
  );
});

test('a premove is refused, or is a legal line that ends with a reply', () =>
  fuzz(
    () => [premoveWords(['Nf3', 'd5']), inOwnLetters('R&b1 e5 RNc3 Nf6')],
    (text) => {
      const play = (state, move) => must(act(state, state.table.turn, { type: 'move', move })).state;
      expect(readLine(START, text, currentDialect()).reduce(play, START).table.turn).toBe('white');
    },
  ));

test('a formation is refused with a cause, or has the whole army', () =>
  fuzz(
    () => ['RNMBQKBMNR', '4QK4/RRNNBBMM2', 'Ra1 Rb1 Nc2 Nd2 Be2 Bf2 Mg2 Mh2'].map(inOwnLetters),
    (text) => {
      const army = parseTypedFormation(variantOf('chess2'), 'white', text, currentDialect());
      if (army.ok) expect([...army.value.replace(/[./]/g, '')].sort().join('')).toBe('BBKMMNNQRR');
      else expectSaid(formationRefusal(army.reason));
    },
  ));

test('only cards that are held, and targets that are legal, are found', () => {
  const held = ['whetstone', 'war-drums'];
  const [offer] = cardOffers(new DiceGame('(RN)c1 Bd1').deal('white', 'whetstone').view);
  const targets = offer.plays.flat();
  fuzz(
    () => [...CARDS.map(({ id }) => cardName(id)), ...targets.map(targetWords)],
    (text) => {
      expect(held).toEqual(expect.arrayContaining(cardsNamed(text, held)));
      expect(targets.map(({ key }) => key)).toEqual(expect.arrayContaining(targetsNamed(offer, text).flat()));
    },
  );
});

test("a tournament's start is refused, or is a time", () => {
  const word = (key) => typedWords(`typing-time-${key}`)[0];
  fuzz(
    () => [
      `${word('in')} 3 ${word('days')}`,
      `${word('tomorrow')} ${word('at')} 8 ${word('evening')}`,
      '20.03. 18h30',
    ],
    (text) => expect(parseStartTime(text, 1_800_000_000_000)).not.toBeNaN(),
  );
});
