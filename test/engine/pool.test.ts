// What holds of the whole pool, in seeded games with random legal decks.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { CARDS, isExtra } from '../../src/engine/cards/index.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { makePgn } from '../../src/engine/record/pgn-writer.js';
import { replayGame } from '../../src/engine/record/replay.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { act } from '../../src/engine/rules/act.js';
import { cardOffers, keysOf } from '../../src/engine/rules/card-offers.js';
import { kingThreats } from '../../src/engine/rules/danger.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { kingAttacksIn } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { byColor, opposite } from '../../src/engine/vocabulary.js';
import { events as storedEvents } from '../../src/store/play/event-schema.js';
import { must } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';
import { checkCardIsFair, checkWarnings, kingOffers } from '../support/fair-play.js';
import { randomLegalDeck } from '../support/random-deck.js';
import { checkRandomGame, ownOpening, playOut } from '../support/whole-game.js';

const IDS = CARDS.map(({ id }) => id);
const heading = { event: 'Test', date: new Date(0), white: 'a', black: 'b' };
const recordOf = ({ state, log }) => must([...readPgn(makePgn(state, log, heading))][0]);

/** The state with this card in the hand of the side on turn, and up to `most` ways to play it. */
function dealt({ table, secrets }, id, random, most) {
  const { turn } = table;
  const state = {
    table,
    secrets: { ...secrets, hands: { ...secrets.hands, [turn]: [{ id, owner: turn }] } },
  };
  const [{ plays }] = cardOffers(viewFor(state, turn));
  const some = plays.filter(() => random() * plays.length < most);
  return { state, actions: some.map((play) => ({ type: 'card', card: id, targets: keysOf(play) })) };
}

describe.each(VARIANTS.filter(({ cards }) => cards))('in $id', ({ id: variant }) => {
  const turnStarts = [];
  const events = [];
  const games = [1, 2, 3, 4].map((seed) =>
    playOut(variant, seed, {
      opening: ownOpening(variant, seed),
      visit(state, caused) {
        const { phase, discardsDue, playedThisTurn } = state.table;
        if (phase === 'play' && !discardsDue && playedThisTurn.length === 0) turnStarts.push(state);
        events.push(...caused);
      },
    }),
  );
  const evenly = (states, count) => states.filter((_, n) => n % Math.ceil(states.length / count) === 0);
  const sample = [
    ...evenly(turnStarts, 20),
    ...evenly(
      turnStarts.filter(({ table }) => table.kingAttacks.length > 0),
      10,
    ),
  ];

  test('games with own decks and two lives end, keep their cards and replay', () => {
    const played = [5, 6, 7].flatMap((seed) => checkRandomGame(variant, seed, ownOpening(variant, seed)));
    expect(played.filter(({ action }) => isExtra(action.card)).length).toBeGreaterThan(5);
  });

  test('their events are stored whole, and their records replay while running and verify when over', () => {
    expect(storedEvents.parse(JSON.parse(JSON.stringify(events)))).toEqual(events);
    for (const game of games) expect(verifyGame(recordOf(game)).reason).toBeUndefined();
    const running = playOut(variant, 1, { opening: ownOpening(variant, 1), limit: games[0].log.length - 1 });
    expect(must(replayGame(recordOf(running)))).toBe(makeFen(layOut(running.state.table).position));
  });

  test('no card makes the other player act or allows a surprise kill, and the warnings stay true', () => {
    const random = seededRandom(1);
    const played = new Set();
    for (const start of sample) {
      const open = kingOffers(start.table);
      for (const id of IDS) {
        const { state, actions } = dealt(start, id, random, 2);
        for (const action of actions) {
          const after = must(act(state, state.table.turn, action)).state;
          checkCardIsFair(state, after, id, open);
          checkWarnings(after.table);
          played.add(id);
        }
      }
    }
    expect(IDS.filter((id) => !played.has(id))).toEqual([]);
  });

  test('what a card does and shows depends on no deck, and not on the other hand', () => {
    const random = seededRandom(2);
    function disguised({ table, secrets }) {
      const other = opposite(table.turn);
      const lists = byColor(() => randomLegalDeck(random));
      const hand = secrets.hands[other].map((card, n) => ({ ...card, id: lists[other].at(-1 - n) }));
      const decks = byColor((color) => lists[color].slice(0, secrets.decks[color].length));
      const hands = { ...secrets.hands, [other]: hand };
      return { table, secrets: { ...secrets, seed: 'other', deckLists: lists, decks, hands } };
    }
    function shown(state, action) {
      const { turn } = state.table;
      const step = must(act(state, turn, action));
      return JSON.stringify([viewFor(state, turn), step.events, viewFor(step.state, 'spectator')]);
    }
    const played = new Set();
    for (const start of sample)
      for (const id of IDS) {
        const { state, actions } = dealt(start, id, random, 1);
        for (const action of actions) {
          expect(shown(disguised(state), action), id).toBe(shown(state, action));
          played.add(id);
        }
      }
    expect(played.size).toBe(IDS.length);
  });
});

test.each([
  ['powder-keg', 'Ra10 Pe9 we10', 'e9'],
  ['skewer', 'Ra10 Me8 ne10', 'e8 e10'],
  ['recall', 'Ra10 Ne10', 'e10 a1'],
  ['rout', 'Rj2 nj4', 'j4 a9'],
  ['decoy', 'Kj5 Ra1', 'a1'],
  ['ransom', 'Nj5', 'queen j5'],
  ['squire', 'Kh8', 'i9'],
])('%s opens the king from %s only for the next turn, and it is warned first', (card, pieces, targets) => {
  for (const lives of [1, 2]) {
    const game = new DiceGame(`${pieces} Pa3 ph5`, { lives }).bury('white', 'queen', 'pawn');
    game.play(card, ...targets.split(' '));
    expect(kingOffers(game.table).size).toBe(0);
    const warned = kingThreats(game.move('a4').table, 'black').map(({ chance }) => chance);
    expect(kingAttacksIn(layOut(game.move('h4').table).position)).not.toEqual([]);
    expect([...kingOffers(game.table).values()]).toEqual(warned);
  }
});
