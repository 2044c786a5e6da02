import assert from 'node:assert/strict';
import { seededRandom } from '../../src/computer/levels.js';
import { historyOf } from '../../src/engine/record/history.js';
import { act } from '../../src/engine/rules/act.js';
import { currentHouse, startGame } from '../../src/engine/rules/start.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { equipsOf } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { byColor, COLORS } from '../../src/engine/vocabulary.js';
import { gameState } from '../../src/store/play/state-schema.js';
import { must } from './board.js';
import { checkCardIsFair, checkWarnings, kingOffers } from './fair-play.js';
import { randomLegalDeck } from './random-deck.js';
import { randomAction } from './random-play.js';

/** Plays a seeded game, and gives each state on the way to `visit`. */
export function playOut(
  variant,
  seed,
  {
    limit = Number.POSITIVE_INFINITY,
    choose = randomAction,
    visit = (_state, _events) => {},
    opening = {},
  } = {},
) {
  const random = seededRandom(seed);
  let { state } = must(startGame({ variant: variantOf(variant), seed: String(seed), ...opening }));
  const log = [];
  while (state.table.phase !== 'over' && log.length < limit) {
    const [color] = state.table.waitingOn;
    const step = must(act(state, color, choose(viewFor(state, color), random)));
    state = step.state;
    log.push({ color, action: step.action });
    visit(state, step.events);
  }
  return { state, log };
}

function checkCards({ table, secrets }) {
  const out = [
    ...COLORS.flatMap((color) => [...secrets.hands[color], ...table.fields[color]]),
    ...table.pieces.flatMap(equipsOf),
  ];
  for (const color of COLORS) {
    const own = out.filter(({ owner }) => owner === color).map(({ id }) => id);
    assert.equal(
      [...own, ...secrets.decks[color], ...table.discards[color]].sort().join(),
      secrets.deckLists[color].toSorted().join(),
    );
  }
}

/** Random legal decks, with two lives in every other game and fatigue in every third. */
export function ownOpening(variant, seed) {
  const random = seededRandom(~seed);
  return {
    ownDecks: byColor(() => randomLegalDeck(random)),
    house: currentHouse(variantOf(variant), seed % 3 === 0, 1 + (seed % 2)),
  };
}

/** A visitor that holds every card of a game to `checkCardIsFair` and `checkWarnings`. */
function referee() {
  let [before, turnStart] = [null, null];
  return (state, events) => {
    const { table } = state;
    checkCards(state);
    if (!table.house || table.phase !== 'play') return;
    const [{ type, card }] = events;
    if (type === 'card') {
      checkCardIsFair(before, state, card, kingOffers(turnStart));
      checkWarnings(table);
    } else turnStart = table;
    before = state;
  };
}

/** Plays a random game to its end, and throws if a turn sticks, a card is lost or unfair, or the log does not replay. */
export function checkRandomGame(variant, seed, opening = {}) {
  const { state, log } = playOut(variant, seed, { visit: referee(), opening });
  const stored = gameState.parse(JSON.parse(JSON.stringify(state)));
  assert.deepEqual(historyOf(stored, log).steps.at(-1).state, stored);
  return log;
}
