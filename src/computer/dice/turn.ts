import { act } from '../../engine/rules/act.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import { layOut } from '../../engine/rules/layout.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import { deepen } from '../deepen.js';
import { type Budget, LEVELS, type Verdict } from '../levels.js';
import { Timer, timeOn } from '../timer.js';
import { imagine, likelyPlays, offBoardLead } from './cards.js';
import { DiceSearch } from './search.js';
import { squareWorths } from './worth.js';

/** A card must gain this much, in hundredths of a pawn, to be played. */
const MARGIN = 5;
/** Playing a card by the engine's rules costs about as much as searching this many positions. */
const TRIAL_STEPS = 128;

function searchState(
  state: GameState,
  worths: Int16Array,
  depth: number,
  budget: Budget,
  timer: Timer,
): Verdict {
  const search = new DiceSearch(state.table, worths, offBoardLead(state, state.table.turn), timer);
  const moves = search.rootMoves.length > 0 ? search.rootMoves : [0];
  return deepen(search, moves, depth, budget, Number.POSITIVE_INFINITY);
}

/** The best move where dice decide. Move 0 passes. */
export const searchDiceMove = (view: View, budget: Budget): Verdict =>
  searchState(
    imagine(view),
    squareWorths(layOut(view).position),
    budget.level.diceDepth,
    budget,
    new Timer(budget),
  );

/** Tries cards on an imagined game, by the engine's own rules, and returns the one that helps most, if any does. */
export function chooseCard(view: View, budget: Budget): Action | null {
  const offers = cardOffers(view).filter(({ plays }) => plays.length > 0);
  if (offers.length === 0) return null;
  const { position } = layOut(view);
  const worths = squareWorths(position);
  const state = imagine(view);
  const sober = { ...budget, level: { ...LEVELS[0], noise: 0, oversight: 0 }, random: () => 0 };
  // Half of the time is kept for the move.
  const timer = new Timer({ ...budget, deadline: (timeOn(budget) + budget.deadline) / 2 });

  function scoreOf(after: GameState): number {
    const winner = after.table.outcome?.winner;
    if (winner) return winner === view.turn ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (after.table.turn === view.turn) return searchState(after, worths, 1, sober, timer).score;
    // The card took the place of the move. Passing back shows what the opponent could then take.
    const search = new DiceSearch(
      { ...after.table, turn: view.turn },
      worths,
      offBoardLead(after, view.turn),
      timer,
    );
    return search.scoreRootMove(0, 1, -1_000_000);
  }

  let best = { action: null as Action | null, score: scoreOf(state) + MARGIN };
  for (const action of likelyPlays(position, offers, budget)) {
    const step = act(state, view.turn, action);
    const score = step.ok ? scoreOf(step.value.state) : best.score;
    // A trial that was cut short proves nothing.
    if (timer.spend(TRIAL_STEPS)) break;
    if (score > best.score) best = { action, score };
  }
  return best.action;
}
