import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseStartTime } from '../../src/commands/tournaments/start-time.js';
import { movesIn } from '../../src/engine/notation/read-move.js';
import { parseFormation, parseTypedFormation } from '../../src/engine/rules/parse-formation.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { readLine } from '../../src/games/play/premove-line.js';
import { moveSuggestions } from '../../src/messages/play/suggestions.js';
import { readTyped } from '../../src/messages/play/typed-moves.js';
import { formationRefusal } from '../../src/words/action-refusals.js';
import { inLanguage } from '../../src/words/language.js';
import { moveRefusal } from '../../src/words/move-refusals.js';
import { say } from '../../src/words/say.js';
import { currentDialect } from '../../src/words/typing.js';
import { stateOf } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const LANGUAGES = ['pt-BR', 'es', 'fr', 'de', 'ru'];

const START = stateOf('chessplus', undefined);
const OPEN = stateOf('chess', 'rnbqkb1r/ppp2ppp/5n2/3pp3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4');
/** King, rook and knight can all go to f1. */
const CROWDED = stateOf('chess', '4k3/8/8/8/8/8/3N4/R3K2R w KQ - 0 1');
const CASTLES = stateOf('chess', '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1');
const PROMOTES = stateOf('chess', '3r3k/4P3/8/8/8/8/8/4K3 w - - 0 1');
const PAIRS = stateOf('chessplus', '4k3/8/8/8/8/8/8/(RN)(BP)2K3 w - - 0 1');
/** The d-pawn is pinned, and the queen could take on e5. */
const PINNED = stateOf('chess', '3r3k/8/8/4p3/3P4/8/4Q3/3K4 w - - 0 1');
/** A knight can take a pawn, and a pawn a knight. */
const EITHER_TAKES = stateOf('chess', '4k3/8/8/8/3p3n/1N4P1/8/4K3 w - - 0 1');
const BOTH_TAKE = stateOf('chess', '4k3/8/8/8/3p4/2P2N2/8/4K3 w - - 0 1');

