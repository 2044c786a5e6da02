import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inWords } from '../../src/cli/offline/coded.js';
import { diceRefusalWords } from '../../src/cli/offline/dice-record-faults.js';
import { recordRefusalWords } from '../../src/cli/offline/record-faults.js';
import { makeFen, parseFen } from '../../src/engine/board/fen.js';
import { makeDeckCode, parseDeckCode } from '../../src/engine/cards/deck-code.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { parseDice } from '../../src/engine/dice/dice-table.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { parseVariant, replayGame } from '../../src/engine/record/replay.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { moveOffers, readMove } from '../../src/engine/rules/moves.js';
import { parseFormation } from '../../src/engine/rules/parse-formation.js';
import { currentHouse } from '../../src/engine/rules/start.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { readBackup, writeBackup } from '../../src/store/backups/backup-file.js';
import { FormatError } from '../../src/store/format.js';
import { moveWords } from '../../src/words/moves.js';
import { say } from '../../src/words/say.js';
import { must } from '../support/board.js';
import { FUZZ, mangled } from '../support/fuzz.js';
import { playOut } from '../support/whole-game.js';
import { fenRefusalWords, formationRefusalWords, moveRefusalWords } from '../support/words.js';

const GAMES = VARIANTS.flatMap(({ id }) => [10, 60].map((limit) => playOut(id, 1, { limit })));
const TABLES = GAMES.map(({ state }) => state.table).filter(({ phase }) => phase === 'play');

function expectNamed(result) {
  if (!result.ok) expect(result.reason).toMatch(/^(?!.*(undefined|NaN|\[object)).{10,400}$/s);
  return result.ok;
}

const about = (texts) =>
  fc.constantFrom(...TABLES).chain((table) => fc.tuple(fc.constant(table), mangled(texts(table))));

test('FEN', () => {
  const property = fc.property(
    about((table) => [makeFen(layOut(table).position)]),
    ([table, text]) => {
      const variant = variantOf(table.variant);
      const parsed = inWords(parseFen(variant, text), fenRefusalWords);
      if (!expectNamed(parsed)) return;
      const fen = makeFen(parsed.value);
      nameMoves(parsed.value);
      expect(makeFen(must(parseFen(variant, fen)))).toBe(fen);
    },
  );
  fc.assert(property, FUZZ);
});

test('deck codes', () => {
  const code = makeDeckCode(STANDARD_DECK);
  const property = fc.property(mangled([code, `Try \`${code.toLowerCase()}\` in a game`]), (text) => {
    const parsed = inWords(parseDeckCode(text), (fault) => say(`deck-code-${fault.code}`));
    if (expectNamed(parsed)) expect(makeDeckCode(parsed.value)).toBe(code);
  });
  fc.assert(property, FUZZ);
});

test('moves', () => {
  const written = (table) =>
    moveOffers(table).flatMap((move) => [move.san, move.from + move.to, moveWords(move)]);
  const property = fc.property(about(written), ([table, text]) => {
    const { kind, move, choices = [move], reason } = readMove(table, text);
    if (expectNamed({ ok: kind !== 'refused', reason: reason && moveRefusalWords(reason) }))
      expect(written(table)).toEqual(expect.arrayContaining(choices.map(({ san }) => san)));
  });
  fc.assert(property, FUZZ);
});

test('PGN', () => {
  const heading = { event: '?', date: new Date(0), white: 'A', black: 'B' };
  const house = currentHouse(variantOf('skirmish'), false, 2);
  const ownDecks = { white: STANDARD_DECK, black: STANDARD_DECK.toReversed() };
  const withOptions = playOut('skirmish', 1, { limit: 10, opening: { house, ownDecks } });
  const records = [...GAMES, withOptions].map(({ state, log }) =>
    makePgn(
      { ...state, table: { ...state.table, outcome: { winner: null, ending: 'closed' }, phase: 'over' } },
      log,
      heading,
    ),
  );
  const property = fc.property(
    mangled([
      ...records,
      makePgn(withOptions.state, withOptions.log, heading),
      '1. e4 (1. d4 {x} (1. c4)) e5 $2 ; y\n1-0',
    ]),
    (text) => {
      for (const game of readPgn(text))
        if (expectNamed(inWords(game, recordRefusalWords)))
          [replayGame, verifyGame].map((read) => expectNamed(inWords(read(game.value), recordRefusalWords)));
    },
  );
  fc.assert(property, FUZZ);
});

test('formations', () => {
  const chess2 = variantOf('chess2');
  const property = fc.property(
    mangled(['RNMBQKBMNR', '4QK4/RRNNBBMM2', 'Ra1 Rb1 Nc2 Nd2 Be2 Bf2 Mg2 Mh2']),
    (text) => {
      const parsed = inWords(parseFormation(chess2, 'white', text), formationRefusalWords);
      if (expectNamed(parsed))
        expect([...parsed.value.replace(/[./]/g, '')].sort().join('')).toBe('BBKMMNNQRR');
    },
  );
  fc.assert(property, FUZZ);
});

test('dice', () => {
  fc.assert(
    fc.property(
      mangled(['1d12+1d8', '2d6-1']),
      (text) => void expectNamed(inWords(parseDice(text), diceRefusalWords)),
    ),
    FUZZ,
  );
});

test('backups', async () => {
  const entries = [
    { key: 'a', type: 'hash', value: ['json', '{"é":1}'] },
    { key: 'b', type: 'zset', value: ['x', '1.5'] },
  ];
  let whole = '';
  for await (const text of writeBackup([entries], new Date(0), 3)) whole += text;
  const property = fc.asyncProperty(mangled([whole]), fc.nat(300), async (text, cut) => {
    const bytes = Buffer.from(text);
    const read = [];
    try {
      for await (const entry of readBackup([bytes.subarray(0, cut), bytes.subarray(cut)])) read.push(entry);
    } catch (error) {
      return void expect(error).toBeInstanceOf(FormatError);
    }
    expect(read).toEqual(entries);
  });
  await fc.assert(property, FUZZ);
});

// One character beyond Latin-1 makes V8 match the whole text another way, which a long run can overflow.
test.each([' ', 'a', '1', '名'])('a long run of %j overflows no reader', (character) => {
  const run = character.repeat(12_000_000);
  const chess2 = variantOf('chess2');
  for (const pgn of [`1. e4 ${run} e5 *`, `1. e4 {[%${run}]} ;${run}`]) {
    for (const game of readPgn(`[White "名"]\n${pgn}`))
      if (game.ok) expectNamed(inWords(replayGame(game.value), recordRefusalWords));
  }
  const text = `名${run}名`;
  expect(readMove(TABLES[0], text).kind).toBe('refused');
  for (const result of [
    parseFen(chess2, text),
    parseFormation(chess2, 'white', text),
    parseDice(text),
    parseVariant(text),
  ])
    expect(result.ok).toBe(false);
});
