import { cardOf } from '../../engine/cards/index.js';
import { act } from '../../engine/rules/act.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import { layOut } from '../../engine/rules/layout.js';
import { imagine, type View, viewFor } from '../../engine/rules/view.js';
import type { Action, CardId } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Budget } from '../levels.js';
import { Timer, timeOn } from '../timer.js';
import { likelyPlays } from './cards.js';
import { Memory } from './memory.js';
import { DiceSearch, WORST } from './search.js';
import type { Think } from './tree.js';
import { isForOneMoment } from './worth.js';

// Prospects run from −1 to 1, so 0.02 is one point of winning chance.
/** A card that is for one moment must gain so much. Any other may seem to lose a little, as waiting seldom helps it. */
const [SAVING, EAGERNESS] = [0.012, 0.003];
/** A card that loses no more than this at first sight may still be good with another, or on a deeper look. */
const SLACK = 0.03;
/** Playing a card by the engine's rules costs about as much as so many steps of search. */
const TRIAL_STEPS = 128;
/** After cards, only so many of the quiet moves are looked at. */
const QUIET_MOVES = 8;
const [MOST_CARDS, EXTENDED, FINALISTS] = [3, 2, 3];
/** A card's targets to try after another card. */
const LATER_TRIALS = 3;

export const newThink = (budget: ConstructorParameters<typeof Timer>[0]): Think => ({
  timer: new Timer(budget),
  memory: new Memory(),
  searches: 0,
});

/** One way to play a turn: cards, maybe none, and the search for the move after them. */
export class Plan {
  readonly search: DiceSearch;
  /** At the deepest round that it came through as the best so far. */
  prospect = WORST;
  /** From 1 in a level game to 0 in a decided one. */
  private readonly stakes: number;

  constructor(
    readonly cards: Action[],
    /** As the player would imagine it after the cards. */
    readonly state: GameState,
    readonly color: Color,
    private readonly think: Think,
    /** What its cards must gain. */
    private readonly price = 0,
  ) {
    this.search = new DiceSearch({ ...state, table: { ...state.table, turn: color } }, think, this.goesOn);
    this.stakes = 1 - Math.abs(this.search.prospectAt(this.search.survey.outlook));
  }

  static start(view: View, think: Think): Plan {
    return new Plan([], imagine(view), view.turn, think);
  }

  /** A card may take the place of the move, or end the game. */
  get goesOn(): boolean {
    const { phase, turn } = this.state.table;
    return phase !== 'over' && turn === this.color;
  }

  /** With one more card, played by the engine's own rules. */
  with(action: Action): Plan | null {
    this.think.timer.spend(TRIAL_STEPS);
    const step = act(this.state, this.color, action);
    if (!step.ok) return null;
    const card = action.type === 'card' ? cardOf(this.state.table, action.card) : null;
    const margin = card && isForOneMoment(card) ? SAVING : -EAGERNESS;
    const price = this.price + margin * this.stakes;
    const plan = new Plan([...this.cards, action], step.value.state, this.color, this.think, price);
    plan.search.favour(this.search.candidates.slice(0, QUIET_MOVES / 2).map(({ move }) => move));
    return plan;
  }

  /** Makes sure that it looks at the other's best move, straight after its own. */
  borrow(other: Plan): void {
    if (other !== this) this.search.favour([this.search.best.move, other.search.best.move]);
  }

  /** Tells whether it is better than `floor` at this depth. */
  beats(floor: number, depth: number): boolean {
    const { outcome } = this.state.table;
    const { price } = this;
    const bar = floor === WORST ? floor : floor + price;
    const count = this.cards.length > 0 ? QUIET_MOVES : undefined;
    const ended = outcome && (outcome.winner ? (outcome.winner === this.color ? 1 : -1) : 0);
    const prospect = ended ?? this.search.searchTo(depth, bar, count);
    if (prospect > bar) this.prospect = prospect - price;
    return prospect > bar;
  }

  /** The best play of each card that could come next and is better than `floor`. */
  extensions(budget: Budget, floor: number, isLate: () => boolean, forced?: CardId): Plan[] {
    const view = viewFor(this.state, this.color);
    const offers = cardOffers(view).filter(
      ({ type, card, plays }) => plays.length > 0 && (!forced || (type === 'card' && card === forced)),
    );
    if (offers.length === 0) return [];
    const { cardTrials } = budget.level;
    const trials = this.cards.length > 0 ? Math.min(LATER_TRIALS, cardTrials) : cardTrials;
    const best = new Map<string, Plan>();
    for (const action of likelyPlays(
      layOut(view).position,
      offers,
      trials,
      budget.random,
      forced !== undefined,
    )) {
      if (isLate()) break;
      const plan = this.with(action);
      const key = `${action.type} ${action.card}`;
      if (plan?.beats(best.get(key)?.prospect ?? floor, 1)) best.set(key, plan);
    }
    return [...best.values()];
  }
}

const byProspect = (a: Plan, b: Plan): number => b.prospect - a.prospect;

/** The most promising ways to go on from `root`, which is among them, the best first. It takes up to half the budget. */
export function plansFrom(root: Plan, budget: Budget, { timer }: Think): Plan[] {
  const halfTime = (timeOn(budget) + budget.deadline) / 2;
  const halfSteps = (timer.spent + (budget.steps ?? Number.POSITIVE_INFINITY)) / 2;
  // A stalled process still tries a card or two.
  const free = timer.spent + 16 * TRIAL_STEPS;
  const isLate = () =>
    timer.isUp || timer.spent > halfSteps || (timer.spent > free && timeOn(budget) > halfTime);
  root.beats(WORST, 1);
  const found: Plan[] = [];
  let latest = [root];
  for (let count = 0; count < Math.min(MOST_CARDS, budget.level.cardTrials); count++) {
    latest = latest
      .filter(({ goesOn }) => goesOn)
      .slice(0, EXTENDED)
      .flatMap((plan) => plan.extensions(budget, count === 0 ? plan.prospect - SLACK : plan.prospect, isLate))
      .sort(byProspect);
    found.push(...latest);
  }
  return [root, ...found.sort(byProspect).slice(0, FINALISTS)].sort(byProspect);
}

/** Searches the plans ever deeper, side by side, and returns the best. */
export function bestOf([...plans]: Plan[], deepest: number, { timer }: Think): Plan {
  const isForced = plans.length === 1 && plans[0]!.search.candidates.length === 1;
  for (let depth = 2; depth <= deepest && !timer.isUp && !isForced; depth++) {
    let floor = WORST;
    for (const plan of [...plans]) {
      plan.borrow(plans[0]!);
      if (plan.beats(floor, depth)) {
        floor = plan.prospect;
        plans.unshift(...plans.splice(plans.indexOf(plan), 1));
      }
      if (timer.isUp) break;
    }
  }
  return plans[0]!;
}
