import { chooseAction } from '../../src/computer/choose.js';
import { bestOf, newThink, Plan, plansFrom } from '../../src/computer/dice/plans.js';
import { actionOf, slipFrom } from '../../src/computer/dice/turn.js';
import { LEVELS } from '../../src/computer/levels.js';
import { CAPTURE } from '../../src/engine/board/move.js';
import { currentHouse } from '../../src/engine/rules/start.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { byColor } from '../../src/engine/vocabulary.js';
import { type Player, playGame, scoreFor } from '../arena/match.js';

/** A calm position's terms, and the prospect that it turned out to have for the side on turn. */
export interface Sample {
  counts: number[];
  phase: number;
  target: number;
}

/** An action's prospects for its player: before it, and after it by how the dice fall. */
interface Decision {
  sign: number;
  before: number;
  won: number;
  held: number;
  isHeld?: boolean;
  terms: Omit<Sample, 'target'> | null;
}

const LEVEL = { ...LEVELS[2], diceSlip: 0, cardTrials: 3 };
/** Some moves are slips, so that bad positions are seen too. */
const [SLIPPING, SLIP] = [0.1, 200];
/** How much of each later surprise counts, per action in between. */
const LAMBDA = 0.87;
const TURN_LIMIT = 130;

/**
 * One game, in which each side has only its own view. A position's target is its score plus the surprises that
 * followed, up to the result. What a roll or a slip was known to cost is no surprise, which removes most of the noise.
 */
export async function selfPlay(id: string, seed: number): Promise<Sample[]> {
  const decisions: Decision[] = [];
  const player: Player = (view, random) => {
    if (view.phase !== 'play' || view.discardsDue > 0) return chooseAction(view, { level: 3, random });
    const level = { ...LEVEL, diceSlip: random() < SLIPPING ? SLIP : 0 };
    const budget = { level, random, deadline: Number.POSITIVE_INFINITY, now: () => 0 };
    const think = newThink(budget);
    const { cards, search, prospect } = bestOf(
      plansFrom(Plan.start(view, think), budget, think),
      level.diceDepth,
      think,
    );
    const decision = {
      sign: view.turn === 'white' ? 1 : -1,
      before: prospect,
      won: prospect,
      held: prospect,
      terms: null,
    };
    decisions.push(decision);
    if (cards[0]) return cards[0];
    const move = slipFrom(search, budget, () => false);
    if (move & CAPTURE) Object.assign(decision, search.outcomesOf(move, search.depth));
    else if (move !== search.best.move) decision.won = search.prospectOf(move, search.depth);
    search.evaluate();
    const { check, counts, phase } = search.survey;
    if (!check && !search.best.isUrgent && !(search.best.move & CAPTURE))
      decision.terms = { counts: [...counts], phase };
    return actionOf(view, move);
  };
  const end = await playGame(
    id,
    byColor(() => player),
    seed,
    (_, __, ___, ____, events) => {
      if (events.some((event) => event.type === 'battle' && event.outcome === 'held'))
        decisions.at(-1).isHeld = true;
    },
    { turnLimit: TURN_LIMIT, house: currentHouse(variantOf(id), false, seed % 8 === 0 ? 2 : undefined) },
  );

  const samples: Sample[] = [];
  let next = end.table.outcome ? 2 * scoreFor(end, 'white') - 1 : null;
  let surprise = 0;
  for (const { sign, before, won, held, isHeld, terms } of decisions.toReversed()) {
    if (next !== null) surprise = LAMBDA * (surprise + next - sign * (isHeld ? held : won));
    if (terms) samples.push({ ...terms, target: before + sign * surprise });
    next = sign * before;
  }
  return samples;
}
