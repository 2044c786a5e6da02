import { COMBINE } from '../../engine/board/move.js';
import { moveOffer } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { Action, CardId } from '../../engine/state/action.js';
import type { Table } from '../../engine/state/table.js';
import type { Budget, Verdict } from '../levels.js';
import { isUnderPromotion } from '../values.js';
import { bestOf, newThink, Plan, plansFrom } from './plans.js';
import { type DiceSearch, WORST } from './search.js';
import { HAIR } from './tree.js';

/** How often a level that slips looks first at the moves that make a pair. */
const PAIRING = 0.15;

/** Move 0 passes. */
export function actionOf(table: Table, move: number): Action {
  const offer = moveOffer(table, move);
  return offer ? { type: 'move', move: offer.san } : { type: 'pass' };
}

/** Any move that loses no more than this turn's allowance, which is most often small, and keeps the king safe. */
export function slipFrom(search: DiceSearch, { level, random }: Budget, isUp: () => boolean): number {
  const { best, candidates, depth } = search;
  if (level.diceSlip === 0 || depth === 0) return best.move;
  const bar = search.prospectAt(search.leadOf(best.prospect) - level.diceSlip * random() ** 2);
  const isPairing = random() < PAIRING;
  const gains = search.plainGains();
  const others = (gains.length > 0 ? gains : candidates.map(({ move }) => move))
    .filter((move) => !isUnderPromotion(move))
    .map((move) => ({ move, whim: random() - Number(isPairing && (move & COMBINE) !== 0) }))
    .sort((a, b) => a.whim - b.whim);
  for (const { move } of others) {
    if (move === best.move) break;
    if (search.leavesKingOpen(move)) continue;
    const prospect = search.prospectOf(move, depth, bar, bar + HAIR);
    if (isUp()) break;
    if (prospect > bar + HAIR / 2) return move;
  }
  return best.move;
}

/** The first action of the best plan for the turn, where dice decide. */
export function chooseWithDice(view: View, budget: Budget): Action {
  const think = newThink(budget);
  const plans = plansFrom(Plan.start(view, think), budget, think);
  const { cards, search } = bestOf(plans, budget.level.diceDepth, think);
  return (
    cards[0] ??
    actionOf(
      view,
      slipFrom(search, budget, () => think.timer.isUp),
    )
  );
}

/** The card whose loss leaves the best turn. If time is short, it is the one that is worth least. */
export function chooseDiscard(view: View, budget: Budget): Action {
  const think = newThink(budget);
  const root = Plan.start(view, think);
  const rests = [...new Set(view.hand.map(({ id }) => id))]
    .flatMap((card) => root.with({ type: 'discard', card }) ?? [])
    .map((plan) => ({ plan, lead: plan.search.evaluate() }))
    .sort((a, b) => b.lead - a.lead)
    .map(({ plan }) => plansFrom(plan, budget, think)[0]!);
  return rests.reduce((best, plan) => (plan.prospect > best.prospect ? plan : best)).cards[0]!;
}

/** The best move without a card, and the position's score. */
export function searchDiceMove(view: View, budget: Budget): Verdict {
  const think = newThink(budget);
  const plan = Plan.start(view, think);
  const standing = plan.search.evaluate();
  plan.beats(WORST, 1);
  const { search, prospect } = bestOf([plan], budget.level.diceDepth, think);
  return { move: search.best.move, score: prospect === WORST ? standing : search.leadOf(prospect) };
}

/** The best play of this card, even if it does harm. Null if it has none. */
export function playOf(card: CardId, view: View, budget: Budget): Action | null {
  const think = newThink(budget);
  const [plan] = Plan.start(view, think).extensions(budget, WORST, () => think.timer.isUp, card);
  return plan?.cards[0] ?? null;
}
