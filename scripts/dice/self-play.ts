import { chooseAction } from '../../src/computer/choose.js';
import { boardTypeOf } from '../../src/computer/dice/kinds.js';
import { newThink, Plan } from '../../src/computer/dice/plans.js';
import { WORST } from '../../src/computer/dice/search.js';
import { actionOf, slipFrom } from '../../src/computer/dice/turn.js';
import { type Budget, LEVELS, seededRandom } from '../../src/computer/levels.js';
import { sideOf } from '../../src/engine/board/cell.js';
import { CAPTURE, promotionOf } from '../../src/engine/board/move.js';
import { READY_DECKS } from '../../src/engine/cards/ready-decks.js';
import { act } from '../../src/engine/rules/act.js';
import { currentHouse, startGame } from '../../src/engine/rules/start.js';
import { imagine, viewFor } from '../../src/engine/rules/view.js';
import type { Action } from '../../src/engine/state/action.js';
import { type GameState, turnsPlayed } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { byColor } from '../../src/engine/vocabulary.js';
import { must } from '../../test/support/board.js';
import { scoreFor } from '../arena/match.js';
import { CALM, type Decision, type Samples } from './samples.js';
import { SideLine } from './side-line.js';

type Choice = Decision & { action: Action; ifHeld: number };

/** Some moves are slips and some cards are played on a whim, so that their results are seen too. */
const [SLIPPING, SLIP, WHIM] = [0.08, 300, 0.015];
/** To save time, how often cards are looked at in a turn with no fight and no new card. */
const [IDLE_LOOK, FIGHT_LOOK] = [0.15, 0.5];
/** How often a side line starts from an early position. Later ones are more alike, and get fewer. */
const BRANCHING = 0.8;
/** Charged for each card that is kept for a turn, or a card that is never played could keep any worth. */
const RENT = 0.0015;
const TURN_LIMIT = 180;

/** For training both hands are open, or each side's scores would keep forgetting the other's cards. */
function decide(state: GameState, hasNewCards: boolean, samples: Samples, random: () => number): Choice {
  const { turn, variant } = state.table;
  const view = viewFor(state, turn);
  const level = {
    ...LEVELS[2],
    cardTrials: random() < 0.3 ? 5 : 2,
    diceSlip: random() < SLIPPING ? SLIP : 0,
  };
  const budget: Budget = { level, random, deadline: Number.POSITIVE_INFINITY, now: () => 0 };
  const think = newThink(budget);
  const hands = byColor((color) => state.secrets.hands[color].map(({ id }) => id));
  const root = new Plan([], imagine(view, { hands }), turn, think);
  const { search } = root;
  const boardType = boardTypeOf(variantOf(variant));
  const place = samples.add(sideOf(turn), boardType, search.offBoard);
  const { check, prize, threat } = search.survey;

  const looks = hasNewCards || check || random() < (prize || threat ? FIGHT_LOOK : IDLE_LOOK);
  root.beats(WORST, 1);
  const plans = looks ? root.extensions(budget, root.prospect, () => false) : [];
  let plan = plans.reduce((best, each) => (each.prospect > best.prospect ? each : best), root);
  const { best } = plan.search;
  const { prospect } = plan;
  const before = prospect - (plan === root ? RENT * view.hand.length : 0);
  const isCalm = !check && !(best.move & CAPTURE) && !promotionOf(best.move);
  const decision = {
    sign: turn === 'white' ? 1 : -1,
    place,
    flags: isCalm ? CALM : 0,
    before,
    after: prospect,
    ifHeld: prospect,
  };

  if (random() < BRANCHING / (1 + turnsPlayed(view) / 40))
    new SideLine(root.state, think).play(samples, random);

  const card = view.hand[Math.floor(random() * view.hand.length)]?.id;
  if (card && random() < WHIM) plan = root.extensions(budget, WORST, () => false, card)[0] ?? plan;
  if (plan.cards[0]) return { ...decision, action: plan.cards[0], after: plan.prospect };
  const move = slipFrom(search, budget, () => false);
  if (move & CAPTURE) {
    const { won, held } = search.outcomesOf(move, search.depth);
    return { ...decision, action: actionOf(view, move), after: won, ifHeld: held };
  }
  const after = move === best.move ? prospect : search.prospectOf(move, search.depth);
  return { ...decision, action: actionOf(view, move), after };
}

function start(id: string, seed: number, random: () => number): GameState {
  const variant = variantOf(id);
  const deck = () => READY_DECKS[Math.floor(random() * READY_DECKS.length)].cards;
  const ownDecks = random() < 0.2 ? byColor(deck) : undefined;
  const house = currentHouse(variant, false, random() < 0.05 ? 2 : 1);
  return must(startGame({ variant, seed: String(seed), house, ownDecks })).state;
}

/** Adds one game's samples, and returns its length. */
export function selfPlay(id: string, seed: number, samples: Samples): number {
  const random = seededRandom(seed);
  const decisions: Decision[] = [];
  const handsSeen = byColor(() => '');
  let state = start(id, seed, random);
  while (!state.table.outcome && turnsPlayed(state.table) < TURN_LIMIT) {
    const { waitingOn, phase, discardsDue } = state.table;
    const [color] = waitingOn;
    if (phase !== 'play' || discardsDue > 0) {
      const level = phase === 'setup' ? 1 + Math.floor(4 * random()) : 1;
      state = must(
        act(
          state,
          color,
          chooseAction(viewFor(state, color), { level, random, timeScale: Number.POSITIVE_INFINITY }),
        ),
      ).state;
      continue;
    }
    const hand = state.secrets.hands[color].map((card) => card.id).join();
    const decision = decide(state, hand !== handsSeen[color], samples, random);
    handsSeen[color] = hand;
    const step = must(act(state, color, decision.action));
    if (step.events.some((event) => event.type === 'battle' && event.outcome === 'held'))
      decision.after = decision.ifHeld;
    decisions.push(decision);
    state = step.state;
  }

  samples.labelAll(decisions, state.table.outcome && 2 * scoreFor(state, 'white') - 1);
  return decisions.length;
}
