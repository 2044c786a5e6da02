import { legalMoves } from '../../engine/board/legal.js';
import { CAPTURE, CASTLE, originOf, targetOf, victimSquareOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import type { Budget, Verdict } from '../levels.js';
import { Timer } from '../timer.js';
import { isUnderPromotion, materialOf } from '../values.js';
import { losesMaterial } from './exchange.js';
import { type Memory, memoryFor } from './memory.js';
import { isTactical } from './ordering.js';
import { MATE, NEAR_MATE } from './quiescence.js';
import { barFor, queensFirst, Search } from './search.js';

/** Nobody overlooks a capture that wins so much. */
const PLAIN_GAIN = 250;

/** How much small slips outnumber great ones. Scores swing further with pairs, so there a like error is a greater one. */
const [SKEW, PAIRS_SKEW] = [2, 1];

interface Searched extends Verdict {
  depth: number;
}

/** Searches ever deeper, until `deepest`, the end of its time or a mate. */
function findBest(search: Search, moves: number[], deepest: number): Searched {
  const glanced = moves
    .map((move) => ({ move, score: search.glance(move) }))
    .sort((a, b) => b.score - a.score);
  search.timer.spend(moves.length);
  const order = glanced.map(({ move }) => move);
  let verdict: Searched = { move: 0, score: 0, ...glanced[0], depth: 0 };
  for (let depth = 1; depth <= deepest && MATE - Math.abs(verdict.score) > depth; depth++) {
    const favourite = verdict.move;
    let best = { move: 0, score: -MATE, depth };
    let hasFavourite = false;
    for (const [tried, move] of order.toSorted(queensFirst).entries()) {
      const bar = barFor(move, best.score);
      const score = search.scoreRootMove(move, depth, bar, tried);
      if (search.timer.isUp) return search.promising && hasFavourite ? { ...verdict, move } : verdict;
      if (score > bar) {
        best = { move, score, depth };
        order.unshift(...order.splice(order.indexOf(move), 1));
      }
      // A round that is cut short counts once it has tried the last round's best.
      hasFavourite ||= move === favourite;
      if (hasFavourite) verdict = best;
    }
    if (moves.length === 1) break;
  }
  return verdict;
}

/** Any move that loses no more than this turn's allowance. */
function slipFrom(
  best: Searched,
  search: Search,
  position: Position,
  moves: number[],
  budget: Budget,
): number {
  const { level, random } = budget;
  const allowance = Math.round(level.slip * random() ** (position.variant.pairs ? PAIRS_SKEW : SKEW));
  const bar = best.score - allowance - 1;
  const mustTake =
    best.move & CAPTURE && materialOf(position.cells[victimSquareOf(best.move)]!) >= PLAIN_GAIN;
  const isKingWalk = (move: number) => originOf(move) === position.kings[position.turn] && !(move & CASTLE);
  const takesTheSame = (move: number) => isTactical(move) && targetOf(move) === targetOf(best.move);
  // The network's scores flatten once a game is lost, so they alone would let a queen go.
  const isAffordable = (move: number) =>
    !isUnderPromotion(move) && !losesMaterial(position, move, level.slip);
  const candidates = moves
    .filter((move) => move === best.move || (isAffordable(move) && (!mustTake || takesTheSame(move))))
    .map((move) => ({ move, whim: random() + (isKingWalk(move) && move !== best.move ? 0.5 : 0) }))
    .sort((a, b) => a.whim - b.whim);
  for (const { move } of candidates) {
    if (move === best.move) break;
    const score = search.scoreRootMove(move, best.depth, bar, 1);
    if (search.timer.isUp) break;
    if (score > bar) return move;
  }
  return best.move;
}

/** A level's move where checkmate wins, and the position's score. The side on turn must have a move. */
export function searchForMate(
  position: Position,
  seen: string,
  budget: Budget,
  memory: Memory = memoryFor(position.variant, budget.level),
): Searched & { steps: number } {
  const { depth, slip } = budget.level;
  const search = new Search(position, seen, memory, new Timer(budget));
  const moves = legalMoves(position);
  const best = findBest(search, moves, depth);
  const maySlip = slip > 0 && best.depth > 0 && Math.abs(best.score) < NEAR_MATE;
  const move = maySlip ? slipFrom(best, search, position, moves, budget) : best.move;
  return { ...best, move, steps: search.timer.spent };
}
