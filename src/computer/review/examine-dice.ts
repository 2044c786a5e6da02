import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '../../engine/review.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { newThink, Plan, plansFrom } from '../dice/plans.js';
import { WORST } from '../dice/search.js';
import { actionOf } from '../dice/turn.js';
import { type Budget, LEVELS } from '../levels.js';
import { offerFor } from './choices.js';

/** A position's search, which takes a slow machine half a second. No clock is read, so a review is always the same. */
const STEPS = 150_000;
const DEEPEST = 6;
/** The share of the steps that goes to finding each run of cards, of which `plansFrom` takes half. */
const CARD_SHARE = 0.4;
const SURE = 0.999;

/** A way to play the turn, as one round of the search found it. */
interface End {
  prospect: number;
  isPlayed: boolean;
  line(): Action[];
}

function endOf(plan: Plan, depth: number, isPlayed: boolean): End {
  plan.beats(WORST, depth);
  const { cards, state, goesOn, search } = plan;
  const { move } = search.best;
  return {
    prospect: plan.prospect,
    isPlayed,
    line: () => (goesOn ? [...cards, actionOf(state.table, move)] : cards),
  };
}

/** Compares a choice with the others at one depth. It has only the player's view, so it knows no roll and no secret. */
export function examineWithDice(view: View, action: Action, steps = STEPS): Finding {
  const limits = { deadline: Number.POSITIVE_INFINITY, now: () => 0 };
  // However few the steps, the first round may take a review's usual number.
  const allowed = { ...limits, steps: Math.max(steps, STEPS) };
  const think = newThink(allowed);
  const { timer } = think;
  const budget = (): Budget => ({
    ...limits,
    level: LEVELS[3]!,
    random: () => 0,
    steps: timer.spent + CARD_SHARE * steps,
  });
  const plain = Plan.start(view, think);
  const { search } = plain;
  const plans = plansFrom(plain, budget(), think);
  const isCard = action.type === 'card' || action.type === 'use';
  const played = isCard ? plain.with(action) : null;
  if (isCard && !played) throw new Error('A reviewed card is refused');
  if (played) plans.push(...new Set([played, plansFrom(played, budget(), think)[0]!]));
  // What a card adds to its side's worth, it would add next turn too. Only what it does for this turn counts.
  const standing = search.evaluate();
  for (const plan of plans) if (plan.goesOn) plan.search.holdTo(standing);
  const offer = offerFor(view, action);
  const move = offer?.code ?? 0;

  function searchTo(depth: number) {
    const ends = [...new Set([plain, ...plans])].map((plan) => {
      plan.borrow(plain);
      return endOf(plan, depth, isDeepStrictEqual(plan.cards[0], action));
    });
    const prospect = search.best.move === move ? plain.prospect : search.prospectOf(move, depth);
    if (!played) ends.push({ prospect, isPlayed: true, line: () => [action] });
    // Of equals, the choice made is the best.
    ends.sort((a, b) => scoreOf(b.prospect) - scoreOf(a.prospect) || Number(b.isPlayed) - Number(a.isPlayed));
    const outcomes = offer?.battle ? search.outcomesOf(offer.code, depth) : null;
    return { best: ends[0]!, own: ends.find(({ isPlayed }) => isPlayed)!, outcomes };
  }
  const scoreOf = (prospect: number) => Math.round(search.leadOf(Math.max(-SURE, Math.min(SURE, prospect))));

  let found = searchTo(1);
  // A position too wild for even that faults nobody.
  const guess = Math.round(standing);
  if (timer.isUp) return { best: guess, played: guess, bestLine: [action], refutation: [] };
  allowed.steps = steps;
  for (let depth = 2; depth <= DEEPEST && timer.spent < steps; depth++) {
    const deeper = searchTo(depth);
    if (!timer.isUp) found = deeper;
  }
  const { best, own, outcomes } = found;
  return {
    best: scoreOf(best.prospect),
    played: scoreOf(own.prospect),
    bestLine: best.line(),
    refutation: [],
    ...(outcomes && { ifWon: scoreOf(outcomes.won), ifHeld: scoreOf(outcomes.held) }),
  };
}
