import type { Finding } from '../../engine/review.js';
import { layOut } from '../../engine/rules/layout.js';
import { moveOffers } from '../../engine/rules/moves.js';
import { imagine, type View, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { scaleOf } from '../chance.js';
import { offBoardLead } from '../dice/cards.js';
import { DiceSearch } from '../dice/search.js';
import { chooseCard } from '../dice/turn.js';
import { squareWorths } from '../dice/worth.js';
import { LEVELS } from '../levels.js';
import { Timer, timeOn } from '../timer.js';
import { afterCard, offerFor } from './choices.js';
import { type Limits, shareOf } from './limits.js';

const DEEPEST = 4;
const SURE_WIN = 1_000_000;
const WORST = -SURE_WIN;
/** The share of the time that goes to finding each run of cards. */
const CARD_TIME = 0.2;

/** Cards, maybe none, and the game as their player would imagine it after them. */
interface Opening {
  cards: Action[];
  state: GameState;
}

/** Adds the cards that the computer would play next, while there is time. */
function withBestCards(opening: Opening, limits: Limits): Opening {
  const { deadline } = shareOf(limits, CARD_TIME);
  const { turn } = opening.state.table;
  let { cards, state } = opening;
  while (state.table.turn === turn && cards.at(-1)?.type !== 'use' && timeOn(limits) < deadline) {
    // `chooseCard` keeps half of its time for a move.
    const budget = { ...limits, deadline: 2 * deadline - timeOn(limits), level: LEVELS[3]!, random: () => 0 };
    const card = chooseCard(viewFor(state, turn), budget);
    if (!card) break;
    cards = [...cards, card];
    state = afterCard(state, card);
  }
  return { cards, state };
}

/** One way to begin the turn, whose best move is searched ever deeper. */
class Plan {
  readonly search: DiceSearch;
  private readonly moves: number[];

  constructor(
    private readonly opening: Opening,
    private readonly view: View,
    worths: Int16Array,
    base: number | null,
    timer: Timer,
  ) {
    const { state } = opening;
    // If a card took the place of the move, passing back shows what the opponent could then do.
    const table = { ...state.table, turn: view.turn };
    this.search = new DiceSearch(
      table,
      worths,
      offBoardLead(state, view.turn),
      timer,
      scaleOf(variantOf(view.variant)),
    );
    // What a card adds to its side's worth, it would add next turn too. Only what it does for this turn counts.
    if (base !== null && !this.isOver()) this.search.rootLead = Math.min(base, this.search.rootLead);
    this.moves = this.isOver() || this.search.rootMoves.length === 0 ? [0] : [...this.search.rootMoves];
  }

  private isOver(): boolean {
    const { table } = this.opening.state;
    return table.phase === 'over' || table.turn !== this.view.turn;
  }

  best(depth: number): { score: number; line: () => Action[] } {
    const { cards, state } = this.opening;
    const { outcome } = state.table;
    if (outcome)
      return {
        score: outcome.winner ? (outcome.winner === this.view.turn ? SURE_WIN : WORST) : 0,
        line: () => cards,
      };
    const { moves, search } = this;
    let score = Number.NEGATIVE_INFINITY;
    for (const move of [...moves]) {
      const found = search.scoreRootMove(move, depth, Math.max(WORST, score));
      if (found <= score) continue;
      score = found;
      moves.unshift(...moves.splice(moves.indexOf(move), 1));
    }
    const [best] = moves;
    const last = (): Action => {
      const offer = moveOffers(state.table).find(({ code }) => code === best);
      return offer ? { type: 'move', move: offer.san } : { type: 'pass' };
    };
    return { score, line: () => (this.isOver() ? cards : [...cards, last()]) };
  }
}

/** Compares a choice with the others at one depth. It has only the player's view, so it knows no roll and no secret. */
export function examineWithDice(view: View, action: Action, limits: Limits): Finding {
  const start = { cards: [], state: imagine(view) };
  const played =
    action.type === 'card' || action.type === 'use'
      ? { cards: [action], state: afterCard(start.state, action) }
      : null;
  const openings = [withBestCards(start, limits), ...(played ? [played] : [])];
  if (played && played.state.table.turn === view.turn) openings.push(withBestCards(played, limits));

  const worths = squareWorths(layOut(view).position);
  const timer = new Timer(limits);
  const plain = new Plan(start, view, worths, null, timer);
  const plans = [...new Map(openings.map((opening) => [JSON.stringify(opening.cards), opening])).values()]
    .filter(({ cards }) => cards.length > 0)
    .map((opening) => ({
      plan: new Plan(opening, view, worths, plain.search.rootLead, timer),
      isPlayed: JSON.stringify(opening.cards[0]) === JSON.stringify(action),
    }));
  const offer = offerFor(view, action);

  function searchTo(depth: number) {
    const ends = [{ plan: plain, isPlayed: false }, ...plans].map(({ plan, isPlayed }) => ({
      ...plan.best(depth),
      isPlayed,
    }));
    if (!played)
      ends.push({
        score: plain.search.scoreRootMove(offer?.code ?? 0, depth, WORST),
        line: () => [action],
        isPlayed: true,
      });
    // Of equals, the choice made is the best.
    ends.sort((a, b) => Math.round(b.score) - Math.round(a.score) || Number(b.isPlayed) - Number(a.isPlayed));
    const outcomes = offer?.battle ? plain.search.outcomesOf(offer.code, depth) : null;
    return { best: ends[0]!, own: ends.find(({ isPlayed }) => isPlayed)!, outcomes };
  }

  let found = searchTo(0);
  for (let depth = 1; depth <= DEEPEST && !timer.isUp; depth++) {
    const deeper = searchTo(depth);
    if (!timer.isUp) found = deeper;
  }
  const { best, own, outcomes } = found;
  return {
    best: Math.round(best.score),
    played: Math.round(own.score),
    bestLine: best.line(),
    refutation: [],
    ...(outcomes && { ifWon: Math.round(outcomes.won), ifHeld: Math.round(outcomes.held) }),
  };
}
