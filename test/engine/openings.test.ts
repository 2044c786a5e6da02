import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { recordRefusalWords } from '../../src/cli/offline/record-faults.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { RULES_VERSION } from '../../src/engine/cards/index.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { historyOf } from '../../src/engine/record/history.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { endGame } from '../../src/engine/rules/turn.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { gameState } from '../../src/store/play/state-schema.js';
import { must } from '../support/board.js';
import { playOut } from '../support/whole-game.js';

const pgnOf = ({ state, log }) =>
  makePgn(state, log, { event: 'Test', date: new Date(0), white: 'W', black: 'B' });
const fenOf = ({ state }) => makeFen(layOut(state.table).position);
const read = (pgn) => must([...readPgn(pgn)][0]);
const stored = (state) => gameState.parse(JSON.parse(JSON.stringify(state)));
const finished = ({ state, log }) => ({
  log,
  state: state.table.outcome ? state : endGame(state, { winner: null, ending: 'agreement' }),
});

const ownDecks = {
  white: ['volley', 'whetstone', 'volley', 'scouting-report'],
  black: Array(6).fill(['barricade', 'pickpocket']).flat(),
};

test.each([
  ['chess', { fen: 'r3k2r/pppp1ppp/8/8/3pP3/8/PPP2PPP/R3K2R b KQkq e3 0 12' }],
  ['chessplus', { fen: '4k3/(rp)7/8/8/4P3/8/8/(RN)3K3 b - e3 0 1' }],
  ['skirmish', { fen: 'nmqkmn/6/6/pppppp/PPPPPP/6/6/NMQKMN b - - 3 7' }],
  ['skirmish', { ownDecks }],
  ['fusion', { fen: '(rp)3qk4/10/10/10/pppppppppp/PPPPPPPPPP/10/10/10/(RN)3QK4 b - - 0 1', ownDecks }],
])('a game of %s replays, exports and verifies from the opening %j', (variant, opening) => {
  const game = playOut(variant, 3, { limit: 40, opening });
  expect(historyOf(stored(game.state), game.log).steps.at(-1).state).toEqual(game.state);
  for (const pgn of [pgnOf(game), pgnOf(finished(game))]) {
    expect(must(replayGame(read(pgn)))).toBe(fenOf(game));
    expect(pgn.includes('[SetUp "1"]')).toBe('fen' in opening);
  }
  must(verifyGame(read(pgnOf(finished(game)))));
});

test('a record with Black to move first loads in chess.js', () => {
  const game = playOut('chess', 1, { limit: 9, opening: { fen: '4k3/pppp4/8/8/8/8/PPPP4/4K3 b - - 0 12' } });
  const chess = new Chess();
  chess.loadPgn(pgnOf(game));
  expect([chess.fen(), pgnOf(game).includes('\n12... ')]).toEqual([fenOf(game), true]);
});

test('a deck of a player’s own is in no view or record until the game is over', () => {
  const game = playOut('skirmish', 1, { limit: 1, opening: { ownDecks } });
  expect(JSON.stringify(viewFor(game.state, 'spectator')) + pgnOf(game)).not.toMatch(/volley|barricade/);
  expect(pgnOf(finished(game))).toContain(
    '[WhiteDeck "volley:1 whetstone:1:2 volley:1 scouting-report:1:2"]\n[BlackDeck "barricade:1 ',
  );
  const alike = { ownDecks: { white: STANDARD_DECK, black: STANDARD_DECK } };
  expect(pgnOf(playOut('skirmish', 1, { limit: 1, opening: alike }))).not.toContain('volley');
});

test.each([
  ['chess', `[KnookRules "${RULES_VERSION}"]`, '[KnookRules "99"]', 'version 99 of the rules'],
  ['skirmish', `[KnookRules "${RULES_VERSION}"]`, '[KnookRules "99"]', 'Upgrade Knook'],
  ['skirmish', `[KnookRules "${RULES_VERSION}"]`, '[KnookRules "x"]', 'not a version'],
  ['skirmish', 'BlackDeck', 'Other', 'no BlackDeck tag'],
  ['skirmish', 'volley:1', 'volley:999', 'more than 500 cards'],
  ['skirmish', 'volley:1', 'valley:1', 'the WhiteDeck tag has "valley:1"'],
])('a record of %s with %s changed to %s is refused', (variant, tag, changed, cause) => {
  const pgn = pgnOf(finished(playOut(variant, 1, { limit: 3, opening: { ownDecks } }))).replace(tag, changed);
  for (const check of [replayGame, verifyGame])
    expect(recordRefusalWords(check(read(pgn)).reason)).toContain(cause);
});

test('a game with a card or rules that Knook lacks reads once it is over, and not before', () => {
  const game = playOut('skirmish', 1, { limit: 30 });
  for (const [known, unknown] of [
    ['whetstone', 'grindstone'],
    [`"rules":${RULES_VERSION}`, '"rules":99'],
  ]) {
    const reads = ({ state }) =>
      gameState.safeParse(JSON.parse(JSON.stringify(state).replaceAll(known, unknown))).success;
    expect([reads(game), reads(finished(game))]).toEqual([false, true]);
  }
});

// These records were exported before records had a version, and are never rewritten.
test('records of the first release verify, one with a Longbow pair written as promoting', () => {
  const text = readFileSync(new URL('../fixtures/records-1.pgn', import.meta.url), 'utf8');
  const variants = [...readPgn(text)].map((game) => must(verifyGame(must(game))).variant.id);
  expect(new Set(variants)).toEqual(new Set(['chess', 'chessplus', 'chess2', 'fusion', 'skirmish']));
});
