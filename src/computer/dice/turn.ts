import { act } from '../../engine/rules/act.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import { layOut } from '../../engine/rules/layout.js';
import type { View } from '../../engine/rules/view.js';
import { imagine } from '../../engine/rules/view.js';
import type { Action, CardId } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import { deepen } from '../deepen.js';
import type { Budget, Verdict } from '../levels.js';
import { Timer, timeOn } from '../timer.js';
import { likelyPlays, offBoardLead } from './cards.js';
import { DiceSearch } from './search.js';
import { squareWorths } from './worth.js';

const WORST = -1_000_000;
/** A card must gain this much, in hundredths of a pawn, to be played. */
const MARGIN = 5;
/** Playing a card by the engine's rules costs about as much as searching this many positions. */
const TRIAL_STEPS = 128;

/** The best move where dice decide. Move 0 passes. */
export function searchDiceMove(view: View, budget: Budget): Verdict {
  const offBoard = offBoardLead(imagine(view), view.turn);
  const search = new DiceSearch(view, squareWorths(layOut(view).position), offBoard, new Timer(budget));
  const moves = search.rootMoves.length > 0 ? search.rootMoves : [0];
  return deepen(search, moves, budget.level.diceDepth, budget, Number.POSITIVE_INFINITY);
}

/**
 * Tries cards on an imagined game, by the engine's own rules, and returns the one that helps most, if any does.
 * Given a `forced` card, it returns the best play of that one, even if it does harm.
 */
export function chooseCard(view: View, budget: Budget, forced?: CardId): Action | null {
  const offers = cardOffers(view).filter(
    ({ type, card, plays }) => plays.length > 0 && (!forced || (type === 'card' && card === forced)),
  );
  if (offers.length === 0) return null;
  const { position } = layOut(view);
  const plays = likelyPlays(position, offers, budget, forced !== undefined);
  if (plays.length === 0) return null;
  const worths = squareWorths(position);
  const state = imagine(view);
  // Half of the time is kept for the move.
  const timer = new Timer({ ...budget, deadline: (timeOn(budget) + budget.deadline) / 2 });

  let favourite = 0;

  /** Exact only above `floor`. */
  function scoreOf(after: GameState, floor: number): number {
    const winner = after.table.outcome?.winner;
    if (winner) return winner === view.turn ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    // If the card took the place of the move, passing back shows what the opponent could then take.
    const hasMove = after.table.turn === view.turn;
    const table = hasMove ? after.table : { ...after.table, turn: view.turn };
    const search = new DiceSearch(table, worths, offBoardLead(after, view.turn), timer);
    const moves = hasMove && search.rootMoves.length > 0 ? search.rootMoves : [0];
    let best = floor;
    for (const move of moves.includes(favourite) ? new Set([favourite, ...moves]) : moves) {
      const score = search.scoreRootMove(move, 1, best);
      if (score <= best + 1e-6) continue;
      best = score;
      favourite = move;
    }
    return best;
  }

  let best = { action: null as Action | null, score: forced ? WORST : scoreOf(state, WORST) + MARGIN };
  for (const action of plays) {
    const step = act(state, view.turn, action);
    const score = step.ok ? scoreOf(step.value.state, best.score) : best.score;
    // A trial that was cut short proves nothing.
    if (timer.spend(TRIAL_STEPS)) break;
    if (score > best.score) best = { action, score };
  }
  return best.action;
}
