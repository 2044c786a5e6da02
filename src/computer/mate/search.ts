import { isInCheck } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import { generateMoves } from '../../engine/board/generate.js';
import { generateLegalMoves, legalMoves } from '../../engine/board/legal.js';
import { MAX_MOVES } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { QUIET_TURN_LIMIT } from '../../engine/game/turn.js';
import { deepen } from '../deepen.js';
import type { Budget, Verdict } from '../levels.js';
import { takeBest } from '../values.js';
import { Evaluator } from './evaluate.js';
import { losesMaterial } from './exchange.js';
import { Line, MAX_PLY } from './line.js';
import { gainOf, isTactical, Ordering } from './ordering.js';
import { EXACT, LOWER, Transpositions, UPPER } from './transpositions.js';

const MATE = 30_000;
const NEAR_MATE = MATE - MAX_PLY;
const STACK = 8 * MAX_MOVES;

const moves = new Int32Array(STACK);
const ranks = new Int32Array(STACK);

/** Mate scores count from the root; the table needs them counted from their own position. */
const shiftMate = (score: number, plies: number): number =>
  score > NEAR_MATE ? score + plies : score < -NEAR_MATE ? score - plies : score;

/** Alpha-beta with a transposition table and quiescence. */
class Search {
  private readonly line: Line;
  private readonly evaluator: Evaluator;
  private readonly ordering: Ordering;
  private readonly table: Transpositions;
  private nodes = 0;
  deadline = Number.POSITIVE_INFINITY;
  stopped = false;

  constructor(
    private readonly position: Position,
    seen: string,
    depth: number,
  ) {
    this.line = new Line(position, seen);
    this.evaluator = new Evaluator(position);
    this.ordering = new Ordering(position);
    this.table = new Transpositions(Math.min(19, 8 + 2 * depth));
  }

  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number {
    this.line.push(move);
    const score =
      depth === 0
        ? -this.evaluator.evaluate()
        : this.scoreMade(move, depth, Math.max(alpha, -MATE), MATE, tried, 0);
    this.line.pop(move);
    return score;
  }

  /** The score of the move just made. Later moves are first tried with less depth and a closed window. */
  private scoreMade(
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    tried: number,
    top: number,
  ): number {
    let score = alpha + 1;
    if (depth >= 3 && tried >= 2 && !isTactical(move) && !isInCheck(this.position)) {
      const reduction = ((beta - alpha > 1 ? 0 : 0.6) + (Math.log(depth) * Math.log(tried)) / 2.2) | 0;
      if (reduction > 0)
        score = -this.search(Math.max(1, depth - 1 - reduction), -alpha - 1, -alpha, top, true);
    }
    if (score > alpha && tried > 0) score = -this.search(depth - 1, -alpha - 1, -alpha, top, true);
    if (score > alpha && (tried === 0 || score < beta))
      score = -this.search(depth - 1, -beta, -alpha, top, true);
    return score;
  }

  private isSpent(top: number): boolean {
    if ((++this.nodes & 255) === 0 && performance.now() > this.deadline) this.stopped = true;
    return this.stopped || this.line.ply >= MAX_PLY - 1 || top > STACK - MAX_MOVES;
  }

  private quiesce(alpha: number, beta: number, top: number): number {
    const { position, line } = this;
    if (this.isSpent(top)) return this.evaluator.evaluate();
    const checked = isInCheck(position);
    const standing = checked ? line.ply - MATE : this.evaluator.evaluate();
    if (standing >= beta) return standing;

    let end = top;
    for (
      let n = top, all = (checked ? generateLegalMoves : generateMoves)(position, moves, top);
      n < all;
      n++
    ) {
      const move = moves[n]!;
      const promising = isTactical(move) && standing + gainOf(position, move) + 150 > alpha;
      if (!checked && (!promising || losesMaterial(position, move))) continue;
      moves[end] = move;
      ranks[end++] = this.ordering.rank(move, 0, line.ply);
    }
    let best = standing;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      if (checked && best > -NEAR_MATE && !isTactical(move)) break;
      line.push(move);
      const legal = checked || !isInCheck(position, position.turn ^ BORDER);
      if (legal) best = Math.max(best, -this.quiesce(-beta, -Math.max(alpha, best), end));
      line.pop(move);
    }
    return best;
  }

  /** Whether the position is so good that even passing keeps the score at `beta`. */
  private isWonWithoutMoving(depth: number, beta: number, standing: number, top: number): boolean {
    if (standing < beta || Math.abs(beta) > NEAR_MATE || !this.evaluator.hasOfficers()) return false;
    if (depth <= 5 && standing - 80 * depth >= beta) return true;
    if (depth < 2) return false;
    this.line.push(0);
    const score = -this.search(depth - 3 - (depth >> 2), -beta, 1 - beta, top, false);
    this.line.pop(0);
    return score >= beta;
  }

  private search(wanted: number, floor: number, beta: number, top: number, mayPass: boolean): number {
    const { position, line, table } = this;
    const { ply, low, high } = line;
    if (line.repeats()) return 0;
    const checked = isInCheck(position);
    if (position.halfmoves >= QUIET_TURN_LIMIT && !checked) return 0;
    const depth = checked ? Math.max(1, wanted + 1) : wanted;
    if (depth <= 0) return this.quiesce(floor, beta, top);
    if (this.isSpent(top)) return this.evaluator.evaluate();

    const narrow = beta - floor <= 1;
    const hint = table.find(low, high) ? table.move : 0;
    if (hint && narrow && table.depth >= depth) {
      const score = shiftMate(table.score, -ply);
      if (table.bound & (score >= beta ? LOWER : UPPER)) return score;
    }
    const prunes = narrow && !checked;
    const standing = prunes ? this.evaluator.evaluate() : 0;
    if (prunes && mayPass && this.isWonWithoutMoving(depth, beta, standing, top)) return beta;

    const end = generateLegalMoves(position, moves, top);
    if (end === top) return checked ? ply - MATE : 0;
    for (let n = top; n < end; n++) ranks[n] = this.ordering.rank(moves[n]!, hint, ply);

    let best = -MATE;
    let bestMove = 0;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const tried = n - top;
      const alpha = Math.max(floor, best);
      const dull = prunes && depth <= 4 && best > -NEAR_MATE && !isTactical(move);
      if (dull && tried > 6 + 3 * depth * depth) break;
      line.push(move);
      const hopeless = dull && standing + 90 * depth <= alpha && !isInCheck(position);
      const score = hopeless
        ? best
        : this.scoreMade(move, hint || depth < 4 ? depth : depth - 1, alpha, beta, tried, end);
      line.pop(move);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    if (best >= beta && !isTactical(bestMove)) {
      this.ordering.reward(bestMove, depth, ply);
      for (let n = top; moves[n] !== bestMove; n++) this.ordering.blame(moves[n]!, depth);
    }
    table.keep(
      low,
      high,
      bestMove,
      shiftMate(best, ply),
      depth,
      best >= beta ? LOWER : best > floor ? EXACT : UPPER,
    );
    return best;
  }
}

/** The best move where checkmate wins. The side on turn must have one. */
export function searchForMate(position: Position, seen: string, budget: Budget): Verdict {
  const search = new Search(position, seen, budget.level.depth);
  return deepen(search, legalMoves(position), budget.level.depth, budget, NEAR_MATE);
}