const read = (state, text) => readTyped(viewFor(state, 'white'), text);
const meant = (state, text) => {
  const reading = read(state, text);
  const sans = movesIn(reading).map(({ san }) => san.replace(/[+#]/, ''));
  return reading.kind === 'refused' ? reading.reason.code : sans.sort().join(' ');
};

/** For each position, what is meant, and the texts that mean it, parted by a bar. */
const MOVES = {
  'pt-BR': [
    [
      START,
      'Nf3',
      'Cf3|cf3|CF3|C f3|Cg1-f3|cavalo para f3|Cavalo f3|cavalof3|cavalo de g1 para f3|o cavalo em f3',
    ],
    [START, 'e4', 'peão para e4|peao e4|PEÃO NA E4|peão de e2 a e4'],
    [START, 'c4', 'c2c4|C2c4|C4'],
    [START, 'B&e2', 'bispo combina com o peão em e2|bispo se junta ao peão de e2'],
    [OPEN, 'Nxe5', 'Cxe5|cavalo captura e5|cavalo come o peão de e5|tomar e5 com o cavalo'],
    [OPEN, 'exd5', 'e toma d5|peão e captura d5'],
    [CROWDED, 'Kf1 Rf1', 'Rf1|rf1'],
    [CROWDED, 'Kf1', 'Kf1|rei f1|♔f1'],
    [CROWDED, 'Rf1', 'Tf1|torre f1|♖f1'],
    [CROWDED, 'Ke2', 'Re2'],
    [CROWDED, 'Ra5', 'Ra5'],
    [CASTLES, 'O-O', 'roque curto|roque pequeno|O-O|o o|roque na ala do rei'],
    [CASTLES, 'O-O O-O-O', 'roque'],
    [PROMOTES, 'e8=Q', 'e8=D|e8D|e8 dama|peão para e8 vira dama'],
    [PROMOTES, 'exd8=R', 'exd8=T|exd8=R'],
    [PAIRS, 'RNb3', 'TCb3|Knook para b3|torre e cavalo para b3'],
    [PAIRS, 'Nb3', 'Cb3|cavalo se separa do Knook e vai para b3'],
    [PINNED, 'pinned', 'dxe5'],
    [BOTH_TAKE, 'cxd4', 'cxd4'],
    [BOTH_TAKE, 'Nxd4 cxd4', 'Cxd4'],
    [START, 'out-of-reach', 'Cf4|cavalo para f4'],
    [START, 'not-a-move', 'olá|para'],
  ],
  es: [
    [START, 'Nf3', 'Cf3|caballo a f3|mueve el caballo de g1 a f3'],
    [OPEN, 'Bb5', 'Ab5|alfil a b5'],
    [OPEN, 'Nxe5', 'caballo por e5|caballo captura el peón en e5|caballo come al peon de e5'],
    [CROWDED, 'Kf1 Rf1', 'Rf1'],
    [CASTLES, 'Rd1', 'Tad1|Td1|torre a d1'],
    [CASTLES, 'O-O-O', 'enroque largo|O-O-O'],
    [PROMOTES, 'e8=B', 'e8=A|e8 corona alfil'],
    [PAIRS, 'BPc2', 'APc2'],
  ],
  fr: [
    [START, 'Nf3', 'Cf3|cavalier en f3|le cavalier va de g1 à f3'],
    [OPEN, 'Bc4', 'Fc4|fc4|fou c4'],
    [OPEN, 'Nxe5', "cavalier prend e5|cavalier prend le pion d'e5|cavalier prend en e5, échec"],
    [CROWDED, 'Kf1 Rf1', 'Rf1'],
    [CASTLES, 'O-O', 'petit roque|roque cote roi'],
    [PROMOTES, 'e8=N', 'e8=C|e8 promotion en cavalier'],
  ],
  de: [
    [START, 'Nf3', 'Sf3|sf3|Springer nach f3|Springer auf f3|Springer von g1 nach f3'],
    [EITHER_TAKES, 'Nxd4', 'den Bauern schlägt der Springer|der Springer schlägt den Bauern'],
    [OPEN, 'Bc4', 'Lc4|Bc4|Läufer c4|Laeufer c4|Laufer c4'],
    [OPEN, 'Qe2', 'De2|de2|Dame nach e2'],
    [OPEN, 'Nxe5', 'S:e5|Springer schlägt den Bauern auf e5|schlage e5 mit dem Springer'],
    [CROWDED, 'Rf1', 'Rf1|Tf1'],
    [CASTLES, 'O-O-O', 'lange Rochade|große Rochade|grosse rochade'],
    [PROMOTES, 'exd8=N', 'exd8S'],
    [PAIRS, 'BPc2', 'LBc2'],
    [START, 'N&d2', 'Springer verbindet sich mit dem Bauern auf d2 zu einem Knawn'],
    [PINNED, 'Qxe5', 'Dxe5'],
  ],
  ru: [
    [START, 'Nf3', 'Кf3|Kf3|кф3|Кg1-f3|конь на f3|Конём на ф3|конем f3|конь с g1 на f3'],
    [EITHER_TAKES, 'Nxd4', 'пешку бьёт конь|пешку на d4 бьёт конь|пешку бью конём|конь бьёт пешку'],
    [EITHER_TAKES, 'gxh4', 'коня бьёт пешка|пешка бьёт коня'],
    [START, 'e4', 'е4|е2-е4|Е2 е4|с е2 на е4|пешка на е4'],
    [START, 'c4', 'с4|С4|с2с4'],
    [START, 'h3', 'х3|н3'],
    [START, 'B&e2', 'слон объединяется с пешкой на е2'],
    [OPEN, 'Bc4', 'Сс4|Cc4|сс4|С c4|слон с4'],
    [OPEN, 'Qe2', 'Фе2|ферзь е2'],
    [OPEN, 'Nxe5', 'К:е5|Кхе5|конь бьёт пешку на е5|взять е5 конём'],
    [OPEN, 'exd5', 'е:д5|ед5'],
    [CROWDED, 'Kf1 Nf1', 'Kf1'],
    [CROWDED, 'Nf1', 'Кf1'],
    [CROWDED, 'Kf1', 'Крf1|Kpf1|крф1|король f1'],
    [CROWDED, 'Rf1', 'Лf1|ладья f1'],
    [CASTLES, 'no-such-piece', 'Кf1'],
    [CASTLES, 'castle-instead', 'Крg1'],
    [CASTLES, 'O-O', 'короткая рокировка|О-О|0-0'],
    [PROMOTES, 'e8=Q', 'е8Ф|е8=ф|пешка на е8 становится ферзём'],
    [PROMOTES, 'e8=N', 'e8=К|e8=K'],
    [PAIRS, 'RNb3', 'ЛКb3'],
    [PAIRS, 'BPc2', 'СПс2'],
  ],
};

const LINES = {
  'pt-BR': [
    'se Cf3, então d5',
    'se ele jogar cavalo para f3 eu jogo peão para d5',
    'se o cavalo se move para f3, d5',
  ],
  es: ['si Cf3, entonces d5', 'si caballo a f3, peón a d5'],
  fr: ['si Cf3, alors d5', "s'il joue cavalier en f3 je joue d5"],
  de: ['wenn Sf3, dann d5', 'falls Springer nach f3, spiele ich d5'],
  ru: ['если Кf3, то d5', 'если конь на ф3, тогда пешка на д5'],
};

const HELD = {
  'pt-BR': 'se Txa5 e perde, então Ce3',
  es: 'si Txa5 y falla, entonces Ce3',
  fr: 'si Txa5 mais mon pion tient, alors Ce3',
  de: 'wenn Txa5 scheitert, dann Se3',
  ru: 'если Л:а5 и я отбиваюсь, то Ке3',
};

const ARMIES = {
  'pt-BR': ['TCMBDRBMCT', 'Ta1 Cb1 Mc1 Bd1 Bg1 Mh1 Ci1 Tj1'],
  es: ['tcmadramct', 'Ta1 Cb1 Mc1 Ad1 Ag1 Mh1 Ci1 Tj1'],
  fr: ['TCMFDRFMCT', 'Ta1, Cb1, Mc1, Fd1, Fg1, Mh1, Ci1, Tj1'],
  de: ['TSMLDKLMST', 'Ta1 Sb1 Mc1 Ld1 Lg1 Mh1 Si1 Tj1'],
  ru: ['ЛКМСФКрСМКЛ', 'Ла1 Кb1 Мс1 Сd1 Сg1 Мh1 Кi1 Лj1'],
};

// A Monday.
const NOW = Date.parse('2027-03-08T19:00Z');

/** By the time, or by the doubt. */
const TIMES = {
  'pt-BR': {
    '03-11 19:00': 'em 3 dias|daqui a três dias',
    '03-08 21:30': 'em 2h30|em 2 horas e 30 minutos|2h 30m|hoje às 21h30|21h30',
    '03-09 20:00':
      'amanhã às 20h|amanha 20:00|amanhã às 8 da noite|amanhã à noite às 8|amanhã às 17h, horário de Brasília',
    '03-13 18:00': 'sábado às 18h|13 de março às 18:00|dia 13 de março de 2027 às 18 horas|13/03 18h',
    '03-12 09:00': 'sexta-feira às 9h|na sexta 9:00|sex 9h',
    span: '18h|2h30|20 horas',
    order: '04/05 18h',
    hour: 'amanhã às 8|sábado|amanhã às 12 da noite',
    midnight: 'sexta à meia-noite',
    weekday: 'sexta, 20 de março às 18h',
  },
  es: {
    '03-11 18:00': 'en 3 días a las 18:00|el jueves a las 6 de la tarde',
    '03-09 08:00': 'mañana a las 8 de la mañana|mañana a las 8 am|mañana 8 a. m.',
    '03-08 22:00': 'esta noche a las 10',
    '03-09 12:00': 'mañana al mediodía',
    '03-08 20:00': 'en una hora|dentro de 60 minutos',
    '03-20 16:00': '20 de marzo a las 18:00 +2',
    unread: 'mar a las 18:00|pronto',
  },
  fr: {
    '03-11 18:00': 'dans 3 jours à 18h|jeudi 18h|jeudi prochain 18h|jeudi à 18 heures',
    '03-09 17:30': 'demain à 18h30 CET|demain 17 h 30',
    '03-10 12:00': 'après-demain à midi',
    '04-01 20:00': 'le 1er avril à 20h',
    '03-08 21:00': 'ce soir à 9h|dans 2h',
    '03-15 21:00': 'lundi prochain à 21h',
    '03-20 18:00': 'à 18h 20 mars',
    span: '12h',
  },
  de: {
    '03-11 19:00': 'in 3 Tagen',
    '03-08 20:30': 'in 1,5 Stunden|heute um 20.30 Uhr|20 Uhr 30',
    '03-09 08:00': 'morgen früh um 8|morgen um 8 Uhr morgens|tomorrow 8 am',
    '03-20 17:00': 'am 20. März um 18 Uhr MEZ|20.03.2027 17:00|20.3. 17 Uhr|Samstag, 20. März 17:00',
    order: '4.5. 18 Uhr|04.05.2027 18:00',
    hour: 'morgen um 8 Uhr',
  },
  ru: {
    '03-11 19:00': 'через 3 дня',
    '03-08 20:00': 'через час|в 8 вечера',
    '03-09 15:00': 'завтра в 3 часа дня|завтра в 3 дня|завтра в 18:00 мск|завтра в 15 часов',
    '03-13 18:00': 'в субботу в 18:00|13 марта в 18.00|13.03 18:00|13 марта 2027 г. в 18:00',
    '03-15 19:00': 'через неделю',
    '03-09 18:30': 'завтра в 18-30|завтра 18.30',
    '03-20 18:00': 'в следующую субботу в 18:00',
    hour: 'завтра в 18-20|завтра в 8|завтра в 8 часов|завтра вечером',
  },
};

function timeOf(text) {
  try {
    return new Date(parseStartTime(text, NOW)).toISOString().slice(5, 16).replace('T', ' ');
  } catch (error) {
    return error.phrase.values.doubt.key.replace('tournament-time-', '');
  }
}

const ENGLISH_CASES = JSON.parse(readFileSync(new URL('../cases/typed-words.json', import.meta.url), 'utf8'))
  .filter(({ plays }) => plays)
  .map(({ variant, fen, typed, plays }) => [stateOf(variant, fen), typed, plays.replace(/[+#]/, '')]);

describe.each(LANGUAGES)('in %s', (language) => {
  const it = (name, check) => test(name, () => inLanguage(language, check));

  it('moves are read as people learnt them', () => {
    for (const [state, moves, texts] of MOVES[language])
      for (const text of texts.split('|')) expect.soft(meant(state, text), text).toBe(moves);
  });

  it('English still works', () => {
    for (const [state, typed, san] of ENGLISH_CASES)
      expect.soft(meant(state, typed).split(' '), typed).toContain(san);
    expect(readLine(START, 'if knight to f3, then d5', currentDialect())).toEqual(['Nf3', 'd5']);
    expect(['in 3 days', 'tomorrow 8pm', '2027-03-20 18:00 +2', '1d 12h'].map(timeOf)).toEqual([
      '03-11 19:00',
      '03-09 20:00',
      '03-20 16:00',
      '03-10 07:00',
    ]);
  });

  it('a chosen suggestion is never asked about', () => {
    for (const state of [CROWDED, BOTH_TAKE])
      for (const { name, value } of moveSuggestions(viewFor(state, 'white'), ''))
        for (const text of [name, value]) expect(meant(state, text)).toBe(name.replace(/[+#]?\s?:.*/, ''));
  });

  it("suggestions follow the typist's letters and names, and a refusal gives those letters", () => {
    const [letter] = MOVES[language][0][2];
    for (const typed of [letter, `${letter}f`, say('piece-knight').slice(0, 4)])
      expect(moveSuggestions(viewFor(START, 'white'), typed)[0].name, typed).toMatch(/^N\S+\d\s?:/);
    expect(say(moveRefusal(read(START, 'Zf3').reason))).toContain(
      say('letter-for-piece', { letter, piece: { key: 'piece-knight' } }),
    );
  });

  it('premoves are read, with how a battle ends', () => {
    for (const text of LINES[language])
      expect.soft(readLine(START, text, currentDialect()), text).toEqual(['Nf3', 'd5']);
    const { state } = new DiceGame('Ra1 pa5 nd5');
    expect(readLine(state, HELD[language], currentDialect())).toEqual([
      { move: 'Rxa5', ending: 'hold' },
      'Ne3',
    ]);
  });

  it('an army is read in either alphabet, and a refusal shows one that works', () => {
    const chess2 = variantOf('chess2');
    const army = (text) => parseTypedFormation(chess2, 'white', text, currentDialect());
    const standard = parseFormation(chess2, 'white', 'RNMBQKBMNR');
    for (const text of [...ARMIES[language], 'RNMBQKBMNR']) expect(army(text), text).toEqual(standard);
    expect(army(formationRefusal(army('?').reason).values.rank)).toEqual(standard);
  });

  it('start times are read, and unclear ones are never guessed', () => {
    for (const [time, texts] of Object.entries(TIMES[language]))
      for (const text of texts.split('|')) expect.soft(timeOf(text), text).toBe(time);
  });
});

test.each([
  ['fr', 'si Rf1, alors Rd8'],
  ['ru', 'если Kf1, то Крd8'],
])('in %s, the choices for the unclear premove "%s" can be sent back', (language, text) =>
  inLanguage(language, async () => {
    const line = (typed) => readLine(CROWDED, typed, currentDialect());
    const { sans } = await (async () => line(text))().catch((error) => error.why.why);
    expect(sans).toHaveLength(2);
    expect(new Set(sans.map((choice) => line(text.replace(/.f1/, choice))[0])).size).toBe(2);
  }),
);
